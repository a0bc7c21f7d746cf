// What a log of steps comes to: the state, and what can be undone, redone and gone back to.

/**
 * @import {Data, State} from "../rules/types.js"
 * @import {Step} from "./changes.js"
 * @typedef {{id: string, label: string, story?: string[], state: State}} Turning
 *   A step, and where reversing it leads.
 * @typedef {{state: State, done: Turning[], undone: Turning[], versions: Step[], unsound: Set<Step>}} History
 */
import { blankGame } from "../game/state.js";
import { changesBetween, isMajor, newId, withChanges } from "./changes.js";
import { isSoundStep } from "./checking.js";

// This keeps a step that tells a story within the size that the computer takes.
const LETTERS_KEPT = 6000;

/**
 * Every phone passes over the same unsound steps, so they still agree.
 * @param {Data} data @param {Step[]} steps @param {History} [from] That of the steps before these.
 * @returns {History}
 */
export function historyOf(data, steps, from) {
  let state = from?.state ?? blankGame(data);
  const [done, undone] = [[...(from?.done ?? [])], [...(from?.undone ?? [])]];
  const [versions, unsound] = [[...(from?.versions ?? [])], new Set(from?.unsound)];
  /** @param {Turning[]} source @param {Turning[]} goal */
  const reverse = (source, goal) => goal.push({ ...source.splice(-1)[0], state });
  for (const step of steps) {
    if (!isSoundStep(data, state, step)) {
      unsound.add(step);
      continue;
    }
    if (step.version) versions.push(step);
    else if (step.undoes && step.undoes === done.at(-1)?.id) reverse(done, undone);
    else if (step.redoes && step.redoes === undone.at(-1)?.id) reverse(undone, done);
    else if (isMajor(step)) {
      done.push({ id: step.id, label: step.label, story: step.story, state });
      undone.length = 0;
    }
    state = withChanges(state, step.changes);
  }
  return { state, done, undone, versions, unsound };
}

/** @param {State} from @param {State} to @param {Partial<Step>} [more] @returns {Step} */
export function stepBetween(from, to, more) {
  return { id: newId(), ...more, changes: changesBetween(from, to) };
}

/**
 * Undo and Redo are steps like any other. They leave open rolls as they are.
 * @param {State} state @param {Turning} turning @param {Partial<Step>} more
 */
export function reversal(state, turning, more) {
  return stepBetween(state, { ...turning.state, openRolls: state.openRolls }, more);
}

/**
 * The labels of the steps that led to the game as it stands, through any change of version.
 * @param {History} history
 */
export function storyOf({ done }) {
  const start = Math.max(
    done.findLastIndex((each) => each.story),
    0,
  );
  return done.slice(start).flatMap(({ story = [], label }) => [...story, label]);
}

/**
 * As much of the end of it as one step can hold.
 * @param {History} history
 */
export function shortStoryOf(history) {
  let letters = 0;
  const fits = (/** @type {string} */ label) => {
    letters += label.length;
    return letters <= LETTERS_KEPT;
  };
  return storyOf(history).reverse().filter(fits).reverse();
}

/**
 * A step that changes nothing, and keeps a version of the game for the players to go back to.
 * @param {Data} data @param {History} history @param {string} label @returns {Step}
 */
export function settingAside(data, history, label) {
  const version = changesBetween(blankGame(data), history.state);
  return { id: newId(), label, changes: {}, version, story: shortStoryOf(history) };
}

/**
 * The same game, with all but its last `count` steps made into one.
 * @param {Data} data @param {Step[]} steps @param {number} count
 */
export function shortened(data, steps, count) {
  const cut = steps.length - count;
  const { state, versions } = historyOf(data, steps.slice(0, cut));
  return [stepBetween(blankGame(data), state), ...versions, ...steps.slice(cut)];
}
