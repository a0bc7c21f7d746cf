// What a roll comes to, and the state that it leaves. This follows simulation/actions.py.

import { blowAt, blowConditions, blowDamage, withCured, withGained } from "../rules/combat.js";
import {
  addedUp,
  countedFaces,
  fixedWins,
  inchesMoved,
  opposedWins,
  shownDice,
} from "../rules/dice.js";
import { healDamage, landBlow, setSpent, setSummoned, takeDamage } from "./marks.js";
import { withWork } from "./objectives.js";
import {
  actionBlow,
  atNextMoment,
  isDefence,
  isMove,
  luckSpentOn,
  nextSummoned,
  plannedAction,
  plannedPool,
  plannedTargets,
} from "./rolls.js";
import { beginActivation } from "./round.js";
import { isStanding, modelOf, usesLeft, withMarks, withoutLuck } from "./state.js";
import { withTurnUsedBy } from "./turn.js";

export function applyRoll(data, state, roll) {
  return outcomeOf(data, state, roll).state;
}

export function outcomeOf(data, state, roll) {
  const { by } = roll.plan;
  const action = plannedAction(data, roll.plan);
  const moves = isMove(data, roll.plan);
  const activates = !isDefence(data, roll.plan);
  // A free attack falls in the activation of the model that is leaving, if that is on the page.
  const active = roll.plan.freeAttack ? roll.plan.freeAttack.on : activates ? by : null;
  const begun = active === null ? state : beginActivation(data, state, active);
  const targets = plannedTargets(data, roll.plan);
  const inchesOf = (dice) => inchesMoved(data.rules, countedFaces(data, dice), dice.hand);
  const outcome = {
    results: (targets.length ? targets : [{ number: null }]).map((target, place) =>
      judgedResult(data, begun, roll, target, place),
    ),
    inches:
      moves && roll.own ? addedUp([roll.own, roll.rerun].filter(Boolean).map(inchesOf)) : null,
    steps: 0,
    leads: 0,
    again: false,
    drained: 0,
    retaliation: 0,
    isRiposted: false,
    summoned: null,
    state: paidFor(data, begun, roll),
  };
  const successes = outcome.results.filter((result) => result.succeeded);
  for (const result of successes) {
    if (action?.role === "friendly") playHelp(data, outcome, by, action, result);
    else if (action?.blows) playHarm(data, outcome, by, action, result);
  }
  if (roll.plan.work) outcome.state = withWork(data, outcome.state, roll.plan, outcome.results[0]);
  for (const result of action?.blows ? outcome.results : []) playDefence(data, outcome, by, result);
  if (action && successes.length && isStanding(outcome.state, by)) {
    const most = Math.max(...successes.map((result) => result.wins));
    const canRepeat = !roll.plan.second && usesLeft(data, outcome.state, by, roll.plan.action) > 0;
    outcome.steps = effectTotal(action, "steps", most);
    outcome.again = canRepeat && effectTotal(action, "again", most) > 0;
  }
  for (const result of outcome.results) {
    result.after = outcome.state.fighters[result.target] ?? null;
    if (result.after?.out) Object.assign(result, { push: 0, dodge: 0 });
  }
  return outcome;
}

// The action's own amount of an effect, and that of the triggers that the wins reach.
function effectTotal(action, key, wins) {
  const sources = [action, ...action.triggers.filter((each) => wins >= each.wins)];
  return addedUp(sources.map((each) => Number(each[key] ?? 0)));
}

function plannedDifficulty(data, plan) {
  return plan.difficulty ?? plannedAction(data, plan)?.difficulty ?? null;
}

// An action with no pool has one win. A pool that is rolled against nothing has none to count.
function winsRolled(data, roll, place) {
  if (roll.plan.entered) return roll.plan.entered[place] ?? null;
  if (!roll.own) return 1;
  const faces = countedFaces(data, roll.own);
  const theirs = roll.others[place];
  if (theirs) return opposedWins(data.rules, faces, countedFaces(data, theirs));
  const difficulty = plannedDifficulty(data, roll.plan);
  return difficulty === null ? null : fixedWins(data.rules, faces, difficulty);
}

// Which dice of each side are the wins. After a tie-break, those are some of the highest.
function winningDice(data, roll, place, wins) {
  const best = (dice, count) => {
    const faces = dice ? shownDice(data, dice).map((die) => (die.counts ? die.face : 0)) : [];
    const ranked = [...faces.keys()].sort((first, second) => faces[second] - faces[first]);
    return { top: Math.max(0, ...faces), won: faces.map((_, die) => ranked.indexOf(die) < count) };
  };
  const [ours, theirs] = [best(roll.own, wins), best(roll.others[place], -wins)];
  const byTie = Boolean(wins && roll.others[place]) && ours.top === theirs.top;
  return { ownWinning: ours.won, otherWinning: theirs.won, byTie };
}

