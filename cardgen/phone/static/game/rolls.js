// Who can roll what against whom, and the rolling itself.

/** @import {Action, Data, Dice, Hand, Plan, Roll, State, Target, Who} from "../rules/types.js" */
import { rolledDice, shownDice } from "../rules/dice.js";
import { drawsFor } from "./chance.js";
import {
  handOf,
  isDown,
  isStanding,
  modelOf,
  otherSide,
  replacedIn,
  standingOf,
  usesLeft,
  withMarks,
} from "./state.js";

/** @param {Data} data @param {Plan} plan @returns {Action | null} */
export function plannedAction(data, plan) {
  return modelOf(data, plan.by).actions[plan.action ?? -1] ?? null;
}

/** @param {Data} data @param {Plan} plan */
export function plannedPool(data, plan) {
  return plannedAction(data, plan)?.pool ?? plan.pool ?? null;
}

/** @param {Data} data @param {Plan} plan */
export function isMove(data, plan) {
  return modelOf(data, plan.by).pools[plan.pool ?? -1]?.role === "move";
}

/**
 * A defence that is rolled by itself is no part of its model's turn.
 * @param {Data} data @param {Plan} plan
 */
export function isDefence(data, plan) {
  const role = plannedAction(data, plan)?.role ?? "guard";
  return role === "guard" && !plan.work && !isMove(data, plan);
}

/**
 * A friendly special with no target is for the model itself.
 * @param {Data} data @param {Plan} plan @returns {Target[]}
 */
export function plannedTargets(data, plan) {
  if (plan.targets?.length) return plan.targets;
  return plannedAction(data, plan)?.role === "friendly" ? [{ number: plan.by }] : [];
}

/**
 * What an action does to a fighter, or to nobody in particular. It is null if it cannot touch it.
 * @param {Data} data @param {Action | null} action @param {number | null} target
 */
export function actionBlow(data, action, target) {
  if (!action?.blows) return null;
  return action.blows[target === null ? 0 : action.blowOn[data.fighters[target].model]] ?? null;
}

/** @param {Action} action */
export function aidsItsTarget(action) {
  return Boolean(action.heals || action.cures.length || action.grants.length);
}

/** @param {Data} data @param {State} state @param {number} number @param {number} place */
export function targetsOf(data, state, number, place) {
  const action = modelOf(data, number).actions[place];
  const { side } = data.fighters[number];
  if (action.role === "friendly") {
    const onlyLeads = action.leads && !(aidsItsTarget(action) || action.summons || action.steps);
    return standingOf(data, state, side).filter((each) => !onlyLeads || each !== number);
  }
  const enemies = standingOf(data, state, otherSide(side));
  return action.blows ? enemies.filter((each) => actionBlow(data, action, each)) : enemies;
}

/**
 * A blast catches friends too, but not the attacker.
 * @param {Data} data @param {State} state @param {number} number @param {number} place
 * @param {number} target
 */
export function caughtBy(data, state, number, place, target) {
  const action = modelOf(data, number).actions[place];
  return standingOf(data, state)
    .filter((each) => action.blast && each !== number && each !== target)
    .filter((each) => !modelOf(data, each).ignoresBlasts && actionBlow(data, action, each));
}

/**
 * Once a round, a model may roll a special that defends in place of its base defence.
 * @param {Data} data @param {State} state @param {number} by @param {number} place
 * @param {number} target
 */
export function guardsOf(data, state, by, place, target) {
  const action = modelOf(data, by).actions[place];
  const isOpposed = (actionBlow(data, action, target)?.defence ?? null) !== null;
  if (!isOpposed || state.fighters[target].guardedIn === state.round) return [];
  const { actions } = modelOf(data, target);
  return [...actions.keys()].filter(
    (each) => actions[each].defends === action.type && usesLeft(data, state, target, each) > 0,
  );
}

/** @param {Data} data @param {State} state @param {number} number @param {Action} action */
export function nextSummoned(data, state, number, action) {
  const waiting = data.fighters.find((each) => {
    const model = modelOf(data, each.number);
    const isOurs = each.side === data.fighters[number].side && model.summoned;
    return isOurs && model.name === action.summons && !isStanding(state, each.number);
  });
  return waiting?.number ?? null;
}

/**
 * Why a model cannot act, or cannot use this action.
 * @param {Data} data @param {State} state @param {number} number
 */
export function hindranceTo(data, state, number, place = -1) {
  const action = modelOf(data, number).actions[place];
  if (!isStanding(state, number)) return "out";
  if (isDown(data, state, number) && action?.role !== "guard") return "down";
  if (!action) return null;
  const hasGuarded = action.role === "guard" && state.fighters[number].guardedIn === state.round;
  if (hasGuarded || usesLeft(data, state, number, place) < 1) return "spent";
  const doesMore = aidsItsTarget(action) || action.leads;
  const isEmpty = action.summons && nextSummoned(data, state, number, action) === null;
  return isEmpty && !doesMore ? "nobody" : null;
}

