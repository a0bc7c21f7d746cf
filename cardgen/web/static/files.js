// Opening and saving a crew, and noticing what others have done to the folder.

import { dropDraft, freeDrafts, keepDraft, printChoicesOf } from "./drafts.js";
import { ask } from "./server.js";
import { isEdited, reporting, state, update } from "./state.js";
import { refresh, replaceText, settled, snapshot } from "./store.js";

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
const SHELF = "#shelf/";
export const addressOfShelf = (file) => SHELF + encodeURIComponent(file);

export const followAddress = inTurn(async () => {
  const isShelf = location.hash.startsWith(SHELF);
  const name = decodeURIComponent(location.hash.slice(isShelf ? SHELF.length : 1));
  const [shelf, file] = isShelf ? [name, ""] : [null, name];
  if (file === state.file) return;
  await settled();
  if (!state.isDraftKept && !confirm("Your unsaved changes will be lost. Leave anyway?")) {
    location.hash = addressOf(state.file);
    return;
  }
  const folder = await ask("folder");
  state.kind = folder.files.collection.includes(file) ? "collection" : "crew";
  update({
    folder,
    shelf,
    file: null,
    view: null,
    queue: [],
    isDraftKept: true,
    notice: "",
    trouble: "",
  });
  if (file) await open(file);
});

async function open(file) {
  const stored = await ask("open", { file });
  const [draft] = await freeDrafts(file);
  if (!stored.version && !draft) throw new Error(`There is no file ${file}.`);
  const { text, version } = stored;
  const fresh = { text, version, ids: [], queue: [], setAside: null, undo: [], redo: [] };
  Object.assign(state, fresh, { file, stored, print: printChoicesOf(file), tab: "form" });
  if (draft) adopt(draft);
  await findOtherDrafts();
  await refresh({ selected: "" }); // No model has this id, so the first is selected.
}

// Takes up a draft. What was on the page is one Undo away.
function adopt(draft) {
  const { text, ids, queue, version, setAside = null } = draft;
  if (draft.isEdited && (queue.length || text !== state.text)) {
    state.undo.push(snapshot());
    const notice = "Your unsaved changes are back. Undo puts them away again.";
    Object.assign(state, { setAside: isEdited() ? snapshot() : setAside, notice });
    Object.assign(state, { text, ids, queue, version });
  } else if (setAside) {
    state.undo.push(setAside);
    Object.assign(state, {
      setAside,
      notice: "This is the file from disk. Undo brings yours back.",
    });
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
  if (isWanted) adopt(draft);
  else dropDraft(draft);
  await findOtherDrafts();
  await refresh();
});

export async function requireSettled(verdict = "") {
  await settled();
  if (state.queue.length) throw new Error(`${verdict} ${state.trouble}`.trim());
}

export const save = inTurn(async (isOverwriting = false) => {
  await requireSettled("Not saved.");
  const { file, text } = state;
  const version = isOverwriting ? state.stored.version : state.version;
  try {
    const stored = await ask("save", { file, text, version });
    Object.assign(state, { stored, version: stored.version, setAside: null, notice: "" });
  } catch (error) {
    if (!error.stored) throw new Error(`Not saved. ${error.message}`);
    state.stored = error.stored;
  }
  keepDraft();
  update();
});

export const takeFromDisk = inTurn(async () => {
  await requireSettled();
  Object.assign(state, { setAside: snapshot(), version: state.stored.version });
  await replaceText(state.stored.text);
});

export async function readFolder() {
  update({ folder: await ask("folder") });
}

// Picks up changes made in another editor or tab, unless that would lose any made here.
export const lookAtDisk = inTurn(async () => {
  if (!state.folder || state.trouble) return;
  const { stamp } = await ask("stamp").catch(() => state.folder);
  if (state.file) await findOtherDrafts();
  if (stamp === state.folder.stamp) return update();
  const stored = state.file && (await ask("open", { file: state.file }));
  await readFolder();
  if (!stored) return;
  const isNews = stored.version && stored.version !== state.stored.version;
  if (isNews && !isEdited()) {
    // Undo must not take back an edit that was made elsewhere.
    const notice = "The file changed on disk, and has been loaded again.";
    const undo = state.setAside ? [state.setAside] : [];
    Object.assign(state, { text: stored.text, undo, redo: [], notice });
  }
  if (stored.version && stored.text === state.text) state.version = stored.version;
  refresh({ stored });
});
