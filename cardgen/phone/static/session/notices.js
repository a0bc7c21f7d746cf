// What the player has to be told. It stays until it is dismissed, or no longer holds.

/** @type {string[]} */
let notices = [];
/** @type {(notices: string[]) => void} */
let show = () => {};

/** @param {typeof show} shower */
export function showNoticesWith(shower) {
  show = shower;
  show(notices);
}

/** @param {string} text */
export function notify(text) {
  notices = [...new Set([...notices, text])];
  show(notices);
}

/** @param {string | null} text */
export function withdrawNotice(text) {
  notices = notices.filter((each) => each !== text);
  show(notices);
}
