// How the crew fares against another in the folder: a forecast, advice, duels and a replay.

import { h } from "../../browser/dom.js";
import { choiceIn, oneOf, recall, remember } from "./choices.js";
import { order } from "./download.js";
import { filesWithDrafts } from "./drafts.js";
import { button, selectField } from "./fields.js";
import { rulesAgainst, rulesQuestion } from "./fight-rules.js";
import { addressOf, goTo, requireSettled } from "./files.js";
import { gameView } from "./game.js";
import { asker } from "./server.js";
import { newId, state, update } from "./state.js";
import { edit } from "./store.js";

export const TERRAINS = ["scattered", "open", "dense"];
const SIDES = ["first", "second"];
const MOST_UNFOLDED = 8;
const askRoughly = asker("matchup", update);
const askFinely = asker("matchup", update);
const extras = {
  advice: asker("advice", update),
  rivalAdvice: asker("rival-advice", update),
  replay: asker("rounds", update),
  league: asker("league", update),
};
// These take seconds, so each is worked out only for the fight for which its button was pressed.
const wantedFor = {};

export function fairnessView() {
  const others = state.folder.files.crew.filter((file) => file !== state.file);
  if (!others.length)
    return h(
      "div",
      { class: "sheet full" },
      h("p", {}, "Make a second crew in this folder to see how they match up."),
    );
  const chosen = recall("fairness");
  const [rival, terrain] = [oneOf(others, chosen.rival), oneOf(TERRAINS, chosen.terrain)];
  const { file, text, folder, trouble, queue } = state;
  const scenarios = scenarioChoices(folder);
  const scenario = oneOf(scenarios, chosen.scenario);
  const side = oneOf(SIDES, scenario && chosen.side);
  const fightRules = rulesAgainst(rival);
  const fight = { file, text, rival, terrain, scenario, side, fightRules };
  const rough = queue.length ? {} : askRoughly({ ...fight, isRough: true }, folder.stamp, trouble);
  const fine = rough.result ? askFinely(fight, folder.stamp, trouble) : {};
  const choice = (key, value) => choiceIn("fairness", key, value);
  return h(
    "div",
    { class: "sheet full" },
    h(
      "div",
      { class: "row" },
      selectField("Against", choice("rival", rival), others),
      selectField("Terrain", choice("terrain", terrain), TERRAINS),
      selectField("Scenario", choice("scenario", scenario), scenarios),
      scenario !== "" && selectField("Your side", choice("side", side), SIDES),
    ),
    unsavedNote(rival),
    rulesQuestion(rival, rough.error),
    !rough.error?.needsRules &&
      gameView(() => settled(fight), "All that both players need, on the Print tab's paper."),
    fine.error && waiting(fine),
    rough.result
      ? report(fine.result ?? rough.result, Boolean(fine.result), fight)
      : waiting(rough),
  );
}

async function settled(fight) {
  await requireSettled("Nothing was downloaded.");
  return { ...fight, ...order() };
}

export function scenarioChoices({ builtIn, files }) {
  const [first, ...stock] = builtIn.scenario;
  return [
    ["", "none"],
    [first, `${first} (play this first)`],
    ...[...stock, ...files.scenario].map((name) => [name, name]),
  ];
}

export const unsavedNote = (file) =>
  filesWithDrafts().includes(file) &&
  h("p", { class: "problem note" }, `This leaves out your unsaved changes to ${file}.`);

export const waiting = ({ error }) =>
  h(
    "p",
    { class: error && "problem error", role: "status" },
    error?.message ?? "Rolling the dice…",
  );

function onRequest(name, label, fight, more, show) {
  const question = JSON.stringify([fight, state.folder.stamp]);
  if (wantedFor[name] !== question)
    return h(
      "p",
      {},
      button(label, () => {
        wantedFor[name] = question;
        update();
      }),
    );
  const answer = extras[name]({ ...fight, ...more }, state.folder.stamp, state.trouble);
  if (answer.result) return show(answer.result);
  return [waiting(answer), !fight.fightRules && rulesQuestion(fight.rival, answer.error)];
}

