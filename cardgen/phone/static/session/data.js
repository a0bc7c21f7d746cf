// The crews and the rules' tables, as Python wrote them into the page.

const text = document.getElementById("game-data")?.textContent ?? "";
const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));

/** @type {import("../rules/types.js").Data} */
export const data = await new Response(unzipped).json();

/** Only a page that a computer shares has one. */
export const edition = document.getElementById("shared-edition")?.getAttribute("content");
