// Two even crews dealt from a collection.

import { h } from "../../browser/dom.js";
import { choiceIn, oneOf, recall, remember } from "./choices.js";
import {
  chosenCampaign,
  dealtGameView,
  lastDealt,
  lastDealtView,
  NEW_CAMPAIGN,
} from "./dealt-game.js";
import { filesWithDrafts } from "./drafts.js";
import { scenarioChoices, TERRAINS, waiting } from "./fairness.js";
import { button, selectField } from "./fields.js";
import { readFolder } from "./files.js";
import { inWords } from "./problems.js";
import { ask, asker } from "./server.js";
import { state, update } from "./state.js";

/** @typedef {{name: string, count: number}[]} Hired */
/** @typedef {{name: string, total: number, hired: Hired}} Crew */
/** @typedef {{crews: Crew[], budget: string, problems: any[]}} Result */
/**
 * @typedef {{shelf: string, budget: string, isLoose: boolean, faction: string}} Wanted
 *   A budget that `isLoose` was not typed, and gives way to one that the shelf can fill.
 */

const SEEDS = 100_000;
const askDeal = asker("deal", update);
let dealt = { wanted: "", seed: 0 };

/** @param {Hired} hired */
export const namesOf = (hired) =>
  hired.map(({ name, count }) => (count > 1 ? `${name} ×${count}` : name)).join(", ");

/** @param {Wanted} wanted */
export function deal(wanted) {
  dealt = { wanted: JSON.stringify(wanted), seed: Math.ceil(Math.random() * SEEDS) };
  update();
}

/** @param {{games: number | null}} campaign */
const hasGames = ({ games }) => Boolean(games);

/** @param {Crew} crew */
const crewView = ({ name, total, hired }) =>
  h("li", {}, h("span", {}, h("b", {}, `${name}, ${total} points: `), namesOf(hired)));

/**
 * @param {Wanted} wanted
 * @param {string[]} factions All of the collection's.
 */
export function dealView(wanted, factions) {
  const { shelf, budget, isLoose, faction } = wanted;
  if (dealt.wanted !== JSON.stringify(wanted)) return lastDealtView(shelf);
  const folder = /** @type {any} */ (state.folder);
  const chosen = recall("deal", shelf);
  const choice = (/** @type {string} */ key, value = "") => choiceIn("deal", key, value, shelf);
  const rivals = faction ? factions.filter((each) => each !== faction) : [];
  const scenarios = scenarioChoices(folder);
  const scenario = oneOf(scenarios, chosen.scenario);
  const [rival, terrain] = [oneOf(["", ...rivals], chosen.rival), oneOf(TERRAINS, chosen.terrain)];
  const sides = [faction, rival];
  const question = { shelf, budget, isLoose, factions: sides, scenario, terrain, seed: dealt.seed };
  const answer = askDeal(question);
  const { result } = /** @type {{result?: Result}} */ (answer);
  const keep = async () => {
    const [asked, kept] = [JSON.stringify(question), lastDealt(shelf)];
    if (kept?.deal === asked) return kept;
    const order = { shelf, budget: result?.budget, crews: result?.crews, taken: filesWithDrafts() };
    const last = { files: (await ask("dealt", order)).files, scenario, terrain, deal: asked };
    remember("deal", { last }, shelf);
    await readFolder();
    return last;
  };
  const campaigns = [["", "none"], NEW_CAMPAIGN, ...folder.files.campaign];
  return h(
    "section",
    { class: "advice deal" },
    h("h3", {}, result ? `A game of ${result.budget} points a side` : "A game"),
    h(
      "div",
      { class: "row" },
      rivals.length > 0 &&
        selectField("Against", choice("rival", rival), [["", faction], ...rivals]),
      selectField("Scenario", choice("scenario", scenario), scenarios),
      selectField("Terrain", choice("terrain", terrain), TERRAINS),
      selectField("Campaign", choice("campaign", chosenCampaign(shelf)), campaigns),
      button("Deal again", () => deal(wanted)),
    ),
    result ? h("ul", {}, result.crews.map(crewView)) : waiting(/** @type {any} */ (answer)),
    result?.problems.map((each) => h("p", { class: "problem warning" }, inWords(each))),
    folder.campaigns.some(hasGames) &&
      h(
        "p",
        { class: "problem note" },
        "A deal makes new crews, with no scars or advances. To play your old crews again, open their campaign from the front page.",
      ),
    result && dealtGameView(shelf, keep),
  );
}
