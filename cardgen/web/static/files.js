// Opening, creating and saving crews.

import { ask } from "./server.js";
import {
  draftOf,
  isUnsaved,
  keepDraft,
  refresh,
  replaceText,
  reporting,
  settled,
  state,
  update,
} from "./store.js";

export const followAddress = reporting(async () => {
  await settled();
  const file = decodeURIComponent(location.hash.slice(1));
  update({ folder: await ask("folder"), file: null, view: null, conflict: null, notice: "" });
  if (!file) return;
  const draft = draftOf(file);
  const stored = await ask("open", { file }).catch((error) => {
    if (draft) return { text: "", version: "" };
    throw error;
  });
  const isRestored = draft && draft.text !== stored.text;
  await refresh({
    file,
    text: isRestored ? draft.text : stored.text,
    // A draft keeps the version that it was edited from, so that saving notices a newer file.
    stored: isRestored ? { text: stored.text, version: draft.version } : stored,
    undo: isRestored ? [{ text: stored.text, selected: 0 }] : [],
    redo: [],
    selected: 0,
    tab: "form",
    notice: isRestored ? "Your unsaved changes are back. Undo returns to the saved file." : "",
  });
  if (state.view?.whyNoForm) update({ tab: "yaml" });
});

export function addressOf(file) {
  return `#${encodeURIComponent(file)}`;
}

export const create = reporting(async (start, name) => {
  location.hash = addressOf((await ask("create", { start, name })).file);
});

export const save = reporting(async (version = state.stored.version) => {
  await settled();
  try {
    const stored = await ask("save", { file: state.file, text: state.text, version });
    update({ stored, conflict: null, notice: "" });
    keepDraft();
  } catch (error) {
    if (!error.stored) throw error;
    update({ conflict: error.stored });
  }
});

export function takeFromDisk(stored) {
  Object.assign(state, { stored, conflict: null });
  const done = replaceText(stored.text);
  keepDraft();
  return done;
}

// On coming back from an editor, pick up its changes, unless that would lose any made here.
export async function lookAtDisk() {
  const { file } = state;
  const stored = file && (await ask("open", { file }).catch(() => null));
  const isNews = stored && file === state.file && stored.version !== state.stored.version;
  if (!isNews || isUnsaved() || state.busy) return;
  await takeFromDisk(stored);
  // Undo must not take back an edit that was made elsewhere.
  update({ undo: [], notice: "The file changed on disk, and has been loaded again." });
}