/**
 * Under a blast, the one attack roll is made as if against the first target.
 * @param {Data} data @param {State} state @param {Plan} plan
 * @returns {{own: Hand | null, others: (Hand | null)[]}}
 */
export function handsFor(data, state, plan) {
  const action = plannedAction(data, plan);
  const pool = plannedPool(data, plan);
  const targets = plannedTargets(data, plan);
  if (pool === null) return { own: null, others: targets.map(() => null) };
  const other = targets[0]?.number ?? null;
  const own = handOf(data, state, plan.by, pool, { other, cover: plan.cover, kind: action?.kind });
  if (plan.against) {
    const { faces, ...named } = plan.against;
    const size = { strength: faces?.length, skill: data.rules.dice.at(-1), multiplier: 1 };
    return { own, others: [{ ...size, ignoresOdd: false, ignoresEven: false, ...named }] };
  }
  const others = targets.map(({ number, cover, guard }) => {
    const usual = actionBlow(data, action, number)?.defence ?? null;
    const place = modelOf(data, number).actions[guard ?? -1]?.pool ?? usual;
    const how = { other: plan.by, cover: cover && action?.meetsCover, kind: "defence" };
    return place === null ? null : handOf(data, state, number, place, how);
  });
  return { own, others };
}

/**
 * A roll has the same dice for as long as its roller is at this moment.
 * @param {State} state @param {number} by
 */
export const momentOf = (state, by) => `${state.round}.${state.fighters[by].rolls}`;

/** @param {Data} data @param {State} state @param {number} by */
export function atNextMoment(data, state, by) {
  return withMarks(data, state, by, { rolls: state.fighters[by].rolls + 1 });
}

/**
 * Each hand has its own run of draws, so a die for cover leaves the others as they fell.
 * @param {State} state @param {Plan} plan @returns {(whose: unknown) => () => number}
 */
function seededDraws(state, { by, action, pool, take }) {
  return (whose) => drawsFor(state.seed, momentOf(state, by), by, action, pool, take, whose);
}

/**
 * Real dice leave nothing to roll. The other side's `faces` may be real, too.
 * @param {Data} data @param {State} state @param {Plan} plan @returns {Roll}
 */
export function makeRoll(data, state, plan, drawsOf = seededDraws(state, plan)) {
  const { own, others } = handsFor(data, state, plan);
  if (plan.entered) return { plan, own: null, rerun: null, others: others.map(() => null) };
  const faces = plan.against?.faces;
  /** @param {Hand | null} hand @param {unknown} whose @returns {Dice | null} */
  const rolled = (hand, whose) => hand && rolledDice(hand, drawsOf(whose));
  const roll = {
    plan,
    own: rolled(own, "own"),
    rerun: plan.run && data.rules.run ? rolled(own, "rerun") : null,
    others: others.map((hand, place) =>
      faces && hand
        ? { hand, faces, lucky: faces.map(() => null) }
        : rolled(hand, plan.targets?.[place]?.number),
    ),
  };
  return (plan.luck ?? []).reduce(
    (now, { who, card }) =>
      luckFor(data, state, now, who).includes(card) ? withLuck(data, now, who, card) : now,
    roll,
  );
}

/** @param {Roll} roll @param {Who} who */
export function diceRolledBy(roll, who) {
  return typeof who === "number" ? roll.others[who] : roll[who];
}

/**
 * It is undefined for a roll that is made elsewhere.
 * @param {Data} data @param {Plan} plan @param {Who} who @returns {number | undefined}
 */
export function sideRolling(data, plan, who) {
  const number = typeof who === "number" ? plan.targets?.[who]?.number : plan.by;
  return data.fighters[number ?? -1]?.side;
}

/** @param {Roll} roll */
export function luckSpentOn(roll) {
  const cards = [roll.own, roll.rerun, ...roll.others].flatMap((dice) => dice?.lucky ?? []);
  return cards.filter((card) => card !== null);
}

/** @param {Data} data @param {State} state @param {Roll} roll @param {Who} who */
export function luckFor(data, state, roll, who) {
  const side = sideRolling(data, roll.plan, who);
  if (side === undefined || !diceRolledBy(roll, who)?.lucky.includes(null)) return [];
  const spent = luckSpentOn(roll);
  return state.luck[side].filter((card) => !spent.includes(card));
}

/**
 * The card takes the place of the worst die, unless one is named.
 * @param {Data} data @param {Roll} roll @param {Who} who @param {number} card @param {number} [die]
 * @returns {Roll}
 */
export function withLuck(data, roll, who, card, die) {
  const dice = /** @type {Dice} */ (diceRolledBy(roll, who));
  const worths = shownDice(data, dice).map((/** @type {Record<string, any>} */ each) => {
    if (each.lucky) return Infinity;
    return each.counts ? each.face : 0;
  });
  const lucky = replacedIn(dice.lucky, die ?? worths.indexOf(Math.min(...worths)), card);
  if (typeof who !== "number") return { ...roll, [who]: { ...dice, lucky } };
  return { ...roll, others: replacedIn(roll.others, who, { ...dice, lucky }) };
}
