// A collection as a grid of its cards: to hire from in a crew, or to start a crew from.

import { h } from "../../browser/dom.js";
import { addModel } from "./add-model.js";
import { conversionView } from "./converting.js";
import { deal, dealView, namesOf } from "./deal.js";
import { downloadFrom, pdfName } from "./download.js";
import { filesWithDrafts } from "./drafts.js";
import { button, choicesIn, selectField, textField } from "./fields.js";
import { addressOf, goTo } from "./files.js";
import { inWords, problemsInSheet } from "./problems.js";
import { reprintView } from "./reprint.js";
import { ask, asker } from "./server.js";
import { oneAtATime, state, USUAL_BUDGET, update } from "./state.js";

const askShelf = asker("shelf", update);
const askPick = asker("pick", update);
const chosen = { search: "", faction: "", budget: "" };
let pickedFor = null;
let reprinting = null;
let lastSeen = {};

export const isSpreadsheet = (file) => !/\.(ya?ml|json)$/i.test(file);
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

const choice = choicesIn(chosen);

// While a saved file is read again, its old cards stay on the page.
function loaded(shelf) {
  const { result, error } = askShelf({ shelf }, state.folder.stamp, state.trouble);
  if (lastSeen.shelf !== shelf) Object.assign(chosen, { search: "", faction: "" });
  if (result || lastSeen.shelf !== shelf) lastSeen = { shelf, result };
  return { view: lastSeen.result, error };
}

const factionsOf = ({ models }) => [
  ...new Set(models.map(({ faction }) => faction).filter(Boolean)),
];

function filters(view) {
  const factions = factionsOf(view);
  return [
    textField("Search", choice("search"), { placeholder: "A name, keyword, attack or ability" }),
    factions.length > 0 && selectField("Faction", choice("faction"), [["", "all"], ...factions]),
  ];
}

function grid(shelf, { models }, verb, act, note = () => "") {
  const words = plain(chosen.search).split(" ");
  const shown = models.filter(({ name, faction, kind, keywords, words: more }) => {
    const text = plain([name, faction, kind, ...keywords, more].join(" "));
    const isInFaction = !chosen.faction || !faction || faction === chosen.faction;
    return isInFaction && words.every((word) => text.includes(word));
  });
  const tile = (model) => {
    const query = new URLSearchParams({ shelf, model: model.id, stamp: state.folder.stamp });
    const figures = [`${model.owned} owned`, model.rating !== null && `rating ${model.rating}`];
    const content = [
      h("img", { loading: "lazy", src: `/api/card?${query}`, alt: model.name }),
      h("small", {}, [...figures, model.notes].filter(Boolean).join(" · ")),
      h("b", {}, note(model)),
    ];
    const props = { "aria-label": `${verb} ${model.name}`, disabled: model.isSummoned };
    return h(
      "li",
      { key: model.id },
      button(content, () => act(model), props),
    );
  };
  if (!shown.length && models.length) return h("p", {}, "No model matches that.");
  return h("ul", { class: "grid" }, shown.map(tile));
}

const waiting = (error) =>
  h("p", { class: error && "problem error" }, error?.message ?? "Reading the collection…");

export function hiringView(models) {
  const shelf = state.view.shelfFile;
  const { view, error } = loaded(shelf);
  if (!view || !models.value) return h("div", { class: "sheet full" }, waiting(error));
  const entries = ({ name }) => models.value.filter(({ use }) => plain(use ?? "") === plain(name));
  const copies = ({ count }) => Number(count) || 1;
  const hire = (model) => {
    // One that the crew has renamed or changed is its own figure.
    const isPlain = ({ $own = [] }) => $own.every((key) => ["use", "count"].includes(key));
    const entry = entries(model).find(isPlain);
    if (!entry) return addModel(models, { use: model.name });
    return models
      .at(entry.$id)
      .at("count")
      .set(String(copies(entry) + 1));
  };
  const hired = (model) => {
    const total = entries(model).reduce((sum, entry) => sum + copies(entry), 0);
    return total > 0 && `${total} hired`;
  };
  const breaches = state.view.problems.filter(
    ({ isBreach, code }) => isBreach || code === "not-owned",
  );
  return h(
    "div",
    { class: "sheet full" },
    h("div", { class: "row" }, filters(view)),
    h("p", { class: "hint" }, "Click a card to hire it. Undo takes it back."),
    grid(shelf, view, "Hire", hire, hired),
    h(
      "div",
      { class: "verdicts" },
      breaches.map((each) => h("p", { class: `problem ${each.severity}` }, inWords(each))),
    ),
  );
}

const muster = oneAtATime(async (hired, tab) => {
  const name = `The Crew of ${hired[0].name}`;
  const order = {
    shelf: state.shelf,
    name,
    hired,
    budget: chosen.budget || USUAL_BUDGET,
    taken: filesWithDrafts(),
  };
  await goTo(addressOf((await ask("muster", order)).file), { tab });
});

const download = oneAtATime(() =>
  downloadFrom("shelf-kit", { shelf: state.shelf }, pdfName(state.shelf)),
);

function toggleReprint() {
  reprinting = reprinting === state.shelf ? null : state.shelf;
  update();
}

function proposals(question) {
  const { result, error } = askPick(question, state.folder.stamp);
  if (!result) return waiting(error);
  const items = result.crews.map(({ total, hired }) =>
    h(
      "li",
      {},
      h("span", {}, h("b", {}, `${total} points: `), namesOf(hired)),
      button("Start this crew", () => muster(hired, "form")),
    ),
  );
  return h("div", { class: "advice" }, h("ul", {}, items));
}

export function shelfView() {
  const { shelf } = state;
  const unconverted = state.folder.toConvert.find(({ file }) => file === shelf);
  if (unconverted) return conversionView(unconverted);
  const { view, error } = loaded(shelf);
  if (!view) return h("main", { class: "welcome" }, h("div", { class: "sheet" }, waiting(error)));
  const { budget, faction } = chosen;
  const question = { shelf, budget: budget || USUAL_BUDGET, isLoose: !budget, faction };
  const propose = () => {
    pickedFor = JSON.stringify(question);
    update();
  };
  const source = isSpreadsheet(shelf)
    ? `To change the collection, edit ${shelf} and save. This page follows.`
    : h("a", { href: addressOf(shelf) }, "Edit this collection");
  return h(
    "main",
    { class: "welcome broad" },
    h("h1", {}, view.name),
    h(
      "div",
      { class: "sheet" },
      h(
        "div",
        { class: "row" },
        filters(view),
        textField("Budget", choice("budget"), { size: "number", placeholder: USUAL_BUDGET }),
        button("Deal a game", () => deal(question), { class: "primary" }),
        button("Propose crews", propose),
        button("Download the cards", download),
        button("Reprint…", toggleReprint, { "aria-expanded": String(reprinting === shelf) }),
      ),
      dealView(question, factionsOf(view)),
      reprinting === shelf && reprintView(),
      pickedFor === JSON.stringify(question) && proposals(question),
      h("p", { class: "hint" }, "Click a card to start a crew with it. ", source),
      problemsInSheet(view.problems),
      grid(shelf, view, "Start a crew with", ({ name }) => muster([{ name, count: 1 }], "hire")),
    ),
  );
}
