// The bar under the thumb: Undo, the game's steps, and a tab for each view.

import { element, h, render } from "../../../../browser/dom.js";
import { newGame } from "../../game/state.js";
import { data } from "../../session/data.js";
import { change, redo, stepsTaken, stepToRedo, subscribe, undo } from "../../session/store.js";
import { say } from "../../session/words.js";
import { closeSheet, openSheet } from "../parts/dialog.js";
import { liveRegion } from "../parts/notices.js";

export function placeBar() {
  const tab = (view, name, start = view) =>
    h("a", { href: `#${start}`, class: view, "data-view": view }, h("span", {}, name));
  const bar = element(
    "footer",
    { id: "bar" },
    h("div", { id: "notices", role: "alert" }),
    h("div", { id: "steps" }),
    h(
      "nav",
      { id: "tabs", "aria-label": say("sections") },
      data.sides.map((side, number) => tab(`side-${number}`, side.name)),
      tab("round", say("round_tab")),
      tab("rules", say("rules"), document.getElementById("scenario") ? "scenario" : "rules"),
    ),
  );
  document.getElementById("views").remove();
  document.querySelector("main").before(bar, liveRegion());
  // A notice makes the bar taller, and must not hide the foot of the page.
  new ResizeObserver(() => {
    document.documentElement.style.setProperty("--bar-height", `${bar.offsetHeight}px`);
  }).observe(bar);
}

export function startUndo() {
  subscribe(() => render(document.getElementById("steps"), stepButtons()));
  document.addEventListener("keydown", (event) => {
    if (event.key?.toLowerCase() !== "z" || !(event.ctrlKey || event.metaKey)) return;
    if (event.target.matches("dialog *, [type=number]")) return;
    event.preventDefault();
    (event.shiftKey ? redo : undo)();
  });
}

// Undo and Redo are never `disabled` or removed, since that would drop the keyboard's focus.
function stepButtons() {
  const last = stepsTaken().at(-1);
  const next = stepToRedo();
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

function openGameSheet() {
  const restart = () => {
    closeSheet();
    change(say("new_game"), () => newGame(data, Math.random));
  };
  const log = () => stepsTaken().map((step) => h("li", {}, step));
  openSheet({
    title: say("game_so_far"),
    view: () => [
      h("p", { class: "hint" }, say("kept_here")),
      h("ol", { class: "log", reversed: true, tabindex: 0 }, log().reverse()),
    ],
    footer: () => [h("button", { class: "button", onclick: restart }, say("new_game"))],
  });
}
