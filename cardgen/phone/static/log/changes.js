// A step records what it changed, and not what was tapped. So no rule is ever played twice, and a
// saved game means the same in every release. Its changes look like {"fighters.3.body": 4}.

/**
 * @import {State} from "../rules/types.js"
 * @typedef {Record<string, unknown>} Changes
 *
 * @typedef {object} Step
 * @property {string} id
 * @property {Changes} changes
 * @property {string} [label] What the players are told. Only a log's first step has none.
 * @property {boolean} [isMinor] It changes only an open roll, so Undo passes it by.
 * @property {string} [undoes] The id of the step that it takes back.
 * @property {string} [redoes]
 * @property {Changes} [version] A game that was set aside, as it differs from a blank one.
 * @property {string[]} [story] The labels of a version that this step sets aside, or turns to.
 */

// How many names lead to a value that changes as a whole. For any other field, it is one.
const DEPTHS = new Map([
  ["aftermath", 2],
  ["fighters", 3],
  ["held", 3],
  ["luck", 2],
  ["openRolls", 2],
]);

/** @param {string[]} path */
const isWhole = (path) => path.length === (DEPTHS.get(path[0]) ?? 1);

/**
 * Whether it is a step of play, which Undo and the list of steps know of.
 * @param {Step} step @returns {step is Step & {label: string}}
 */
export const isMajor = (step) => Boolean(step.label) && !step.isMinor && !step.version;

/** @param {State} from @param {State} to @returns {Changes} */
export function changesBetween(from, to) {
  /** @param {any} was @param {any} now @param {string[]} path @returns {[string, unknown][]} */
  const differences = (was, now, path) => {
    if (was === now) return [];
    if (!isWhole(path)) {
      return Object.keys(was).flatMap((key) => differences(was[key], now[key], [...path, key]));
    }
    const text = JSON.stringify(now);
    return text === JSON.stringify(was) ? [] : [[path.join("."), JSON.parse(text)]];
  };
  return Object.fromEntries(differences(from, to, []));
}

/**
 * A change to a field that this page does not have is passed over.
 * @param {State} state @param {Changes} changes @returns {State}
 */
export function withChanges(state, changes) {
  /** @param {any} holder @param {string[]} path @param {unknown} value @returns {any} */
  const set = (holder, [key, ...rest], value) => {
    const copy = Array.isArray(holder) ? [...holder] : { ...holder };
    copy[key] = rest.length ? set(holder[key], rest, value) : value;
    return copy;
  };
  return Object.entries(changes).reduce(
    (now, [name, value]) => (isFieldOf(state, name) ? set(now, name.split("."), value) : now),
    state,
  );
}

/** @param {State} state @param {string} name */
export function isFieldOf(state, name) {
  const path = name.split(".");
  /** @type {any} */
  let holder = state;
  return (
    isWhole(path) &&
    path.every((key) => {
      const isThere = Object.prototype.propertyIsEnumerable.call(holder, key);
      holder = holder[key];
      return isThere;
    })
  );
}

/** A plain HTTP page has no `randomUUID`. */
export function newId() {
  const numbers = [...crypto.getRandomValues(new Uint32Array(2))];
  return numbers.map((each) => each.toString(36)).join("");
}
