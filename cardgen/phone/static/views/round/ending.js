// Ending a round: what is scored, what conditions do, and the next deal.

/** @import {State} from "../../rules/types.js" */
import { h } from "../../../../browser/dom.js";
import { awardsOf } from "../../game/objectives.js";
import { dealRound, endActivation, endRound, yetToAct } from "../../game/round.js";
import { TRACKS } from "../../game/state.js";
import { data } from "../../session/data.js";
import { onlySide } from "../../session/seat.js";
import { change, current } from "../../session/store.js";
import { say, sayCount } from "../../session/words.js";
import { mainButton, toggleButton } from "../parts/controls.js";
import { closeSheet, openSheet, whenNoSheet } from "../parts/dialog.js";
import { changeSentences } from "../parts/sentences.js";
import { fighterName, fighterSummary } from "../parts/summary.js";
import { goTo } from "../parts/tabs.js";
import { awardRows, awardsCountedIn } from "../score/awards.js";
import { theirLosses } from "../score/other-side.js";
import { resultText } from "../score/score.js";

/** @param {State} state */
export function endRoundText(state) {
  return say(endRound(data, state).over ? "round_end_game" : "round_end", { round: state.round });
}

export function askToEndRound() {
  const { round } = current();
  /** @type {Set<number>} */
  const leftAlone = new Set();
  const finish = () => finishRound([...leftAlone]);
  const parts = () => {
    const state = current();
    const waiting = state.dealt ? yetToAct(data, state, onlySide()).length : 0;
    const [fading, due] = [fadingRows(state, leftAlone), awardsDue(state)];
    return [
      waiting > 0 && h("p", { class: "alert" }, sayCount("round_not_acted", waiting)),
      fading.length > 0 && h("ul", { class: "rows fading" }, fading),
      due.length > 0 && awardRows(state, due, round),
      theirLosses(state),
    ];
  };
  if (!parts().some(Boolean)) return finish();
  openSheet({
    title: say("round_ending", { round }),
    holds: () => current().round === round && !current().over,
    view: parts,
    footer: () => mainButton(endRoundText(current()), finish),
  });
}

/** @param {State} state */
function awardsDue(state) {
  const [counted, isLast] = [awardsCountedIn(state.round), endRound(data, state).over];
  // A phone that has only its own side has not seen the other's work.
  const toConfirm = onlySide() === null ? ["carrying"] : ["carrying", "working"];
  return awardsOf(data).flatMap(({ aim }, award) => {
    const isDue = counted.includes(award)
      ? isLast || aim === "holding"
      : isLast && toConfirm.includes(aim);
    return isDue ? [award] : [];
  });
}

/** @param {State} state @param {Set<number>} leftAlone */
function fadingRows(state, leftAlone) {
  const after = endRound(data, state, [...leftAlone]);
  const unticked = yetToAct(data, state).filter((number) => number !== state.active);
  return data.fighters.flatMap(({ number, side }) => {
    const [was, now] = [state.fighters[number], after.fighters[number]];
    const name = fighterName(number);
    const isHurt = TRACKS.some((track) => now[track] > was[track]);
    const sentences = [
      isHurt && say("round_condition_damage", { name }),
      TRACKS.some((track) => now[track] < was[track]) && say("round_recovers", { name }),
      ...changeSentences(number, state, after, isHurt),
    ].filter(Boolean);
    const taken =
      unticked.includes(number) && endActivation(data, state, number).fighters[number].beforeTick;
    /** @param {boolean} isOn */
    const leave = (isOn) => (isOn ? leftAlone.add(number) : leftAlone.delete(number));
    const choice =
      taken &&
      (taken.body > 0 || taken.mind > 0 || taken.passed.length > 0) &&
      toggleButton(say("round_acted_before", { name }), leftAlone.has(number), leave);
    if (!sentences.length && !choice) return [];
    const summary = h("div", { class: `who side-${side}` }, fighterSummary(after, number));
    return [h("li", { key: number }, h("p", {}, sentences.join(" ")), summary, choice)];
  });
}

/**
 * Players who had the page deal this round want it to deal the next.
 * @param {number[]} leftAlone
 */
function finishRound(leftAlone) {
  closeSheet();
  change(
    (after, before) => (after.over ? resultText(after) : say("round_ended", before)),
    (state) => {
      const ended = endRound(data, state, leftAlone);
      return state.dealt && !ended.over ? dealRound(data, ended, onlySide()) : ended;
    },
  );
  whenNoSheet(() => goTo("round"));
}
