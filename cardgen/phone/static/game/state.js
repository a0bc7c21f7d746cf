// The state of a game, which is plain JSON, and the questions that can be asked of it.
import { conditionNamed, levelIn } from "../rules/combat.js";
import { changedHand } from "../rules/dice.js";

export function freshMarks(model) {
  return {
    body: 0,
    mind: 0,
    conditions: [],
    out: false,
    waiting: model.summoned,
    spent: model.actions.map(() => 0),
    auras: [],
    card: null,
    acted: false,
    holding: false,
    guardedIn: 0,
    actionsUsed: 0,
    freeAttackIn: 0,
    justGained: [],
  };
}

// This takes the card out of the pile that it is given.
export function cardTakenFrom(pile, random) {
  return pile.splice(Math.floor(random() * pile.length), 1)[0];
}

export function newGame(data, random) {
  const pile = [...data.deck.keys()];
  const drawn = () =>
    Array.from({ length: data.rules.luckCards }, () => cardTakenFrom(pile, random));
  const luck = data.sides.map(drawn);
  return {
    round: 1,
    dealt: false,
    over: false,
    active: null,
    luck,
    setAside: luck.flat(),
    pile: [],
    lastActs: [],
    scored: [],
    worked: [],
    fighters: data.fighters.map((each) => freshMarks(data.models[each.model])),
  };
}

// Whether something that was read from storage can be played on.
export function isGameState(data, value) {
  const upTo = (most) => (each) => Number.isInteger(each) && each >= 0 && each <= most;
  const placeIn = (list) => upTo(list.length - 1);
  const listOf = (isSound) => (each) => Array.isArray(each) && each.every(isSound);
  const orNull = (isSound) => (each) => each === null || isSound(each);
  const has = (each, checks) => Object.entries(checks).every(([key, ok]) => ok(each?.[key]));
  const flag = (each) => typeof each === "boolean";
  const [card, fighter] = [placeIn(data.deck), placeIn(data.fighters)];
  const [count, condition] = [upTo(Infinity), (name) => Boolean(conditionNamed(data, name))];
  const isMarks = (marks, model) =>
    has(marks, {
      body: upTo(model.full.body),
      mind: upTo(model.full.mind),
      conditions: listOf(condition),
      out: flag,
      waiting: flag,
      spent: (each) => listOf(count)(each) && each.length === model.actions.length,
      auras: listOf((each) => has(each, { from: fighter, condition })),
      card: orNull(card),
      acted: flag,
      holding: flag,
      guardedIn: count,
      // A game that an earlier release saved lacks these two.
      actionsUsed: (each = 0) => count(each),
      freeAttackIn: (each = 0) => count(each),
      justGained: listOf(condition),
    });
  return has(value, {
    round: (each) => each > 0 && upTo(data.rules.rounds)(each),
    dealt: flag,
    over: flag,
    active: orNull(fighter),
    luck: (each) => listOf(listOf(card))(each) && each.length === data.sides.length,
    setAside: listOf(card),
    pile: listOf(card),
    lastActs: listOf(
      (each) => fighter(each?.by) && placeIn(modelOf(data, each.by).lastActs)(each.act),
    ),
    worked: listOf((each) =>
      has(each, { award: count, objective: count, side: upTo(1), wins: count }),
    ),
    scored: listOf((each) =>
      has(each, { award: count, side: upTo(1), round: count, times: count }),
    ),
    fighters: (each) =>
      each?.length === data.fighters.length &&
      listOf((marks, number) => isMarks(marks, modelOf(data, number)))(each),
  });
}

// Every change to a fighter comes through here, so that its last acts follow when it goes Out.
export function withMarks(data, state, number, changes) {
  const before = state.fighters[number];
  const after = { ...before, ...changes };
  if (JSON.stringify(after) === JSON.stringify(before)) return state;
  let { lastActs } = state;
  if (after.out && !before.out) {
    const own = modelOf(data, number).lastActs.map((_, act) => ({ by: number, act }));
    lastActs = [...own, ...lastActs];
  } else if (before.out && !after.out) {
    lastActs = lastActs.filter((each) => each.by !== number);
  }
  const leaves = state.active === number && (after.out || after.waiting);
  const fighters = [...state.fighters];
  fighters[number] = after;
  return { ...state, fighters, lastActs, active: leaves ? null : state.active };
}

export function withoutLuck(state, cards) {
  if (!state.luck.flat().some((card) => cards.includes(card))) return state;
  return { ...state, luck: state.luck.map((held) => held.filter((card) => !cards.includes(card))) };
}

export function modelOf(data, number) {
  return data.models[data.fighters[number].model];
}

export function isStanding(state, number) {
  const { out, waiting } = state.fighters[number];
  return !(out || waiting);
}

export const otherSide = (side) => 1 - side;

export function standingOf(data, state, side) {
  return data.fighters
    .filter((each) => isStanding(state, each.number) && (side ?? each.side) === each.side)
    .map((each) => each.number);
}

export function isDown(data, state, number) {
  const { body, mind, out } = state.fighters[number];
  return modelOf(data, number).onScale && !out && [body, mind].includes(data.rules.steps.down);
}

export function levelOf(state, number, name) {
  return levelIn(state.fighters[number], name);
}

export function usesLeft(data, state, number, action) {
  const { uses } = modelOf(data, number).actions[action];
  return uses ? uses - state.fighters[number].spent[action] : Infinity;
}

// The page knows no distances, so the player ticks those that are in range.
export function aurasOpenTo(data, state, number) {
  const { immune } = modelOf(data, number);
  const isTicked = (from, name) =>
    state.fighters[number].auras.some((each) => each.from === from && each.condition === name);
  return standingOf(data, state).flatMap((from) => {
    const isFriend = data.fighters[from].side === data.fighters[number].side;
    return (from === number ? [] : modelOf(data, from).auras)
      .filter((aura) => (aura.affects === "friends") === isFriend)
      .filter((aura) => !immune.includes(aura.condition))
      .map(({ condition, range }) => ({
        from,
        condition,
        range,
        ticked: isTicked(from, condition),
      }));
  });
}

// An aura gives one level of its condition to a model that has none.
export function conditionsNow(data, state, number) {
  const { conditions, auras } = state.fighters[number];
  if (!auras.length || !isStanding(state, number)) return conditions;
  const ticked = aurasOpenTo(data, state, number).filter((each) => each.ticked);
  const around = new Set(ticked.map((each) => each.condition));
  return [...conditions, ...[...around].filter((name) => !conditions.includes(name))];
}

// The dice that a pool now rolls. `other` is the fighter that it is rolled against.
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
