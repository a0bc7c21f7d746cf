// Makes each pool and action on a card a button that rolls it.

import { all, h } from "../../../../browser/dom.js";
import { hindranceTo } from "../../game/rolls.js";
import { isStanding, modelOf } from "../../game/state.js";
import { data } from "../../session/data.js";
import { current, subscribe } from "../../session/store.js";
import { say } from "../../session/words.js";
import { mainButton, sideOfFighter } from "../parts/controls.js";
import { openSheet } from "../parts/dialog.js";
import { fighterAt } from "../parts/places.js";
import { fighterName } from "../parts/summary.js";
import { finishTurn } from "../round/turns.js";
import { openLeaving } from "./leaving.js";
import { openResult, reopenResult } from "./result.js";
import { openAction } from "./targets.js";

export function startRolling() {
  const buttons = all("[data-roll]").map((button) => [button, fighterAt(button)]);
  for (const [button, by] of buttons) {
    button.setAttribute("aria-haspopup", "dialog");
    button.addEventListener("click", () => openRoll(by, button.dataset.roll));
  }
  subscribe((state) => {
    for (const [button, by] of buttons) button.disabled = !isStanding(state, by);
  });
}

function openRoll(by, key) {
  const { actions, pools } = modelOf(data, by);
  const action = actions.findIndex((each) => each.key === key);
  const pool = pools.findIndex((each) => each.key === key);
  if (action < 0 && pools[pool].role !== "move") return openResult({ by, pool });
  const hindrance = hindranceTo(data, current(), by, action);
  if (hindrance) openHindrance(by, hindrance, actions[action]?.name ?? pools[pool].label);
  else if (action < 0) openLeaving(by, pool);
  else if (!reopenResult({ by, action })) openAction({ by, action });
}

function openHindrance(by, hindrance, title) {
  const canRise = hindrance === "down" && !current().fighters[by].acted;
  openSheet({
    title,
    side: sideOfFighter(by),
    view: () => [h("p", {}, say(`roll_cannot_${hindrance}`, { name: fighterName(by) }))],
    footer: () => [canRise && mainButton(say("round_get_up"), () => finishTurn(by))],
  });
}
