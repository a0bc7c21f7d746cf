// Makes each pool and action on a card a button that rolls it.

/** @import {Plan} from "../../rules/types.js" */
import { all, element, h, render } from "../../../../browser/dom.js";
import { hindranceTo, isDefence, isMove, plannedAction } from "../../game/rolls.js";
import { isStanding, modelOf } from "../../game/state.js";
import { deedOf } from "../../game/turn.js";
import { data } from "../../session/data.js";
import { isMarkedHere, plays } from "../../session/seat.js";
import { current, subscribe } from "../../session/store.js";
import { say } from "../../session/words.js";
import { mainButton, sideOfFighter } from "../parts/controls.js";
import { openSheet } from "../parts/dialog.js";
import { cardOf, fighterAt } from "../parts/places.js";
import { rollTitle } from "../parts/sentences.js";
import { fighterName } from "../parts/summary.js";
import { unlessWarned } from "../parts/warnings.js";
import { finishTurn } from "../round/turns.js";
import { beginJob, jobFor, openRollLike, winsToEnter } from "./job.js";
import { openLeaving } from "./leaving.js";
import { showMove } from "./move.js";
import { objectiveButtons } from "./next-action.js";
import { openPickUp, openWork } from "./objectives.js";
import { answerRequestsWith, request } from "./requests.js";
import { showResult } from "./result.js";
import { needsTarget, openTargets } from "./targets.js";

export function startRolling() {
  answerRequestsWith((wanted) => {
    if (wanted.aim) (wanted.aim === "working" ? openWork : openPickUp)(wanted.by);
    else if (!wanted.targets && needsTarget(wanted)) openTargets(wanted);
    else showJob(beginJob(wanted));
  });
  const buttons = all("[data-roll]").map((button) => ({ button, by: fighterAt(button) }));
  for (const { button, by } of buttons) {
    button.setAttribute("aria-haspopup", "dialog");
    button.addEventListener("click", () => openRoll(planFor(by, button.dataset.roll)));
  }
  const extras = data.fighters.map(({ number }) => {
    const place = element("div", { class: "next-actions at-objectives" });
    all(".marks", cardOf(number))[0].before(place);
    return place;
  });
  subscribe((state) => {
    for (const { button, by } of buttons) {
      button.toggleAttribute(
        "disabled",
        !(isStanding(state, by) && isMarkedHere(sideOfFighter(by))),
      );
    }
    for (const [by, place] of extras.entries()) {
      render(place, plays(sideOfFighter(by)) && objectiveButtons(by, () => {}));
    }
  });
}

/** @param {import("./job.js").Job} job */
function showJob(job) {
  (isMove(data, job.roll.plan) ? showMove : showResult)(job);
}

/** @param {number} by @param {string | undefined} key @returns {Plan} */
function planFor(by, key) {
  const { actions, pools } = modelOf(data, by);
  const action = actions.findIndex((each) => each.key === key);
  return action < 0 ? { by, pool: pools.findIndex((each) => each.key === key) } : { by, action };
}

/** @param {Plan} plan */
function openRoll(plan) {
  const isPlainDefence = isDefence(data, plan) && !plannedAction(data, plan);
  const hindrance = !isPlainDefence && hindranceTo(data, current(), plan.by, plan.action);
  if (hindrance) return openHindrance(plan, hindrance);
  unlessWarned(plan.by, deedOf(data, plan), () => {
    // A stray tap can close the sheet, so an unapplied roll comes back as it was.
    const open = openRollLike(plan);
    const isSameKind = open && Boolean(open.entered) === Boolean(winsToEnter(open));
    if (isSameKind && deedOf(data, open)) showJob(jobFor(open, true));
    else if (isMove(data, plan)) openLeaving(plan);
    else request(plan);
  });
}

/** @param {Plan} plan @param {string} hindrance */
function openHindrance(plan, hindrance) {
  const { by } = plan;
  const canRise = hindrance === "down" && !current().fighters[by].acted;
  const rise = () => unlessWarned(by, "turn", () => finishTurn(by));
  openSheet({
    title: rollTitle(plan),
    side: sideOfFighter(by),
    view: () => h("p", {}, say(`roll_cannot_${hindrance}`, { name: fighterName(by) })),
    footer: () => canRise && mainButton(say("round_get_up"), rise),
  });
}
