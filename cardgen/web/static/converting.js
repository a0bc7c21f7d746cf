// Adding a spreadsheet to the folder, and turning another game's into a shelf.

import { h } from "../../browser/dom.js";
import { button, selectField } from "./fields.js";
import { addressOfShelf, goTo, readFolder } from "./files.js";
import { problemsInSheet } from "./problems.js";
import { ask, asker, uploadSheet } from "./server.js";
import { oneAtATime, state, update } from "./state.js";

const askSample = asker("conversion", update);
const chosen = new Map(); // a conversion for each sheet

const addSheets = oneAtATime(async (files) => {
  const added = [];
  for (const each of files) added.push({ sent: each.name, ...(await uploadSheet(each)) });
  const renamed = added.filter(({ isRenamed }) => isRenamed);
  const words = ({ sent, file }) => `The folder has another ${sent}, so this one is ${file}.`;
  const notice = renamed.map(words).join("\n");
  if (added.length === 1) return goTo(addressOfShelf(added[0].file), { notice });
  await readFolder();
  update({ notice });
});

export function takeDroppedSheets(event) {
  if (event.dataTransfer.files.length) addSheets([...event.dataTransfer.files]);
}

export function sheetChooser() {
  const onchange = ({ target }) => {
    if (target.files.length) addSheets([...target.files]);
    target.value = "";
  };
  const accept = state.folder.sheetEndings.join();
  return h(
    "div",
    { class: "row" },
    h(
      "label",
      { class: "drop" },
      h("input", { type: "file", accept, "aria-label": "Spreadsheet file", onchange }),
      h("b", {}, "Drop a spreadsheet of your figures here, or choose one"),
      h("small", {}, "It may hold another game's numbers. A copy is added to this folder."),
    ),
  );
}

const writeShelf = oneAtATime(async (order) => {
  const { file } = await ask("convert", order);
  const notice = `This shelf is ${file}. Your ${order.sheet} is unchanged.`;
  await goTo(addressOfShelf(file), { notice });
});

function sample({ models, cards, problems }) {
  const card = ({ name, src }) => h("li", {}, h("img", { src, alt: `The card of ${name}` }));
  const title = cards.length < models ? `The first ${cards.length} of ${models}` : "The cards";
  const errors = problems.filter(({ severity }) => severity === "error");
  const notes = problems.filter(({ severity }) => severity !== "error");
  const section = (heading, body) => h("section", {}, h("h3", {}, heading), body);
  return [
    errors.length > 0 && section("To mend in the sheet", problemsInSheet(errors)),
    cards.length > 0 && section(title, h("ul", { class: "grid" }, cards.map(card))),
    notes.length > 0 && section("What was assumed", problemsInSheet(notes)),
  ];
}

export function conversionView({ file, conversion: suggested }) {
  const order = { sheet: file, conversion: chosen.get(file) ?? suggested };
  const { result, error } = askSample(order, state.folder.stamp);
  const choice = {
    value: order.conversion,
    set: (name) => {
      chosen.set(file, name);
      update();
    },
  };
  const about = result?.target
    ? `The shelf will be a new file, ${result.target}, for you to tune. ${file} is not changed.`
    : `When you save ${file} in this folder, this page follows.`;
  return h(
    "main",
    { class: "welcome broad" },
    h("h1", {}, "Convert your figures"),
    h(
      "div",
      { class: "sheet" },
      h(
        "div",
        { class: "row converting" },
        selectField("Convert from", choice, state.folder.conversions),
        button("Write the shelf", () => writeShelf(order), {
          class: "primary",
          disabled: !result?.target,
        }),
      ),
      h("p", { class: "hint" }, about),
      result
        ? sample(result)
        : h("p", { class: error && "problem error" }, error?.message ?? `Converting ${file}…`),
    ),
  );
}
