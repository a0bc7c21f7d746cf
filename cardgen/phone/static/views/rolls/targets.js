// Choosing whom an action is for: its target, how that defends, and who else a blast catches.

import { h } from "../../../../browser/dom.js";
import {
  aidsItsTarget,
  caughtBy,
  guardsOf,
  handsFor,
  plannedAction,
  targetsOf,
} from "../../game/rolls.js";
import { modelOf } from "../../game/state.js";
import { data } from "../../session/data.js";
import { hasEnemyHere } from "../../session/seat.js";
import { current } from "../../session/store.js";
import { say } from "../../session/words.js";
import {
  mainButton,
  realDiceButton,
  sideOfFighter,
  toggleButton,
  usesRealDice,
} from "../parts/controls.js";
import { openSheet, redrawSheet } from "../parts/dialog.js";
import { fighterName, fighterSummary } from "../parts/summary.js";
import { handBadge } from "./dice.js";
import { request } from "./requests.js";

const handsAgainst = (plan, target) => handsFor(data, current(), { ...plan, targets: [target] });
const guardsAgainst = (plan, number) => guardsOf(data, current(), plan.by, plan.action, number);

/** Whether it is an action that has a target, and that target is on the page. */
export function needsTarget(plan) {
  const action = plannedAction(data, plan);
  if (action?.role === "friendly") return aidsItsTarget(action) || action.leads;
  return action?.blows && hasEnemyHere();
}

/** Rolls against one target, after any choice of its defence or of who else is caught. */
export function openAgainst(plan, target) {
  const hasChoices = plannedAction(data, plan).blast || guardsAgainst(plan, target.number).length;
  (hasChoices ? openDefenders : request)({ ...plan, targets: [target] });
}

export function openTargets(plan) {
  const action = plannedAction(data, plan);
  let cover = false;
  const row = (number) => {
    const target = { number, cover };
    const [defence] = handsAgainst(plan, target).others;
    const pick = () => openAgainst(plan, target);
    return h("li", { key: number }, fighterButton(number, defence, { onclick: pick }));
  };
  openSheet({
    title: action.name,
    side: sideOfFighter(plan.by),
    view: () => {
      const targets = targetsOf(data, current(), plan.by, plan.action);
      const question = plan.second ? "roll_second_target" : "roll_which_target";
      return [
        h(
          "p",
          { class: "question" },
          say(targets.length ? question : "roll_no_target", { inches: action.range }),
          handBadge(handsFor(data, current(), plan).own),
        ),
        action.isBarredWhenEngaged && h("p", { class: "hint" }, say("roll_not_if_engaged")),
        h("ul", { class: "rows" }, targets.map(row)),
      ];
    },
    footer: () => [
      action.pool !== null && realDiceButton(),
      action.meetsCover &&
        toggleButton(say("roll_cover"), cover, (isOn) => {
          cover = isOn;
        }),
    ],
  });
}

function fighterButton(number, hand, props) {
  return h(
    "button",
    {
      class: `${"aria-pressed" in props ? "pick" : "target"} side-${sideOfFighter(number)}`,
      "data-target": number,
      ...props,
    },
    h("span", { class: "who" }, fighterSummary(current(), number)),
    " ",
    handBadge(hand),
  );
}

// A guard is chosen before the dice are seen.
function openDefenders(plan) {
  const action = plannedAction(data, plan);
  const [first] = plan.targets;
  const guardChoice = (target) => {
    const guards = guardsAgainst(plan, target.number).map((guard) =>
      toggleButton(
        [
          say("roll_guard_with", { special: modelOf(data, target.number).actions[guard].name }),
          " ",
          handBadge(handsAgainst(plan, { ...target, guard }).others[0]),
        ],
        target.guard === guard,
        (isOn) => Object.assign(target, { guard: isOn ? guard : null }),
      ),
    );
    return guards.length > 0 && h("div", { class: "buttons guards" }, guards);
  };
  const row = (number) => {
    const caught = plan.targets.find((each) => each.number === number);
    const flip = () => {
      const others = plan.targets.filter((each) => each !== caught);
      plan.targets = caught ? others : [...others, { number }];
      redrawSheet();
    };
    const [hand] = handsAgainst(plan, caught ?? { number }).others;
    const props = { "aria-pressed": String(Boolean(caught)), onclick: flip };
    return h(
      "li",
      { key: number },
      fighterButton(number, hand, props),
      caught && guardChoice(caught),
    );
  };
  const isFriend = (number) => sideOfFighter(number) !== sideOfFighter(first.number);
  openSheet({
    title: action.name,
    side: sideOfFighter(plan.by),
    view: () => {
      const others = caughtBy(data, current(), plan.by, plan.action, first.number);
      const question = say("roll_who_else", {
        name: fighterName(first.number),
        inches: action.blast,
      });
      return [
        h(
          "div",
          { class: `target side-${sideOfFighter(first.number)}` },
          h("span", { class: "who" }, fighterSummary(current(), first.number)),
          handBadge(handsAgainst(plan, first).others[0]),
        ),
        guardChoice(first),
        others.length > 0 && [
          h("p", { class: "question" }, question),
          h("ul", { class: "rows" }, others.sort((a, b) => isFriend(a) - isFriend(b)).map(row)),
        ],
      ];
    },
    footer: () => [
      mainButton(say(usesRealDice() ? "roll_enter_wins" : "roll_now"), () => request(plan)),
    ],
  });
}
