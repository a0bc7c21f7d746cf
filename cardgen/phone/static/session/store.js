// The game as it stands on this phone. Every step goes through here, into the log.

/**
 * @import {Step} from "../log/changes.js"
 * @import {History} from "../log/history.js"
 * @import {State} from "../rules/types.js"
 * @import {Saved, Seat} from "./storage.js"
 * @typedef {(state: State) => State} Deed
 * @typedef {string | ((after: State, before: State) => string)} Label
 * @typedef {{steps: Step[], isOurs: boolean}} News The steps that have just been added.
 */
import { historyOf, reversal, shortened, stepBetween } from "../log/history.js";
import { data } from "./data.js";
import { notify } from "./notices.js";
import { firstGame, newlyStoredGame, storeGame } from "./storage.js";
import { say } from "./words.js";

// This is several whole games' worth, and keeps a much-used page from filling the storage.
const STEPS_KEPT = 2000;
/** @type {((state: State, news: News) => void)[]} */
const listeners = [];
/** @type {Saved} */
let game = { steps: [], sent: 0, seat: null };
let history = historyOf(data, []);

export const current = () => history.state;
export const currentHistory = () => history;
export const savedGame = () => game;

export function startStore() {
  keep(newlyStoredGame() ?? firstGame(), false);
  if (history.unsound.size && !game.sent) notify(say("stored_damaged"));
  // A tab that was asleep may have missed the storage event.
  for (const event of ["storage", "pageshow", "visibilitychange"]) {
    window.addEventListener(event, catchUp);
  }
}

/** @param {typeof listeners[0]} listener */
export function subscribe(listener) {
  listeners.push(listener);
  listener(current(), { steps: [], isOurs: true });
}

/** @param {Label} label @param {Deed} deed @param {Partial<Step>} [more] */
export function change(label, deed, more) {
  catchUp();
  const [before, after] = [current(), deed(current())];
  const step = stepBetween(before, after, more);
  if (!Object.keys(step.changes).length) return redraw();
  add({ ...step, label: typeof label === "function" ? label(after, before) : label });
}

export const undo = () => reverse("done", "undoes", "undone");
export const redo = () => reverse("undone", "redoes", "redone");

/** @param {"done" | "undone"} list @param {"undoes" | "redoes"} field @param {string} word */
function reverse(list, field, word) {
  // If another tab has moved on, the step is no longer the one that the button named.
  const last = catchUp() ? null : history[list].at(-1);
  if (last)
    add(reversal(current(), last, { [field]: last.id, label: say(word, { step: last.label }) }));
}

/** @param {Step} step */
function add(step) {
  const steps = [...game.steps, step];
  const isLong = !game.sent && steps.length > 2 * STEPS_KEPT;
  keep({ ...game, steps: isLong ? shortened(data, steps, STEPS_KEPT) : steps }, true);
}

/** @param {Seat} seat */
export function takeSeat(seat) {
  catchUp();
  keep({ ...game, seat }, true);
}

/** @param {Step[]} sent The computer's whole log. @param {Step[]} unsent */
export function takeLog(sent, unsent, isOurs = false) {
  keep({ ...game, steps: [...sent, ...unsent], sent: sent.length }, isOurs);
}

/** Whether another tab had moved on. */
export function catchUp() {
  const stored = newlyStoredGame();
  if (stored) show(stored, false);
  return Boolean(stored);
}

/** @param {Saved} next @param {boolean} isOurs */
function keep(next, isOurs) {
  storeGame(next);
  show(next, isOurs);
}

/** @param {Saved} next @param {boolean} isOurs */
function show(next, isOurs) {
  const known = new Set(game.steps.map((step) => step.id));
  const goesOn = game.steps.every((step, at) => step.id === next.steps[at]?.id);
  const added = next.steps.slice(goesOn ? game.steps.length : 0);
  history = historyOf(data, added, goesOn ? history : undefined);
  game = next;
  const steps = added.filter((step) => !known.has(step.id) && !history.unsound.has(step));
  redraw({ steps, isOurs });
}

/** @param {News} news */
export function redraw(news = { steps: [], isOurs: false }) {
  for (const listener of listeners) {
    try {
      listener(current(), news);
    } catch (error) {
      reportError(error); // A view that fails must not stop the others, or the link.
    }
  }
}
