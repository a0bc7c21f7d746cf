// The crews of a deal once they are files: their game, their campaign and its result.

import { h } from "../../browser/dom.js";
import { goToRecord } from "./campaign.js";
import { recall, remember } from "./choices.js";
import { filesWithDrafts } from "./drafts.js";
import { unsavedNote } from "./fairness.js";
import { button } from "./fields.js";
import { addressOf, readFolder } from "./files.js";
import { gameView, savedFight } from "./game.js";
import { ask } from "./server.js";
import { oneAtATime, state } from "./state.js";

/**
 * @typedef {{files: string[], scenario: string, terrain: string, deal: string}} Dealt
 *   `deal` is the question that the crews were dealt for.
 * @typedef {{file: string, name: string, total: number | null, campaign: string | null}} Crew
 */

export const NEW_CAMPAIGN = "a new one";
const FIRST_CAMPAIGN = "Our games";

/**
 * @returns {{crews: Crew[], campaigns: {file: string, name: string}[],
 *   files: Record<string, string[]>}}
 */
const folder = () => /** @type {any} */ (state.folder);

/** @param {string[]} files */
const crewsOf = (files) => files.flatMap((file) => folder().crews.filter((it) => it.file === file));

/** @param {string} shelf @returns {Dealt | null} It is gone once either of its crews is. */
export function lastDealt(shelf) {
  const { last } = recall("deal", shelf);
  return Array.isArray(last?.files) && crewsOf(last.files).length === 2 ? last : null;
}

/** @param {string} from @param {string} to */
export function followRenamedCrew(from, to) {
  for (const shelf of folder().files.collection) {
    const last = lastDealt(shelf);
    const files = last?.files.map((file) => (file === from ? to : file));
    if (last) remember("deal", { last: { ...last, files } }, shelf);
  }
}

/** @param {string} shelf @returns {string} A campaign's file, `NEW_CAMPAIGN`, or nothing. */
export function chosenCampaign(shelf) {
  const { campaign } = recall("deal", shelf);
  return [NEW_CAMPAIGN, ...folder().files.campaign].includes(campaign) ? campaign : "";
}

/** A crew that is in a campaign stays there, and the other joins it.
 * @param {string} shelf @param {Dealt} dealt @param {string} wanted
 */
async function joinCampaign(shelf, { files }, wanted) {
  const crews = crewsOf(files);
  let campaign = crews.find((each) => each.campaign)?.campaign ?? wanted;
  const joining = crews.filter((each) => !each.campaign).map((each) => each.file);
  const busy = joining.find((file) => filesWithDrafts().includes(file));
  if (busy) throw new Error(`${busy} has unsaved changes. Open it, and save or undo them first.`);
  if (campaign === NEW_CAMPAIGN) {
    campaign = (await ask("start-campaign", { name: FIRST_CAMPAIGN, crews: joining })).file;
    remember("deal", { campaign }, shelf);
  } else if (joining.length) await ask("join-campaign", { campaign, crews: joining });
  await readFolder();
  return campaign;
}

const record = oneAtATime(
  async (/** @type {string} */ shelf, /** @type {() => Promise<Dealt>} */ keep) => {
    const dealt = await keep();
    const usual = folder().campaigns.find(({ name }) => name === FIRST_CAMPAIGN)?.file;
    const wanted = chosenCampaign(shelf) || usual || NEW_CAMPAIGN;
    const campaign = await joinCampaign(shelf, dealt, wanted);
    await goToRecord(campaign, dealt.files, dealt.scenario);
  },
);

/** @param {string} shelf @param {() => Promise<Dealt>} keep It saves the crews, unless they are. */
export function dealtGameView(shelf, keep) {
  const prepare = async () => {
    const [dealt, campaign] = [await keep(), chosenCampaign(shelf)];
    if (campaign) await joinCampaign(shelf, dealt, campaign);
    return savedFight(dealt.files, { scenario: dealt.scenario, terrain: dealt.terrain });
  };
  return gameView(
    prepare,
    "Each of these saves both crews in your folder. Recording the result also puts them in a campaign, which remembers your games.",
    button("Record the result", () => record(shelf, keep)),
  );
}

/** @param {string} shelf */
export function lastDealtView(shelf) {
  const dealt = lastDealt(shelf);
  if (!dealt) return null;
  const item = (/** @type {Crew} */ { file, name, total }) =>
    h("li", {}, h("a", { href: addressOf(file) }, name), total !== null && `${total} points`);
  return h(
    "section",
    { class: "advice deal" },
    h("h3", {}, `Your last deal${dealt.scenario && `, for ${dealt.scenario}`}`),
    h("ul", {}, crewsOf(dealt.files).map(item)),
    dealt.files.map(unsavedNote),
    dealtGameView(shelf, async () => dealt),
  );
}
