// Copying, renaming, deleting and restoring a crew, from the front page.

import { all, h } from "../../browser/dom.js";
import { copyChoices } from "./choices.js";
import { followRenamedCrew } from "./dealt-game.js";
import { filesWithDrafts, newestDraft } from "./drafts.js";
import { button } from "./fields.js";
import { addressOf, readFolder } from "./files.js";
import { ask } from "./server.js";
import { oneAtATime, state, update } from "./state.js";

/** @typedef {{file: string, name: string, campaign: string | null}} Crew */

/** @type {string | null} The file of the crew whose name is being typed. */
let renaming = null;

/** @param {string} file */
function requireSaved(file) {
  if (filesWithDrafts().includes(file))
    throw new Error("That crew has unsaved changes. Open it, and save or undo them first.");
}

/** @param {object} changes */
async function show(changes) {
  renaming = null;
  Object.assign(state, { notice: "", offers: [] }, changes);
  await readFolder();
}

const copy = oneAtATime(async (/** @type {Crew} */ { file, name }) => {
  const draft = newestDraft(file);
  if (draft?.queue.length) requireSaved(file);
  const order = { file, name: `${name} (copy)`, text: draft?.text, taken: filesWithDrafts() };
  const made = (await ask("copy", order)).file;
  copyChoices(file, made, false);
  const unsaved = `The copy, ${made}, has your unsaved changes. In ${file} they are still unsaved.`;
  await show({ notice: draft ? unsaved : "" });
});

const rename = oneAtATime(async (/** @type {Crew} */ { file, campaign }, name = "") => {
  requireSaved(file);
  const made = (await ask("rename", { file, name, taken: filesWithDrafts() })).file;
  copyChoices(file, made, true);
  followRenamedCrew(file, made);
  const isFollowed = campaign && made !== file;
  await show({
    notice: isFollowed ? `It is now ${made}, and keeps its games in ${campaign}.` : "",
  });
  focusOnRename(made);
});

export const restore = oneAtATime(async (/** @type {string} */ file, name = file) => {
  const made = (await ask("restore", { file, name })).file;
  await show({ notice: `${name} is back${made === name ? "" : `, as ${made}`}.` });
});

const remove = oneAtATime(async (/** @type {Crew} */ { file, name }) => {
  requireSaved(file);
  const binned = (await ask("delete", { file })).file;
  const answers = { "Bring it back": () => restore(binned, file), Dismiss: () => {} };
  await show({ offers: [{ words: `${name} (${file}) is deleted.`, answers }] });
  // The tile that is left in its place would delete another crew.
  all(".asking button")[0]?.focus();
});

const nameBox = () => /** @type {HTMLInputElement} */ (document.getElementById("renamed"));

/** @param {Crew} crew */
function renamer(crew) {
  const { file, name } = crew;
  const finish = () => {
    const title = nameBox().value.trim();
    if (title) rename(crew, title);
  };
  const cancel = () => {
    renaming = null;
    update();
    focusOnRename(file);
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Escape") cancel();
    else if (event.key === "Enter" && event.target === nameBox()) finish();
  };
  return h(
    "div",
    { class: "row", key: "renaming", onkeydown },
    h("input", { id: "renamed", class: "field", "aria-label": `New name of ${name}` }),
    button("Rename", finish, { class: "primary" }),
    button("Cancel", cancel),
  );
}

/** @param {string} file */
function focusOnRename(file) {
  const tile = all(".crew").find((each) => each.querySelector("a")?.hash === addressOf(file));
  if (tile) all("[aria-label^=Rename]", tile)[0].focus();
}

/** @param {Crew} crew */
function startRenaming(crew) {
  renaming = crew.file;
  update();
  const box = nameBox();
  box.value = crew.name;
  box.select();
  box.focus();
}

/** @param {Crew} crew */
export function crewTools(crew) {
  if (renaming === crew.file) return renamer(crew);
  const tools = Object.entries({ Copy: copy, Rename: startRenaming, Delete: remove });
  return h(
    "div",
    { class: "row" },
    tools.map(([word, act]) =>
      button(word, () => act(crew), { "aria-label": `${word} ${crew.name}` }),
    ),
  );
}
