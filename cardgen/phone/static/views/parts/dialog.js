// The one modal sheet, which rises from the bottom of the screen.

import { all, element, h, render } from "../../../../browser/dom.js";
import { subscribe } from "../../session/store.js";
import { say } from "../../session/words.js";
import { liveRegion } from "./announcing.js";
import { closeOnBack, makeRoomForBack } from "./back.js";
import { noteNewScene } from "./taps.js";

/**
 * @typedef {object} Sheet
 * @property {string} title
 * @property {() => unknown} view
 * @property {() => unknown} [footer]
 * @property {number} [side]
 * @property {() => unknown} [holds] It closes when this is no longer so, as after another's step.
 */

const dialog = /** @type {HTMLDialogElement} */ (
  element("dialog", { "aria-labelledby": "sheet-title" })
);
const frame = element("div", { class: "sheet-frame" });
/** @type {Sheet | null} */
let shown = null;
/** @type {(() => unknown)[]} */
const waiting = [];

export function startSheet() {
  dialog.append(frame, liveRegion());
  dialog.addEventListener("close", () => {
    if (!dialog.open && shown) closeSheet();
    while (!shown && waiting.length) waiting.shift()?.();
  });
  dialog.addEventListener("click", (event) => event.target === dialog && closeSheet());
  document.body.append(dialog);
  for (const rule of all(".rule")) rule.addEventListener("beforetoggle", noteRule);
  closeOnBack(closeWhatIsOpen);
  subscribe((_, { isOurs }) => {
    if (shown?.holds && !shown.holds()) noteNewScene(!isOurs);
    redrawSheet();
  });
}

/** @param {ToggleEvent} event */
function noteRule({ newState }) {
  noteNewScene();
  if (newState === "open") makeRoomForBack();
}

function closeWhatIsOpen() {
  const rule = all(".rule").find((each) => each.getClientRects().length);
  // Escape shuts the dialog a moment before its `close` event clears `shown`.
  const wasOpen = Boolean(rule) || dialog.open;
  rule?.hidePopover();
  closeSheet();
  return wasOpen;
}

/**
 * A model that goes Out may burst, and that is asked about before whatever comes next.
 * @param {() => unknown} next
 */
export function whenNoSheet(next) {
  if (shown) waiting.push(next);
  else next();
}

/** @param {Sheet} sheet @param {boolean} [isSurprise] Whether another phone brought it up. */
export function openSheet(sheet, isSurprise) {
  shown = sheet;
  dialog.className = `bottom-sheet side-${sheet.side ?? "none"}`;
  frame.replaceChildren();
  redrawSheet();
  if (!shown) return;
  if (!dialog.open) dialog.showModal();
  noteNewScene(isSurprise);
  makeRoomForBack();
  focusInSheet();
}

export function closeSheet() {
  if (!shown) return;
  shown = null;
  dialog.close();
  frame.replaceChildren();
  noteNewScene();
}

/**
 * A handler for a button that closes its sheet, and then acts.
 * @param {() => unknown} act
 */
export const closing = (act) => () => {
  closeSheet();
  act();
};

export function redrawSheet() {
  if (shown?.holds && !shown.holds()) closeSheet();
  if (!shown) return;
  render(frame, [
    h("h2", { id: "sheet-title", tabindex: -1 }, shown.title),
    h("div", { class: "sheet-body" }, shown.view()),
    h(
      "div",
      { class: "sheet-footer" },
      h("button", { class: "button sheet-close", onclick: closeSheet }, say("close_sheet")),
      shown.footer?.(),
    ),
  ]);
  const focused = document.activeElement;
  if (dialog.open && (!dialog.contains(focused) || focused?.matches(":disabled"))) focusInSheet();
}

function focusInSheet() {
  (all("[data-focus]:not(:disabled)", dialog)[0] ?? all("h2", dialog)[0]).focus();
}
