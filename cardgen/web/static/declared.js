// Fields drawn from the format's declarations, so that every key can be edited with no code here.

import { h } from "../../browser/dom.js";
import {
  button,
  field,
  flagField,
  group,
  iconButton,
  numberField,
  selectField,
  textField,
  ticksField,
  wordsField,
} from "./fields.js";
import { focusIn } from "./focus.js";
import { poolControl } from "./pool.js";
import { problemsAt } from "./problems.js";
import { state, update } from "./state.js";
import { summonsField } from "./summons.js";

const ADD_BUTTON = ":scope > .add, :scope > .row > .link";

// A path in a crew is relative to the crew's own folder.
function fromCrew(name) {
  const home = state.file.slice(0, state.file.lastIndexOf("/") + 1);
  const depth = state.file.split("/").length - 1;
  return name.startsWith(home) ? name.slice(home.length) : "../".repeat(depth) + name;
}

function offered(list) {
  const { builtIn, files } = state.folder;
  return state.view.offers[list] ?? [...(builtIn[list] ?? []), ...files[list].map(fromCrew)];
}

function choiceField(label, target, choices) {
  const { usual, isRequired } = target.spec;
  const unset =
    (isRequired && target.value) || choices.includes(usual)
      ? []
      : [["", usual || (isRequired ? "choose…" : "default")]];
  return selectField(label, target, [...unset, ...choices]);
}

function colourField(label, target) {
  const value = /^#/.test(target.value) ? target.value : (state.view.colour ?? "#6e1d2a");
  const oninput = (event) => target.set(event.target.value, true);
  return field(label, target, h("input", { type: "color", value, oninput }), "number");
}

export function itemTools(list, index, title) {
  const item = list.at(index);
  // Items are drawn by their place, so the focus has to be sent after the one that moved.
  const move = (value) => (event) => {
    const items = event.target.closest(".action").parentElement.children;
    item.act("move", { value });
    const [up, down] = items[index + value].querySelectorAll(":scope > .row > .icon");
    (down.disabled || (value < 0 && !up.disabled) ? up : down).focus();
  };
  // The button that is left in its place would remove another item.
  const remove = (event) => {
    const add = event.target.closest("section, fieldset").querySelector(ADD_BUTTON);
    item.act("remove");
    add?.focus();
  };
  return [
    iconButton("↑", `Move ${title} up`, move(-1), index === 0),
    iconButton("↓", `Move ${title} down`, move(1), index === list.value.length - 1),
    iconButton("×", `Remove ${title}`, remove),
  ];
}

function listField(label, list) {
  const { noun, keys } = list.spec.item;
  const items = (list.value ?? []).map((_, index) => {
    const title = `${noun} ${index + 1}`;
    const item = list.at(index);
    const isNamed = typeof item.value === "string";
    const name = isNamed ? namedTrigger(item) : declared(item.at("name"));
    return h(
      "div",
      { class: "action", role: "group", "aria-label": title },
      h("div", { class: "row" }, name, itemTools(list, index, title)),
      !isNamed && otherFields(item, ["name"]),
    );
  });
  const needed = Object.keys(keys).filter((name) => name === "name" || keys[name].isRequired);
  const fresh = Object.fromEntries(
    needed.map((name) => [name, name === "pool" ? "2d8" : `New ${noun}`]),
  );
  const append = (event) => {
    const shown = event.target.previousElementSibling;
    list.act("add", { value: fresh });
    focusIn(shown.lastElementChild);
  };
  const add = button(`Add ${noun}`, append, { class: "link" });
  const [first] = list.spec.offers === "triggers" ? state.view.offers.triggers : [];
  const addNamed =
    first &&
    button("Add a named trigger", () => list.act("add", { value: first.name }), { class: "link" });
  return group(label, list, h("div", { class: "whole" }, items), add, addNamed);
}

/** @param {any} item the slot of a trigger that is only named */
function namedTrigger(item) {
  const choices = state.view.offers.triggers.map(({ name, rule }) => [
    name,
    rule ? `${name} (${rule.replace(/\.$/, "")})` : name,
  ]);
  return selectField("Named trigger", item, choices);
}

