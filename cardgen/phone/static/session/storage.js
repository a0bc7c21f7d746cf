// Keeps a game in the browser's storage, and says so when it cannot.

/**
 * @import {Step} from "../log/changes.js"
 * @typedef {{side: number | null, isAlone: boolean}} Seat With no side, the phone plays both.
 * @typedef {{steps: Step[], sent: number, seat: Seat | null}} Saved The computer has `sent` steps.
 */
import { blankGame, newGame } from "../game/state.js";
import { newId } from "../log/changes.js";
import { historyOf, settingAside, shortened, stepBetween } from "../log/history.js";
import { firstFormatPrefix, fromFirstFormat } from "../log/migrations.js";
import { data } from "./data.js";
import { notify, withdrawNotice } from "./notices.js";
import { say } from "./words.js";

const FORMAT = 2;
// The names come first in the key, so that the same game with other cards can be found.
const names = [data.scenario?.name, ...data.sides.map((side) => side.name)];
const named = `cardgen-game:${JSON.stringify(names)}:`;
const key = named + data.key;

/**
 * The text that this tab last read or wrote. Anything else there is another tab's work.
 * @type {string | null}
 */
let lastStored = null;
/** @type {string | null} */
let trouble = null;
let isNewer = false;

/** @template T @param {() => T} act @returns {T | null} */
export function unlessItFails(act) {
  try {
    return act();
  } catch {
    return null;
  }
}

/** @param {string} start */
const keysFrom = (start) =>
  unlessItFails(() => Object.keys(localStorage).filter((each) => each.startsWith(start))) ?? [];
/** @param {string} name */
const storedAt = (name) => unlessItFails(() => JSON.parse(localStorage.getItem(name) ?? ""));

/** The stored game, if it can be read and is news to this tab. @returns {Saved | null} */
export function newlyStoredGame() {
  const text = unlessItFails(() => localStorage.getItem(key));
  if (text === null || text === lastStored) return null;
  lastStored = text;
  const { format, steps, sent, seat } = unlessItFails(() => JSON.parse(text)) ?? {};
  const isLog = Array.isArray(steps) && steps.every((step) => typeof step?.id === "string");
  if (format === FORMAT && isLog && Number.isInteger(sent)) {
    const isSeat = seat?.side === null || data.sides[seat?.side]?.name !== undefined;
    return { steps, sent, seat: isSeat ? seat : null };
  }
  isNewer = format > FORMAT;
  // The next step would write over it.
  if (!isNewer) unlessItFails(() => localStorage.setItem(`unread:${key}:${newId()}`, text));
  notify(say(isNewer ? "stored_newer" : "stored_damaged"));
  return null;
}

/** For a page that has nothing stored. @returns {Saved} */
export function firstGame() {
  const exact = firstFormatPrefix(data) + data.firstFormatKey;
  const older = keysFrom(firstFormatPrefix(data));
  const opened = older.includes(exact) ? fromFirstFormat(data, storedAt(exact)) : null;
  if (opened && !opened.isWhole) notify(say("steps_damaged"));
  if (opened) return { steps: opened.steps, sent: 0, seat: null };
  // These may be of the same cards, but nothing in them says so.
  const versions = older.flatMap((name) => {
    const history = historyOf(data, fromFirstFormat(data, storedAt(name))?.steps ?? []);
    return history.done.length ? [settingAside(data, history, say("version_older"))] : [];
  });
  const wasPlayed = [...older, ...keysFrom(named)].some((name) => {
    const { past, steps } = storedAt(name) ?? {};
    return name !== key && (past?.length || steps?.length > 1);
  });
  if (older.includes(exact)) notify(say("stored_damaged"));
  else if (wasPlayed) notify(say(versions.length ? "older_game_kept" : "crew_changed"));
  const start = stepBetween(blankGame(data), newGame(data, newId()));
  return { steps: [start, ...versions], sent: 0, seat: null };
}

/** @param {Saved} game */
export function storeGame(game) {
  if (isNewer) return;
  const failure = failureToStore(game);
  const justMarks = () => ({ ...game, steps: shortened(data, game.steps, 0) });
  if (!failure) report(null);
  else if (failure !== "QuotaExceededError") report(say("storage_unavailable"));
  else if (game.sent || failureToStore(justMarks())) report(say("storage_full"));
  else report(say("storage_nearly_full"));
}

/** @param {Saved} game */
function failureToStore(game) {
  try {
    const text = JSON.stringify({ format: FORMAT, ...game });
    localStorage.setItem(key, text);
    lastStored = text;
    return null;
  } catch (error) {
    return /** @type {Error} */ (error).name;
  }
}

/**
 * Each trouble is told once, not at every tap.
 * @param {string | null} now
 */
function report(now) {
  if (now === trouble) return;
  withdrawNotice(trouble);
  trouble = now;
  if (now) notify(now);
}
