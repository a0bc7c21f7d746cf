// Initiative, activations and the end of a round. This follows simulation/game.py.

import { afterRound, conditionNamed, withCured } from "../rules/combat.js";
import { healDamage } from "./marks.js";
import {
  cardTakenFrom,
  conditionsNow,
  isDown,
  isStanding,
  modelOf,
  standingOf,
  withMarks,
  withoutLuck,
} from "./state.js";

// The deck is reshuffled after a joker, or when it runs short. Luck cards stay out of it.
export function dealRound(data, state, random) {
  const standing = standingOf(data, state);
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

export function turnOrder(data, state) {
  const standing = standingOf(data, state);
  if (!state.dealt) return standing;
  const orderOf = (number) => data.deck[state.fighters[number].card].order;
  return standing
    .filter((number) => state.fighters[number].card !== null)
    .sort((first, second) => orderOf(first) - orderOf(second));
}

export function nextUp(data, state) {
  if (state.over || !canGoOn(data, state)) return null;
  const left = turnOrder(data, state).filter((number) => !state.fighters[number].acted);
  return state.active ?? left.find((number) => !state.fighters[number].holding) ?? left[0] ?? null;
}

// In a scenario, a crew that has wiped out the other plays the remaining rounds alone.
export function canGoOn(data, state) {
  const isLeft = (_, side) => standingOf(data, state, side).length > 0;
  return data.scenario ? data.sides.some(isLeft) : data.sides.every(isLeft);
}

export function setHolding(data, state, number, holding) {
  return withMarks(data, state, number, { holding });
}

export function luckOnInitiative(data, state, number, card) {
  if (!state.luck[data.fighters[number].side].includes(card)) return state;
  return withoutLuck(withMarks(data, state, number, { card }), [card]);
}

// Only one model acts at a time, so this ends any activation that was left open.
export function beginActivation(data, state, number) {
  const marks = state.fighters[number];
  if (state.active === number || marks.acted || !isStanding(state, number)) return state;
  const ready = state.active === null ? state : endActivation(data, state, state.active);
  const begun = withMarks(data, { ...ready, active: number }, number, { holding: false });
  if (!isDown(data, begun, number)) {
    return healDamage(data, begun, number, "body", modelOf(data, number).regenerates);
  }
  const { staggered } = data.rules.steps;
  const up = { body: Math.min(marks.body, staggered), mind: Math.min(marks.mind, staggered) };
  return endActivation(data, withMarks(data, begun, number, up), number);
}

export function endActivation(data, state, number) {
  const begun = beginActivation(data, state, number);
  if (begun.active !== number) return begun;
  const marks = begun.fighters[number];
  const passing = marks.conditions.filter(
    (name) => conditionNamed(data, name).ends === "activation" && !marks.justGained.includes(name),
  );
  const ended = { acted: true, holding: false, justGained: [], actionsUsed: 0 };
  const after = { ...withCured(marks, passing), ...ended };
  return withMarks(data, { ...begun, active: null }, number, after);
}

export function clearActed(data, state, number) {
  return withMarks(data, state, number, { acted: false });
}

export function endRound(data, state) {
  if (state.over) return state;
  let now = state.active === null ? state : endActivation(data, state, state.active);
  for (const number of standingOf(data, now)) {
    const held = conditionsNow(data, now, number);
    const after = afterRound(data, modelOf(data, number), now.fighters[number], held);
    now = withMarks(data, now, number, after);
  }
  const over = now.round >= data.rules.rounds || !canGoOn(data, now);
  const cleared = { card: null, acted: false, holding: false, justGained: [], actionsUsed: 0 };
  const fighters = now.fighters.map((marks) => ({ ...marks, ...cleared }));
  return { ...now, fighters, over, dealt: false, round: over ? now.round : now.round + 1 };
}
