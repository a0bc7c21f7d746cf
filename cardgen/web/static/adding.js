// Starting a model from a role, or from the numbers on another game's card.

import { h } from "../../browser/dom.js";
import { addModel } from "./add-model.js";
import { button, selectField, textField } from "./fields.js";
import { previewPane } from "./preview.js";
import { inWords } from "./problems.js";
import { ask, asker } from "./server.js";
import { oneAtATime, state, update } from "./state.js";
import { refresh, settled } from "./store.js";

const ROLES = "roles";
const askStarts = asker("starts", update);
let conversion = ROLES;
const typed = new Map(); // each conversion's cells, by heading
const cells = () => typed.get(conversion) ?? {};

export function startAdding() {
  refresh({ selected: null, isAdding: true });
  shown = {};
  document.querySelector(".sheet").scrollIntoView({ block: "nearest" });
}

const cell = (heading, usual) => ({
  value: cells()[heading] ?? usual,
  set: (text) => {
    typed.set(conversion, { ...cells(), [heading]: text ?? "" });
    update();
  },
});

// One question is out at a time, and the last card stays until the next is drawn.
let shown = {};
let isAsking = false;
function latestAnswer(order) {
  const question = JSON.stringify([order, state.folder.stamp]);
  if (shown.question !== question && !isAsking) {
    isAsking = true;
    ask("new-model", order)
      .then(
        (result) => ({ result }),
        (error) => ({ error }),
      )
      .then((answer) => {
        [shown, isAsking] = [{ question, ...answer }, false];
        update();
      });
  }
  return shown;
}

const orderFor = (usual) => ({
  file: state.file,
  text: state.text,
  conversion,
  cells: { ...usual, ...cells() },
});

// It asks afresh, since the card on the page may be a keystroke behind.
const add = oneAtATime(async (models, usual, isStaying) => {
  await settled();
  const { model, definitions, problems } = await ask("new-model", orderFor(usual));
  if (!model) throw new Error(`Not added: ${problems[0].message}.`);
  typed.set(conversion, conversion === ROLES ? { ...cells(), Name: "" } : {});
  const changes = isStaying ? { selected: null } : { isCardShown: false };
  addModel(models, model, definitions, changes);
});

function roleFields({ roles, stations }, usual) {
  const role = cell("Role", usual.Role);
  const tile = ({ name, about }) =>
    button([h("b", {}, name), h("small", {}, about)], () => role.set(name), {
      "aria-label": name,
      "aria-pressed": String(name === role.value),
    });
  return [
    h(
      "div",
      { class: "row" },
      nameField(role.value),
      selectField("Station", cell("Station", usual.Station), stations),
    ),
    h("div", { class: "roles", role: "group", "aria-label": "Role" }, roles.map(tile)),
  ];
}

const nameField = (placeholder) => textField("Name", cell("Name"), { size: "title", placeholder });

// Each attack has a row of its own, under the model's numbers.
function cardFields({ headings }) {
  const attackOf = ({ heading }) => /^Attack \d+/.exec(heading)?.[0] ?? "";
  const box = (each) => {
    const { heading, example, choices, description } = each;
    const target = { ...cell(heading), spec: { help: description } };
    const rest = heading.slice(attackOf(each).length).trim();
    const label = rest ? rest[0].toUpperCase() + rest.slice(1) : heading;
    if (choices.length) return selectField(label, target, [["", "–"], ...choices]);
    const size = heading === "Abilities" ? "whole" : rest && "brief";
    const placeholder = example && `like ${example}`;
    return textField(label, target, { size, placeholder });
  };
  const rows = Map.groupBy(headings[conversion] ?? [], attackOf);
  return [
    h("div", { class: "row" }, nameField("New model")),
    h(
      "div",
      {},
      [...rows].map(([attack, row]) =>
        h(
          "div",
          { class: "row", role: "group", "aria-label": attack || "Its numbers" },
          row.map(box),
        ),
      ),
    ),
  ];
}

function ways({ headings }) {
  const cards = Object.keys(headings);
  const way = (label, to, isOn) =>
    button(label, () => choose(to), { "aria-pressed": String(isOn) });
  const choose = (name) => {
    conversion = name;
    update();
  };
  const isCard = conversion !== ROLES;
  return h(
    "div",
    { class: "row ways" },
    way("A role and station", ROLES, !isCard),
    way("A card's numbers", isCard ? conversion : cards[0], isCard),
    isCard && cards.length > 1 && selectField("Game", { value: conversion, set: choose }, cards),
  );
}

function cardPreview({ cards = [], cost, rating } = {}) {
  const pictures = cards.map((src) => h("img", { src, alt: "The new model's card" }));
  const points = [`Costs ${cost} points`, rating != null && `rating ${rating}`];
  const waiting = h("p", {}, "The card appears once it has the numbers that it needs.");
  return previewPane(
    {},
    h("div", { class: "cards" }, cards.length ? pictures : waiting),
    cards.length > 0 && h("p", { class: "legal" }, points.filter(Boolean).join(" · ")),
  );
}

export function addingView(models) {
  const { result: starts, error: failure } = askStarts({}, state.folder.stamp);
  if (!starts) return [h("p", { class: "sheet" }, failure?.message ?? "One moment…")];
  const isRole = conversion === ROLES;
  const usual = isRole ? { Role: starts.roles[0].name, Station: starts.usualStation } : {};
  const isBlank = !isRole && !Object.entries(cells()).some(([key, text]) => key !== "Name" && text);
  const { result, error } = isBlank ? {} : latestAnswer(orderFor(usual));
  const problems = error ? [{ severity: "error", message: error.message }] : result?.problems;
  const adder = (label, isStaying, props) =>
    button(label, () => add(models, usual, isStaying), { disabled: isBlank, ...props });
  const form = h(
    "div",
    { class: "sheet adding", key: "adding" },
    ways(starts),
    h("div", { key: conversion }, isRole ? roleFields(starts, usual) : cardFields(starts)),
    h(
      "div",
      {},
      (problems ?? []).map((each) => h("p", { class: `problem ${each.severity}` }, inWords(each))),
    ),
    h(
      "div",
      { class: "row verdicts" },
      adder("Add this model", false, { class: "primary" }),
      adder("Add, and start another", true),
    ),
  );
  return [form, ...cardPreview(result)];
}
