// What the form shows: the text's data with the waiting edits laid over it. It is worked out
// afresh for every drawing, so it cannot drift from what will be saved.

import { state } from "./state.js";
import { edit } from "./store.js";

export const isObject = (value) => value !== null && typeof value === "object";

// A model is found by its id, and anything else by its key or index.
const keyIn = (parent, step) =>
  Array.isArray(parent) && typeof step === "string"
    ? parent.findIndex((item) => item.$id === step)
    : step;

function layOver(data, { action, path, value, id }) {
  let parent = data;
  for (const [depth, step] of path.slice(0, -1).entries()) {
    const key = keyIn(parent, step);
    if (key === -1) return;
    if (!isObject(parent[key])) parent[key] = typeof path[depth + 1] === "number" ? [] : {};
    parent = parent[key];
  }
  const key = keyIn(parent, path.at(-1));
  const item = (from) => ({ ...structuredClone(from), ...(id && { $id: id }) });
  if (key === -1) return;
  if (action === "set") parent[key] = structuredClone(value);
  else if (action === "add") parent[key] = [...(parent[key] ?? []), item(value)];
  else if (action === "remove") parent.splice(key, 1);
  else if (action === "copy") parent.splice(key + 1, 0, item(parent[key]));
  else if (action === "move") parent.splice(key + value, 0, ...parent.splice(key, 1));
  else if (action === "line") parent[key].$line = value;
  else if (action === "kind") parent[key].$wantedKind = value;
}

// A slot is one place in the crew: its value, its declaration (`spec`), and how to change it.
function slot(path, value, spec) {
  const setting = (next) => ({ action: "set", path, value: next });
  return {
    path,
    value: value ?? null,
    spec: spec ?? {},
    setting,
    set: (next, isTyping = false) => edit([setting(next)], isTyping ? JSON.stringify(path) : null),
    act: (action, details = {}, changes = {}) => {
      forgetValuesIn(path.slice(0, -1));
      return edit([{ action, path, ...details }], null, changes);
    },
    at: (step) =>
      slot(
        [...path, step],
        isObject(value) ? value[keyIn(value, step)] : null,
        spec?.keys?.[step] ?? spec?.item,
      ),
  };
}

export function crewSlot() {
  const data = structuredClone(state.view.data);
  for (const step of data ? state.queue : []) for (const each of step.edits) layOver(data, each);
  return slot([], data, state.folder.formats[state.kind]);
}

// Ticking a box back restores the values that it replaced, unless they have been edited since.
const remembered = new Map();

export function switchTo(isOn, slots, usualValues) {
  const key = (side) => JSON.stringify([state.file, slots[0].path, side]);
  const spelt = (list) => JSON.stringify(slots.map((_, index) => list[index] ?? null));
  const now = slots.map(({ value }) => value);
  const before = remembered.get(key(isOn));
  const values = before?.became === spelt(now) ? before.values : usualValues;
  remembered.set(key(!isOn), { path: slots[0].path, values: now, became: spelt(values) });
  return edit(slots.map((each, index) => each.setting(values[index] ?? null)));
}

// Items of a list are known by their place, which changes when the list does.
function forgetValuesIn(list) {
  for (const [key, { path }] of remembered) {
    const isInside = list.every((step, depth) => path[depth] === step);
    if (isInside && typeof path[list.length] === "number") remembered.delete(key);
  }
}
