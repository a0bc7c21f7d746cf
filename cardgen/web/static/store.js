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

export function draftKey(file) {
  return `cardgen:${state.folder.id}:${file}`;
}

export function keepDraft() {
  try {
    const draft = JSON.stringify({ text: state.text, version: state.stored.version });
    if (isUnsaved()) localStorage.setItem(draftKey(state.file), draft);
    else localStorage.removeItem(draftKey(state.file));
  } catch {
    state.notice = "This browser cannot keep unsaved work. Save before you leave.";
  }
}

let lastChange = { field: null, at: 0 };

// A burst of typing in one field is one step to undo.
function changeText(text, field) {
  if (text === state.text) return;
  const isSameBurst =
    field && field === lastChange.field && Date.now() - lastChange.at < TYPING_PAUSE;
  if (!isSameBurst) state.undo.push(state.text);
  lastChange = { field, at: Date.now() };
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
    const { edits = [], field } = waiting.shift() ?? {};
    const { file, text, face, print } = state;
    const selected = Math.max(state.selected, 0);
    try {
      const view = await ask("view", { file, text, edits, selected, face, print });
      if (file !== state.file || text !== state.text) continue;
      changeText(view.text, field);
      isStale ||= waiting.length > 0;
      // While more edits wait, the form already shows what the user has done since.
      const { data, inherited, prices } = state.view ?? {};
      update({ view: waiting.length ? { ...view, data, inherited, prices } : view });
    } catch (error) {
      waiting.length = 0;
      isStale ||= edits.length > 0;
      stopTyping();
      update({ notice: error.message });
    }
  }
  running = null;
  update({ busy: false });
}

// `field` names the text box being typed in, whose earlier keystrokes need not be sent.
export function edit(edits, field = null, changes = {}) {
  edits.forEach(showAtOnce);
  const last = waiting.at(-1);
  if (field && last?.field === field) last.edits.splice(-1, 1, ...edits);
  else waiting.push({ edits, field });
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

export function replaceText(text, field = null) {
  changeText(text, field);
  return refresh({ notice: "" });
}

async function travel(from, to) {
  await settled();
  if (!state[from].length) return;
  stopTyping();
  lastChange = { field: null, at: 0 };
  state[to].push(state.text);
  state.text = state[from].pop();
  keepDraft();
  await refresh({ notice: "" });
}

export const undo = () => travel("undo", "redo");
export const redo = () => travel("redo", "undo");
