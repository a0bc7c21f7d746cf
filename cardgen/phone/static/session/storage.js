// Keeps a game in the browser's storage, and says so when it cannot.
// A stored game is {state, past, future}. The last two are lists of {label, patch}.

import { isGameState } from "../game/state.js";
import { patched } from "../log/patches.js";
import { notify, withdrawNotice } from "../views/parts/notices.js";
import { data } from "./data.js";
import { say } from "./words.js";

// The text that this tab last read or wrote. Anything else there is another tab's work.
let lastStored = null;
let storageTrouble = null;

// The names come first in the key, so that an earlier edition of the same game can be found.
const storagePrefix = () =>
  `cardgen:${JSON.stringify([data.scenario?.name, ...data.sides.map((side) => side.name)])}:`;
const storageKey = () => storagePrefix() + data.key;

function storedText(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function parsedOrNull(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** The stored game, if it is sound and is news to this tab. */
export function newlyStoredGame() {
  const text = storedText(storageKey());
  if (text === null || text === lastStored) return null;
  lastStored = text;
  const { state, past, future } = parsedOrNull(text) ?? {};
  if (!isGameState(data, state)) {
    notify(say("stored_damaged"));
    return null;
  }
  if (areSoundSteps(state, past) && areSoundSteps(state, future)) return { state, past, future };
  notify(say("steps_damaged"));
  return { state, past: [], future: [] };
}

function areSoundSteps(state, steps) {
  try {
    let reached = state;
    return [...steps].reverse().every(({ label, patch }) => {
      reached = patched(reached, patch);
      return typeof label === "string" && isGameState(data, reached);
    });
  } catch {
    return false;
  }
}

/** Whether this game is new here, but was played with other cards or rules under these names. */
export function wasPlayedBeforeAChange() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(storagePrefix()));
    const hasSteps = (key) => parsedOrNull(storedText(key))?.past?.length;
    return !keys.includes(storageKey()) && keys.some(hasSteps);
  } catch {
    return false;
  }
}

export function storeGame(game) {
  const failure = failureToStore(game);
  if (!failure) reportStorage(null);
  else if (failure.name !== "QuotaExceededError") reportStorage(say("storage_unavailable"));
  else if (failureToStore({ ...game, past: [], future: [] })) reportStorage(say("storage_full"));
  else reportStorage(say("storage_nearly_full"));
}

function failureToStore(game) {
  try {
    const text = JSON.stringify(game);
    localStorage.setItem(storageKey(), text);
    lastStored = text;
    return null;
  } catch (error) {
    return error;
  }
}

// Each trouble is told once, not at every tap.
function reportStorage(trouble) {
  if (trouble === storageTrouble) return;
  withdrawNotice(storageTrouble);
  storageTrouble = trouble;
  if (trouble) notify(trouble);
}
