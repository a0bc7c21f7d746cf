// Opening and saving a crew, and noticing what others have done to the folder.

import { readChoicesAfresh } from "./choices.js";
import { dropDraft, freeDrafts, keepDraft } from "./drafts.js";
import { focusOnPage } from "./focus.js";
import { ask } from "./server.js";
import { isEdited, noteSavedPlaces, reporting, savedPlaces, state, update } from "./state.js";
import { endSpell, loadText, refresh, settled, takeVersion } from "./store.js";

// These take turns, so that a look at the disk cannot cross with a save.
let turn = Promise.resolve();
function inTurn(action) {
  return (...args) => {
    turn = turn.then(() => reporting(action)(...args));
    return turn;
  };
}

export function addressOf(file) {
  return `#${encodeURIComponent(file)}`;
}

// A file's own address never has a bare slash in it.
export const NEW_FIGURES = "#figures/";
const SHELF = "#shelf/";
export const addressOfShelf = (file) => SHELF + encodeURIComponent(file);
const CAMPAIGN = "#campaign/";
export const addressOfCampaign = (file) => CAMPAIGN + encodeURIComponent(file);

let isAddressWaiting = false;

// `changes` go into the state once the page is there, since arriving clears the notices.
export async function goTo(address, changes = {}) {
  // Setting the hash would have the address followed twice.
  history.pushState(null, "", address);
  await followAddress(changes);
  window.scrollTo(0, 0);
  focusOnPage();
}

export const followAddress = inTurn(async (changes = {}) => {
  isAddressWaiting = false;
  try {
    await goToAddress();
    update(changes);
  } catch (error) {
    // A link to the address that is already showing would do nothing.
    if (state.file) history.replaceState(history.state, "", addressOf(state.file));
    else isAddressWaiting = Boolean(error.isAway);
    throw error;
  }
});

async function goToAddress() {
  const start =
    [SHELF, CAMPAIGN, NEW_FIGURES].find((each) => location.hash.startsWith(each)) ?? "#";
  const name = decodeURIComponent(location.hash.slice(start.length));
  const [shelf, campaign] = [SHELF, CAMPAIGN].map((each) => (each === start ? name : null));
  const file = start === "#" ? name : "";
  if (file === state.file) return;
  await settled();
  if (!state.isDraftKept && !confirm("Your unsaved changes will be lost. Leave anyway?")) {
    location.hash = addressOf(state.file);
    return;
  }
  const folder = await ask("folder");
  readChoicesAfresh();
  state.kind = folder.files.collection.includes(file) ? "collection" : "crew";
  update({
    folder,
    shelf,
    campaign,
    isListing: start === NEW_FIGURES,
    file: null,
    view: null,
    isAdding: false,
    whyNoView: "",
    queue: [],
    isDraftKept: true,
    notice: "",
    offers: [],
    trouble: "",
  });
  if (file) await open(file);
}

async function open(file) {
  const stored = await ask("open", { file });
  const [draft] = await freeDrafts(file);
  if (!stored.version && !draft) throw new Error(`There is no file ${file}.`);
  const { text, version } = stored;
  const fresh = { text, version, ids: [], queue: [], setAside: [], undo: [], redo: [] };
  const tab = history.state?.file === file ? history.state.tab : "form";
  Object.assign(state, fresh, { file, stored, tab });
  if (draft) adopt(draft, "Your unsaved changes are back. Undo puts them away again.");
  await findOtherDrafts();
  await refresh({ selected: "" }); // No model has this id, so the first is selected.
}

// The tab is kept with the address, so that a reload or Back returns to it.
export function keepTab() {
  const { file, tab, view } = state;
  if (view && (history.state?.tab !== tab || history.state.file !== file))
    history.replaceState({ ...history.state, file, tab }, "");
}

