// The list of models, and the form for the crew itself.

import { h } from "../../browser/dom.js";
import { addModel } from "./add-model.js";
import { startAdding } from "./adding.js";
import { allFields, declared, declaredRow, otherFields } from "./declared.js";
import { button, dropTarget, iconButton, pictureField, textField } from "./fields.js";
import { showNewModel } from "./focus.js";
import { problemsAt } from "./problems.js";
import { newId, state } from "./state.js";
import { refresh } from "./store.js";

const NEW_MODEL = {
  name: "New model",
  body: { hits: "8" },
  mind: { hits: "6" },
  move: "2d8",
  defence: { physical: "2d8", mental: "2d8" },
  attacks: [{ name: "Strike", pool: "3d8" }],
};

// The buttons stand above the list, where they stay in view and never move under the pointer.
export function modelList(models) {
  const { shelf } = state.view.offers;
  const take = () => addModel(models, { use: document.getElementById("shelf").value });
  return h(
    "nav",
    { class: "models", "aria-label": "Models" },
    button(
      state.kind === "crew" ? "Name, budget and rules" : "Name, factions and rules",
      () => refresh({ selected: null, isAdding: false }),
      {
        class: "entry",
        "aria-current": state.selected === null && !state.isAdding && "true",
      },
    ),
    button("Add model", () => addModel(models, NEW_MODEL), { class: "add" }),
    button("Add from a role or card…", startAdding, {
      class: "add",
      "aria-pressed": String(state.isAdding),
    }),
    shelf.length > 0 &&
      h(
        "div",
        { class: "row shelf" },
        h(
          "select",
          { id: "shelf", "aria-label": "From the collection" },
          shelf.map((name) => h("option", {}, name)),
        ),
        button("Take", take, { "aria-label": "Take from the collection" }),
      ),
    tools(models),
    h(
      "ol",
      {},
      models.value.map(({ $id }) => entry(models.at($id))),
    ),
  );
}

function entry(model) {
  const { $id, name, use } = model.value;
  const select = () => refresh({ selected: $id });
  const price = state.view.prices[$id];
  const isTroubled = state.view.problems.some(
    ({ paths, severity }) => severity === "error" && paths.some((path) => path[1] === $id),
  );
  const measured = price && [
    price.rating !== null && `Rating ${price.rating}`,
    price.rating_note,
    price.summoned && "summoned",
  ];
  const content = [
    h("b", {}, String(name ?? use ?? "Unnamed"), price?.count > 1 && ` ×${price.count}`),
    h("span", { class: "cost" }, price ? price.cost : "?"),
    h(
      "small",
      { class: isTroubled && "error" },
      isTroubled ? "Has a problem" : measured?.filter(Boolean).join(" · "),
    ),
  ];
  const props = { class: "entry", "aria-current": state.selected === $id && "true" };
  return h("li", dropTarget(model.at("portrait"), select).handlers, button(content, select, props));
}

function tools(models) {
  const ids = models.value.map(({ $id }) => $id);
  const index = ids.indexOf(state.selected);
  const model = models.at(state.selected);
  const move = (value) => () => model.act("move", { value });
  const copy = (id) => {
    model.act("copy", { id }, { selected: id });
    showNewModel();
  };
  const remove = () => {
    const needs = state.view.hints[state.selected]?.neededBy ?? [];
    const notice = needs.length
      ? `${model.value.name} is removed, but is still needed. ${needs.join(". ")}. Undo brings it back.`
      : "";
    model.act("remove", {}, { selected: ids[index + 1] ?? ids[index - 1] ?? null, notice });
  };
  return h(
    "div",
    { class: "row tools" },
    h(
      "span",
      { class: "repeats" },
      iconButton("↑", "Move model up", move(-1), index < 1),
      iconButton("↓", "Move model down", move(1), index < 0 || index === ids.length - 1),
    ),
    button("Copy", () => copy(newId()), { "aria-label": "Copy model", disabled: index < 0 }),
    button("Remove", remove, { "aria-label": "Remove model", disabled: index < 0 }),
  );
}

export function crewForm(crew) {
  const offered = (...names) => names.filter((name) => name in crew.spec.keys);
  const top = offered("budget", "colour");
  const files = offered("rules", "theme", "collection", "campaign");
  const placed = ["kind", "format", "name", "text", "emblem", "print", "models", ...top, ...files];
  const sections = [
    h(
      "div",
      { class: "row" },
      textField(state.kind === "crew" ? "Crew name" : "Collection name", crew.at("name"), {
        size: "title",
      }),
      top.map((name) => declared(crew.at(name))),
    ),
    declared(crew.at("text")),
    declaredRow(crew, ...files),
    pictureField("Emblem", crew.at("emblem")),
    h("h3", {}, "How it usually prints"),
    allFields(crew.at("print")),
  ];
  const empty = crew.at("models").value.length === 0 && problemsAt(["models"]);
  problemsAt(["models"]); // A model's problems are shown on its own form.
  return h("div", { class: "sheet", key: "crew" }, empty, sections, otherFields(crew, placed));
}
