// Turning a model into another kind, or a team into another size, which rewrites its pools.

import { isObject } from "./fields.js";
import { modelKey, setting } from "./model-keys.js";
import { isPool, readPool, writePool } from "./pool.js";
import { edit, replaceText, settled, state, update } from "./store.js";

export function kindOf(index) {
  return ["minions", "swarm"].find((name) => modelKey(index, name).value !== null) ?? "character";
}

// The edits that pass each of a model's pools through `convert`.
function rewritingPools(index, convert) {
  const changes = (target, keepsStrength = false) => {
    if (isObject(target.value)) {
      return Object.entries(target.value).flatMap(([name, value]) =>
        changes({ path: [...target.path, name], value }),
      );
    }
    const value = isPool(target.value) && convert(readPool(target.value), keepsStrength);
    return value && value !== target.value ? [{ action: "set", path: target.path, value }] : [];
  };
  const ofActions = (list) =>
    (list.value ?? []).flatMap((action, at) =>
      changes(list.at(at).at("pool"), action?.fixed === true),
    );
  return Object.entries({
    move: changes,
    defence: changes,
    attacks: ofActions,
    specials: ofActions,
  }).flatMap(([name, find]) => {
    const edits = find(modelKey(index, name));
    return edits.length ? modelKey(index, name).change(...edits) : [];
  });
}

const asDieAlone = (pool, keepsStrength) => !keepsStrength && writePool(pool, true);

export function sizeSlot(index) {
  const size = modelKey(index, kindOf(index));
  const set = (next) =>
    edit([...rewritingPools(index, asDieAlone), ...setting(size, next)], JSON.stringify(size.path));
  return { ...size, set };
}

function become(index, to) {
  const key = (name) => modelKey(index, name);
  const from = kindOf(index);
  const sizes = to === "character" ? { body: "8", mind: "6" } : { [to]: key(from).value ?? "5" };
  const edits = ["body", "mind", "minions", "swarm"].flatMap((name) =>
    setting(key(name), sizes[name]),
  );
  const withStrength = (pool, keepsStrength) =>
    writePool({ ...pool, strength: pool.fixed || keepsStrength ? pool.strength : 2, fixed: false });
  edits.push(...rewritingPools(index, to === "character" ? withStrength : asDieAlone));
  const mental = key("defence").at("mental");
  if (!mental.value || mental.value === "none")
    edits.push({ action: "set", path: mental.path, value: to === "character" ? "2d6" : "d6" });
  return edit(edits);
}

// Trying other kinds and coming straight back changes nothing.
let trip = null;
let turn = Promise.resolve();

export function changeKind(index, to) {
  turn = turn.then(async () => {
    await settled();
    if (trip?.index !== index || trip.text !== state.text)
      trip = { index, from: kindOf(index), start: state.text };
    if (to === trip.from) await replaceText(trip.start);
    else await become(index, to);
    trip.text = state.text;
    if ((to === "character") !== (trip.from === "character") && !state.notice) {
      update({
        notice:
          "Its hit points and Strengths were reset. Change the kind back, or Undo, to restore them.",
      });
    }
  });
}
