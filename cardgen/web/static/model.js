// The form for one model.

import { actionList } from "./actions.js";
import { h } from "./dom.js";
import {
  button,
  conditionsField,
  flagField,
  group,
  iconButton,
  isObject,
  numberField,
  part,
  pictureField,
  problemsAt,
  selectField,
  textField,
  tick,
} from "./fields.js";
import { changeKind, kindOf, sizeSlot } from "./kinds.js";
import { modelKey, setting } from "./model-keys.js";
import { poolControl } from "./pool.js";
import { edit, state } from "./store.js";

const KINDS = [
  ["character", "Character"],
  ["minions", "Minion team"],
  ["swarm", "Swarm"],
];

export function modelForm(index) {
  const key = (name) => modelKey(index, name);
  const kind = kindOf(index);
  const isGroup = kind !== "character";
  const keywords = part(key("keywords"), null, key("keywords").value?.join(", "), (text) => {
    const words = (text ?? "")
      .split(",")
      .map((word) => word.trim())
      .filter(Boolean);
    return words.length ? words : null;
  });
  const kindSlot = { value: kind, set: (next) => changeKind(index, next) };
  const mental = key("defence").at("mental");
  const sections = [
    key("use").value && collectionNote(index, key("use")),
    h(
      "div",
      { class: "row" },
      textField("Name", key("name"), { size: "title" }),
      selectField("Kind", kindSlot, KINDS),
    ),
    h(
      "div",
      { class: "row" },
      textField("Keywords", keywords, { placeholder: "With commas between" }),
      numberField("Count", key("count"), "1"),
      flagField("Leader", key("leader")),
    ),
    h("h3", {}, isGroup ? "Strength" : "Hit points"),
    h(
      "div",
      { class: "row" },
      isGroup
        ? numberField(kind === "swarm" ? "Strength points" : "Figures", sizeSlot(index))
        : tracks(key),
    ),
    h("h3", {}, "Move and defence"),
    h(
      "p",
      { class: "hint" },
      isGroup
        ? "It rolls N dice: one for each figure or point left. Choose their size."
        : "Choose how many dice (Strength) and their size (Skill). A pool costs the two multiplied.",
    ),
    moves(key("move"), isGroup),
    defence("Physical defence", key("defence").at("physical"), isGroup),
    key("mind").value === "none"
      ? mental.value &&
        mental.value !== "none" &&
        button("Remove its mental defence", () => mental.set(null))
      : defence("Mental defence", mental, isGroup),
    problemsAt(key("defence").path),
    actionList(key("attacks"), "attack", isGroup && key(kind).value),
    actionList(key("specials"), "special", isGroup && key(kind).value),
    h("h3", {}, "Finishing touches"),
    pictureField("Portrait", key("portrait")),
    textField("Flavour text", key("text"), { tag: "textarea" }),
    conditionsField("Immune to", key("immune")),
    h(
      "div",
      { class: "row" },
      numberField("Extra cost", key("cost"), "±0"),
      flagField("Summoned: not paid for", key("summoned")),
    ),
  ];
  return h("div", { class: "sheet", key: index }, problemsAt(["models", index]), sections);
}

function collectionNote(index, use) {
  const own = state.view.data.models[index];
  const changed = Object.keys(own).filter((name) => !["use", "count"].includes(name));
  const reset = () =>
    edit(changed.map((name) => ({ action: "set", path: ["models", index, name], value: null })));
  return h(
    "div",
    { class: "row" },
    selectField("From the collection (changes here stay in this crew)", use, state.view.shelf),
    button("Reset", reset, { disabled: !changed.length }),
  );
}

function tracks(key) {
  const isMindless = key("mind").value === "none";
  const setMindless = (isOn) =>
    edit([
      ...setting(key("mind"), isOn ? "none" : "6"),
      ...setting(key("defence").at("mental"), isOn ? null : "2d8"),
    ]);
  return [
    ...track("Body", key("body")),
    ...(isMindless ? ["", ""] : track("Mind", key("mind"))),
    tick("Mindless", isMindless, setMindless),
  ];
}

function track(label, target) {
  const { hits, staggeredat } = isObject(target.value) ? target.value : { hits: target.value };
  const written = (total, point) => (point ? { hits: total, staggered_at: point } : total);
  const point = numberField(
    `${label} staggers at`,
    part(target, "staggered_at", staggeredat, (next) => written(hits, next)),
    "half",
  );
  return [
    numberField(
      label,
      part(target, null, hits, (next) => written(next, staggeredat)),
    ),
    point,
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
    const poolSlot = part(target, name || null, pool, (next) =>
      written(entries.with(index, [name, next])),
    );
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
    target.set(isOn ? { close: value, ranged: value } : value.close),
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
