// The one modal sheet, which rises from the bottom of the screen.

import { element, h, render } from "../../../../browser/dom.js";
import { subscribe } from "../../session/store.js";
import { say } from "../../session/words.js";
import { liveRegion } from "./notices.js";

let sheetDialog = null;
let sheetShown = null;

export function startSheet() {
  sheetDialog = element("dialog", { "aria-labelledby": "sheet-title" });
  sheetDialog.append(element("div", { class: "sheet-frame" }), liveRegion());
  sheetDialog.addEventListener("close", () => {
    if (!sheetDialog.open) forgetSheet();
  });
  sheetDialog.addEventListener("click", (event) => {
    if (event.target === sheetDialog) closeSheet();
  });
  document.body.append(sheetDialog);
  ignoreStrayTaps();
  subscribe(redrawSheet);
}

// When half of a double tap opens or closes a sheet, the other half lands on something unseen.
function ignoreStrayTaps() {
  let shownAtFirstTap = null;
  const check = (event) => {
    if (event.detail < 2) shownAtFirstTap = sheetShown;
    else if (sheetShown !== shownAtFirstTap) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  window.addEventListener("click", check, true);
}

export const isSheetOpen = () => sheetShown !== null;

export function openSheet(content) {
  const replaced = sheetShown;
  sheetShown = content;
  sheetDialog.className = `bottom-sheet side-${content.side ?? "none"}`;
  sheetDialog.firstChild.replaceChildren();
  redrawSheet();
  if (!sheetDialog.open) sheetDialog.showModal();
  focusInSheet();
  replaced?.onClose?.();
}

export function closeSheet() {
  sheetDialog.close();
  forgetSheet();
}

function forgetSheet() {
  const closed = sheetShown;
  sheetShown = null;
  sheetDialog.firstChild.replaceChildren();
  closed?.onClose?.();
}

export function redrawSheet() {
  if (!sheetShown) return;
  const { title, view, footer } = sheetShown;
  render(sheetDialog.firstChild, [
    h("h2", { id: "sheet-title", tabindex: -1 }, typeof title === "function" ? title() : title),
    h("div", { class: "sheet-body" }, view()),
    h(
      "div",
      { class: "sheet-footer" },
      h("button", { class: "button sheet-close", onclick: closeSheet }, say("close_sheet")),
      footer?.(),
    ),
  ]);
  const focused = document.activeElement;
  if (sheetDialog.open && (!sheetDialog.contains(focused) || focused.disabled)) focusInSheet();
}

function focusInSheet() {
  const wanted = sheetDialog.querySelector("[data-focus]:not(:disabled)");
  (wanted ?? sheetDialog.querySelector("h2")).focus();
}
