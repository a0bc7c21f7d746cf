// Two even crews dealt from a collection, and their game.

import { h } from "../../browser/dom.js";
import { filesWithDrafts } from "./drafts.js";
import { scenarioChoices, waiting } from "./fairness.js";
import { button, choicesIn, selectField } from "./fields.js";
import { gameView } from "./game.js";
import { inWords } from "./problems.js";
import { ask, asker } from "./server.js";
import { state, update } from "./state.js";

/** @typedef {{name: string, count: number}[]} Hired */
/** @typedef {{name: string, total: number, hired: Hired}} Crew */
/** @typedef {{shelf: string, budget: string, faction: string}} Wanted */

const SEEDS = 100_000;
const askDeal = asker("deal", update);
const chosen = { scenario: "", rival: "", paper: "" };
const choice = choicesIn(chosen);
let dealt = { wanted: "", seed: 0 };

/** @param {Hired} hired */
export const namesOf = (hired) =>
  hired.map(({ name, count }) => (count > 1 ? `${name} ×${count}` : name)).join(", ");

/** @param {Wanted} wanted */
export function deal(wanted) {
  dealt = { wanted: JSON.stringify(wanted), seed: Math.ceil(Math.random() * SEEDS) };
  update();
}

/** @param {Crew} crew */
const crewView = ({ name, total, hired }) =>
  h("li", {}, h("span", {}, h("b", {}, `${name}, ${total} points: `), namesOf(hired)));

/**
 * @param {Wanted} wanted
 * @param {string[]} factions All of the collection's.
 */
export function dealView(wanted, factions) {
  if (dealt.wanted !== JSON.stringify(wanted)) return null;
  const { shelf, budget, faction } = wanted;
  const folder = /** @type {any} */ (state.folder);
  const rivals = faction ? factions.filter((each) => each !== faction) : [];
  const sides = [faction, rivals.includes(chosen.rival) ? chosen.rival : ""];
  const { scenario, paper } = chosen;
  const answer = askDeal({ shelf, budget, factions: sides, scenario, seed: dealt.seed });
  const { result } = /** @type {{result?: {crews: Crew[], problems: any[]}}} */ (answer);
  const prepare = async () => {
    const fight = await ask("dealt", {
      shelf,
      budget,
      crews: result?.crews,
      taken: filesWithDrafts(),
    });
    return { ...fight, scenario, print: { paper } };
  };
  const papers = [["", "as usual"], ...folder.formats.crew.keys.print.keys.paper.choices];
  return h(
    "section",
    { class: "advice deal" },
    h("h3", {}, "A game from this collection"),
    h(
      "div",
      { class: "row" },
      rivals.length > 0 && selectField("Against", choice("rival"), [["", faction], ...rivals]),
      selectField("Scenario", choice("scenario"), scenarioChoices(folder)),
      selectField("Paper", choice("paper"), papers),
      button("Deal again", () => deal(wanted)),
    ),
    result ? h("ul", {}, result.crews.map(crewView)) : waiting(/** @type {any} */ (answer)),
    result?.problems.map((each) => h("p", { class: "problem warning" }, inWords(each))),
    result && gameView(prepare, "Printing the game also saves both crews in your folder."),
  );
}
