// The form for one model.

import { h } from "../../browser/dom.js";
import { abilitiesField } from "./abilities.js";
import { actionList } from "./actions.js";
import { declared, declaredRow, otherFields } from "./declared.js";
import {
  button,
  dropTarget,
  group,
  iconButton,
  numberField,
  pictureField,
  selectField,
  textField,
  tick,
} from "./fields.js";
import { poolControl } from "./pool.js";
import { isObject, switchTo } from "./slots.js";
import { state } from "./state.js";
import { edit } from "./store.js";

const KINDS = [
  ["character", "Character"],
  ["minions", "Minion team"],
  ["swarm", "Swarm"],
];
const PLACED = [
  ...["use", "name", "keywords", "count", "leader", "body", "mind", "minions", "swarm", "move"],
  ...["defence", "attacks", "specials", "portrait", "text", "cost", "summoned"],
];

// Each model as it last stood in each kind, so that going back brings back its numbers.
const earlierKinds = new Map();

export function modelForm(model) {
  const key = model.at;
  const { $kind: kind = "character", $wantedKind } = model.value;
  // Changes of kind are one spell, so trying others and coming back changes nothing.
  const memory = (each) => JSON.stringify([state.file, model.path, each]);
  const setKind = (value) => {
    if (!$wantedKind) earlierKinds.set(memory(kind), model.value);
    const was = earlierKinds.get(memory(value)) ?? {};
    edit([{ action: "kind", path: model.path, value, was }], JSON.stringify(model.path));
  };
  const neededBy = state.view.hints[model.path[1]]?.neededBy ?? [];
  const hint = (text) => h("p", { class: "hint" }, text);
  const top = h(
    "div",
    { class: "row" },
    textField("Name", key("name"), { size: "title", isRequired: !key("use").value }),
    selectField("Kind", { value: $wantedKind ?? kind, set: setKind }, KINDS),
  );
  // With no upgrades and a list of its own, a model needs no second list.
  const placed = [...PLACED, abilitiesKey(model), ...(key("upgrades").value ? [] : ["upgrades"])];
  if (!model.value.$own?.includes("abilities")) placed.push("abilities");
  const isShelved = state.kind === "collection";
  if (isShelved) placed.push("faction", "owned");
  const sections = [
    key("use").value && collectionNote(model),
    top,
    kind !== "character" &&
      earlierKinds.has(memory("character")) &&
      hint(
        "Its hit points and Strengths are set aside. Choose Character again before you leave this page, and they come back.",
      ),
    neededBy.length > 0 && hint(`${neededBy.join(". ")}. Removing this model will break that.`),
    declaredRow(model, "keywords", ...(isShelved ? ["faction", "owned"] : ["count"]), "leader"),
    h("div", { inert: Boolean($wantedKind) }, fightingSections(model, kind)),
    h("h3", {}, "Finishing touches"),
    pictureField("Portrait", key("portrait")),
    declared(key("text")),
    declaredRow(model, "cost", "summoned"),
  ];
  const { handlers } = dropTarget(key("portrait"));
  return h(
    "div",
    { class: "sheet", key: model.path[1], ...handlers },
    sections,
    otherFields(model, placed),
  );
}

function fightingSections(model, kind) {
  const key = model.at;
  const isGroup = kind !== "character";
  const mental = key("defence").at("mental");
  const size = isGroup && key(kind);
  return [
    h("h3", {}, isGroup ? "Strength" : "Hit points"),
    h("div", { class: "row" }, size ? numberField(size.spec.label, size, "", true) : tracks(key)),
    h("h3", {}, "Move and defence"),
    h(
      "p",
      { class: "hint" },
      isGroup
        ? "It rolls N dice: one for each figure or point left. Choose their size."
        : "Choose how many dice (Strength) and their size (Skill). A pool costs Strength × the price of its die, which is usually its Skill.",
    ),
    moves(key("move"), isGroup),
    defence("Physical defence", key("defence").at("physical"), isGroup),
    key("mind").value === "none"
      ? mental.value &&
        mental.value !== "none" &&
        button("Remove its mental defence", () => mental.set(null))
      : defence("Mental defence", mental, isGroup),
    h("h3", {}, "Abilities"),
    abilitiesField(
      key(abilitiesKey(model)),
      abilitiesKey(model) === "upgrades" ? (key("abilities").value ?? []) : [],
    ),
    actionList(key("attacks"), size?.value),
    actionList(key("specials"), size?.value),
  ];
}

