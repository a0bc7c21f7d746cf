// The end of a campaign's game: cutting for scars, choosing advances, and healing.

/** @import {FighterMark, State} from "../../rules/types.js" */
import { h } from "../../../../browser/dom.js";
import {
  atRisk,
  cutFor,
  cutTheDeck,
  healable,
  healedBy,
  prospectOf,
  scarOf,
  withAftermath,
  withCut,
} from "../../game/aftermath.js";
import { hiredBy } from "../../game/score.js";
import { data } from "../../session/data.js";
import { isLinked, isMarkedHere } from "../../session/seat.js";
import { change, current } from "../../session/store.js";
import { say } from "../../session/words.js";
import { heading, plainButton } from "../parts/controls.js";
import { closing, openSheet } from "../parts/dialog.js";
import { playingCard } from "../parts/playing-cards.js";
import { fighterName } from "../parts/summary.js";

const OPENS = { "aria-haspopup": "dialog" };

/** @param {State} state */
export function aftermathView(state) {
  if (!(data.campaign && state.over)) return null;
  const sides = [...data.sides.keys()].filter(isMarkedHere);
  return h(
    "div",
    { id: "aftermath" },
    heading(say("after_heading", data.campaign)),
    sides.map((side) => sideView(state, side)),
    h("p", { class: "hint" }, say(isLinked() ? "after_kept" : "after_not_kept")),
  );
}

/** @param {State} state @param {number} side */
function sideView(state, side) {
  const [{ advance }, healed] = [state.aftermath[side], healedBy(data, state, side)];
  const mayAdvance = hiredBy(data, side).some((it) => prospectOf(data, it).openAdvances.length);
  const advanceText = advance ? told("after_gains", advance) : say("after_give");
  const healText = healed ? told("after_heals", healed) : say("after_heal");
  /** @param {FighterMark | null} chosen */
  const props = (chosen) => ({ ...OPENS, class: chosen ? "button" : "button primary" });
  return h(
    "div",
    { class: `choices side-${side}`, role: "group", "aria-label": data.sides[side].name },
    h("b", {}, data.sides[side].name),
    atRisk(data, state, side).map((number) => cutRow(state, number)),
    mayAdvance && plainButton(advanceText, () => askWhoAdvances(side), props(advance)),
    healable(data, state, side).length > 0 &&
      plainButton(healText, () => askWhatHeals(side), props(healed)),
  );
}

/** @param {string} label @param {FighterMark} pick */
const told = (label, { number, mark }) => say(label, { name: fighterName(number), mark });

/** @param {State} state @param {number} number */
function cutText(state, number) {
  const mark = scarOf(data, state, number);
  return told(mark ? "after_gains" : "after_unscarred", { number, mark: mark ?? "" });
}

/** @param {State} state @param {number} number */
function cutRow(state, number) {
  const [cut, name] = [cutFor(data, state, number), fighterName(number)];
  const own = () => askForARealCard(number);
  if (cut) {
    const card = cut.card !== null && playingCard(cut.card);
    return h("div", { class: "cut" }, card, plainButton(cutText(state, number), own, OPENS));
  }
  const draw = () =>
    change(
      (after) => cutText(after, number),
      (now) => cutTheDeck(data, now, number),
    );
  return h(
    "div",
    { class: "cut" },
    plainButton(say("after_cut", { name }), draw, { class: "button primary" }),
    plainButton(say("after_real_card"), own, OPENS),
  );
}

/** @param {number} side @param {string} title @param {[unknown, () => void][]} choices */
function ask(side, title, choices) {
  const buttons = choices.map(([text, choose]) => plainButton(text, choose));
  openSheet({
    title,
    side,
    holds: () => current().over,
    view: () => h("div", { class: "choices" }, buttons),
  });
}

/** @param {number} number */
function askForARealCard(number) {
  /** @param {number | null} suit */
  const choose = (suit) =>
    closing(() =>
      change(
        (after) => cutText(after, number),
        (now) => withCut(data, now, number, suit),
      ),
    );
  const { bySuit } = prospectOf(data, number);
  /** @type {[unknown, () => void][]} */
  const scarring = (data.campaign?.cuts ?? []).map((cards, suit) => [
    [cards, " ", h("small", {}, bySuit[suit] ?? say("after_no_scar"))],
    choose(suit),
  ]);
  const other = [say("after_other_card"), " ", h("small", {}, say("after_no_scar"))];
  ask(data.fighters[number].side, say("after_cut", { name: fighterName(number) }), [
    ...scarring,
    [other, choose(null)],
  ]);
}

/** @param {number} side @param {"advance" | "heals"} field @param {FighterMark | null} pick */
function choosing(side, field, pick) {
  const label = pick
    ? told(field === "heals" ? "after_heals" : "after_gains", pick)
    : `${data.sides[side].name}: ${say("after_none")}`;
  return closing(() => change(label, (now) => withAftermath(now, side, { [field]: pick })));
}

/** @param {number} side */
function askWhoAdvances(side) {
  const rules = data.campaign?.advances[side] ?? {};
  /** @param {number} number */
  const askWhich = (number) =>
    ask(
      side,
      say("after_advance_for", { name: fighterName(number) }),
      prospectOf(data, number).openAdvances.map((mark) => [
        [mark, " ", h("small", {}, rules[mark])],
        choosing(side, "advance", { number, mark }),
      ]),
    );
  /** @type {[unknown, () => void][]} */
  const models = hiredBy(data, side)
    .filter((number) => prospectOf(data, number).openAdvances.length)
    .map((number) => [fighterName(number), () => askWhich(number)]);
  ask(side, say("after_give"), [...models, [say("after_none"), choosing(side, "advance", null)]]);
}

/** @param {number} side */
function askWhatHeals(side) {
  /** @type {[unknown, () => void][]} */
  const scars = healable(data, current(), side).map((pick) => [
    `${fighterName(pick.number)}: ${pick.mark}`,
    choosing(side, "heals", pick),
  ]);
  ask(side, say("after_heal"), [...scars, [say("after_none"), choosing(side, "heals", null)]]);
}