function judgedResult(data, state, roll, target, place) {
  const { plan } = roll;
  const action = plannedAction(data, plan);
  const pool = modelOf(data, plan.by).pools[plannedPool(data, plan)];
  const wins = winsRolled(data, roll, place);
  const effect = Math.max(wins, 0) * (pool?.multiplier ?? 1);
  const isTest = pool && !roll.others[place] && plannedDifficulty(data, plan) !== null;
  const succeeded = effect >= (isTest ? (plan.successes ?? action?.successes ?? 1) : 1);
  const guard = target.number === null ? null : modelOf(data, target.number).actions[target.guard];
  return {
    target: target.number,
    wins,
    effect,
    succeeded,
    ...winningDice(data, roll, place, wins),
    triggers: action && succeeded ? action.triggers.filter((each) => wins >= each.wins) : [],
    damage: 0,
    inflicts: [],
    healed: 0,
    push: 0,
    dodge: guard && wins <= 0 ? effectTotal(guard, "steps", -wins) : 0,
    before: state.fighters[target.number] ?? null,
  };
}

// Actions, uses, guards and luck cards are spent whether or not the roll succeeds.
function paidFor(data, state, roll) {
  const { plan } = roll;
  let now = withoutLuck(state, luckSpentOn(roll));
  now = withTurnUsedBy(data, now, plan);
  if (plannedAction(data, plan) || !isDefence(data, plan)) now = atNextMoment(data, now, plan.by);
  if (plan.freeAttack) now = withMarks(data, now, plan.by, { freeAttackIn: now.round });
  const spend = (number, place, guards) => {
    now = setSpent(data, now, number, place, now.fighters[number].spent[place] + 1);
    if (guards) now = withMarks(data, now, number, { guardedIn: now.round });
  };
  const action = plannedAction(data, plan);
  if (action) spend(plan.by, plan.action, action.role === "guard");
  for (const { number, guard } of plannedTargets(data, plan)) {
    if (guard != null) spend(number, guard, true);
  }
  return now;
}

// The attacker drains, and then takes any retaliation, even from a model that it has put Out.
function playHarm(data, outcome, by, action, result) {
  const { target, wins, before } = result;
  let blow = actionBlow(data, action, target);
  if (!blow) return;
  if (target !== null) {
    blow = blowAt(modelOf(data, target), action.type === "mental" ? "mind" : "body", blow);
    outcome.state = landBlow(data, outcome.state, target, blow, wins);
  }
  result.damage = blowDamage(blow, wins, before);
  result.inflicts = blowConditions(blow, wins);
  if (target === null || !modelOf(data, target).ignoresPushes) {
    result.push = effectTotal(action, "push", wins) - effectTotal(action, "pull", wins);
  }
  if (!result.damage || !isStanding(outcome.state, by)) return;
  const hurt = outcome.state.fighters[by].body;
  outcome.state = healDamage(data, outcome.state, by, "body", effectTotal(action, "drains", wins));
  outcome.drained += hurt - outcome.state.fighters[by].body;
  outcome.state = takeDamage(data, outcome.state, by, "body", blow.retaliation);
  outcome.retaliation += blow.retaliation;
}

// A defence that wins the roll answers after every blow has landed.
function playDefence(data, outcome, by, result) {
  const answer =
    result.target !== null && result.wins < 0 && modelOf(data, result.target).onDefence;
  if (!answer) return;
  result.dodge += answer.steps;
  if (!isStanding(outcome.state, by)) return;
  const { damage, inflicts } = answer;
  const blow = blowAt(modelOf(data, by), "body", { multiplier: damage, inflicts });
  const now = landBlow(data, outcome.state, by, blow, 1);
  // What it gains in its own activation outlasts that activation.
  const justGained = [...now.fighters[by].justGained, ...(now.active === by ? inflicts : [])];
  outcome.state = withMarks(data, now, by, { justGained });
  outcome.retaliation += damage;
  outcome.isRiposted = true;
}

function playHelp(data, outcome, by, action, result) {
  const { target, before } = result;
  let now = outcome.state;
  if (action.heals) {
    now = healDamage(data, now, target, action.heals, result.effect);
    result.healed = before[action.heals] - now.fighters[target][action.heals];
  }
  const cured = withCured(now.fighters[target], action.cures);
  const after = withGained(data, modelOf(data, target), cured, action.grants);
  // What a model grants itself outlasts the activation that gave it.
  const kept = now.active === target && target === by ? action.grants : [];
  now = withMarks(data, now, target, { ...after, justGained: [...after.justGained, ...kept] });
  outcome.summoned = nextSummoned(data, now, by, action);
  outcome.leads = target === by ? 0 : action.leads;
  outcome.state = outcome.summoned === null ? now : setSummoned(data, now, outcome.summoned, true);
}