// A collection's model keeps the abilities that it has there, and gains upgrades.
function abilitiesKey({ value }) {
  return value.use && !value.$own?.includes("abilities") ? "upgrades" : "abilities";
}

function collectionNote(model) {
  const isChanged = model.value.$own?.some((name) => !["use", "count"].includes(name));
  const label = "From the collection (changes here stay in this crew)";
  return h(
    "div",
    { class: "row" },
    selectField(label, model.at("use"), state.view.offers.shelf),
    button("Reset", () => model.act("reset"), { disabled: !isChanged }),
  );
}

function tracks(key) {
  const isMindless = key("mind").value === "none";
  const slots = [key("mind"), key("defence").at("mental")];
  const setMindless = (isOn) => switchTo(isOn, slots, isOn ? ["none"] : [{ hits: "6" }, "2d8"]);
  const track = (label, target) => [
    numberField(`${label} staggers at`, target.at("staggered_at"), "half"),
    numberField(label, { ...target.at("hits"), path: target.path }),
  ];
  return [
    ...track("Body", key("body")).reverse(),
    ...(isMindless ? ["", ""] : track("Mind", key("mind")).reverse()),
    tick("Mindless", isMindless, setMindless),
  ];
}

function moves(target, isGroup) {
  const { value } = target;
  const entries = isObject(value)
    ? Object.entries(value)
    : value && value !== "none"
      ? [["", value]]
      : [];
  const written = (list) => {
    if (list.length === 1 && !list[0][0]) return list[0][1];
    const named = {};
    for (const [name, pool] of list) {
      // An object would put a name that is all digits first.
      let unique = /^\d+$/.test(name) ? `move ${name}` : name || "walk";
      while (Object.hasOwn(named, unique)) unique += " 2";
      named[unique] = pool;
    }
    return list.length ? named : "none";
  };
  const rows = entries.map(([name, pool], index) => {
    const label = index ? `Move ${index + 1}` : "Move";
    const poolSlot = name ? target.at(name) : target;
    const oninput = (event) =>
      target.set(written(entries.with(index, [event.target.value.trim(), pool])), true);
    return h(
      "div",
      { class: "row whole" },
      poolControl(label, poolSlot, { isGroup, withMultiplier: true }),
      h("input", {
        class: "short",
        value: name,
        placeholder: "walk, fly…",
        "aria-label": `${label} name`,
        oninput,
      }),
      iconButton("×", `Remove ${label}`, () => target.set(written(entries.toSpliced(index, 1)))),
    );
  });
  const add = () =>
    target.set(written([...entries, [entries.length ? "fly" : "", isGroup ? "d6" : "2d8"]]));
  return group(
    "Move",
    target,
    h("div", { class: "whole" }, rows),
    button("Add a way to move", add, { class: "link" }),
  );
}

function defence(label, target, isGroup) {
  const { value } = target;
  const split = tick("Split close and ranged", isObject(value), (isOn) =>
    switchTo(isOn, [target], [isOn ? { close: value, ranged: value } : value.close]),
  );
  const side = (name) =>
    h(
      "div",
      { class: "row whole" },
      poolControl(`${label}, ${name}`, target.at(name), { isGroup }),
      h("i", {}, name),
    );
  return group(
    label,
    target,
    isObject(value)
      ? h("div", {}, side("close"), side("ranged"))
      : poolControl(label, target, { isGroup }),
    split,
  );
}
