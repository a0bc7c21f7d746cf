// Before a move, asks whether an enemy in reach makes its free attack.

import { h } from "../../../../browser/dom.js";
import { handsFor } from "../../game/rolls.js";
import { modelOf } from "../../game/state.js";
import { freeAttacksOn } from "../../game/turn.js";
import { data } from "../../session/data.js";
import { hasEnemyHere } from "../../session/seat.js";
import { current } from "../../session/store.js";
import { say } from "../../session/words.js";
import { mainButton, sideOfFighter } from "../parts/controls.js";
import { openSheet } from "../parts/dialog.js";
import { fighterName } from "../parts/summary.js";
import { handBadge } from "./dice.js";
import { request } from "./requests.js";
import { openAgainst } from "./targets.js";

/** @param {import("../../rules/types.js").Plan} move */
export function openLeaving(move) {
  const { by: mover, pool } = move;
  const offered = () => freeAttacksOn(data, current(), mover);
  if (!hasEnemyHere() || !offered().length) return request(move);
  const row = (/** @type {{by: number, action: number}} */ attack) => {
    const plan = { ...attack, freeAttack: { on: mover, pool } };
    const { name, range } = modelOf(data, plan.by).actions[plan.action];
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
    footer: () => [mainButton(say("roll_no_free_attack"), () => request(move))],
  });
}
