// Ties a card's printed boxes to the game: damage, the scale, conditions and uses.

import { all } from "../../../../browser/dom.js";
import { isStanding, levelOf, modelOf } from "../../game/state.js";
import { data } from "../../session/data.js";
import { markCondition, markDamage, markUses } from "./marking.js";

/** Listens to the card's boxes, and returns a function that shows a state in them. */
export function tiedBoxes(card, number) {
  // A browser that wakes a sleeping tab would otherwise put its own old ticks back.
  for (const input of all("input", card)) input.setAttribute("autocomplete", "off");
  const counts = all("[data-track], [data-condition], [data-uses]", card).map((group) =>
    tiedCount(all("input", group), countIn(group.dataset, number)),
  );
  const markers = all("[data-scale]", card).map((box) => tiedMarker(box, number));
  return (state) => {
    for (const show of [...counts, ...markers]) show(state);
  };
}

// Damage can still be changed on a model that is Out, since it may have been a slip.
function countIn({ track, condition, uses }, number) {
  if (track) {
    const name = track === "figures" ? "body" : track;
    return {
      read: (state) => state.fighters[number][name],
      mark: (value) => markDamage(number, name, value),
      isOpen: (state) => !state.fighters[number].waiting,
    };
  }
  const isOpen = (state) => isStanding(state, number);
  if (condition) {
    return {
      read: (state) => levelOf(state, number, condition),
      mark: (value) => markCondition(number, condition, value),
      isOpen,
    };
  }
  const place = modelOf(data, number).actions.findIndex((action) => action.key === uses);
  return {
    read: (state) => state.fighters[number].spent[place],
    mark: (value) => markUses(number, place, value),
    isOpen,
  };
}

// Ticking a box ticks those before it, and clearing one clears those after it.
function tiedCount(inputs, { read, mark, isOpen }) {
  for (const input of inputs) {
    const clears = () => input.type === "checkbox" && !input.checked;
    input.addEventListener("change", () => mark(Number(input.value) - (clears() ? 1 : 0)));
  }
  return (state) => {
    for (const input of inputs) {
      input.disabled = !isOpen(state);
      if (input.type === "checkbox") input.checked = Number(input.value) <= read(state);
      else input.value = read(state);
    }
  };
}

// A marker stands on one step of the scale, or on none.
function tiedMarker(box, number) {
  const [track, step] = [box.dataset.scale, Number(box.value)];
  box.addEventListener("change", () => markDamage(number, track, box.checked ? step : 0));
  return (state) => {
    box.disabled = state.fighters[number].waiting;
    box.checked = state.fighters[number][track] === step;
  };
}
