// Ending a round: what is scored, what conditions do, and the next deal.

import { h } from "../../../../browser/dom.js";
import { dealRound, endRound, turnOrder } from "../../game/round.js";
import { data } from "../../session/data.js";
import { change, current } from "../../session/store.js";
import { say } from "../../session/words.js";
import { mainButton, sayCount } from "../parts/controls.js";
import { closeSheet, openSheet } from "../parts/dialog.js";
import { changeSentences } from "../parts/sentences.js";
import { fighterName, fighterSummary } from "../parts/summary.js";
import { goTo } from "../parts/tabs.js";
import { awardRows, awardsDue, resultText } from "../score/score.js";
import { afterBursts } from "./turns.js";

export function endRoundText(state) {
  return say(endRound(data, state).over ? "round_end_game" : "round_end", { round: state.round });
}

export function askToEndRound() {
  const state = current();
  const due = () => awardsDue(current(), endRound(data, current()).over);
  const waiting = state.dealt
    ? turnOrder(data, state).filter((each) => !state.fighters[each].acted)
    : [];
  if (!due().length && !waiting.length && !fadingRows(state).length) return finishRound();
  openSheet({
    title: say("round_ending", { round: state.round }),
    view: () => {
      const fading = fadingRows(current());
      return [
        waiting.length > 0 &&
          h("p", { class: "alert" }, sayCount("round_not_acted", waiting.length)),
        fading.length > 0 && h("ul", { class: "rows fading" }, fading),
        awardRows(current(), due(), true),
      ];
    },
    footer: () => [mainButton(endRoundText(current()), finishRound)],
  });
}

function fadingRows(state) {
  const after = endRound(data, state);
  const row = ({ number, side }) => {
    const [was, now] = [state.fighters[number], after.fighters[number]];
    const isHurt = now.body > was.body || now.mind > was.mind;
    const sentences = [
      isHurt && say("round_condition_damage", { name: fighterName(number) }),
      ...changeSentences(number, state, after, isHurt),
    ].filter(Boolean);
    const summary = h("div", { class: `who side-${side}` }, fighterSummary(after, number));
    return sentences.length > 0 && h("li", {}, h("p", {}, sentences.join(" ")), summary);
  };
  return data.fighters.map(row).filter(Boolean);
}

// Players who had the page deal this round want it to deal the next.
function finishRound() {
  closeSheet();
  change(
    (after, before) =>
      after.over ? resultText(after) : say("round_ended", { round: before.round }),
    (state) => {
      const ended = endRound(data, state);
      return state.dealt && !ended.over ? dealRound(data, ended, Math.random) : ended;
    },
  );
  afterBursts(() => goTo("round"));
}
