// Dice as they are shown: a hand before it is rolled, the faces after, and luck cards for them.

import { h } from "../../../../browser/dom.js";
import { diceRolledBy, luckFor, sideRolling, withLuck } from "../../game/rolls.js";
import { shownDice } from "../../rules/dice.js";
import { data } from "../../session/data.js";
import { plays } from "../../session/seat.js";
import { current } from "../../session/store.js";
import { say } from "../../session/words.js";
import { facesThatCount } from "../cards/pools.js";
import { plainButton, toggleButton } from "../parts/controls.js";
import { playingCard } from "../parts/playing-cards.js";

const MANY_DICE = 5;

function handText({ strength, skill, multiplier }) {
  return `${strength}d${skill}${multiplier > 1 ? `×${multiplier}` : ""}`;
}

export function handBadge(hand) {
  if (!hand) return null;
  const ignored = facesThatCount(hand);
  return h(
    "span",
    { class: "hand" },
    h("b", { class: `small-die d${hand.skill}` }, handText(hand)),
    ignored && h("small", {}, " ", ignored),
  );
}

/** The dice from best to worst. `winning` says which of them won, in the order rolled. */
export function diceRow(dice, winning = []) {
  const shown = shownDice(data, dice)
    .map((die, place) => ({ ...die, won: winning[place] }))
    .sort((first, second) => second.counts - first.counts || second.face - first.face);
  const look = (die) =>
    ["rolled", die.won && "won", die.lucky && "lucky", !die.counts && "struck"].filter(Boolean);
  return h(
    "div",
    {
      class: shown.length > MANY_DICE ? "dice-row many" : "dice-row",
      role: "img",
      "aria-label": diceText(shown),
      key: dice.faces.join(),
    },
    shown.map((die) =>
      h(
        "span",
        { class: look(die).join(" ") },
        h("span", { class: `die d${dice.hand.skill}${die.counts ? "" : " idle"}` }, die.face),
      ),
    ),
  );
}

function diceText(shown) {
  const words = shown.map(({ face, counts, lucky, won }) => {
    const die = lucky ? say("roll_die_lucky", { face }) : face;
    if (!counts) return say("roll_die_ignored", { face });
    return won ? say("roll_die_wins", { face: die }) : die;
  });
  return words.join(", ");
}

/** One roller's part of a sheet: who it is, its hand, its dice, and what can be done to them. */
export function rollerBlock({ name, side, hand, dice, winning = [], buttons, below }) {
  return h(
    "section",
    { class: `roller side-${side}` },
    h("header", {}, h("h3", {}, h("span", {}, name), " ", handBadge(hand)), buttons),
    dice && diceRow(dice, winning),
    below,
  );
}

/**
 * A button that shows the side's luck cards, and the cards. They start hidden, since the other
 * player may be looking. `job` holds the roll, and `preview` words a roll that a card would make.
 */
export function luckOffer(job, who, name, preview) {
  const { roll } = job;
  const spent = roll.plan.luck ?? [];
  const cards = luckFor(data, current(), roll, who);
  const isLucky = diceRolledBy(roll, who)?.lucky.some((card) => card !== null);
  if (!(cards.length || isLucky) || !plays(sideRolling(data, roll.plan, who))) return {};
  // Any card that was put down in answer goes back too.
  const takeBack = () =>
    job.amend({
      luck: spent.slice(
        0,
        spent.findIndex((it) => it.who === who),
      ),
    });
  const isOpen = job.luckShown === who;
  const show = (isOn) => Object.assign(job, { luckShown: isOn ? who : null });
  const offer = (card) => {
    const words = h("span", {}, preview(withLuck(data, roll, who, card)));
    const spend = () => job.amend({ luck: [...spent, { who, card }] });
    return plainButton([playingCard(card), " ", words], spend);
  };
  return {
    button: toggleButton(say("roll_luck"), isOpen, show, {
      "aria-label": say("roll_luck_for", { name }),
    }),
    cards:
      isOpen &&
      h(
        "div",
        { class: "luck-cards" },
        cards.map(offer),
        isLucky && plainButton(say("roll_keep_luck"), takeBack),
      ),
  };
}
