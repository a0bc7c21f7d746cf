// The page's state, and the queue that keeps it in step with the server.
// The crew is its YAML text. `view` is what the server made of that text.

import { stopTyping } from "./dom.js";
import { ask } from "./server.js";

const TYPING_PAUSE = 1200;

export const state = {
  folder: null,
  file: null,
  text: "",
  stored: { text: "", version: "" },
  view: null,
  selected: 0, // a model, or -1 for the crew itself
  face: "stats",
  tab: "form",
  print: {},
  undo: [],
  redo: [],
  notice: "",
  conflict: null,
  busy: false,
};

let draw = () => {};
export function onChange(listener) {
  draw = listener;
}

export function update(changes = {}) {
  Object.assign(state, changes);
  draw();
}

export function reporting(action) {
  return async (...args) => {
    try {
      await action(...args);
    } catch (error) {
      update({ notice: error.message });
    }
  };
}

export function isUnsaved() {
  return state.text !== state.stored.text;
}

function draftKey(file) {
  return `cardgen:${state.folder.id}:${file}`;
}

// This tab's own draft comes first. The shared one outlives the tab.
export function draftOf(file) {
  try {
    const key = draftKey(file);
    return JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key));
  } catch {
    return null;
  }
}

export function keepDraft() {
  try {
    const draft = JSON.stringify({ text: state.text, version: state.stored.version });
    for (const storage of [sessionStorage, localStorage]) {
      if (isUnsaved()) storage.setItem(draftKey(state.file), draft);
      else storage.removeItem(draftKey(state.file));
    }
  } catch {
    state.notice = "This browser cannot keep unsaved work. Save before you leave.";
  }
}

// A spell of typing in one box is one step to undo. Each keystroke is applied to the text as it
// was before the spell, so a box that is briefly empty costs its key neither place nor comment.
let spell = null;
export function endSpell() {
  spell = null;
}

function changeText(text, during = null) {
  if (text === state.text) return;
  if (!during?.isUndoable) state.undo.push({ text: state.text, selected: state.selected });
  if (during) during.isUndoable = true;
  Object.assign(state, { text, redo: [] });
  keepDraft();
}

const waiting = [];
let isStale = false;
let running = null;

// Resolves once the server has seen every edit so far.
export function settled() {
  return running ?? Promise.resolve();
}

export function refresh(changes = {}) {
  isStale = true;
  update({ ...changes, busy: true });
  running ??= catchUp();
  return running;
}

async function catchUp() {
  while (isStale) {
    isStale = false;
    const { edits = [], during } = waiting.shift() ?? {};
    const { file, text, face, print } = state;
    const selected = Math.max(state.selected, 0);
    if (during) during.base ??= text;
    try {
      const view = await ask("view", {
        file,
        text: during?.base ?? text,
        edits,
        selected,
        face,
        print,
      });
      if (file !== state.file || text !== state.text) continue;
      changeText(view.text, during);
      isStale ||= waiting.length > 0;
      // While more edits wait, the form already shows what the user has done since.
      const { data, inherited, prices } = state.view ?? {};
      update({ view: waiting.length ? { ...view, data, inherited, prices } : view });
    } catch (error) {
      waiting.length = 0;
      isStale ||= edits.length > 0;
      stopTyping();
      endSpell();
      update({ notice: error.message });
    }
  }
  running = null;
  update({ busy: false });
}

// `field` names the text box being typed in, whose earlier keystrokes need not be sent.
export function edit(edits, field = null, changes = {}) {
  edits.forEach(showAtOnce);
  if (spell?.field !== field) spell = field && { field, first: edits.slice(0, -1) };
  if (spell && waiting.at(-1)?.during === spell) waiting.pop();
  waiting.push(spell ? { edits: [...spell.first, edits.at(-1)], during: spell } : { edits });
  return refresh({ notice: "", ...changes });
}

function showAtOnce({ action, path, value, index, to }) {
  let parent = state.view.data;
  path.slice(0, -1).forEach((step, depth) => {
    if (!parent[step] || typeof parent[step] !== "object") {
      parent[step] = typeof path[depth + 1] === "number" ? [] : {};
    }
    parent = parent[step];
  });
  const key = typeof path.at(-1) === "string" ? path.at(-1).replaceAll("_", "") : path.at(-1);
  // What is known about each model stays in line with the list of models.
  const { data, inherited, prices } = state.view;
  const aligned = (list) => (list === data.models ? [list, inherited, prices] : [list]);
  if (action === "copy") {
    for (const list of aligned(parent[key])) list.splice(index, 0, structuredClone(list[index]));
  } else if (action === "move") {
    for (const list of aligned(parent[key])) list.splice(to, 0, ...list.splice(index, 1));
  } else if (value !== null) {
    parent[key] = structuredClone(value);
  } else if (Array.isArray(parent)) {
    for (const list of aligned(parent)) list.splice(key, 1);
  } else {
    delete parent[key];
  }
}

export function replaceText(text, isTyping = false) {
  const isSameSpell = isTyping && Date.now() - spell?.typedAt < TYPING_PAUSE;
  spell = isTyping ? { ...(isSameSpell && spell), typedAt: Date.now() } : null;
  changeText(text, spell);
  return refresh({ notice: "" });
}

async function travel(from, to) {
  await settled();
  if (!state[from].length) return;
  stopTyping();
  endSpell();
  const step = state[from].pop();
  state[to].push({ ...step, text: state.text });
  Object.assign(state, step);
  keepDraft();
  await refresh({ notice: "" });
}

export const undo = () => travel("undo", "redo");
export const redo = () => travel("redo", "undo");
