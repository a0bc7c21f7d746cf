// Unsaved work, kept in the browser. Each page writes only its own draft, so tabs cannot harm
// each other's. A page holds a lock while it is open, which tells others that its draft is in use.

import { migratedDraft } from "./migrations.js";
import { isEdited, newId, state } from "./state.js";

const PAGE = newId();
navigator.locks.request(PAGE, () => new Promise(() => {}));

const prefix = () => `cardgen:${state.folder.id}:`;

function allDrafts() {
  const drafts = [];
  try {
    for (const key of Object.keys(localStorage)) {
      if (!key.startsWith(prefix())) continue;
      const stored = JSON.parse(localStorage.getItem(key));
      drafts.push({ ...migratedDraft(stored, key.slice(prefix().length)), key });
    }
  } catch {
    // A browser that keeps nothing has no drafts.
  }
  return drafts.sort((a, b) => b.at - a.at);
}

export function filesWithDrafts() {
  return [...new Set(allDrafts().flatMap((draft) => (draft.isEdited ? [draft.file] : [])))];
}

export const newestDraft = (file) =>
  allDrafts().find((each) => each.file === file && each.isEdited);

// The file's drafts that no open page is using, newest first, but with this tab's own before all.
export async function freeDrafts(file) {
  const open = (await navigator.locks.query()).held.map(({ name }) => name);
  const isOwn = ({ page }) => page === PAGE || page === history.state?.page;
  return allDrafts()
    .filter((draft) => draft.file === file && (isOwn(draft) || !open.includes(draft.page)))
    .map((draft) => ({ ...draft, isMine: draft.page === PAGE, isInUse: open.includes(draft.page) }))
    .sort((a, b) => isOwn(b) - isOwn(a));
}

export function keepDraft() {
  const { file, text, ids, queue, version, setAside, saved } = state;
  const key = `${prefix()}${file}:${PAGE}`;
  const draft = { file, text, ids, queue, version, setAside, saved, page: PAGE, at: Date.now() };
  if (history.state?.page !== PAGE) history.replaceState({ ...history.state, page: PAGE }, "");
  try {
    if (!isEdited() && !setAside.length) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify({ ...draft, isEdited: isEdited() }));
    state.isDraftKept = true;
  } catch {
    state.isDraftKept = !isEdited();
  }
}

export function dropDraft({ key }) {
  localStorage.removeItem(key);
}
