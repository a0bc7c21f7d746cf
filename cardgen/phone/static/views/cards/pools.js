// Shows each of a card's pools as the dice now are.

import { all, element } from "../../../../browser/dom.js";
import { handOf, isStanding, modelOf } from "../../game/state.js";
import { data } from "../../session/data.js";
import { say } from "../../session/words.js";

/** Says which faces count, or nothing if they all do. */
export function facesThatCount({ ignoresOdd, ignoresEven }) {
  if (ignoresOdd && ignoresEven) return say("none_count");
  return ignoresOdd ? say("evens_count") : ignoresEven ? say("odds_count") : "";
}

/** Returns a function that shows a state in the card's pools. `fresh` is a state with no marks. */
export function tiedPools(card, number, fresh) {
  const { pools } = modelOf(data, number);
  const shown = all("[data-pool]", card).map((pool) => {
    const note = element("small", { class: "faces" });
    pool.append(note);
    return { pool, note, place: pools.findIndex((each) => each.key === pool.dataset.pool) };
  });
  return (state) => {
    for (const { pool, note, place } of shown) {
      const printed = handOf(data, fresh, number, place);
      const hand = isStanding(state, number) ? handOf(data, state, number, place) : printed;
      const die = pool.querySelector(".die");
      pool.querySelector(".strength").textContent = hand.strength;
      die.className = `die d${hand.skill}`;
      die.textContent = `d${hand.skill}`;
      die.classList.toggle("idle", hand.ignoresOdd && hand.ignoresEven);
      note.textContent = facesThatCount(hand);
      // The styles then hide the figures that were worked out for the printed pool.
      const isChanged = JSON.stringify(hand) !== JSON.stringify(printed);
      pool.closest(".stat, .action").classList.toggle("is-changed", isChanged);
    }
  };
}