// Takes up a draft. What was on the page is one Undo away.
function adopt(draft, notice) {
  state.undo.push(...draft.setAside);
  state.setAside = [...state.setAside, ...draft.setAside];
  if (draft.isEdited && (draft.queue.length || draft.text !== state.text)) {
    takeVersion(draft);
    if (draft.saved?.version === state.stored.version)
      state.saved = { ...draft.saved, places: { ...savedPlaces(), ...draft.saved.places } };
    state.notice = notice;
  }
  keepDraft();
  if (state.isDraftKept && !draft.isInUse) dropDraft(draft);
}

async function findOtherDrafts() {
  const isNews = ({ isEdited, isMine, queue, text }) =>
    isEdited && !isMine && (queue.length || ![state.text, state.stored.text].includes(text));
  state.otherDrafts = (await freeDrafts(state.file)).filter(
    (each) => !each.isInUse && isNews(each),
  );
}

export const takeOtherDraft = inTurn(async (draft, isWanted) => {
  await requireSettled();
  if (isWanted) adopt(draft, "");
  else dropDraft(draft);
  await findOtherDrafts();
  await refresh();
});

export async function requireSettled(verdict = "") {
  await settled();
  if (state.queue.length) throw new Error(`${verdict} ${state.trouble}`.trim());
}

// `answer` is to the question of whether a collection's crews are to follow its new names.
export const save = inTurn(async (isOverwriting = false, answer = {}) => {
  await requireSettled("Not saved.");
  endSpell(); // Undo must be able to come back to what is saved.
  const { file, text, ids } = state;
  const version = isOverwriting ? state.stored.version : state.version;
  try {
    const { notice = "", ...stored } = await ask("save", { file, text, version, ...answer });
    // Going back past one's own save is no conflict.
    for (const step of [...state.undo, ...state.redo])
      if ([version, state.version].includes(step.version)) step.version = stored.version;
    Object.assign(state, { stored, version: stored.version, setAside: [], notice });
    state.offers = state.offers.filter(({ forText }) => forText !== text);
    noteSavedPlaces(ids);
  } catch (error) {
    if (error.stored) state.stored = error.stored;
    else if (error.offers) Object.assign(state, { offers: [toFollow(error, text)], notice: "" });
    else throw new Error(`Not saved. ${error.message}`);
  }
  keepDraft();
  update();
});

function toFollow({ message, offers }, forText) {
  const answers = {
    "Save, and rename it there too": () => save(false, { agreed: offers }),
    "Save only this file": () => save(false, { isAlone: true }),
  };
  return { words: message, changes: offers, answers, forText };
}

export const switchVersion = inTurn(async (other) => {
  await requireSettled();
  takeVersion({ ids: state.ids, ...other });
  await refresh({ notice: "" });
});

export function dropSetAside(unwanted) {
  state.setAside = state.setAside.filter((each) => each !== unwanted);
  keepDraft();
  update();
}

// While a file is open the stamp is left stale, so that the next look still reads that file.
export async function readFolder() {
  const folder = await ask("folder");
  update({ folder: state.file ? { ...folder, stamp: state.folder.stamp } : folder });
}

export function keepUp() {
  return isAddressWaiting ? followAddress() : lookAtDisk();
}

// Picks up changes made in another editor or tab, unless that would lose any made here.
const lookAtDisk = inTurn(async () => {
  if (!state.folder || state.trouble) return;
  const { shared } = state;
  const answer = await ask("stamp").catch(() => null);
  const { stamp } = answer ?? state.folder;
  // A game may have been shared from this page while that answer was on its way.
  if (state.shared === shared) state.shared = answer?.shared ?? null;
  if (state.file) await findOtherDrafts();
  if (stamp === state.folder.stamp) return update();
  // The stamp is taken first, so that a change made while the file is read shows at the next look.
  const folder = await ask("folder");
  const stored = state.file && (await ask("open", { file: state.file }));
  update({ folder });
  if (!stored) return;
  const isNews = stored.version && stored.version !== state.stored.version;
  if (isNews && !isEdited()) {
    // Undo must not take back an edit that was made elsewhere.
    const notice = "The file changed on disk, and has been loaded again.";
    loadText({ text: stored.text, undo: [...state.setAside], redo: [], notice });
  }
  if (stored.version && stored.text === state.text) state.version = stored.version;
  refresh({ stored });
});
