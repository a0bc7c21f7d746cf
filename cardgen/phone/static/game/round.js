// Initiative, activations and the end of a round. This follows simulation/game.py.
// Where a function takes a `side`, it leaves out the other's models, unless that is null.

/** @import {Data, State} from "../rules/types.js" */
import { afterRound, conditionNamed, withCured, withGained } from "../rules/combat.js";
import { drawsFor } from "./chance.js";
import { healDamage } from "./marks.js";
import {
  cardTakenFrom,
  conditionsNow,
  FRESH_TURN,
  isDown,
  isStanding,
  modelOf,
  standingOf,
  TRACKS,
  withMarks,
  withoutLuck,
} from "./state.js";

/**
 * A summoned model acts from the next round.
 * @param {Data} data @param {State} state @param {number | null} side
 */
function inThisRound(data, state, side) {
  return standingOf(data, state, side).filter((number) => !state.fighters[number].isNew);
}

/**
 * The deck is reshuffled after a joker, or when it runs short. Luck cards stay out of it.
 * @param {Data} data @param {State} state @param {number | null} side @returns {State}
 */
export function dealRound(
  data,
  state,
  side = null,
  random = drawsFor(state.seed, state.round, side),
) {
  const standing = inThisRound(data, state, side);
  const whole = [...data.deck.keys()];
  const spare = whole.filter((card) => !state.setAside.includes(card));
  let pile = [...state.pile];
  if (pile.length < standing.length) pile = standing.length <= spare.length ? spare : [...whole];
  const fighters = state.fighters.map((marks, number) => {
    if (!standing.includes(number)) return { ...marks, card: null };
    if (!pile.length) pile = [...whole]; // More models than cards need a second deck.
    return { ...marks, card: cardTakenFrom(pile, random), holding: false };
  });
  const hasJoker = fighters.some(({ card }) => card !== null && !data.deck[card].order);
  return { ...state, dealt: true, fighters, pile: hasJoker ? [] : pile };
}

/**
 * A model that has no card, as with real ones, comes last.
 * @param {Data} data @param {State} state @param {number | null} side
 */
export function turnOrder(data, state, side = null) {
  /** @param {number} number */
  const orderOf = (number) =>
    data.deck[state.fighters[number].card ?? -1]?.order ?? data.deck.length;
  return inThisRound(data, state, side).sort((first, second) => orderOf(first) - orderOf(second));
}

/** @param {Data} data @param {State} state @param {number | null} side */
export function yetToAct(data, state, side = null) {
  if (state.over || !canGoOn(data, state)) return [];
  return turnOrder(data, state, side).filter((number) => !state.fighters[number].acted);
}

/** @param {Data} data @param {State} state @param {number | null} side @returns {number | null} */
export function nextUp(data, state, side = null) {
  if (state.over || !canGoOn(data, state)) return null;
  const left = yetToAct(data, state, side);
  return state.active ?? left.find((number) => !state.fighters[number].holding) ?? left[0] ?? null;
}

/**
 * In a scenario, a crew that has wiped out the other plays the remaining rounds alone.
 * @param {Data} data @param {State} state
 */
export function canGoOn(data, state) {
  const areLeft = data.sides.map((_, side) => standingOf(data, state, side).length > 0);
  return data.scenario ? areLeft.some(Boolean) : areLeft.every(Boolean);
}

/** @param {Data} data @param {State} state @param {number} number @param {boolean} holding */
export function setHolding(data, state, number, holding) {
  return withMarks(data, state, number, { holding });
}

/** @param {Data} data @param {State} state @param {number} number @param {number} card */
export function luckOnInitiative(data, state, number, card) {
  if (!state.luck[data.fighters[number].side].includes(card)) return state;
  return withoutLuck(withMarks(data, state, number, { card }), [card]);
}

