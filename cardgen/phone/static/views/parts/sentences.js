// What a roll comes to, in plain sentences.

import { awardsOf, finishedBy, workedAt } from "../../game/objectives.js";
import { outcomeOf } from "../../game/results.js";
import { makeRoll, plannedAction } from "../../game/rolls.js";
import { carriedBy, isDown, modelOf } from "../../game/state.js";
import { data } from "../../session/data.js";
import { say, sayCount } from "../../session/words.js";
import { fighterName, objectiveName } from "./summary.js";

export function rollTitle(plan) {
  if (plan.work) return say("score_work_at", { objective: objectiveName(plan.work.objective) });
  return plannedAction(data, plan)?.name ?? modelOf(data, plan.by).pools[plan.pool].label;
}

export const rollName = (plan) =>
  say("roll_step_plain", { name: fighterName(plan.by), action: rollTitle(plan) });

export function tallyText(state, award, objective, side) {
  const needed = awardsOf(data)[award].wins;
  return say("score_tally", { wins: workedAt(state, award, objective, side), needed });
}

function workSentence(after, { by, work: { award, objective } }) {
  const tally = tallyText(after, award, objective, data.fighters[by].side);
  const words = finishedBy(data, after, objective) === null ? "score_worked" : "score_finished";
  return say(words, { objective: objectiveName(objective), tally });
}

export function winsText({ wins, succeeded }) {
  if (wins > 0) return sayCount(succeeded ? "roll_wins" : "roll_too_few", wins);
  return say("roll_no_wins");
}

const trackWord = (track) => say(`roll_${track}`);
const trackHitBy = (action) => (action.type === "mental" ? "mind" : "body");

/** What happens to one target, or to an enemy that is not on the page. */
export function resultSentences(state, roll, outcome, result) {
  if (roll.plan.work) return [workSentence(outcome.state, roll.plan)];
  const action = plannedAction(data, roll.plan);
  if (!action) return [];
  if (!result.succeeded) return [say("roll_nothing")];
  const { target, damage, healed, inflicts } = result;
  const conditions = withLevels(inflicts).join(", ");
  const sentences = [
    damage > 0 && damageSentence(state, roll, action, result),
    healed > 0 && healingSentence(target, action.heals, healed),
    target === null && conditions && say("roll_inflicts", { conditions }),
    ...(target === null ? [] : changeSentences(target, state, outcome.state, damage || healed)),
    outcome.summoned !== null && say("roll_summons", { name: fighterName(outcome.summoned) }),
  ].filter(Boolean);
  const doesMore = action.text || result.push || result.triggers.length || outcome.leads;
  return sentences.length || doesMore || outcome.steps ? sentences : [say("roll_no_change")];
}

function damageSentence(state, roll, action, { target, wins, damage }) {
  const track = trackWord(trackHitBy(action));
  if (target === null) return say("roll_damage_dealt", { damage, track });
  const onNobody = makeRoll(data, state, {
    by: roll.plan.by,
    action: roll.plan.action,
    entered: [wins],
  });
  const [{ damage: whole }] = outcomeOf(data, state, onNobody).results;
  const hasTracks = modelOf(data, target).kind === "character";
  const harm = say(hasTracks ? "roll_track_damage" : "damage_points", { damage, track });
  const name = fighterName(target);
  return say(whole > damage ? "roll_damage_reduced" : "roll_damage", { name, harm, whole });
}

function healingSentence(number, track, count) {
  const values = { name: fighterName(number), track: trackWord(track), count };
  if (modelOf(data, number).onScale) return sayCount("roll_heals_steps", count, values);
  return say("roll_heals", values);
}

function withLevels(names) {
  return [...new Set(names)].map((name) => {
    const level = names.filter((each) => each === name).length;
    return level > 1 ? `${name} ${level}` : name;
  });
}

/** The conditions that a fighter gains and loses between two states, and whether it goes Out. */
export function changeSentences(number, before, after, isJustNamed) {
  const [was, now] = [before.fighters[number], after.fighters[number]];
  const name = isJustNamed ? say("roll_it") : fighterName(number);
  const carried = carriedBy(before, number);
  const dropped =
    carried !== null && carriedBy(after, number) === null
      ? [say("roll_drops", { objective: objectiveName(carried) })]
      : [];
  if (now.out) return was.out ? [] : [say("roll_goes_out", { name }), ...dropped];
  const had = withLevels(was.conditions);
  const gained = withLevels(now.conditions).filter((each) => !had.includes(each));
  if (isDown(data, after, number) && !isDown(data, before, number)) gained.unshift(say("down"));
  const lost = [...new Set(was.conditions)].filter((each) => !now.conditions.includes(each));
  return [
    gained.length && say("roll_gains", { name, conditions: gained.join(", ") }),
    lost.length && say("roll_loses", { name, conditions: lost.join(", ") }),
    ...dropped,
  ].filter(Boolean);
}

/** What an attack does to the attacker. */
export function recoilSentences(state, { plan }, outcome) {
  const [name, damage] = [fighterName(plan.by), outcome.retaliation];
  return [
    outcome.drained > 0 && healingSentence(plan.by, "body", outcome.drained),
    damage > 0 && say("roll_retaliation", { name, damage }),
    (damage > 0 || outcome.isRiposted) && changeSentences(plan.by, state, outcome.state, damage),
  ]
    .flat()
    .filter(Boolean);
}

/** What the page cannot do for the players. */
export function tableSentences(state, { plan }, outcome) {
  const action = plannedAction(data, plan);
  if (!action) return [];
  const named = (number) => (number === null ? say("roll_the_target") : fighterName(number));
  const inches = (word, number, amount) =>
    amount > 0 && say(word, { name: named(number), inches: amount });
  const [first] = outcome.results;
  const bursts = outcome.state.lastActs.slice(
    0,
    outcome.state.lastActs.length - state.lastActs.length,
  );
  return [
    outcome.results.some((each) => each.succeeded) && action.text,
    ...outcome.results.flatMap(({ target, push, dodge }) => [
      inches("roll_push", target, push),
      inches("roll_pull", target, -push),
      inches("roll_step", target, dodge),
    ]),
    inches("roll_step", first.target, outcome.leads),
    inches("roll_step", plan.by, outcome.steps),
    outcome.summoned !== null && inches("roll_place", outcome.summoned, action.range),
    ...bursts.map(({ by, act }) => {
      const { name, range } = modelOf(data, by).lastActs[act];
      return say("roll_burst", { ability: name, name: named(by), inches: range });
    }),
    outcome.again && say("roll_again", { name: named(plan.by) }),
  ].filter(Boolean);
}
