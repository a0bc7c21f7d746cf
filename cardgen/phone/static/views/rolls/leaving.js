// Before a move, asks whether an enemy in reach makes its free attack.

import { h } from "../../../../browser/dom.js";
import { handsFor, plannedAction } from "../../game/rolls.js";
import { freeAttacksOn } from "../../game/turn.js";
import { data } from "../../session/data.js";
import { current } from "../../session/store.js";
import { say } from "../../session/words.js";
import { mainButton, sideOfFighter } from "../parts/controls.js";
import { openSheet } from "../parts/dialog.js";
import { fighterName } from "../parts/summary.js";
import { handBadge } from "./dice.js";
import { openMove } from "./move.js";
import { openAgainst } from "./targets.js";

/** @param {number} mover @param {number} pool The move that it will roll. */
export function openLeaving(mover, pool) {
  const offered = () => freeAttacksOn(data, current(), mover);
  if (!offered().length) return openMove(mover, pool);
  const row = (/** @type {{by: number, action: number}} */ attack) => {
    const plan = { ...attack, freeAttack: { on: mover, pool } };
    const { name, range } = plannedAction(data, plan);
    return h(
      "li",
      {},
      h(
        "button",
        {
          class: `target side-${sideOfFighter(plan.by)}`,
          onclick: () => openAgainst(plan, { number: mover }),
        },
        h(
          "span",
          { class: "who" },
          h(
            "span",
            { class: "summary stacked" },
            h("b", { class: "summary-name" }, fighterName(plan.by)),
            " ",
            h("span", {}, say("roll_within_reach", { action: name, inches: range })),
          ),
        ),
        " ",
        handBadge(handsFor(data, current(), plan).own),
      ),
    );
  };
  openSheet({
    title: say("roll_is_engaged", { name: fighterName(mover) }),
    side: sideOfFighter(mover),
    view: () => [
      h("p", { class: "question" }, say("roll_choose_free_attack")),
      h("ul", { class: "rows" }, offered().map(row)),
    ],
    footer: () => [mainButton(say("roll_no_free_attack"), () => openMove(mover, pool))],
  });
}