/** @param {Data} data @param {State} state @param {number} first @param {number} second */
export function swapCards(data, state, first, second) {
  const half = withMarks(data, state, first, { card: state.fighters[second].card });
  return withMarks(data, half, second, { card: state.fighters[first].card });
}

/**
 * Only one model acts at a time, so this ends any activation that was left open.
 * @param {Data} data @param {State} state @param {number} number @returns {State}
 */
export function beginActivation(data, state, number) {
  const marks = state.fighters[number];
  if (state.active === number || marks.acted || !isStanding(state, number)) return state;
  const ready = state.active === null ? state : endActivation(data, state, state.active);
  const now = withMarks(data, { ...ready, active: number }, number, {
    holding: false,
    begun: true,
  });
  if (marks.begun) return now;
  if (!isDown(data, now, number)) {
    return healDamage(data, now, number, "body", modelOf(data, number).regenerates);
  }
  const { staggered } = data.rules.steps;
  const up = { body: Math.min(marks.body, staggered), mind: Math.min(marks.mind, staggered) };
  return finished(data, state, withMarks(data, now, number, up), number);
}

/** @param {Data} data @param {State} state @param {number} number @returns {State} */
export function endActivation(data, state, number) {
  const begun = beginActivation(data, state, number);
  return begun.active === number ? finished(data, state, begun, number) : begun;
}

/**
 * What has passed since `before` is noted, so that unticking the model can put it back.
 * @param {Data} data @param {State} before @param {State} state @param {number} number
 */
function finished(data, before, state, number) {
  const [was, marks] = [before.fighters[number], state.fighters[number]];
  const passing = marks.conditions.filter(
    (name) => conditionNamed(data, name).ends === "activation" && !marks.justGained.includes(name),
  );
  const { conditions } = withCured(marks, passing);
  const beforeTick = {
    body: was.body - marks.body,
    mind: was.mind - marks.mind,
    passed: was.conditions.filter((name) => !conditions.includes(name)),
    begun: was.begun,
  };
  const ended = { conditions, acted: true, holding: false, beforeTick };
  return withMarks(data, { ...state, active: null }, number, ended);
}

/** @param {Data} data @param {State} state @param {number} number @returns {State} */
export function clearActed(data, state, number) {
  const [model, marks] = [modelOf(data, number), state.fighters[number]];
  const taken = marks.beforeTick ?? { body: 0, mind: 0, passed: [], begun: true };
  const lost = taken.passed.filter((name) => !marks.conditions.includes(name));
  const after = { ...withGained(data, model, marks, lost), begun: taken.begun };
  for (const track of TRACKS.filter((each) => taken[each] && !marks.out)) {
    after[track] = Math.min(marks[track] + taken[track], model.full[track] - 1);
  }
  const now = withMarks(data, state, number, { ...after, acted: false, beforeTick: null });
  const goesOn = taken.begun && isStanding(state, number);
  return { ...now, carriers: state.carriers, active: now.active ?? (goesOn ? number : null) };
}

/**
 * A model that nobody ticked has still had its turn. Those `leftAlone` keep their marks, since
 * they got them after it.
 * @param {Data} data @param {State} state @param {number[]} leftAlone @returns {State}
 */
export function endRound(data, state, leftAlone = []) {
  if (state.over) return state;
  let now = state.active === null ? state : endActivation(data, state, state.active);
  for (const number of yetToAct(data, now)) {
    if (!leftAlone.includes(number)) now = endActivation(data, now, number);
  }
  for (const number of standingOf(data, now)) {
    const held = conditionsNow(data, now, number);
    const after = afterRound(data, modelOf(data, number), now.fighters[number], held);
    now = withMarks(data, now, number, after);
  }
  const over = now.round >= data.rules.rounds || !canGoOn(data, now);
  const fighters = now.fighters.map((marks) => ({ ...marks, ...FRESH_TURN }));
  return { ...now, fighters, over, dealt: false, round: over ? now.round : now.round + 1 };
}
