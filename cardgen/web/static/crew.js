// The list of models, and the form for the crew itself.

import { h } from "./dom.js";
import {
  button,
  field,
  flagField,
  iconButton,
  numberField,
  pictureField,
  problemsAt,
  selectField,
  slot,
  textField,
} from "./fields.js";
import { modelKey } from "./model-keys.js";
import { edit, refresh, state } from "./store.js";

const NEW_MODEL = {
  name: "New model",
  body: "8",
  mind: "6",
  move: "2d8",
  defence: { physical: "2d8", mental: "2d8" },
  attacks: [{ name: "Strike", pool: "3d8" }],
};

export function modelList() {
  const models = state.view.data.models ?? [];
  const add = (value) =>
    edit([{ action: "set", path: ["models", models.length], value }], null, {
      selected: models.length,
    });
  const { shelf } = state.view;
  return h(
    "nav",
    { class: "models", "aria-label": "Models" },
    button("Name, budget and rules", () => refresh({ selected: -1 }), {
      class: "entry",
      "aria-current": state.selected < 0 && "true",
    }),
    h(
      "ol",
      {},
      models.map((_, index) => entry(index)),
    ),
    tools(models.length),
    button("Add model", () => add(NEW_MODEL), { class: "add" }),
    shelf.length > 0 &&
      h(
        "div",
        { class: "row shelf" },
        h(
          "select",
          { id: "shelf", "aria-label": "From the collection" },
          shelf.map((name) => h("option", {}, name)),
        ),
        button("Take", () => add({ use: document.getElementById("shelf").value }), {
          "aria-label": "Take from the collection",
        }),
      ),
  );
}

function entry(index) {
  const price = state.view.prices[index];
  const isTroubled = state.view.problems.some(
    ({ path, severity }) => severity === "error" && path?.[0] === "models" && path[1] === index,
  );
  const name = String(modelKey(index, "name").value ?? modelKey(index, "use").value ?? "Unnamed");
  const measured = price && [
    price.rating !== null && `Rating ${price.rating}`,
    price.rating_note,
    price.summoned && "summoned",
  ];
  const content = [
    h("b", {}, name, price?.count > 1 && ` ×${price.count}`),
    h("span", { class: "cost" }, price ? price.cost : "?"),
    h(
      "small",
      { class: isTroubled && "error" },
      isTroubled ? "Has a problem" : measured?.filter(Boolean).join(" · "),
    ),
  ];
  const props = { class: "entry", "aria-current": state.selected === index && "true" };
  return h(
    "li",
    {},
    button(content, () => refresh({ selected: index }), props),
  );
}

function tools(count) {
  const index = state.selected;
  const isNone = index < 0 || index >= count;
  const change = (details, selected) =>
    edit([{ path: ["models"], index, ...details }], null, { selected });
  const move = (to) => change({ action: "move", to }, to);
  const remove = () =>
    change({ action: "set", path: ["models", index], value: null }, Math.min(index, count - 2));
  return h(
    "div",
    { class: "row tools" },
    iconButton("↑", "Move model up", () => move(index - 1), isNone || index === 0),
    iconButton("↓", "Move model down", () => move(index + 1), isNone || index === count - 1),
    button("Copy", () => change({ action: "copy" }, index + 1), {
      "aria-label": "Copy model",
      disabled: isNone,
    }),
    button("Remove", remove, { "aria-label": "Remove model", disabled: isNone }),
  );
}

// A path in a crew is relative to the crew's own folder.
function fromCrew(names) {
  const depth = state.file.split("/").length - 1;
  const home = state.file.slice(0, state.file.lastIndexOf("/") + 1);
  return names.map((name) =>
    name.startsWith(home) ? name.slice(home.length) : "../".repeat(depth) + name,
  );
}

export function crewForm() {
  const crew = slot([], state.view.data);
  const { choices, files } = state.folder;
  const colour = crew.at("colour");
  const picker = h("input", {
    type: "color",
    value: state.view.colour ?? "#6e1d2a",
    oninput: (event) => colour.set(event.target.value, true),
  });
  const print = crew.at("print");
  const usual = (label, name) =>
    selectField(label, print.at(name), [["", "default"], ...choices[name]]);
  const sections = [
    h(
      "div",
      { class: "row" },
      textField("Crew name", crew.at("name"), { size: "title" }),
      numberField("Budget", crew.at("budget"), "none"),
      field("Colour", colour, picker, "number"),
    ),
    textField("A few words for the roster", crew.at("text"), { tag: "textarea" }),
    h(
      "div",
      { class: "row" },
      selectField("Rules", crew.at("rules"), [...choices.rules, ...fromCrew(files.ruleset)]),
      selectField("Theme", crew.at("theme"), [
        ["", "the rules' own"],
        ...choices.theme,
        ...fromCrew(files.theme),
      ]),
      selectField("Collection", crew.at("collection"), [
        ["", "none"],
        ...fromCrew(files.collection),
      ]),
    ),
    pictureField("Emblem", crew.at("emblem")),
    h("h3", {}, "How it usually prints"),
    h(
      "div",
      { class: "row" },
      usual("Paper", "paper"),
      usual("Card size", "card_size"),
      usual("Layout", "layout"),
      usual("Flip", "flip"),
    ),
    h(
      "div",
      { class: "row" },
      textField("Bleed", print.at("bleed"), { placeholder: "0" }),
      textField("Back offset", print.at("back_offset"), { placeholder: "0,0" }),
      flagField("Low ink", print.at("low_ink")),
    ),
    problemsAt(print.path),
  ];
  return h("div", { class: "sheet", key: "crew" }, sections);
}
