// Opening a game that was saved in format 1, which had no number: {state, past, future}.
// The last two list {label, patch}. A patch is [a value], or has a patch for each key that differs.

/**
 * @import {Data, State} from "../rules/types.js"
 * @import {Step} from "./changes.js"
 */
import { awardsFor, awardsOf } from "../game/objectives.js";
import { blankGame, isPastStaggerPoint, modelOf } from "../game/state.js";
import { levelIn } from "../rules/combat.js";
import { newId } from "./changes.js";
import { historyOf, stepBetween } from "./history.js";

/**
 * Such a game was stored under this, and then a digest of its page's data.
 * @param {Data} data
 */
export function firstFormatPrefix(data) {
  return `cardgen:${JSON.stringify([data.scenario?.name, ...data.sides.map((it) => it.name)])}:`;
}

/**
 * The game as a log, with all that could be undone and redone. It is null if the marks do not
 * fit these cards, and not `isWhole` if only the marks could be read.
 * @param {Data} data @param {any} saved @returns {{steps: Step[], isWhole: boolean} | null}
 */
export function fromFirstFormat(data, saved) {
  for (const isWhole of [true, false]) {
    try {
      const steps = stepsOf(data, isWhole ? saved : { ...saved, past: [], future: [] });
      if (!historyOf(data, steps).unsound.size) return { steps, isWhole };
    } catch {
      // It is damaged, or was saved with other cards.
    }
  }
  return null;
}

/**
 * @param {Data} data
 * @param {{state: any, past: {label: string, patch: any}[], future: {label: string, patch: any}[]}} saved
 */
function stepsOf(data, { state, past, future }) {
  const [states, labels] = [[state], /** @type {string[]} */ ([])];
  for (const { label, patch } of [...past].reverse()) {
    states.unshift(patched(states[0], patch));
    labels.unshift(label);
  }
  for (const { label, patch } of [...future].reverse()) {
    states.push(patched(states.at(-1), patch));
    labels.push(label);
  }
  const seed = newId();
  const games = states.map((each) => converted(data, each, seed));
  const played = labels.map((label, at) => stepBetween(games[at], games[at + 1], { label }));
  const undone = played.map(({ id, label }, at) =>
    stepBetween(games[at + 1], games[at], { label, undoes: id }),
  );
  return [
    stepBetween(blankGame(data), games[0]),
    ...played,
    ...undone.slice(past.length).reverse(),
  ];
}

/** @param {any} value @param {any} patch @returns {any} */
function patched(value, patch) {
  if (Array.isArray(patch)) return patch[0];
  const entries = Object.entries(value).map(([key, each]) => [
    key,
    Object.hasOwn(patch, key) ? patched(each, patch[key]) : each,
  ]);
  return Array.isArray(value) ? entries.map(([, each]) => each) : Object.fromEntries(entries);
}

/** @param {Data} data @param {any} old @param {string} seed @returns {State} */
function converted(data, old, seed) {
  const blank = blankGame(data);
  if (old.fighters.length !== blank.fighters.length) throw new RangeError("These are other cards.");
  const fighters = blank.fighters.map((fresh, number) => {
    const marks = { ...fresh, ...old.fighters[number] };
    const model = modelOf(data, number);
    return {
      ...marks,
      staggeredByBoxes:
        isPastStaggerPoint(data, model, marks) && levelIn(marks, data.rules.staggered) > 0,
      begun: marks.acted || old.active === number,
      isNew: old.dealt && marks.card === null && !marks.waiting && model.summoned,
    };
  });
  return { ...blank, ...old, ...objectivesIn(data, old.scored), seed, fighters };
}

/**
 * Objectives were only counted, so each side now holds as many as are free. What is left over,
 * and what was carried by nobody in particular, is kept as extra points.
 * @param {Data} data @param {State["scored"]} counted
 */
function objectivesIn(data, counted) {
  const awards = awardsOf(data);
  const held = blankGame(data).held.map((holders) => [...holders]);
  const isReplaced = awards.map(({ aim }) => ["holding", "carrying", "extra"].includes(aim));
  const scored = counted.filter((entry) => !isReplaced[entry.award]);
  for (const [at, holders] of data.scenario ? held.entries() : []) {
    for (const side of data.sides.keys()) {
      const round = at + 1;
      const ours = counted.filter((it) => it.side === side && it.round === round);
      const holding = awardsFor(data, "holding", side).filter(
        (it) => round >= awards[it].fromRound,
      );
      const claims = holding.map((award) => ours.find((it) => it.award === award)?.times ?? 0);
      const free = [...holders.keys()].filter((objective) => holders[objective] === null);
      const taken = holding.length ? free.slice(0, Math.min(...claims)) : [];
      for (const objective of taken) holders[objective] = side;
      let times = 0;
      for (const it of ours) times += isReplaced[it.award] ? it.times * awards[it.award].points : 0;
      for (const award of holding) times -= taken.length * awards[award].points;
      if (times) scored.push({ award: awards.length - 1, side, round, times });
    }
  }
  return { held, scored };
}
