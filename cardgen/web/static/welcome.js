// The front page: every crew in the folder, and ways to start another.

import { h } from "../../browser/dom.js";
import { sheetChooser } from "./converting.js";
import { filesWithDrafts, keepPrintChoices, printChoicesOf } from "./drafts.js";
import { button } from "./fields.js";
import {
  addressOf,
  addressOfCampaign,
  addressOfShelf,
  followAddress,
  readFolder,
} from "./files.js";
import { newCampaignView } from "./new-campaign.js";
import { ask } from "./server.js";
import { oneAtATime, state, update } from "./state.js";

const STATES = { legal: "Legal", illegal: "Breaks the rules", unfinished: "Not finished" };

const titleOf = (name) =>
  name.replaceAll("-", " ").replace(/\b\w/g, (letter) => letter.toUpperCase());

const create = oneAtATime(async (start) => {
  const name = document.getElementById("new-name").value;
  location.hash = addressOf((await ask("create", { start, name, taken: filesWithDrafts() })).file);
  await followAddress();
});

const change = oneAtATime(async (verb, file, name) => {
  if (["rename", "delete"].includes(verb) && filesWithDrafts().includes(file))
    throw new Error("That crew has unsaved changes. Open it, and save or undo them first.");
  const made = await ask(verb, { file, name, taken: filesWithDrafts() });
  if (["copy", "rename"].includes(verb)) {
    const choices = printChoicesOf(file);
    if (verb === "rename") keepPrintChoices(file, {});
    keepPrintChoices(made.file, choices);
  }
  renaming = null;
  state.notice = "";
  await readFolder();
});

let renaming = null;

function renamer({ file, name }) {
  const rename = () => {
    const title = document.getElementById("renamed").value.trim();
    if (title) change("rename", file, title);
  };
  const onkeydown = (event) => {
    if (event.key === "Enter") rename();
  };
  return [
    h("input", { id: "renamed", class: "field", "aria-label": `New name of ${name}`, onkeydown }),
    button("Rename", rename, { class: "primary" }),
    button("Cancel", () => startRenaming(null)),
  ];
}

function startRenaming(crew) {
  renaming = crew?.file;
  update();
  const box = document.getElementById("renamed");
  if (box) box.value = crew.name;
  box?.select();
}

function crewTile(crew) {
  const { file, name, total, budget } = crew;
  const points =
    total === null ? "" : `${total}${budget === null ? "" : ` of ${budget}`} points · `;
  const tool = (word, act) => button(word, act, { "aria-label": `${word} ${name}` });
  const tools = [
    tool("Copy", () => change("copy", file, `${name} (copy)`)),
    tool("Rename", () => startRenaming(crew)),
    tool("Delete", () => change("delete", file)),
  ];
  const facts = [points, h("span", { class: crew.state }, STATES[crew.state])];
  const row = h("div", { class: "row" }, renaming === file ? renamer(crew) : tools);
  return fileTile(crew, addressOf(file), facts, row);
}

function shelfTile(shelf) {
  const mistakes = shelf.hasMistakes && h("span", { class: "unfinished" }, " · Has mistakes");
  return fileTile(shelf, addressOfShelf(shelf.file), [`${shelf.models} models`, mistakes]);
}

function campaignTile(campaign) {
  const { file, games } = campaign;
  const mistakes = h("span", { class: "unfinished" }, "Has mistakes");
  const facts = games === null ? mistakes : `${games} game${games === 1 ? "" : "s"}`;
  return fileTile(campaign, addressOfCampaign(file), facts);
}

function campaigns() {
  const [tiles, starting] = [state.folder.campaigns.map(campaignTile), newCampaignView()];
  return (
    (tiles.length > 0 || starting) &&
    h(
      "section",
      {},
      h("h3", {}, "Campaigns"),
      h("ul", { class: "crews campaigns" }, tiles),
      starting,
    )
  );
}

function unconvertedTile({ file }) {
  const facts = "Another game's numbers. Click to convert them.";
  return fileTile(
    { file, name: titleOf(file.replace(/^.*\/|\.\w+$/g, "")) },
    addressOfShelf(file),
    facts,
  );
}

function fileTile({ file, name, colour }, href, facts, tools = "") {
  return h(
    "li",
    { class: "crew", style: { "--crew": colour }, key: file },
    h(
      "a",
      { href },
      h("b", {}, name),
      h("span", {}, facts),
      h("small", {}, file, filesWithDrafts().includes(file) && " · unsaved changes"),
    ),
    tools,
  );
}

function recoverable() {
  const { deleted, files } = state.folder;
  const known = Object.values(files).flat();
  const lost = filesWithDrafts().filter((file) => !known.includes(file));
  const items = [
    ...deleted.map((file) =>
      button(`Restore ${file}`, () => change("restore", file), { class: "tile" }),
    ),
    ...lost.map((file) =>
      h("a", { class: "tile", href: addressOf(file) }, `Unsaved work on ${file}`),
    ),
  ];
  return (
    items.length > 0 &&
    h("section", {}, h("h3", {}, "Deleted"), h("div", { class: "tiles" }, items))
  );
}

// One of them may be a collection with other headings, and its page says what to rename.
function otherSheets() {
  const links = state.folder.otherSheets.map((file, index) => [
    index > 0 && ", ",
    h("a", { href: addressOfShelf(file) }, file),
  ]);
  return (
    links.length > 0 &&
    h("p", { class: "hint" }, "Spreadsheets with no headings for models: ", links)
  );
}

export function welcomeView() {
  const { crews, shelves, toConvert, examples, name } = state.folder;
  const start = (label, from, more = "") =>
    button(label, () => create(from), { class: `tile ${more}` });
  return h(
    "main",
    { class: "welcome" },
    h("h1", {}, "Muster a crew"),
    h(
      "div",
      { class: "sheet" },
      crews.length > 0 &&
        h(
          "section",
          {},
          h("h3", {}, `Crews in ${name}`),
          h("ul", { class: "crews" }, crews.map(crewTile)),
        ),
      campaigns(),
      h(
        "section",
        {},
        h("h3", {}, "Collections"),
        h("ul", { class: "crews shelves" }, shelves.map(shelfTile), toConvert.map(unconvertedTile)),
        sheetChooser(),
      ),
      h("h3", {}, "Start a new crew"),
      h(
        "label",
        { class: "field title" },
        h("span", { class: "caption" }, "Its name"),
        h("input", {
          id: "new-name",
          placeholder: "The Midnight Porters",
          onkeydown: (event) => {
            if (event.key === "Enter") create("starter");
          },
        }),
      ),
      h(
        "div",
        { class: "tiles" },
        start("Start with a captain and a team", "starter", "primary"),
        start("Start blank", "blank"),
      ),
      h("h3", {}, "Or from an example"),
      h(
        "div",
        { class: "tiles" },
        examples.map((example) => start(titleOf(example), example)),
      ),
      recoverable(),
      otherSheets(),
    ),
  );
}
