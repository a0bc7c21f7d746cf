// A first collection: a list of figures, each with a role and a station.

import { h } from "../../browser/dom.js";
import { forget, recall, remember } from "./choices.js";
import { downloadFrom } from "./download.js";
import { waiting } from "./fairness.js";
import { button, iconButton, numberField, selectField, textField } from "./fields.js";
import { addressOfShelf, goTo } from "./files.js";
import { focusIn } from "./focus.js";
import { ask, asker } from "./server.js";
import { oneAtATime, update } from "./state.js";

/**
 * @typedef {string[]} Row A name, a role, a station, and how many are owned.
 * @typedef {{roles: {name: string, about: string}[], stations: string[], usualStation: string,
 *   examples: string[][], headings: Record<string, unknown>}} Starts
 */

const askStarts = asker("starts", update);

/** The list may take an evening to type, so the browser keeps it. @param {Row[]} rows */
function setRows(rows) {
  remember("figures", { rows }, "");
  update();
}

const write = oneAtATime(async (/** @type {Row[]} */ rows) => {
  const { file } = await ask("figures", { rows });
  forget("figures", "");
  await goTo(addressOfShelf(file), { notice: `Your figures are saved in ${file}.` });
});

const downloadSheet = oneAtATime((/** @type {string} */ conversion) =>
  downloadFrom("sheet-to-fill", { conversion }, "figures.xlsx"),
);

/** @param {Row[]} rows @param {number} place @param {Starts} starts */
function rowView(rows, place, { roles, stations }) {
  const row = rows[place];
  const cell = (/** @type {number} */ column) => ({
    value: row[column],
    set: (/** @type {string | null} */ text) =>
      setRows(rows.with(place, row.with(column, text ?? ""))),
  });
  const title = `Figure ${place + 1}`;
  return h(
    "div",
    { class: "row figure", role: "group", "aria-label": title },
    textField("Name", cell(0)),
    selectField(
      "Role",
      cell(1),
      roles.map(({ name }) => name),
    ),
    selectField("Station", cell(2), stations),
    numberField("How many", cell(3), "1", false),
    iconButton("×", `Remove ${title}`, () => setRows(rows.toSpliced(place, 1))),
    h("small", {}, roles.find(({ name }) => name === row[1])?.about),
  );
}

/** @param {Starts} starts */
function listView(starts) {
  /** @type {Row[]} */
  const rows = recall("figures", "").rows ?? starts.examples.map((each) => [...each, ""]);
  const add = () => {
    setRows([...rows, ["", starts.roles[0].name, starts.usualStation, ""]]);
    focusIn(document.querySelector(".figure:last-child"));
  };
  const sheets = ["roles", ...Object.keys(starts.headings)].map((name) =>
    button(`A sheet for ${name}`, () => downloadSheet(name)),
  );
  return [
    h(
      "p",
      {},
      "Type your own figures over these, or keep them to try a game. A role says how a figure fights, and a station how well. A Master leads a crew, so have two.",
    ),
    h(
      "div",
      {},
      rows.map((_, place) => rowView(rows, place, starts)),
    ),
    h(
      "div",
      { class: "row verdicts" },
      button("Add a figure", add),
      button("Make their cards", () => write(rows), { class: "primary" }),
    ),
    h("h3", {}, "Or use a spreadsheet"),
    h(
      "p",
      { class: "hint" },
      "That is quicker for a great many figures, or for those with another game’s cards. Fill one in, and drop it on this page.",
    ),
    h("div", { class: "row" }, sheets),
  ];
}

export function figuresView() {
  const answer = /** @type {any} */ (askStarts({}));
  return h(
    "main",
    { class: "welcome" },
    h("h1", {}, "List your figures"),
    h("div", { class: "sheet" }, answer.result ? listView(answer.result) : waiting(answer)),
  );
}
