// Keeps each crew's overview, and each card, in step with the game.

import { all, element, h, render } from "../../../../browser/dom.js";
import { aurasOpenTo, blankGame, isStanding, modelOf } from "../../game/state.js";
import { data } from "../../session/data.js";
import { isMarkedHere } from "../../session/seat.js";
import { subscribe } from "../../session/store.js";
import { say } from "../../session/words.js";
import { cardOf } from "../parts/places.js";
import { fighterName, fighterSummary, stateChips } from "../parts/summary.js";
import { tiedBoxes } from "./boxes.js";
import { openConditionsSheet } from "./conditions-sheet.js";
import { openDamageSheet } from "./damage-sheet.js";
import { markAura, markOut, markSummoned } from "./marking.js";
import { tiedPools } from "./pools.js";

export function startTracking() {
  const fresh = blankGame(data);
  const parts = [
    ...all(".side").map(tiedOverview),
    ...data.fighters.map(({ number }) => tiedCard(number, fresh)),
  ];
  let touched = null;
  document.addEventListener("click", (event) => {
    touched = event.target.closest(".card :is(input, button), .overview li");
  });
  subscribe((state) => {
    // Chips and notes change the height of all above, but a box must stay under the finger.
    const anchor = isOnScreen(touched) ? touched : all(".overview, .card").find(isOnScreen);
    const top = anchor?.getBoundingClientRect().top;
    for (const show of parts) show(state);
    if (anchor?.offsetParent) window.scrollBy(0, anchor.getBoundingClientRect().top - top);
  });
}

function isOnScreen(node) {
  const box = node?.getBoundingClientRect();
  return box?.bottom > 0 && box.top < window.innerHeight;
}

function tiedOverview(section) {
  const side = Number(section.dataset.side);
  const overview = element("nav", { class: "overview", "aria-label": data.sides[side].name });
  section.querySelector(".jump").replaceWith(overview);
  const row = (state, number) =>
    h(
      "li",
      { class: isStanding(state, number) ? "" : "is-away" },
      h("a", { href: `#fighter-${number}` }, fighterSummary(state, number)),
      quickButton(state, number),
    );
  const fighters = data.fighters.filter((each) => each.side === side);
  return (state) => {
    const rows = fighters.map(({ number }) => row(state, number));
    render(overview, h("ul", { class: "rows" }, rows));
  };
}

// It stays the same element whatever it offers, so that it keeps the keyboard's focus.
function quickButton(state, number) {
  const button = (words, props) =>
    h(
      "button",
      { class: "button quick", ...props },
      say(words),
      h("span", { class: "unseen" }, ` ${fighterName(number)}`),
    );
  const { out, waiting } = state.fighters[number];
  if (!isMarkedHere(data.fighters[number].side) && !waiting) {
    return button("mark_out", {
      "aria-pressed": String(out),
      onclick: () => markOut(number, !out),
    });
  }
  if (isStanding(state, number)) {
    return button("mark", { "aria-haspopup": "dialog", onclick: () => openDamageSheet(number) });
  }
  if (modelOf(data, number).summoned) {
    return button("summon_it", { onclick: () => markSummoned(number, true) });
  }
  return button("mark", { "aria-disabled": "true" });
}

function tiedCard(number, fresh) {
  const card = cardOf(number);
  const marks = card.querySelector(".marks");
  const [chips, head, extras] = ["card-state", "marks-head", "marks-extras"].map((name) =>
    element("div", { class: name }),
  );
  card.querySelector(".banner").after(chips);
  marks.prepend(head);
  marks.append(extras);
  const [showBoxes, showPools] = [tiedBoxes(card, number), tiedPools(card, number, fresh)];
  return (state) => {
    const { out, waiting } = state.fighters[number];
    card.classList.toggle("is-out", out);
    card.classList.toggle("is-waiting", waiting);
    card.classList.toggle("is-elsewhere", !isMarkedHere(data.fighters[number].side));
    showBoxes(state);
    showPools(state);
    render(chips, stateChips(state, number));
    render(head, [fighterSummary(state, number), quickButton(state, number)]);
    render(extras, [
      moreButton(state, number),
      auraBoxes(state, number),
      sendBackButton(state, number),
    ]);
  };
}

function moreButton(state, number) {
  const onclick = () => openConditionsSheet(number);
  const props = { class: "button more", "aria-haspopup": "dialog", onclick };
  return h("button", { ...props, disabled: !isStanding(state, number) }, say("all_conditions"));
}

function auraBoxes(state, number) {
  const auraBox = (aura) =>
    h(
      "label",
      { class: "aura" },
      h(
        "span",
        { class: "box" },
        h("input", {
          type: "checkbox",
          autocomplete: "off",
          checked: aura.ticked,
          onchange: (event) => markAura(number, aura, event.target.checked),
        }),
        h("span"),
      ),
      say("in_aura", {
        condition: aura.condition,
        inches: aura.range,
        from: fighterName(aura.from),
      }),
    );
  return isStanding(state, number) ? aurasOpenTo(data, state, number).map(auraBox) : [];
}

function sendBackButton(state, number) {
  const sendBack = () => {
    markSummoned(number, false);
    cardOf(number).querySelector(".quick").focus();
  };
  return (
    modelOf(data, number).summoned &&
    isStanding(state, number) &&
    h("button", { class: "button", onclick: sendBack }, say("send_back"))
  );
}
