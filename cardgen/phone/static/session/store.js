// The game as it stands. Every change goes through here, to be saved, announced and undoable.

import { newGame } from "../game/state.js";
import { patchBetween, patched } from "../log/patches.js";
import { announce, notify } from "../views/parts/notices.js";
import { data } from "./data.js";
import { newlyStoredGame, storeGame, wasPlayedBeforeAChange } from "./storage.js";
import { say } from "./words.js";

// This is several whole games' worth, and keeps a much-used page from filling the storage.
const MOST_STEPS_KEPT = 2000;
const storeListeners = [];
let kept = null;

export const current = () => kept.state;
export const stepsTaken = () => kept.past.map((step) => step.label);
export const stepToRedo = () => kept.future.at(-1)?.label;

export function startStore() {
  if (wasPlayedBeforeAChange()) notify(say("crew_changed"));
  keep(newlyStoredGame() ?? { state: newGame(data, Math.random), past: [], future: [] });
  // A tab that was asleep may have missed the storage event.
  for (const event of ["storage", "pageshow", "visibilitychange"]) {
    window.addEventListener(event, catchUp);
  }
}

export function subscribe(listener) {
  storeListeners.push(listener);
  listener(kept.state);
}

export function change(label, step) {
  catchUp();
  const before = kept.state;
  const state = step(before);
  const patch = patchBetween(state, before);
  if (!patch) return tellListeners();
  const text = typeof label === "function" ? label(state, before) : label;
  const past = [...kept.past, { label: text, patch }].slice(-MOST_STEPS_KEPT);
  keep({ state, past, future: [] });
  announce(text);
}

export const undo = () => travel("past", "future", "undone");
export const redo = () => travel("future", "past", "redone");

function travel(from, to, word) {
  // If another tab has moved on, the step is no longer the one that the button named.
  if (catchUp() || !kept[from].length) return;
  const { label, patch } = kept[from].at(-1);
  const state = patched(kept.state, patch);
  const back = { label, patch: patchBetween(state, kept.state) ?? {} };
  keep({ state, [from]: kept[from].slice(0, -1), [to]: [...kept[to], back] });
  announce(say(word, { step: label }));
}

function keep(game) {
  kept = game;
  storeGame(game);
  tellListeners();
}

function catchUp() {
  const stored = newlyStoredGame();
  if (!stored) return false;
  kept = stored;
  tellListeners();
  return true;
}

function tellListeners() {
  for (const listener of storeListeners) listener(kept.state);
}
