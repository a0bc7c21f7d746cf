// Choosing whom this phone plays for.

import { h } from "../../../../browser/dom.js";
import { data } from "../../session/data.js";
import { isGame, isShared, seat } from "../../session/seat.js";
import { takeSeat } from "../../session/store.js";
import { say } from "../../session/words.js";
import { heading, plainButton } from "./controls.js";
import { closeSheet, openSheet } from "./dialog.js";
import { goTo } from "./tabs.js";

/** @param {import("../../session/storage.js").Seat} seat */
function seatName({ side, isAlone }) {
  if (side === null) return say("seat_both");
  return isAlone ? say("seat_only", data.sides[side]) : data.sides[side].name;
}

export function seatSheet() {
  /** @param {number | null} side @param {boolean} isAlone */
  const choice = (side, isAlone) => {
    const take = () => {
      const isFirst = !seat();
      closeSheet();
      if (isFirst) goTo(`side-${side ?? 0}`);
      takeSeat({ side, isAlone });
    };
    return plainButton(seatName({ side, isAlone }), take, {
      class: `button side-${side}`,
      "aria-pressed": String(seat()?.side === side && seat()?.isAlone === isAlone),
    });
  };
  /** @param {boolean} isAlone */
  const sides = (isAlone) => data.sides.map((_, side) => choice(side, isAlone));
  return {
    title: say("seat_which"),
    view: () => [
      h("p", { class: "hint" }, say(isShared ? "seat_shared_note" : "seat_both_note")),
      h("div", { class: "choices" }, isShared && sides(false), choice(null, false)),
      // A phone that has just scanned the code has a computer, and one choice is enough.
      seat() && [
        heading(say("seat_alone")),
        h("p", { class: "hint" }, say("seat_alone_note")),
        h("div", { class: "choices" }, sides(true)),
      ],
    ],
  };
}

export function seatLine() {
  const taken = seat();
  return (
    isGame &&
    taken &&
    h(
      "p",
      { class: "seat" },
      h("span", {}, say("seat_plays"), " ", h("b", {}, seatName(taken))),
      plainButton(say("seat_change"), () => openSheet(seatSheet()), { "aria-haspopup": "dialog" }),
    )
  );
}
