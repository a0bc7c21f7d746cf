// The state of a game, which is plain JSON, and the questions that can be asked of it.

/** @import {Data, Hand, Marks, Model, State, Track} from "../rules/types.js" */
import { conditionNamed, levelIn, staggersAt } from "../rules/combat.js";
import { changedHand } from "../rules/dice.js";
import { drawsFor } from "./chance.js";

/** @type {Track[]} */
export const TRACKS = ["body", "mind"];

/** @param {Model} model */
export const tracksOf = (model) => TRACKS.filter((track) => model.full[track]);

/** @param {Data} data @param {Model} model @param {Marks} marks */
export function isPastStaggerPoint(data, model, marks) {
  return tracksOf(model).some((track) => staggersAt(data, model.plain[track], marks[track]));
}

/** The marks that each round starts without. */
export const FRESH_TURN = /** @satisfies {Partial<Marks>} */ ({
  card: null,
  isNew: false,
  holding: false,
  begun: false,
  move: "",
  actionsUsed: 0,
  usedFree: false,
  justGained: [],
  acted: false,
  beforeTick: null,
});

/** @param {Model} model @returns {Marks} */
export function freshMarks(model) {
  return {
    body: 0,
    mind: 0,
    conditions: [],
    staggeredByBoxes: false,
    out: false,
    waiting: model.summoned,
    spent: model.actions.map(() => 0),
    auras: [],
    beforeBoxes: null,
    ...FRESH_TURN,
    guardedIn: 0,
    freeAttackIn: 0,
    rolls: 0,
  };
}

/**
 * The state before a log's first step. A field that is added here needs no migration.
 * @param {Data} data @returns {State}
 */
export function blankGame(data) {
  const nobody = (data.scenario?.objectives ?? []).map(() => null);
  return {
    seed: "",
    round: 1,
    dealt: false,
    over: false,
    active: null,
    luck: data.sides.map(() => []),
    setAside: [],
    pile: [],
    lastActs: [],
    held: Array(data.rules.rounds).fill(nobody),
    carriers: nobody,
    scored: [],
    worked: [],
    toldDamage: data.sides.map(() => null),
    openRolls: data.sides.map(() => null),
    aftermath: data.sides.map(() => ({ cuts: [], advance: null, heals: null })),
    fighters: data.fighters.map((each) => freshMarks(data.models[each.model])),
  };
}

/** @param {Data} data @param {string} seed @returns {State} */
export function newGame(data, seed) {
  const [pile, random] = [[...data.deck.keys()], drawsFor(seed, "luck")];
  const luck = data.sides.map(() =>
    Array.from({ length: data.rules.luckCards }, () => cardTakenFrom(pile, random)),
  );
  return { ...blankGame(data), seed, luck, setAside: luck.flat() };
}

/**
 * This takes the card out of the pile that it is given.
 * @param {number[]} pile @param {() => number} random
 */
export function cardTakenFrom(pile, random) {
  return pile.splice(Math.floor(random() * pile.length), 1)[0];
}

/** @template T @param {T[]} list @param {number} place @param {T} value */
export function replacedIn(list, place, value) {
  return list.map((each, at) => (at === place ? value : each));
}

/**
 * Every change to a fighter comes through here, so that it drops what it carries when it is
 * damaged, and its last acts follow when it goes Out.
 * @param {Data} data @param {State} state @param {number} number @param {Partial<Marks>} changes
 * @returns {State}
 */
export function withMarks(data, state, number, changes) {
  const before = state.fighters[number];
  const after = { ...before, ...changes };
  if (JSON.stringify(after) === JSON.stringify(before)) return state;
  if (after.beforeBoxes === before.beforeBoxes) after.beforeBoxes = null;
  let { lastActs, carriers } = state;
  if (after.out && !before.out) {
    const own = modelOf(data, number).lastActs.map((_, act) => ({ by: number, act }));
    lastActs = [...own, ...lastActs];
  } else if (before.out && !after.out) {
    lastActs = lastActs.filter((each) => each.by !== number);
  }
  if (after.out || TRACKS.some((track) => after[track] > before[track])) {
    carriers = carriers.map((each) => (each === number ? null : each));
  }
  const leaves = state.active === number && (after.out || after.waiting);
  const fighters = replacedIn(state.fighters, number, after);
  return { ...state, fighters, lastActs, carriers, active: leaves ? null : state.active };
}

