// The bar under the thumb: notices, Undo, the game's steps, and a tab for each view.

import { all, element, h, render } from "../../../../browser/dom.js";
import { isMajor } from "../../log/changes.js";
import { data } from "../../session/data.js";
import { notify, showNoticesWith, withdrawNotice } from "../../session/notices.js";
import { currentHistory, redo, subscribe, undo } from "../../session/store.js";
import { say } from "../../session/words.js";
import { announce, liveRegion } from "../parts/announcing.js";
import { plainButton } from "../parts/controls.js";
import { byId } from "../parts/places.js";
import { openGameSheet } from "./game-sheet.js";

export function placeBar() {
  /** @param {string} view @param {string} name */
  const tab = (view, name, start = view) =>
    h("a", { href: `#${start}`, class: view, "data-view": view }, h("span", {}, name));
  const bar = element(
    "footer",
    { id: "bar" },
    h("div", { id: "notices", role: "alert" }),
    h("div", { id: "reminders" }),
    h("div", { id: "steps" }),
    h(
      "nav",
      { id: "tabs", "aria-label": say("sections") },
      data.sides.map((side, number) => tab(`side-${number}`, side.name)),
      tab("round", say("round_tab")),
      tab("rules", say("rules"), byId("scenario") ? "scenario" : "rules"),
    ),
  );
  byId("views").remove();
  all("main")[0].before(bar, liveRegion());
  showNoticesWith((texts) => render(byId("notices"), texts.map(notice)));
  // A notice makes the bar taller, and must not hide the foot of the page.
  new ResizeObserver(() => {
    document.documentElement.style.setProperty("--bar-height", `${bar.offsetHeight}px`);
  }).observe(bar);
}

/** @param {string} text */
function notice(text) {
  const dismiss = () => {
    withdrawNotice(text);
    all("#notices button, #tabs [aria-current]")[0].focus();
  };
  return h("div", {}, h("p", {}, text), plainButton(say("dismiss"), dismiss));
}

export function startUndo() {
  /** @type {string | null} */
  let theirUndo = null;
  subscribe((_, { steps, isOurs }) => {
    render(byId("steps"), stepButtons());
    const last = steps.findLast(isMajor);
    if (!last) return;
    announce(last.label);
    // Any other step is named on the Undo button, but an undone one only vanishes from it.
    withdrawNotice(theirUndo);
    theirUndo = last.undoes && !isOurs ? last.label : null;
    if (theirUndo) notify(theirUndo);
  });
  document.addEventListener("keydown", (event) => {
    if (event.key?.toLowerCase() !== "z" || !(event.ctrlKey || event.metaKey)) return;
    if (/** @type {Element} */ (event.target).matches("dialog *, [type=number]")) return;
    event.preventDefault();
    (event.shiftKey ? redo : undo)();
  });
}

// Undo and Redo are never `disabled` or removed, since that would drop the keyboard's focus.
function stepButtons() {
  const { done, undone } = currentHistory();
  const [last, next] = [done.at(-1)?.label, undone.at(-1)?.label];
  return [
    h(
      "button",
      { id: "undo", "aria-disabled": String(!last), onclick: undo },
      h("b", {}, say("undo")),
      " ",
      h("span", {}, last ?? say("nothing_to_undo")),
    ),
    h(
      "button",
      { id: "redo", "aria-disabled": String(!next), onclick: redo },
      say("redo"),
      next && h("span", { class: "unseen" }, ` ${next}`),
    ),
    h("button", { id: "game", "aria-haspopup": "dialog", onclick: openGameSheet }, say("game")),
  ];
}
