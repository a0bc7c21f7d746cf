// The score: as it stands, how it is made up, and who has won.

import { h } from "../../../../browser/dom.js";
import { canScore, scoreOf, setScored, timesScored } from "../../game/score.js";
import { data } from "../../session/data.js";
import { change } from "../../session/store.js";
import { say } from "../../session/words.js";
import { countStepper, numbersFrom, sayCount } from "../parts/controls.js";
import { roundHeading } from "../round/round.js";
import { workRows } from "./work.js";

function putOutText(amount) {
  if (data.rules.winning === "share") return `${amount}%`;
  return sayCount("score_points", amount);
}

export function scoreBoard(state) {
  const { points, putOut, winner } = scoreOf(data, state);
  if (data.sides.length < 2) {
    return h("p", { class: "hint" }, say("score_lost", { amount: putOutText(putOut[1]) }));
  }
  const column = ({ name }, side) =>
    h(
      "p",
      { class: `side-${side}${state.over && winner === side ? " winner" : ""}` },
      h("span", {}, name),
      " ",
      h("b", {}, points ? points[side] : putOutText(putOut[side])),
      " ",
      h("small", {}, say("score_put_out", { amount: points ? putOutText(putOut[side]) : "" })),
    );
  return h("div", { class: "score-board" }, data.sides.map(column));
}

export function resultText(state) {
  if (data.notes.winning) return data.notes.winning;
  if (data.sides.length < 2) return say("score_compare");
  const { points, putOut, damage, winner, wonBy } = scoreOf(data, state);
  const outs = putOut.map(putOutText);
  const shown = { putOut: outs, damage }[wonBy] ?? points ?? outs;
  const [high, low] = winner === 1 ? [shown[1], shown[0]] : shown;
  if (winner === null) return say("score_draw", { high, low });
  const tieBreak = points && { putOut: "score_wins_tie", damage: "score_wins_damage" }[wonBy];
  return say(tieBreak || "score_wins", { name: data.sides[winner].name, high, low });
}

/** The awards that the players must count as this round ends. */
export function awardsDue(state, isLast) {
  const awards = data.scenario?.awards ?? [];
  const isOpen = (award) => [0, 1].some((side) => canScore(data, state, award, side));
  return [...awards.keys()].filter(
    (award) => isOpen(award) && (isLast || awards[award].aim === "holding"),
  );
}

export function scoreDetails(state) {
  if (!data.scenario) return null;
  return [
    roundHeading(say("score_heading")),
    awardRows(state, [...data.scenario.awards.keys()], false),
  ];
}

export function awardRows(state, awards, isRoundEnd) {
  const row = (award) => {
    const { aim, text } = data.scenario.awards[award];
    const isByRound = isRoundEnd && aim === "holding";
    const cells = (side) => awardCell(state, award, side, isByRound);
    return h(
      "li",
      { "data-award": award },
      h("p", {}, text),
      aim === "working" ? workRows(state, award) : sideBySide(cells),
    );
  };
  return h("ul", { class: "rows awards" }, awards.map(row));
}

/** A cell for each side, under its name. */
export function sideBySide(cell) {
  const column = ({ name }, side) => {
    const content = cell(side);
    return h("div", { class: `side-${side}` }, content && [h("small", {}, name), content]);
  };
  return h("div", { class: "both-sides" }, data.sides.map(column));
}

function awardCell(state, award, side, isByRound) {
  const { auto, points, sides } = data.scenario.awards[award];
  if (!sides.includes(side)) return null;
  const times = timesScored(data, state, award, side, isByRound ? state.round : undefined);
  const shown = sayCount("score_points", times * points);
  if (auto) return h("b", {}, shown);
  const { name } = data.sides[side];
  const stepBy = (more, round) => {
    const step = (now) =>
      setScored(data, now, award, side, timesScored(data, now, award, side, round) + more, round);
    const label = sayCount(more > 0 ? "score_gains" : "score_loses", points, { name });
    return round !== undefined && step(state) !== state && (() => change(label, step));
  };
  // A mistake may come to light rounds later, so the total can be put right either way.
  const rounds = isByRound ? [state.round] : numbersFrom(1, state.round).reverse();
  const latest = (more) => rounds.map((round) => stepBy(more, round)).find(Boolean);
  return countStepper(name, shown, latest(-1), latest(1));
}
