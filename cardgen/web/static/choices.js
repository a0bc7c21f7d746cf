// Choices that belong to one file of the folder, and last until they are changed.

import { state, update } from "./state.js";

/** @typedef {Record<string, any>} Choices */

const OF_A_CREW = ["print", "fairness", "playtest"];
/** @type {Map<string, Choices>} A browser that keeps nothing has them until the page is closed. */
const unkept = new Map();
/** @type {Map<string, Choices>} Another tab's choices must not change a page that is showing. */
const shown = new Map();

/** @param {string} topic @param {string | null} file */
const keyOf = (topic, file) => `cardgen-${topic}:${/** @type {any} */ (state.folder).id}:${file}`;

export const readChoicesAfresh = () => shown.clear();

/** @param {string} key @returns {Choices} */
function stored(key) {
  try {
    return unkept.get(key) ?? JSON.parse(localStorage.getItem(key) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** @param {string} topic @param {string | null} file @returns {Choices} */
export function recall(topic, file = state.file) {
  const key = keyOf(topic, file);
  const choices = shown.get(key) ?? stored(key);
  shown.set(key, choices);
  return choices;
}

/** @param {string} key @param {Choices} choices */
function keep(key, choices) {
  shown.set(key, choices);
  try {
    localStorage.setItem(key, JSON.stringify(choices));
    unkept.delete(key);
  } catch {
    unkept.set(key, choices);
  }
}

/** @param {string} topic @param {Choices} changes @param {string | null} file */
export function remember(topic, changes, file = state.file) {
  keep(keyOf(topic, file), { ...recall(topic, file), ...changes });
}

/** @param {string} topic @param {string | null} file */
export const forget = (topic, file) => keep(keyOf(topic, file), {});

/** @param {string} from @param {string} to @param {boolean} isMoved */
export function copyChoices(from, to, isMoved) {
  for (const topic of OF_A_CREW) {
    const choices = stored(keyOf(topic, from));
    if (isMoved) forget(topic, from);
    keep(keyOf(topic, to), choices);
  }
}

/**
 * What a field needs to show one choice, and to change it.
 * @param {string} topic @param {string} key @param {unknown} value @param {string | null} file
 */
export function choiceIn(topic, key, value, file = state.file) {
  const set = (/** @type {unknown} */ next) => {
    remember(topic, { [key]: next }, file);
    update();
  };
  return { value, set };
}

/** A choice that is no longer offered gives way to the first that is.
 * @param {(string | string[])[]} offered As `selectField` takes them. @param {unknown} choice
 */
export function oneOf(offered, choice) {
  const values = offered.map((each) => (Array.isArray(each) ? each[0] : each));
  return values.find((each) => each === choice) ?? values[0];
}
