// The way to a first game, at the top of the front page until one has been recorded.

import { h } from "../../browser/dom.js";
import { lastDealt } from "./dealt-game.js";
import { button } from "./fields.js";
import { addressOfShelf, goTo, NEW_FIGURES } from "./files.js";
import { state } from "./state.js";

const STEPS = [
  "List your figures, and they get their cards.",
  "Have two even crews dealt from them.",
  "Print the game or share it with phones, and then record the result.",
];

/** @param {{file: string, name: string}[]} shelves @returns {[number, string, string]} */
function nextStep(shelves) {
  const dealtFrom = shelves.find(({ file }) => lastDealt(file));
  if (dealtFrom) return [2, "Back to your game", addressOfShelf(dealtFrom.file)];
  if (!shelves.length) return [0, "List your figures", NEW_FIGURES];
  return [1, `Go to ${shelves[0].name}`, addressOfShelf(shelves[0].file)];
}

export function firstGameView() {
  const { shelves, campaigns } = /** @type {any} */ (state.folder);
  if (campaigns.some((/** @type {{games: number | null}} */ { games }) => games !== 0)) return null;
  const [step, label, address] = nextStep(shelves);
  const item = (/** @type {string} */ words, /** @type {number} */ place) =>
    h("li", { "aria-current": place === step && "step" }, words);
  return h(
    "section",
    { class: "first-game" },
    h("h3", {}, "From a box of figures to a game"),
    h("ol", {}, STEPS.map(item)),
    button(label, () => goTo(address), { class: "primary" }),
  );
}
