// The results in a log. It may hold several games, each begun with "New game".

/**
 * @import {Data} from "../rules/types.js"
 * @import {History} from "./history.js"
 */
import { resultOf } from "../game/aftermath.js";

const MOST_RESULTS = 20; // This is the limit in web/relay.py.

/**
 * By each game's seed, as the game last stood.
 * @param {Data} data @param {History} history
 */
export function resultsIn(data, { done, state }) {
  const last = new Map([...done.map((each) => each.state), state].map((it) => [it.seed, it]));
  const finished = [...last.values()].filter((each) => each.over).slice(-MOST_RESULTS);
  return Object.fromEntries(finished.map((each) => [each.seed, resultOf(data, each)]));
}
