// Who can roll what against whom, and the rolling itself. A roll is no part of the game's state.

import { rolledDice, shownDice } from "../rules/dice.js";
import { handOf, isDown, isStanding, modelOf, otherSide, standingOf, usesLeft } from "./state.js";

export function plannedAction(data, plan) {
  return modelOf(data, plan.by).actions[plan.action] ?? null;
}

export function plannedPool(data, plan) {
  return plannedAction(data, plan)?.pool ?? plan.pool ?? null;
}

// A friendly special with no target is for the model itself.
export function plannedTargets(data, plan) {
  if (plan.targets?.length) return plan.targets;
  return plannedAction(data, plan)?.role === "friendly" ? [{ number: plan.by }] : [];
}

// What an action does to a fighter, or to nobody in particular. It is null if it cannot touch it.
export function actionBlow(data, action, target) {
  if (!action?.blows) return null;
  return action.blows[target === null ? 0 : action.blowOn[data.fighters[target].model]] ?? null;
}

function aidsItsTarget(action) {
  return Boolean(action.heals || action.cures.length || action.grants.length);
}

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

// A blast catches friends too, but not the attacker.
export function caughtBy(data, state, number, place, target) {
  const action = modelOf(data, number).actions[place];
  const isOpen = (each) => !modelOf(data, each).ignoresBlasts && actionBlow(data, action, each);
  return standingOf(data, state).filter(
    (each) => action.blast && each !== number && each !== target && isOpen(each),
  );
}

// Once a round, a model may roll a special that defends in place of its base defence.
export function guardsOf(data, state, by, place, target) {
  const action = modelOf(data, by).actions[place];
  const isOpposed = (actionBlow(data, action, target)?.defence ?? null) !== null;
  if (!isOpposed || state.fighters[target].guardedIn === state.round) return [];
  const { actions } = modelOf(data, target);
  return [...actions.keys()].filter(
    (each) => actions[each].defends === action.type && usesLeft(data, state, target, each) > 0,
  );
}

export function nextSummoned(data, state, number, action) {
  const isWaiting = (each) => {
    const model = modelOf(data, each.number);
    const isOurs = each.side === data.fighters[number].side && model.summoned;
    return isOurs && model.name === action.summons && !isStanding(state, each.number);
  };
  return data.fighters.find(isWaiting)?.number ?? null;
}

// Why a model cannot act, or cannot use this action.
export function hindranceTo(data, state, number, place) {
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

// Under a blast, the one attack roll is made as if against the first target.
export function handsFor(data, state, plan) {
  const action = plannedAction(data, plan);
  const pool = plannedPool(data, plan);
  const targets = plannedTargets(data, plan);
  if (pool === null) return { own: null, others: targets.map(() => null) };
  const other = targets[0]?.number ?? null;
  const own = handOf(data, state, plan.by, pool, { other, cover: plan.cover, kind: action?.kind });
  if (plan.against) {
    const plain = { multiplier: 1, ignoresOdd: false, ignoresEven: false };
    const { faces, ...named } = plan.against;
    const rolled = faces && { strength: faces.length, skill: data.rules.dice.at(-1) };
    return { own, others: [{ ...plain, ...rolled, ...named }] };
  }
  const defenceOf = ({ number, cover, guard, pool: chosen }) => {
    const usual = actionBlow(data, action, number)?.defence ?? null;
    const place = modelOf(data, number).actions[guard]?.pool ?? chosen ?? usual;
    if (place === null) return null;
    const how = { other: plan.by, cover: cover && action?.meetsCover };
    return handOf(data, state, number, place, chosen == null ? { ...how, kind: "defence" } : how);
  };
  return { own, others: targets.map(defenceOf) };
}

// The other side may have rolled real dice, whose `faces` the plan then gives.
export function makeRoll(data, state, plan, random) {
  const { own, others } = handsFor(data, state, plan);
  const faces = plan.against?.faces;
  const rolled = (hand) => hand && rolledDice(hand, random);
  const given = (hand) => ({ hand, faces, lucky: faces.map(() => null) });
  return {
    plan,
    own: rolled(own),
    rerun: plan.run && data.rules.run ? rolled(own) : null,
    others: others.map(faces ? given : rolled),
  };
}

export function enteredRoll(plan, wins) {
  return { plan, own: null, rerun: null, others: wins.map(() => null), entered: wins };
}

// `who` is "own", "rerun", or a place among the others.
function diceRolledBy(roll, who) {
  return typeof who === "number" ? roll.others[who] : roll[who];
}

export function luckSpentOn(roll) {
  const cards = [roll.own, roll.rerun, ...roll.others].flatMap((dice) => dice?.lucky ?? []);
  return cards.filter((card) => card !== null);
}

export function luckFor(data, state, roll, who) {
  const number = typeof who === "number" ? roll.plan.targets?.[who]?.number : roll.plan.by;
  if (number === undefined || !diceRolledBy(roll, who)?.lucky.includes(null)) return [];
  const spent = luckSpentOn(roll);
  return state.luck[data.fighters[number].side].filter((card) => !spent.includes(card));
}

export function withLuck(data, roll, who, card, die) {
  const dice = diceRolledBy(roll, who);
  const worths = shownDice(data, dice).map(({ face, counts, lucky }) => {
    if (lucky) return Infinity;
    return counts ? face : 0;
  });
  const lucky = [...dice.lucky];
  lucky[die ?? worths.indexOf(Math.min(...worths))] = card;
  if (typeof who !== "number") return { ...roll, [who]: { ...dice, lucky } };
  const others = roll.others.map((each, place) => (place === who ? { ...dice, lucky } : each));
  return { ...roll, others };
}
