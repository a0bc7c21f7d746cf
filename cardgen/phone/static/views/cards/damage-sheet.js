// The sheet for a blow or a healing of a known size, for players who roll real dice.

import { h } from "../../../../browser/dom.js";
import { modelOf, tracksOf } from "../../game/state.js";
import { data } from "../../session/data.js";
import { current } from "../../session/store.js";
import { say } from "../../session/words.js";
import { closeSheet, openSheet, redrawSheet } from "../parts/dialog.js";
import { fighterName, fighterSummary, trackName } from "../parts/summary.js";
import { openConditionsSheet } from "./conditions-sheet.js";
import { markBlow, markHealing } from "./marking.js";

// Beyond this a card has a box to type in, and the sheet would be a wall of numbers.
const MOST_NUMBERS_OFFERED = 40;
const numbersUpTo = (last) =>
  Array.from({ length: Math.min(last, MOST_NUMBERS_OFFERED) }, (_, place) => place + 1);

export function openDamageSheet(number) {
  const model = modelOf(data, number);
  const chosen = { heals: false, pierce: 0 };
  const option = (words, key, value) => {
    const onclick = () => {
      chosen[key] = value;
      redrawSheet();
    };
    const isChosen = String(chosen[key] === value);
    return h("button", { class: "button", "aria-pressed": isChosen, onclick }, words);
  };
  const pierces = numbersUpTo(Math.max(model.armour.body, model.armour.mind));
  const armourChoice = () => [
    h("p", { class: "hint" }, say("armour_comes_off")),
    h(
      "div",
      { class: "buttons" },
      option(say("no_pierce"), "pierce", 0),
      pierces.map((value) => option(say("pierce", { value }), "pierce", value)),
    ),
  ];
  openSheet({
    title: fighterName(number),
    side: data.fighters[number].side,
    view: () => [
      h(
        "div",
        { class: "unnamed" },
        fighterSummary(current(), number),
        h(
          "button",
          { class: "button quick", onclick: () => openConditionsSheet(number) },
          say("conditions"),
        ),
      ),
      h("div", {}, !chosen.heals && pierces.length > 0 && armourChoice()),
      tracksOf(model).map((track) => amountPad(number, track, chosen)),
      chosen.heals && h("p", { class: "hint" }, say("healing_hint")),
    ],
    footer: () =>
      model.kind === "character" && [
        option(say("damage_mode"), "heals", false),
        option(say("heal_mode"), "heals", true),
      ],
  });
}

function amountPad(number, track, { heals, pierce }) {
  const model = modelOf(data, number);
  const name = trackName(model, track);
  const amountButton = (amount) => {
    const mark = () => {
      closeSheet();
      if (heals) markHealing(number, track, amount);
      else markBlow(number, track, amount, pierce);
    };
    const disabled = heals && !current().fighters[number][track];
    const label = say(heals ? "heal_amount" : "blow_amount", { amount, track: name });
    return h("button", { class: "button", "aria-label": label, disabled, onclick: mark }, amount);
  };
  return h(
    "div",
    { class: `amounts ${track}` },
    h("h3", { class: "label" }, say(heals ? "healing_to" : "damage_to", { track: name })),
    numbersUpTo(model.plain[track].hits + model.armour[track]).map(amountButton),
  );
}