function namedField(label, target) {
  const { noun } = target.spec.item;
  const names = Object.keys(target.value ?? {}).filter((name) => target.value[name] !== null);
  const items = names.map((name) =>
    h(
      "div",
      { class: "action", role: "group", "aria-label": name, key: name },
      h(
        "div",
        { class: "row" },
        h("b", { class: "field" }, name),
        iconButton("×", `Remove ${name}`, () => target.at(name).set(null)),
      ),
      typeof target.value[name] === "object"
        ? otherFields(target.at(name))
        : textField("Written as", target.at(name), { isRequired: true }),
    ),
  );
  const add = (event) => {
    const box = event.target.closest(".adder").querySelector("input");
    const name = box.value.trim();
    if (name && !names.includes(name))
      target.at(name).set(noun === "faction" ? { colour: "#1d5270" } : { text: "" });
    box.value = "";
  };
  const adder = h(
    "div",
    { class: "row adder" },
    h("input", {
      class: "field",
      "aria-label": `New ${noun}`,
      placeholder: `A new ${noun}'s name`,
      onkeydown: (event) => {
        if (event.key === "Enter") add(event);
      },
    }),
    button(`Add ${noun}`, add),
  );
  return group(label, target, h("div", { class: "whole" }, items, adder));
}

const CONTROLS = {
  text: (label, target) => textField(label, target, { placeholder: target.spec.usual }),
  prose: (label, target) => textField(label, target, { tag: "textarea", size: "whole" }),
  short: (label, target) => numberField(label, target, target.spec.usual),
  flag: (label, target) => flagField(label, target, target.spec.usual === true),
  choice: (label, target) => choiceField(label, target, target.spec.choices),
  colour: colourField,
  pool: (label, target) => poolControl(label, target, { withMultiplier: true }),
  words: wordsField,
  list: listField,
  named: namedField,
  record: (label, target) =>
    group(label, target, h("div", { class: "action whole" }, allFields(target))),
};

export function declared(target, label = target.spec.label) {
  const { control, offers } = target.spec;
  if (offers === "summons") return summonsField(label, target);
  if (!offers || ["abilities", "triggers"].includes(offers))
    return CONTROLS[control](label, target);
  if (control !== "words") return choiceField(label, target, offered(offers));
  const hasLevels = ["inflicts", "grants"].includes(target.path.at(-1));
  return ticksField(label, target, offered(offers), hasLevels ? state.view.offers.levels : {});
}

export function declaredRow(record, ...names) {
  return h(
    "div",
    { class: "row" },
    names.map((name) => declared(record.at(name))),
  );
}

export const allFields = (record) => declaredRow(record, ...Object.keys(record.spec.keys));

const opened = new Set();

// A closed list reports each choice that the keys pass over. Those wait for Enter.
let isKeyDown = false;
let passedOver = {};

function moreList(record, waiting, choose) {
  const { keys, noun } = record.spec;
  const place = JSON.stringify(record.path);
  const take = (select) => {
    passedOver = {};
    if (select.value) choose(select.value, select.parentElement);
  };
  const onkeydown = (event) => {
    if (event.key === "Enter" && event.target.value) {
      event.preventDefault();
      return take(event.target);
    }
    isKeyDown = event.key !== "Enter";
    setTimeout(() => {
      isKeyDown = false;
    });
  };
  const onchange = ({ target }) => {
    if (isKeyDown) passedOver = { [place]: target.value };
    else take(target);
  };
  const onblur = () => {
    passedOver = {};
  };
  const handlers = { onkeydown, onkeypress: onkeydown, onchange, onblur };
  return h(
    "select",
    {
      class: "more",
      value: passedOver[place] ?? "",
      "aria-label": `More for this ${noun}`,
      ...handlers,
    },
    h("option", { value: "" }, `More for this ${noun}…`),
    waiting.map((name) => h("option", { value: name }, `${keys[name].label}: ${keys[name].help}`)),
  );
}

// The keys of a record that no form has placed. Those not in use wait in a list, out of the way.
export function otherFields(record, placed = []) {
  const { keys } = record.spec;
  // Lists come last, so that an attack's own effects are not parted by its triggers.
  const isList = (name) => Number(keys[name].control === "list");
  const names = Object.keys(keys)
    .filter((name) => !placed.includes(name))
    .sort((one, other) => isList(one) - isList(other));
  const place = (name) => JSON.stringify([state.file, record.path, name]);
  for (const name of names) if (record.at(name).value !== null) opened.add(place(name));
  const isShown = (name) => opened.has(place(name)) || keys[name].isRequired;
  const waiting = names.filter((name) => !isShown(name));
  const more = moreList(record, waiting, (name, holder) => {
    opened.add(place(name));
    update();
    focusIn(holder.firstChild.childNodes[names.indexOf(name)]);
  });
  return h(
    "div",
    {},
    h(
      "div",
      { class: "row" },
      names.map((name) => isShown(name) && declared(record.at(name))),
    ),
    waiting.length > 0 && more,
    problemsAt(record.path),
  );
}
