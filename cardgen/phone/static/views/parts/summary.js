// A fighter's state at a glance: its name, what is left of each track, and its conditions.

import { h } from "../../../../browser/dom.js";
import {
  carriedBy,
  conditionsNow,
  isDown,
  isStanding,
  modelOf,
  tracksOf,
} from "../../game/state.js";
import { conditionNamed } from "../../rules/combat.js";
import { data } from "../../session/data.js";
import { isMarkedHere } from "../../session/seat.js";
import { say } from "../../session/words.js";

export const fighterName = (number) => data.fighters[number].name;

export function trackName(model, track) {
  return say({ minions: "figures", swarm: "swarm_strength" }[model.kind] ?? track);
}

// A marker stays on its step when the condition has passed, or could not take hold.
export function scaleStepName(marks, track) {
  const { steps } = data.rules;
  const name = Object.keys(steps).find((each) => steps[each] === marks[track]) ?? "unhurt";
  const condition = { stunned: data.rules.stunned, staggered: data.rules.staggered }[name];
  return condition && !marks.conditions.includes(condition)
    ? say("step", { step: marks[track] })
    : say(name);
}

// The letter is the one on the map.
export function objectiveName(objective) {
  const { objectives, letters } = data.scenario;
  const name = objectives[objective];
  const isShared = objectives.filter((each) => each === name).length > 1;
  return isShared ? `${name} ${letters[objective]}` : name;
}

export function fighterSummary(state, number) {
  const model = modelOf(data, number);
  const meters = tracksOf(model).map((track) => trackMeter(model, state.fighters[number], track));
  return [
    h(
      "span",
      { class: "summary" },
      h("b", { class: "summary-name" }, fighterName(number)),
      " ",
      stateChips(state, number),
      isStanding(state, number) &&
        isMarkedHere(data.fighters[number].side) &&
        h("span", { class: "meters" }, meters),
    ),
  ];
}

export function stateChips(state, number) {
  const chip = (text, kind = "") => [h("span", { class: `chip ${kind}` }, text), " "];
  const { out, waiting, isNew } = state.fighters[number];
  if (out) return chip(say("out"), "grave");
  if (waiting) return chip(say("off_the_table"), "quiet");
  const carried = carriedBy(state, number);
  const held = conditionsNow(data, state, number);
  const withLevel = (name) =>
    conditionNamed(data, name).levels > 1
      ? `${name} ${held.filter((each) => each === name).length}`
      : name;
  return [
    isDown(data, state, number) && chip(say("down"), "grave"),
    [...new Set(held)].map((name) => chip(withLevel(name))),
    carried !== null && chip(say("carrying", { objective: objectiveName(carried) }), "prize"),
    isNew && chip(say("acts_next_round"), "quiet"),
  ];
}

function trackMeter(model, marks, track) {
  const full = model.full[track];
  const left = full - marks[track];
  return h(
    "span",
    { class: `meter ${track}`, style: { "--left": left / full } },
    h("span", {}, trackName(model, track)),
    " ",
    h("b", {}, model.onScale ? scaleStepName(marks, track) : say("left_of", { left, full })),
    " ",
  );
}
