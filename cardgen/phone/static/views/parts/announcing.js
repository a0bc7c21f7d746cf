// What a screen reader says when something happens.

import { element, h, render } from "../../../../browser/dom.js";

let announcements = 0;

export const liveRegion = () => element("div", { class: "unseen live", "aria-live": "polite" });

/** @param {string} text */
export function announce(text) {
  // The page behind an open sheet is silent, so the sheet has a region of its own.
  const region = document.querySelector("dialog[open] .live") ?? document.querySelector(".live");
  // A new element is spoken even when its words are the same as the last.
  if (region) render(region, h("p", { key: announcements++ }, text));
}
