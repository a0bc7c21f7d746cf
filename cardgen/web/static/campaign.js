// A campaign's page: recording a game, the standings, and every game so far.

/** @import {Form, Offers, Side} from "./game-form.js" */
import { h } from "../../browser/dom.js";
import { downloadFrom, pdfName } from "./download.js";
import { filesWithDrafts } from "./drafts.js";
import { unsavedNote, waiting } from "./fairness.js";
import { button, selectField } from "./fields.js";
import { addressOfCampaign, goTo, readFolder } from "./files.js";
import { gameView, savedFight } from "./game.js";
import { blankSide, gameForm, scenarioOf } from "./game-form.js";
import { problemsInSheet } from "./problems.js";
import { ask, asker } from "./server.js";
import { oneAtATime, state, update } from "./state.js";

/**
 * @typedef {{number: number, stamp: string, date: string, scenario: string, title: string,
 *   sides: (Side & {outcome: string})[], told: string[], sent?: string, cut?: string[][]}} Game
 * @typedef {{name: string, problems: any[], today: string, members: string[],
 *   names: Record<string, string>, scenarios: [string, string][], deck: Offers["deck"],
 *   suits: string[],
 *   standings: Record<string, any>[], games: Game[], waiting: Game[]}} Campaign
 * @typedef {{file: string, name: string, campaign: string | null}} Crew
 */

const COLUMNS = ["Played", "Won", "Drawn", "Lost", "Points"];
const askCampaign = asker("campaign", update);
/** @type {{file: string, known?: Campaign, form?: Form, twin?: string, isBusy?: boolean,
 *   played?: {crews: string[], scenario: string}}} */
let page = { file: "" };

/** @returns {{stamp: string, crews: Crew[]}} */
const folder = () => /** @type {any} */ (state.folder);

/** Two crews of one name are told apart by their files. @param {string} file */
export function nameOf(file) {
  const { crews } = folder();
  const name = crews.find((each) => each.file === file)?.name ?? page.known?.names[file] ?? file;
  return crews.some((each) => each.name === name && each.file !== file)
    ? `${name} (${file})`
    : name;
}

/** Opens a campaign on the form for one game. @param {string} file @param {string[]} crews */
export function goToRecord(file, crews, scenario = "") {
  page = { file, played: { crews, scenario } };
  return goTo(addressOfCampaign(file));
}

/** @param {string} file */
export function campaignView(file) {
  if (page.file !== file) page = { file };
  const answer = /** @type {any} */ (askCampaign({ campaign: file }, folder().stamp));
  // The last answer stays up while the next is fetched, so that the form keeps its place.
  page.known = answer.result ?? page.known;
  const campaign = page.known;
  const body = campaign?.games && [
    campaign.waiting.filter((each) => each.sent !== page.form?.sent).map(offer),
    recordingView(campaign),
    standingsView(campaign),
    gamesView(campaign),
    joiningView(),
  ];
  return h(
    "main",
    { class: "welcome campaign" },
    h("h1", {}, campaign?.name ?? file),
    h(
      "div",
      { class: "sheet" },
      (answer.error || !campaign) && waiting(answer),
      campaign && problemsInSheet(campaign.problems),
      campaign && !body && h("p", {}, `Mend ${file} in a text editor, and this page will follow.`),
      body,
    ),
  );
}

/** @param {Game} game @param {Partial<Form>} more */
function takeUp({ date, scenario, sides, cut = [[], []] }, more) {
  const cuts = cut.map((names) => Object.fromEntries(names.map((it) => [it, "cut on the phone"])));
  page = {
    ...page,
    form: { date, scenario, sides: structuredClone(sides), cuts, ...more },
    twin: "",
  };
  update({ notice: "" });
  document.getElementById("recording")?.scrollIntoView();
}

/** @param {Game} game */
const scoreLine = ({ sides }) =>
  sides.map(({ crew, score, outcome }, place) => [
    place > 0 && ", ",
    h(outcome === "won" ? "b" : "span", {}, `${nameOf(crew)} ${score}`),
  ]);

/** @param {Game} game */
function offer(game) {
  const discard = () =>
    confirm("Stop offering this result?") && change("discard-result", { sent: game.sent });
  return h(
    "p",
    { class: "row offer", key: game.sent },
    h("span", {}, `The phones finished a game on ${game.date}: `, scoreLine(game), "."),
    button("Use this result", () => takeUp(game, { sent: game.sent }), { class: "primary" }),
    button("Discard", discard),
  );
}

const change = oneAtATime(async (/** @type {string} */ route, /** @type {object} */ body) => {
  await ask(route, { campaign: page.file, ...body });
  if (route === "remove-game" && page.form?.number) page.form = undefined;
  state.notice = "";
  await readFolder();
});

const record = oneAtATime(async (/** @type {Form} */ form, /** @type {boolean} */ isAnother) => {
  const game = { ...form, scenario: scenarioOf(page.file, form) };
  const { number, stamp, sent } = form;
  Object.assign(page, { isBusy: true, twin: "" });
  update({ notice: "" });
  try {
    const done = await ask("record", { campaign: page.file, game, number, stamp, sent, isAnother });
    if (page.form === form) page.form = blankForm(form.sides.map((each) => each.crew));
    state.notice = `Game ${done.number} is ${number ? "corrected" : "recorded"}. Its marks are now on the cards.`;
    await readFolder();
  } catch (/** @type {any} */ error) {
    if (!error.isRecorded) throw error;
    page.twin = error.message;
  } finally {
    page.isBusy = false;
    update();
  }
});

