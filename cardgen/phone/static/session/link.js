// Keeps this phone's log in step with the computer's. Play goes on while that is out of reach.

/**
 * @import {Step} from "../log/changes.js"
 * @import {History} from "../log/history.js"
 * @typedef {{edition: string, after: number, steps: Step[]}} Answer
 * @typedef {{theirLog: Step[], theirs: History}} Fork
 */
import { changesBetween } from "../log/changes.js";
import { resultsIn } from "../log/finished.js";
import { historyOf, settingAside, shortStoryOf, stepBetween } from "../log/history.js";
import { merged } from "../log/merging.js";
import { data, edition } from "./data.js";
import { notify } from "./notices.js";
import { isLinked } from "./seat.js";
import { unlessItFails } from "./storage.js";
import {
  catchUp,
  current,
  currentHistory,
  redraw,
  savedGame,
  subscribe,
  takeLog,
} from "./store.js";
import { say } from "./words.js";

const PAUSE = 500; // milliseconds
const PATIENCE = 5000;
// These keep a request within the limits in web/relay.py.
const MOST_STEPS_SENT = 50;
const MOST_LETTERS_SENT = 60_000;
/** @type {Record<number, typeof trouble>} */
const TROUBLES = { 404: "gone", 413: "refused", 503: "refused", 507: "refused" };
const TOO_FAST = 429;

/** @type {"" | "away" | "gone" | "refused"} */
let trouble = "";
/** @type {Fork | null} */
let fork = null;
// Steps that were stored before the page opened may have waited for any length of time.
let wasAway = true;
let wake = () => {};

export const linkTrouble = () => (isLinked() ? trouble : "");
export const currentFork = () => (isLinked() ? fork : null);
const unsentSteps = () => savedGame().steps.slice(savedGame().sent);

export async function startLink() {
  subscribe((_, { isOurs }) => isOurs && wake());
  for (const event of ["online", "visibilitychange"]) window.addEventListener(event, () => wake());
  for (;;) {
    const isWanted = isLinked() && !(document.hidden && !unsentSteps().length);
    if (!isWanted) wasAway = true;
    const hasMore = isWanted && (await exchange());
    if (hasMore) continue;
    await new Promise((resolve) => {
      wake = () => resolve(null);
      setTimeout(resolve, PAUSE);
    });
  }
}

/** Returns whether there is more to send at once. */
async function exchange() {
  catchUp();
  const { steps, sent } = savedGame();
  const [known, offered] = [steps.slice(0, sent), fork ? [] : firstFew(unsentSteps())];
  // The results are those of this phone's whole log, so they go only with the last of it.
  const hasResults = data.campaign && offered.length === unsentSteps().length;
  const results = hasResults ? resultsIn(data, currentHistory()) : undefined;
  const last = known.at(-1)?.id ?? null;
  const answer = await asked({ after: sent, last, steps: offered, results });
  catchUp();
  if (typeof answer === "number") {
    wasAway = true;
    if (answer !== TOO_FAST) setTrouble(TROUBLES[answer] ?? "away");
    return false;
  }
  setTrouble("");
  // Another tab, or the player's choice of a version, may have overtaken this answer.
  if (savedGame().sent !== sent || !isLinked()) return false;
  follow([...known.slice(0, answer.after), ...answer.steps], answer.after < sent);
  if (unsentSteps().length) return !fork && (answer.steps.length > 0 || !offered.length);
  wasAway = false;
  if (answer.edition !== edition) reloadFor(answer.edition);
  return false;
}

/** @param {Step[]} steps */
function firstFew(steps) {
  let letters = 0;
  return steps.slice(0, MOST_STEPS_SENT).filter((step, place) => {
    letters += JSON.stringify(step).length;
    return !place || letters <= MOST_LETTERS_SENT;
  });
}

/** @param {object} question @returns {Promise<Answer | number>} A number is a failure's status. */
async function asked(question) {
  try {
    const response = await fetch(`${location.pathname}/log`, {
      method: "POST",
      body: JSON.stringify(question),
      signal: AbortSignal.timeout(PATIENCE),
    });
    return response.ok ? await response.json() : response.status;
  } catch {
    return 0;
  }
}

/** @param {typeof trouble} now */
function setTrouble(now) {
  if (now === trouble) return;
  trouble = now;
  redraw();
}

/**
 * @param {Step[]} theirLog The computer's.
 * @param {boolean} hasLostSteps If so, this phone sends them again.
 */
function follow(theirLog, hasLostSteps) {
  const { steps, sent } = savedGame();
  wasAway ||= hasLostSteps;
  let since = 0;
  while (since < theirLog.length && theirLog[since].id === steps[since]?.id) since++;
  const [news, ours] = [theirLog.slice(since), steps.slice(since)];
  if (!news.length && since === sent && !fork) return;
  const result = merged(news, ours, wasAway);
  if (result) {
    fork = null;
    takeLog(theirLog, result.kept);
    for (const { label } of result.lost) notify(say("step_lost", { step: label }));
  } else if (fork?.theirLog.at(-1)?.id !== theirLog.at(-1)?.id) {
    wasAway = true;
    const theirs = historyOf(data, theirLog);
    const isSame = !Object.keys(changesBetween(current(), theirs.state)).length;
    fork = isSame ? null : { theirLog, theirs };
    if (isSame) takeLog(theirLog, ours.filter(isUnsentVersion(theirLog)));
    else redraw();
  }
}

/** @param {Step[]} theirLog */
function isUnsentVersion(theirLog) {
  return (/** @type {Step} */ step) => step.version && !theirLog.some(({ id }) => id === step.id);
}

/**
 * The version that is not chosen goes into the log too.
 * @param {boolean} keepsOurs
 */
export function chooseVersion(keepsOurs) {
  if (!fork) return;
  const { theirLog, theirs } = fork;
  const dropped = keepsOurs ? theirs : currentHistory();
  const steps = savedGame().steps.filter(isUnsentVersion(theirLog));
  steps.push(settingAside(data, dropped, say("version_of", { round: dropped.state.round })));
  const chosen = { label: say("version_chosen"), story: shortStoryOf(currentHistory()) };
  if (keepsOurs) steps.push(stepBetween(theirs.state, current(), chosen));
  fork = null;
  takeLog(theirLog, steps, true);
}

/**
 * The crews were mended, or cardgen was upgraded. One try is enough, if a reload does not help.
 * @param {string} wanted
 */
function reloadFor(wanted) {
  unlessItFails(() => {
    if (sessionStorage.getItem("cardgen-edition") === wanted) return;
    sessionStorage.setItem("cardgen-edition", wanted);
    location.reload();
  });
}