function report(result, isFine, fight) {
  const { cautions, duels, shares, score, summary, models, unplayed, names } = result;
  const share = (index, name, label) =>
    h(
      "span",
      { class: name, style: { "flex-grow": shares[index] } },
      shares[index] >= 12 && `${label} ${isFine ? "" : "about "}${shares[index]}%`,
    );
  const rivals = state.folder.crews
    .filter(({ file, state: kind }) => file !== state.file && kind !== "unfinished")
    .map(({ file }) => file);
  return h(
    "div",
    {},
    cautions.map((line) => h("p", { class: "problem warning" }, line)),
    h("h3", {}, "The whole fight"),
    shares &&
      h(
        "div",
        { class: `forecast ${isFine ? "fine" : "rough"}` },
        share(0, "win", "You win"),
        share(1, "draw", "Drawn"),
        share(2, "lose", "They win"),
      ),
    score && h("p", { class: "score" }, score),
    summary.map((line) => h("p", {}, line)),
    unplayed.length > 0 &&
      h(
        "details",
        { class: "unplayed", open: unplayed.length <= MOST_UNFOLDED },
        h("summary", {}, "Rules that the forecast could not play"),
        h(
          "ul",
          {},
          unplayed.map((line) => h("li", {}, line)),
        ),
      ),
    shares && adviceView(fight, names),
    shares && h("h3", {}, "Each model, in a whole game"),
    shares && h("div", { class: "results" }, models.map(resultsTable)),
    h("h3", {}, "Chance that your model wins a duel"),
    heatTable(duels),
    shares && [
      h("h3", {}, "A replay"),
      onRequest("replay", "Show a replay", fight, {}, replayView),
    ],
    rivals.length > 1 && [
      h("h3", {}, "All the crews in this folder"),
      onRequest("league", "Show a league table", fight, { rivals }, ({ rows, games }) =>
        h(
          "div",
          {},
          heatTable(rows),
          h("p", {}, `The row's score over ${games} games, with a draw as half a win.`),
          fight.scenario !== "" && h("p", {}, "Each crew is the first side in half its games."),
        ),
      ),
    ],
  );
}

function adviceView(fight, [ours, theirs]) {
  return [
    h("h3", {}, `Changes to ${ours}`),
    onRequest("advice", "How can I even it?", fight, { ids: state.ids }, (found) =>
      adviceList(found, ours, "Apply", apply),
    ),
    h("h3", {}, `Or changes to ${theirs}`),
    onRequest("rivalAdvice", "How can they even it?", fight, {}, (found) =>
      adviceList(found, ours, "Open and apply", (edits) =>
        applyToRival(edits, fight, found.rivalText),
      ),
    ),
  ];
}

function adviceList({ heading, advice }, scorer, label, act) {
  const items = advice.map(({ text, outcome, edits }) =>
    h(
      "li",
      {},
      h("span", {}, text, " ", h("em", {}, `Then ${scorer} ${outcome}.`)),
      button(label, () => act(edits)),
    ),
  );
  return h("div", { class: "advice" }, h("p", {}, heading), h("ul", {}, items));
}

function apply(edits, changes = {}) {
  const withId = (each) => (each.action === "add" ? { ...each, id: newId() } : each);
  return edit(edits.map(withId), null, changes);
}

// The rival is opened and edited like any crew, so its file changes only when it is saved.
async function applyToRival(edits, { file, rival, terrain, scenario, side }, advisedText) {
  await goTo(addressOf(rival));
  if (state.file !== rival) return;
  // The crews change places on the page, and each keeps its side of the scenario.
  const theirs = SIDES.find((each) => each !== side);
  remember("fairness", { rival: file, terrain, scenario, side: scenario ? theirs : side });
  if (state.text !== advisedText || state.queue.length) {
    const notice = `The advice was not applied, since ${rival} has other changes. Ask again here.`;
    return update({ tab: "fairness", notice });
  }
  const byId = ({ path: [list, place, ...rest], ...each }) => ({
    ...each,
    path: place === undefined ? [list] : [list, state.ids[place][0], ...rest],
  });
  const notice = `You are now in ${rival}, with the advice applied. Save to keep it.`;
  return apply(edits.map(byId), { tab: "fairness", notice });
}

function replayView({ result, key, rounds }) {
  const line = (spans) =>
    h(
      "li",
      {},
      spans.map(({ text, bold }) => (bold ? h("b", {}, text) : text)),
    );
  const round = ({ title, map, lines }) =>
    h(
      "section",
      {},
      h("h4", {}, title),
      h("img", { src: map, alt: `${title}: the table` }),
      h("ul", {}, lines.map(line)),
    );
  return h("div", { class: "replay" }, h("p", {}, `${result}. ${key}`), rounds.map(round));
}

function resultsTable([crew, rows]) {
  const heads = [crew, "Damage done", "Goes Out"].map((text) => h("th", { scope: "col" }, text));
  const body = rows.map(([name, ...figures]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      figures.map((text) => h("td", {}, text)),
    ),
  );
  return h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, body));
}

function heatTable(pairings) {
  const heads = pairings[0].map(({ b }) => h("th", { scope: "col" }, b));
  const rows = pairings.map((row) =>
    h("tr", {}, h("th", { scope: "row" }, row[0].a), row.map(cell)),
  );
  return h(
    "div",
    { class: "scroll", tabindex: 0 },
    h(
      "table",
      { class: "heat" },
      h("thead", {}, h("tr", {}, h("td"), heads)),
      h("tbody", {}, rows),
    ),
  );
}

function cell({ win, label, note }) {
  const lean = (win ?? 0.5) - 0.5;
  return h(
    "td",
    {
      class: lean > 0 ? "win" : "lose",
      style: { "--heat": `${Math.abs(lean) * 120}%` },
      title: note,
    },
    label,
  );
}