/** @param {string[]} wanted Two crews, which are kept if they are still in the campaign. @returns {Form} */
function blankForm(wanted) {
  const { members, today } = /** @type {Campaign} */ (page.known);
  const crews = [...new Set([...wanted.filter((each) => members.includes(each)), ...members])];
  return { date: today, scenario: null, sides: crews.slice(0, 2).map(blankSide), cuts: [{}, {}] };
}

/** @param {Campaign} campaign */
function recordingView({ members, scenarios, deck, suits }) {
  const isGone = (/** @type {Side} */ { crew }) =>
    !folder().crews.some(({ file }) => file === crew);
  const isStale = !page.form?.number && page.form?.sides.some(isGone);
  if (!page.form || page.form.sides.length < 2 || isStale) {
    const { crews = [], scenario: played } = page.played ?? {};
    const written = played && scenarios.find(([, name]) => name === played)?.[0];
    page = { ...page, form: { ...blankForm(crews), scenario: written ?? null }, played: undefined };
  }
  const [form, { file, isBusy, twin }] = [/** @type {Form} */ (page.form), page];
  if (form.sides.length < 2) return h("p", {}, "A game needs two crews. Add them below.");
  const files = [...new Set([...members, ...form.sides.map((each) => each.crew)])];
  /** @type {Offers} */
  const offers = { crews: files.map((each) => [each, nameOf(each)]), scenarios, deck, suits };
  const cancel = () => {
    page = { ...page, form: undefined, twin: "" };
    update();
  };
  const label = form.number ? "Save the correction" : "Record the game";
  const [ours, rival] = form.sides.map((each) => each.crew);
  const scenario = Object.fromEntries(scenarios)[scenarioOf(file, form)] ?? "";
  const prepare = () => savedFight([ours, rival], { scenario });
  return [
    h("h3", { id: "recording" }, form.number ? `Correct game ${form.number}` : "Record a game"),
    gameForm(file, form, offers),
    twin && h("p", { class: "problem warning" }, twin),
    h(
      "div",
      { class: "row" },
      button(isBusy ? ["Forecasting… ", h("progress")] : label, () => record(form, false), {
        class: "primary",
      }),
      twin && button("It is another game", () => record(form, true)),
      (form.number || form.sent) && button("Cancel", cancel),
    ),
    !form.number && [
      h("h3", {}, "Their next game"),
      [ours, rival].map(unsavedNote),
      gameView(prepare, "With the scenario above, and every mark that has been recorded."),
    ],
  ];
}

const download = oneAtATime(() =>
  downloadFrom("chronicle", { campaign: page.file }, pdfName(page.file)),
);

/** @param {Campaign} campaign */
function standingsView({ standings }) {
  const heads = ["Crew", ...COLUMNS].map((each) => h("th", { scope: "col" }, each));
  const rows = standings.map((each) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, `${each.rank}. ${each.crew}`),
      COLUMNS.map((column) => h("td", {}, each[column.toLowerCase()])),
    ),
  );
  return (
    standings.length > 0 && [
      h("h3", {}, "Standings"),
      h("div", { class: "results scroll" }, h("table", {}, h("tr", {}, heads), rows)),
      h("p", {}, button("Download the chronicle", download)),
    ]
  );
}

/** @param {Campaign} campaign */
function gamesView({ games }) {
  /** @param {Game} game */
  const item = (game) => {
    const { number, stamp, date, title, told } = game;
    const question = `Delete game ${number}? Its scars and advances go with it.`;
    const remove = () => confirm(question) && change("remove-game", { number, stamp });
    return h(
      "li",
      { key: number },
      h(
        "span",
        {},
        h("small", {}, [`Game ${number}`, date, title].filter(Boolean).join(" · ")),
        h("span", {}, scoreLine(game)),
        told.map((line) => h("small", {}, line)),
      ),
      button("Correct", () => takeUp(game, { number, stamp }), {
        "aria-label": `Correct game ${number}`,
      }),
      button("Delete", remove, { "aria-label": `Delete game ${number}` }),
    );
  };
  return (
    games.length > 0 && [
      h("h3", {}, "Games"),
      h("ol", { class: "played" }, games.toReversed().map(item)),
    ]
  );
}

/** Those with unsaved work are left out, since joining writes to a crew's file. */
export const freeCrews = () =>
  folder().crews.filter((each) => !each.campaign && !filesWithDrafts().includes(each.file));

let joining = "";

function joiningView() {
  const crews = freeCrews().map(({ file }) => [file, nameOf(file)]);
  if (!crews.length) return null;
  const value = crews.some(([file]) => file === joining) ? joining : crews[0][0];
  const set = (/** @type {string} */ next) => {
    joining = next;
    update();
  };
  return [
    h("h3", {}, "More crews"),
    h(
      "div",
      { class: "row joining" },
      selectField("Crew to add", { value, set }, crews),
      button("Add it", () => change("join-campaign", { crews: [value] })),
    ),
    h("p", { class: "hint" }, `This adds a line for the campaign to ${value}.`),
  ];
}
