// Finding the parts of the page that are always there.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {number} number */
export const cardOf = (number) => byId(`fighter-${number}`);

/** @param {Element} part */
export const fighterAt = (part) => Number(part.closest(".card")?.getAttribute("data-fighter"));
