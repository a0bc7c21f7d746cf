// A ruleset's switches as controls, and the changes that have been made to them.

import { h } from "../../browser/dom.js";
import { button, numberField, selectField, tick } from "./fields.js";
import { update } from "./state.js";

const turned = new Map();
let areTogether = false;

export const forgetSwitches = () => turned.clear();

const keyOf = ({ path }) => path.join(".");
const isTurned = (each) => (turned.get(keyOf(each)) ?? each.value) !== each.value;

// Each try is a list of changes to the rules in force.
export function wantedTries({ groups }) {
  const changes = groups
    .flatMap(({ switches }) => switches.filter(isTurned))
    .map((each) => ({ path: each.path, value: turned.get(keyOf(each)) }));
  return areTogether && changes.length ? [changes] : changes.map((each) => [each]);
}

function control(each) {
  const set = (value) => {
    turned.set(keyOf(each), value);
    update();
  };
  const slot = { value: turned.get(keyOf(each)) ?? each.value, spec: each, set };
  return h(
    "div",
    { class: `ruling ${isTurned(each) ? "turned" : ""}` },
    each.choices
      ? selectField(each.label, slot, each.choices)
      : numberField(each.label, slot, each.value),
    h("small", {}, isTurned(each) && h("b", {}, `Was ${each.value || "not set"}. `), each.help),
  );
}

export function switchesView(inForce) {
  const [main, ...more] = inForce.groups;
  const grid = ({ switches }) => h("div", { class: "switches" }, switches.map(control));
  const count = ({ switches }) => switches.filter(isTurned).length;
  const changes = wantedTries(inForce).flat().length;
  const join = (isOn) => {
    areTogether = isOn;
    update();
  };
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
      changes > 1 && tick("Try these together, as one change", areTogether, join),
      changes > 0 && button("Put the switches back", putBack, { class: "link" }),
    ),
  );
}
