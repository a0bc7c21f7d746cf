// Messages: spoken ones for screen readers, and visible ones that stay until dismissed.

import { element, h, render } from "../../../../browser/dom.js";
import { say } from "../../session/words.js";

let shownNotices = [];
let announcements = 0;

export const liveRegion = () => element("div", { class: "unseen live", "aria-live": "polite" });

export function announce(text) {
  // The page behind an open sheet is silent, so the sheet has a region of its own.
  const region = document.querySelector("dialog[open] .live") ?? document.querySelector(".live");
  // A new element is spoken even when its words are the same as the last.
  render(region, h("p", { key: announcements++ }, text));
}

export function notify(text) {
  if (!shownNotices.includes(text)) drawNotices([...shownNotices, text]);
}

export function withdrawNotice(text) {
  drawNotices(shownNotices.filter((each) => each !== text));
}

function drawNotices(texts) {
  shownNotices = texts;
  const dismiss = (text) => {
    withdrawNotice(text);
    document.querySelector("#notices button, #tabs [aria-current]").focus();
  };
  const notice = (text) =>
    h(
      "div",
      {},
      h("p", {}, text),
      h("button", { class: "button", onclick: () => dismiss(text) }, say("dismiss")),
    );
  render(document.getElementById("notices"), texts.map(notice));
}
