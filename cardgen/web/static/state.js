// The page's state. A crew is its YAML `text`, plus a `queue` of edits not yet made in that text.
// `view` is what the server last made of the text, and `ids` gives each model a steady id.

export const USUAL_BUDGET = "900";

export const state = {
  folder: null,
  file: null,
  kind: "crew", // or "collection"
  shelf: null, // the collection being browsed, when no file is open
  campaign: null, // likewise
  isListing: false, // whether a first list of figures is being typed
  text: "",
  ids: [],
  // By id, where each model stands in one version of the file, so that a rename can be followed.
  saved: { version: "", places: {} },
  queue: [],
  stored: { text: "", version: "" }, // the file on disk; a missing one has no version
  version: "", // that of the file which the text was edited from
  setAside: [], // unsaved versions that another has replaced, kept until the next save
  view: null,
  whyNoView: "", // why the server could make nothing of the text
  selected: null, // a model's id, or null for the crew itself
  isAdding: false, // whether a new model is being chosen; none is selected meanwhile
  face: "stats",
  tab: "form",
  downloads: 0, // Each one may add an edition.
  undo: [],
  redo: [],
  notice: "",
  offers: [], // what the user may choose to have done: see offers.js
  trouble: "", // why the server cannot be reached
  shared: null, // the game that phones can join
  isDraftKept: true,
  otherDrafts: [],
  isCardShown: false,
  busy: false,
};

let draw = () => {};
export function onChange(listener) {
  draw = listener;
}

export function update(changes = {}) {
  Object.assign(state, changes);
  try {
    draw();
  } catch (error) {
    // Whoever changed the state may be in the middle of saving, and must carry on.
    reportError(error);
  }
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

// An action that is ignored while it is still running, so that it cannot happen twice.
export function oneAtATime(action) {
  let isRunning = false;
  return reporting(async (...args) => {
    if (isRunning) return;
    isRunning = true;
    try {
      await action(...args);
    } finally {
      isRunning = false;
    }
  });
}

export function isEdited() {
  return state.queue.length > 0 || state.text !== state.stored.text;
}

export function hasConflict() {
  return state.version !== state.stored.version;
}

export function savedPlaces() {
  return state.saved.version === state.stored.version ? state.saved.places : {};
}

// Undo and Redo can bring back other ids for the same models, so the earlier ones are kept too.
export function noteSavedPlaces(ids = state.ids) {
  const places = Object.fromEntries(ids.map(([id], place) => [id, place]));
  state.saved = { version: state.stored.version, places: { ...savedPlaces(), ...places } };
}

export const newId = () => crypto.randomUUID();
