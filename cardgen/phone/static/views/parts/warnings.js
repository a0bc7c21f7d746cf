// Saying that a deed is against the rules, and leaving the last word to the player.

import { h } from "../../../../browser/dom.js";
import { objectionsTo } from "../../game/turn.js";
import { data } from "../../session/data.js";
import { plays } from "../../session/seat.js";
import { current } from "../../session/store.js";
import { say } from "../../session/words.js";
import { mainButton, sideOfFighter } from "./controls.js";
import { closing, openSheet } from "./dialog.js";
import { fighterName } from "./summary.js";

/**
 * @param {number} by @param {import("../../game/turn.js").DeedKind | null} deed
 * @param {() => unknown} goOn
 */
export function unlessWarned(by, deed, goOn) {
  const { active, round } = current();
  const side = sideOfFighter(by);
  const objections = deed ? objectionsTo(data, current(), by, deed) : [];
  if (deed && deed !== "turn" && !plays(side)) objections.unshift("not_yours");
  if (!objections.length) return goOn();
  const names = { name: fighterName(by), other: active === null ? "" : fighterName(active) };
  openSheet({
    title: names.name,
    side,
    holds: () => current().round === round,
    view: () => objections.map((each) => h("p", { class: "alert" }, say(`warn_${each}`, names))),
    footer: () => mainButton(say("warn_go_on"), closing(goOn)),
  });
}
