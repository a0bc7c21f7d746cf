// The front page: every crew in the folder, and ways to start another.

import { h } from "../../browser/dom.js";
import { sheetChooser } from "./converting.js";
import { crewTools, restore } from "./crew-tools.js";
import { filesWithDrafts } from "./drafts.js";
import { button } from "./fields.js";
import { addressOf, addressOfCampaign, addressOfShelf, goTo, NEW_FIGURES } from "./files.js";
import { firstGameView } from "./first-game.js";
import { newCampaignView } from "./new-campaign.js";
import { ask } from "./server.js";
import { oneAtATime, state } from "./state.js";

const STATES = { legal: "Legal", illegal: "Breaks the rules", unfinished: "Not finished" };

const titleOf = (name) =>
  name.replaceAll("-", " ").replace(/\b\w/g, (letter) => letter.toUpperCase());

const create = oneAtATime(async (start) => {
  const name = document.getElementById("new-name").value;
  await goTo(addressOf((await ask("create", { start, name, taken: filesWithDrafts() })).file));
});

function crewTile(crew) {
  const { file, total, budget } = crew;
  const points =
    total === null ? "" : `${total}${budget === null ? "" : ` of ${budget}`} points · `;
  const facts = [points, h("span", { class: crew.state }, STATES[crew.state])];
  return fileTile(crew, addressOf(file), facts, crewTools(crew));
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
    ...deleted.map((file) => button(`Restore ${file}`, () => restore(file), { class: "tile" })),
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
  const { crews, shelves, toConvert, examples, name, path } = state.folder;
  const start = (label, from) => button(label, () => create(from), { class: "tile" });
  return h(
    "main",
    { class: "welcome" },
    h("h1", {}, "Muster a crew"),
    h(
      "div",
      { class: "sheet" },
      firstGameView(),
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
        h("a", { href: NEW_FIGURES }, "Or type a list of figures"),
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
        start("Start with a captain and a team", "starter"),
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
      h("p", { class: "hint folder" }, `Your files are in ${path}`),
    ),
  );
}
