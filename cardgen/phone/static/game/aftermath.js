// What follows a campaign's game. Python says what is open to each figure, and these look it up.

/** @import {Aftermath, Data, FighterMark, State} from "../rules/types.js" */
import { drawsFor } from "./chance.js";
import { hiredBy, scoreOf } from "./score.js";
import { replacedIn } from "./state.js";

/** @param {Data} data @param {number} number */
export function prospectOf(data, number) {
  return /** @type {NonNullable<Data["campaign"]>} */ (data.campaign).prospects[number];
}

/**
 * Those that are Out, and that some cut would scar.
 * @param {Data} data @param {State} state @param {number} side
 */
export function atRisk(data, state, side) {
  return hiredBy(data, side).filter(
    (number) => state.fighters[number].out && prospectOf(data, number).bySuit.some(Boolean),
  );
}

/** @param {Data} data @param {State} state @param {number} number */
export function cutFor(data, state, number) {
  return state.aftermath[data.fighters[number].side].cuts.find((each) => each.number === number);
}

/** @param {Data} data @param {State} state @param {number} number */
export function scarOf(data, state, number) {
  const suit = cutFor(data, state, number)?.suit ?? null;
  return suit === null ? null : prospectOf(data, number).bySuit[suit];
}

/** @param {State} state @param {number} side @param {Partial<Aftermath>} changes @returns {State} */
export function withAftermath(state, side, changes) {
  const aftermath = replacedIn(state.aftermath, side, { ...state.aftermath[side], ...changes });
  return { ...state, aftermath };
}

/**
 * @param {Data} data @param {State} state @param {number} number
 * @param {number | null} suit That of a card which scars. @param {number | null} [card]
 */
export function withCut(data, state, number, suit, card = null) {
  const { side } = data.fighters[number];
  const others = state.aftermath[side].cuts.filter((each) => each.number !== number);
  return withAftermath(state, side, { cuts: [...others, { number, suit, card }] });
}

/**
 * The card comes from the seed, so undoing a cut cannot bring a better one.
 * @param {Data} data @param {State} state @param {number} number
 */
export function cutTheDeck(data, state, number) {
  const card = Math.floor(drawsFor(state.seed, "scar", number)() * data.deck.length);
  return withCut(data, state, number, data.campaign?.scarringSuits[card] ?? null, card);
}

/** @param {Data} data @param {State} state @param {number} side @returns {FighterMark[]} */
function newScars(data, state, side) {
  return atRisk(data, state, side).flatMap((number) => {
    const mark = scarOf(data, state, number);
    return mark ? [{ number, mark }] : [];
  });
}

/**
 * Only the loser has any, and a fresh scar is one of them.
 * @param {Data} data @param {State} state @param {number} side @returns {FighterMark[]}
 */
export function healable(data, state, side) {
  const { winner } = scoreOf(data, state);
  if (winner === null || winner === side) return [];
  const old = hiredBy(data, side).flatMap((number) =>
    prospectOf(data, number).scars.map((mark) => ({ number, mark })),
  );
  return [...old, ...newScars(data, state, side)];
}

/**
 * A choice lapses if the score or a cut is corrected afterwards.
 * @param {Data} data @param {State} state @param {number} side
 */
export function healedBy(data, state, side) {
  const { heals } = state.aftermath[side];
  const isIt = (/** @type {FighterMark} */ it) =>
    it.number === heals?.number && it.mark === heals.mark;
  return healable(data, state, side).find(isIt) ?? null;
}

/**
 * A finished game as its campaign will have it. There, only level scores are a draw.
 * @param {Data} data @param {State} state
 */
export function resultOf(data, state) {
  const { points, putOut, winner } = scoreOf(data, state);
  const scores = points ?? (winner === null ? putOut.map(() => Math.max(...putOut)) : putOut);
  const nameOf = (/** @type {number} */ number) => prospectOf(data, number).name;
  /** @param {(FighterMark | null)[]} picks */
  const named = (picks) => picks.flatMap((it) => (it ? [[nameOf(it.number), it.mark]] : []));
  const sides = scores.map((score, side) => ({
    score: Math.max(score, 0),
    won: winner === side && scores[0] === scores[1],
    out: hiredBy(data, side)
      .filter((number) => state.fighters[number].out)
      .map(nameOf),
    cut: atRisk(data, state, side)
      .filter((number) => cutFor(data, state, number))
      .map(nameOf),
    gains: named([...newScars(data, state, side), state.aftermath[side].advance]),
    loses: named([healedBy(data, state, side)]),
  }));
  return { sides };
}
