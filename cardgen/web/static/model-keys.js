// A model's keys, whether its own or the collection's.

import { isObject, slot } from "./fields.js";
import { state } from "./store.js";

const EMPTY = { leader: false, summoned: false };

// A key that comes from the collection is replaced whole, so it is copied down before it changes.
export function modelKey(index, key) {
  const own = state.view.data.models[index] ?? {};
  const inherited = state.view.inherited[index]?.[key];
  const path = ["models", index, key];
  const isOwn = isObject(own) && key in own;
  const copyDown = () =>
    !isOwn && isObject(inherited) ? [{ action: "set", path, value: inherited }] : [];
  const value = isOwn ? own[key] : inherited;
  const target = slot(path, value === "" ? null : value, copyDown);
  const cleared = inherited == null || key === "name" ? null : (EMPTY[key] ?? "");
  return { ...target, cleared, set: (next, isTyping) => target.set(next ?? cleared, isTyping) };
}

export function setting(target, value) {
  return target.change({
    action: "set",
    path: target.path,
    value: value ?? target.cleared ?? null,
  });
}
