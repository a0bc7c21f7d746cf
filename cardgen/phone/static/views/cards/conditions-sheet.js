// Every condition that the rules know, since a card has boxes only for the likely ones.

/** @import {Condition} from "../../rules/types.js" */
import { h } from "../../../../browser/dom.js";
import { isStanding, levelOf, modelOf } from "../../game/state.js";
import { data } from "../../session/data.js";
import { current } from "../../session/store.js";
import { sideOfFighter, tickBox } from "../parts/controls.js";
import { openSheet } from "../parts/dialog.js";
import { fighterName } from "../parts/summary.js";
import { markCondition } from "./marking.js";

/** @param {number} number */
export function openConditionsSheet(number) {
  /** @param {Condition} condition */
  const row = ({ name, text, levels }) => {
    const held = levelOf(current(), number, name);
    const boxes = Array.from({ length: levels }, (_, below) =>
      tickBox(
        levels > 1 ? `${name} ${below + 1}` : name,
        held > below,
        () => markCondition(number, name, held > below ? below : below + 1),
        levels > 1 && below + 1,
      ),
    );
    return h("li", {}, h("div", { class: "condition" }, h("b", {}, name), boxes), h("p", {}, text));
  };
  const open = data.conditions.filter(({ name }) => !modelOf(data, number).immune.includes(name));
  openSheet({
    title: fighterName(number),
    side: sideOfFighter(number),
    holds: () => isStanding(current(), number),
    view: () => h("ul", { class: "rows all-conditions" }, open.map(row)),
  });
}
