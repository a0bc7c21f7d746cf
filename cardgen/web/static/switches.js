// A ruleset's switches as controls, and the changes that have been made to them.

import { h } from "../../browser/dom.js";
import { choiceIn, recall, remember } from "./choices.js";
import { button, numberField, selectField, tick } from "./fields.js";
import { update } from "./state.js";

const turned = () => recall("playtest").turned ?? {};

export const forgetSwitches = (file) => remember("playtest", { turned: {} }, file);

const keyOf = ({ path }) => path.join(".");
const settingOf = (each) => turned()[keyOf(each)] ?? each.value;
const isTurned = (each) => settingOf(each) !== each.value;
const inWords = ({ choices, value }) => choices.find(([each]) => each === value)?.[1] ?? value;

// Each try is a list of changes to the rules in force.
export function wantedTries({ groups }) {
  const changes = groups
    .flatMap(({ switches }) => switches.filter(isTurned))
    .map((each) => ({ path: each.path, value: settingOf(each) }));
  return recall("playtest").areTogether && changes.length
    ? [changes]
    : changes.map((each) => [each]);
}

function control(each) {
  const set = (value) => {
    remember("playtest", { turned: { ...turned(), [keyOf(each)]: value } });
    update();
  };
  const slot = { value: settingOf(each), spec: each, set };
  return h(
    "div",
    { class: `ruling ${isTurned(each) ? "turned" : ""}` },
    each.choices.length
      ? selectField(each.label, slot, each.choices)
      : numberField(each.label, slot, each.value),
    h("small", {}, isTurned(each) && h("b", {}, `Was: ${inWords(each) || "not set"}. `), each.help),
  );
}

export function switchesView(inForce) {
  const [main, ...more] = inForce.groups;
  const grid = ({ switches }) => h("div", { class: "switches" }, switches.map(control));
  const count = ({ switches }) => switches.filter(isTurned).length;
  const changes = wantedTries(inForce).flat().length;
  const together = choiceIn("playtest", "areTogether", recall("playtest").areTogether ?? false);
  const putBack = () => {
    forgetSwitches();
    update();
  };
  return h(
    "div",
    {},
    h("h3", {}, `Changes to ${inForce.name}`),
    grid(main),
    more.map((group) =>
      h(
        "details",
        {},
        h("summary", {}, group.title, count(group) > 0 && ` (${count(group)} changed)`),
        grid(group),
      ),
    ),
    h(
      "div",
      { class: "row" },
      changes > 1 && tick("Try these together, as one change", together.value, together.set),
      changes > 0 && button("Put the switches back", putBack, { class: "link" }),
    ),
  );
}
