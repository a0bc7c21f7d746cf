// A fighter's state at a glance: its name, what is left of each track, and its conditions.

import { h } from "../../../../browser/dom.js";
import { conditionsNow, isDown, isStanding, modelOf } from "../../game/state.js";
import { conditionNamed } from "../../rules/combat.js";
import { data } from "../../session/data.js";
import { say } from "../../session/words.js";

export const fighterName = (number) => data.fighters[number].name;
export const tracksOf = (model) => ["body", "mind"].filter((track) => model.full[track]);

export function trackName(model, track) {
  return say({ minions: "figures", swarm: "swarm_strength" }[model.kind] ?? track);
}

export function scaleStepName(step) {
  const { steps } = data.rules;
  return say(Object.keys(steps).find((name) => steps[name] === step) ?? "unhurt");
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
      isStanding(state, number) && h("span", { class: "meters" }, meters),
    ),
  ];
}

export function stateChips(state, number) {
  const chip = (text, kind = "") => [h("span", { class: `chip ${kind}` }, text), " "];
  const { out, waiting } = state.fighters[number];
  if (out) return chip(say("out"), "grave");
  if (waiting) return chip(say("off_the_table"), "quiet");
  const held = conditionsNow(data, state, number);
  const withLevel = (name) =>
    conditionNamed(data, name).levels > 1
      ? `${name} ${held.filter((each) => each === name).length}`
      : name;
  return [
    isDown(data, state, number) && chip(say("down"), "grave"),
    [...new Set(held)].map((name) => chip(withLevel(name))),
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
    h("b", {}, model.onScale ? scaleStepName(marks[track]) : say("left_of", { left, full })),
    " ",
  );
}