/** @param {State} state @param {number[]} cards @returns {State} */
export function withoutLuck(state, cards) {
  if (!state.luck.flat().some((card) => cards.includes(card))) return state;
  return { ...state, luck: state.luck.map((held) => held.filter((card) => !cards.includes(card))) };
}

/** @param {Data} data @param {number} number */
export function modelOf(data, number) {
  return data.models[data.fighters[number].model];
}

/**
 * A saved game may be waiting for one that has since been taken off the card. It does nothing.
 * @param {Data} data @param {{by: number, act: number}} waiting
 */
export function lastActOf(data, { by, act }) {
  return modelOf(data, by).lastActs[act] ?? { name: "", range: 0, damage: 0, inflicts: [] };
}

/** @param {State} state @param {number} number */
export function isStanding(state, number) {
  const { out, waiting } = state.fighters[number];
  return !(out || waiting);
}

/** @param {number} side */
export const otherSide = (side) => 1 - side;

/** @param {Data} data @param {State} state @param {number | null} [side] Without one, both. */
export function standingOf(data, state, side) {
  return data.fighters
    .filter((each) => isStanding(state, each.number) && (side ?? each.side) === each.side)
    .map((each) => each.number);
}

/** @param {Data} data @param {State} state @param {number} number */
export function isDown(data, state, number) {
  const { body, mind, out } = state.fighters[number];
  return modelOf(data, number).onScale && !out && [body, mind].includes(data.rules.steps.down);
}

/** @param {State} state @param {number} number @param {string} name @returns {number} */
export function levelOf(state, number, name) {
  return levelIn(state.fighters[number], name);
}

/** @param {State} state @param {number} number */
export function carriedBy(state, number) {
  return state.carriers.includes(number) ? state.carriers.indexOf(number) : null;
}

/** @param {Data} data @param {State} state @param {number} number @param {number} action */
export function usesLeft(data, state, number, action) {
  const { uses } = modelOf(data, number).actions[action];
  return uses ? uses - state.fighters[number].spent[action] : Infinity;
}

/**
 * The page knows no distances, so the player ticks those that are in range.
 * @param {Data} data @param {State} state @param {number} number
 */
export function aurasOpenTo(data, state, number) {
  const { immune } = modelOf(data, number);
  const { auras } = state.fighters[number];
  return standingOf(data, state).flatMap((from) => {
    const isFriend = data.fighters[from].side === data.fighters[number].side;
    return (from === number ? [] : modelOf(data, from).auras)
      .filter((aura) => (aura.affects === "friends") === isFriend)
      .filter((aura) => !immune.includes(aura.condition))
      .map(({ condition, range }) => ({
        from,
        condition,
        range,
        ticked: auras.some((each) => each.from === from && each.condition === condition),
      }));
  });
}

/**
 * An aura gives one level of its condition to a model that has none.
 * @param {Data} data @param {State} state @param {number} number
 */
export function conditionsNow(data, state, number) {
  const { conditions, auras } = state.fighters[number];
  if (!auras.length || !isStanding(state, number)) return conditions;
  const ticked = aurasOpenTo(data, state, number).filter((each) => each.ticked);
  const around = new Set(ticked.map((each) => each.condition));
  return [...conditions, ...[...around].filter((name) => !conditions.includes(name))];
}

/**
 * The dice that a pool now rolls. `other` is the fighter that it is rolled against.
 * @param {Data} data @param {State} state @param {number} number @param {number} place
 * @param {{other?: number | null, cover?: boolean, kind?: string}} [how]
 * @returns {Hand}
 */
export function handOf(data, state, number, place, { other = null, cover = false, kind } = {}) {
  const model = modelOf(data, number);
  const pool = model.pools[place];
  const keywords = other === null ? [] : (modelOf(data, other).keywords ?? []);
  const theirs = other === null ? [] : [...conditionsNow(data, state, other), ...keywords];
  const changes = [
    ...conditionsNow(data, state, number).map((name) => conditionNamed(data, name)),
    ...model.bonuses.filter((each) => each.against === null || theirs.includes(each.against)),
    ...(cover ? [data.cover] : []),
  ].filter((change) => change.pools.includes(kind ?? pool.kind));
  const strength = pool.strength - (pool.shrinks ? state.fighters[number].body : 0);
  return changedHand(data.rules, { ...pool, strength }, changes);
}
