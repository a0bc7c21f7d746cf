// The queue of edits, and undo. An edit leaves the queue only when the server has made it or
// refused it. If the server cannot be reached, the queue waits and is tried again.

import { stopTyping } from "../../browser/dom.js";
import { asAnUndo } from "./caret.js";
import { recall } from "./choices.js";
import { keepDraft } from "./drafts.js";
import { ask } from "./server.js";
import { isEdited, newId, noteSavedPlaces, state, update } from "./state.js";

const TYPING_PAUSE = 1200;
const RETRY_AFTER = 800;

const snapshot = () => ({ text: state.text, ids: state.ids, selected: state.selected });

// A spell of typing in one box is one step to undo. Each keystroke is applied to the text as it
// was before the spell, so a box that is briefly empty costs its key neither place nor comment.
let spell = null;
let beforeSpell = null;
export function endSpell() {
  spell = null;
}

let isStale = false;
let running = null;
let sending = null;
let retry = null;
const uploads = new Set();

// Resolves when every edit so far is in the text, or else when the server has failed to answer.
export async function settled() {
  await Promise.allSettled(uploads);
  await (state.trouble ? refresh() : running);
}

export async function waitingFor(upload) {
  uploads.add(upload);
  try {
    await upload;
  } finally {
    uploads.delete(upload);
  }
}

export function refresh(changes = {}) {
  isStale = true;
  update({ ...changes, busy: true });
  running ??= catchUp();
  return running;
}

async function catchUp() {
  clearTimeout(retry);
  let trouble = "";
  do {
    isStale = false;
    sending = state.queue[0];
    try {
      await send(sending);
    } catch (error) {
      if (!error.isRefusal) trouble = error.message;
      else if (sending) refuse(sending, error.message);
      else Object.assign(state, { view: null, whyNoView: error.message });
    }
  } while (!trouble && state.file && (isStale || state.queue.length));
  sending = running = null;
  if (trouble) retry = setTimeout(() => state.file && refresh(), RETRY_AFTER);
  update({ busy: false, trouble });
}

async function send(step) {
  const { file, text, face, selected } = state;
  const isSameSpell = step?.spell && step.spell === beforeSpell?.spell;
  const base = isSameSpell ? beforeSpell : snapshot();
  const view = await ask("view", {
    file,
    text: base.text,
    ids: base.ids,
    edits: step?.edits ?? [],
    selected: selected ?? "",
    face,
    print: recall("print").look ?? {},
  });
  if (file !== state.file || text !== state.text) return;
  if (step) {
    state.queue.shift();
    if (base.text !== view.text && state.undo.at(-1) !== base)
      state.undo.push(Object.assign(base, { selected: step.selected, spell: step.spell }));
    beforeSpell = Object.assign(base, { spell: step.spell });
  }
  Object.assign(state, { text: view.text, ids: view.ids, view, whyNoView: "", trouble: "" });
  if (view.text === state.stored.text) noteSavedPlaces();
  // A later keystroke of the same spell takes this one's place, and so does what is said of it.
  if (view.notices.length && !(step?.spell && state.queue[0]?.spell === step.spell))
    state.notice = [state.notice, ...view.notices].join(" ").trim();
  const isGone = state.selected !== null && !view.ids.some(([id]) => id === state.selected);
  if (isGone && !state.queue.length) state.selected = view.ids[0]?.[0] ?? null;
  keepDraft();
  update();
}

// Later edits to the same list counted on this one, and would now land on the wrong item.
function refuse(step, reason) {
  const list = ({ edits }) => JSON.stringify(edits[0].path.slice(0, 3));
  const shifts = step.edits.some(({ action }) => action !== "set");
  const kept = state.queue.slice(1).filter((later) => !shifts || list(later) !== list(step));
  const others = state.queue.length - 1 - kept.length;
  const more = others ? ` Nor were ${others} later changes to the same list.` : "";
  Object.assign(state, { queue: kept, notice: `That change was not made. ${reason}${more}` });
  isStale = true;
  stopTyping();
  endSpell();
  keepDraft();
}

// `field` names the box being typed in, whose earlier keystrokes need not be sent.
export function edit(edits, field = null, changes = {}) {
  if (spell?.field !== field) spell = field && { field, id: newId() };
  const last = state.queue.at(-1);
  if (spell && last?.spell === spell.id && last !== sending) state.queue.pop();
  state.queue.push({ edits, spell: spell?.id, selected: state.selected });
  state.redo = [];
  keepDraft();
  return refresh({ notice: "", ...changes });
}

// The queue must be empty, since its edits were meant for the old text.
export function typeText(text) {
  const isSameSpell = Date.now() - spell?.typedAt < TYPING_PAUSE;
  if (!isSameSpell && text !== state.text) state.undo.push(snapshot());
  spell = { typedAt: Date.now() };
  return restore({ text, redo: [] });
}

// Takes a text that was not typed here. The box with the cursor must show it too, and typing must
// start afresh from it, or the next keystroke would bring the old text back.
export function loadText(changes) {
  stopTyping();
  endSpell();
  beforeSpell = null;
  Object.assign(state, changes);
}

// Changes to another version of the crew, and returns the one that was left, which is set aside if
// it is unsaved. Each remembers which file it was edited from, so none can overwrite a newer one.
function swapFor({ text, ids, version, queue = [] }) {
  const left = { ...snapshot(), version: state.version };
  const others = state.setAside.filter((each) => ![text, left.text].includes(each.text));
  const setAside = isEdited() && text !== left.text ? [...others, left] : others;
  loadText({ text, ids, version, queue, setAside });
  return left;
}

// The queue must be empty here too.
export function takeVersion(other) {
  state.undo.push(swapFor(other));
  state.redo = [];
  keepDraft();
}

function restore(changes) {
  beforeSpell = null;
  Object.assign(state, changes);
  keepDraft();
  return asAnUndo(() => refresh({ notice: "" }));
}

async function travel(from, to) {
  await settled();
  stopTyping();
  endSpell();
  // While the server is away, an edit is undone by taking it out of the queue.
  if (from === "undo" && state.queue.length) {
    state.redo.push({ waiting: state.queue.pop() });
    return restore({});
  }
  const step = state[from].pop();
  if (!step) return;
  if (step.waiting) return restore({ queue: [...state.queue, step.waiting] });
  if ("version" in step) {
    state[to].push(swapFor({ ...step, queue: state.queue }));
    return restore({});
  }
  state[to].push({ ...snapshot(), selected: step.selected });
  return restore({ text: step.text, ids: step.ids, selected: step.selected });
}

export const undo = () => travel("undo", "redo");
export const redo = () => travel("redo", "undo");
