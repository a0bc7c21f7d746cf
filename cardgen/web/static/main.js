// Puts the page together.

import { h, render } from "../../browser/dom.js";
import { addingView } from "./adding.js";
import { campaignView } from "./campaign.js";
import { keepingCaret } from "./caret.js";
import { takeDroppedSheets } from "./converting.js";
import { crewForm, modelList } from "./crew.js";
import { ignoreDoubleClicks } from "./double-clicks.js";
import { downloadView, kitButton } from "./download.js";
import { fairnessView } from "./fairness.js";
import { button } from "./fields.js";
import { figuresView } from "./figures.js";
import { followAddress, keepTab, keepUp, save } from "./files.js";
import { keepingFocus } from "./focus.js";
import { modelForm } from "./model.js";
import { notices } from "./notices.js";
import { playtestView } from "./playtest.js";
import { preview } from "./preview.js";
import { offerProblems } from "./problems.js";
import { reprintView } from "./reprint.js";
import { quit } from "./server.js";
import { hiringView, shelfView } from "./shelf.js";
import { crewSlot } from "./slots.js";
import { hasConflict, isEdited, onChange, reporting, state, update } from "./state.js";
import { endSpell, redo, undo } from "./store.js";
import { welcomeView } from "./welcome.js";
import { yamlView } from "./yaml.js";

const LOOK_AT_DISK_EVERY = 1500;
const isUnsaved = () => isEdited() || hasConflict();
const RATING_HELP = "The crew’s strength on the table, on the scale of points";
const TABS = {
  form: "Build",
  hire: "Hire",
  yaml: "YAML",
  fairness: "Fairness",
  playtest: "Playtest",
  print: "Print",
};

function points() {
  const { total, budget, isTotalKnown, rating } = state.view;
  const left = budget === null ? null : budget - total;
  if (total === null) return h("div", { class: "points" });
  const spent = `${isTotalKnown ? "" : "at least "}${total}${budget === null ? "" : ` of ${budget}`} points`;
  // A model with no price yet may well take all that seems to be left.
  const isRestKnown = left !== null && (isTotalKnown || left < 0);
  const rest = isRestKnown ? ` · ${Math.abs(left)} ${left < 0 ? "over" : "left"}` : "";
  const bar = h("span", {
    class: "bar",
    style: { "--spent": `${budget ? Math.min(total / budget, 1) * 100 : 0}%` },
  });
  return h(
    "div",
    { class: `points ${left < 0 ? "over" : ""} ${state.trouble ? "stale" : ""}` },
    h(
      "span",
      {},
      h("span", { role: "status" }, spent, rest),
      rating > 0 &&
        state.kind === "crew" &&
        h("span", { class: "rated", title: RATING_HELP }, ` · Rating ${rating}`),
    ),
    bar,
  );
}

function quitButton() {
  const question = "Phones are sharing a game, and will lose touch. Quit anyway?";
  const stop = reporting(() => (!state.shared || confirm(question)) && quit());
  return button("Quit", stop, { class: "quit" });
}

// `isPlain` leaves out all that depends on the server's view of the crew.
function header(isPlain) {
  const home = h("a", { class: "brand", href: "#", title: "All crews" }, "cardgen");
  if (!state.view && !isPlain)
    return h("header", {}, home, state.folder && !state.file && quitButton());
  return h(
    "header",
    {},
    home,
    h("span", { class: "file" }, state.file),
    isPlain ? h("div", { class: "points" }) : points(),
    h(
      "div",
      { class: "row" },
      h(
        "span",
        { class: "row repeats" },
        button("Undo", undo, { disabled: !state.undo.length && !state.queue.length }),
        button("Redo", redo, { disabled: !state.redo.length }),
      ),
      button(isUnsaved() ? "Save" : "Saved", () => save(), { class: isUnsaved() && "unsaved" }),
      !isPlain && kitButton(),
    ),
  );
}

function buildView(crew, model) {
  if (state.trouble && state.view.text !== state.text) {
    const words = "The form will show this text when cardgen is back. You can use the YAML tab.";
    return ["", h("p", { class: "sheet wide" }, words), ...preview(model)];
  }
  if (state.selected !== null) state.isAdding = false;
  const models = crew.at("models");
  if (state.isAdding) return [modelList(models), ...addingView(models)];
  return [modelList(models), model ? modelForm(model) : crewForm(crew), ...preview(model)];
}

function editor() {
  const { whyNoForm, problems } = state.view;
  // The page stays on the YAML tab once the mistake is mended, since the user is typing there.
  if (whyNoForm && state.tab === "form") state.tab = "yaml";
  const isOffered = {
    hire: state.view.shelfFile && !whyNoForm,
    fairness: state.kind === "crew",
    playtest: state.kind === "crew",
  };
  const offered = Object.entries(TABS).filter(([tab]) => !(tab in isOffered) || isOffered[tab]);
  if (!offered.some(([tab]) => tab === state.tab)) state.tab = "yaml";
  const tabs = offered.map(([tab, label]) =>
    button(label, () => update({ tab }), {
      "aria-pressed": String(tab === state.tab),
      disabled: tab === "form" && Boolean(whyNoForm),
    }),
  );
  offerProblems(problems);
  const crew = crewSlot();
  const chosen = state.selected !== null && crew.at("models").at(state.selected);
  const model = chosen?.value ? chosen : null;
  const views = {
    form: () => buildView(crew, model),
    hire: () => ["", hiringView(crew.at("models"))],
    yaml: () => ["", yamlView(), ...preview(null)],
    fairness: () => ["", fairnessView()],
    playtest: () => ["", playtestView()],
    print: () => ["", downloadView(reprintView()), ...preview(model)],
  };
  return h(
    "main",
    { class: "editor" },
    h("nav", { class: "tabs", "aria-label": "Views" }, tabs),
    views[state.tab](),
  );
}

const app = document.getElementById("app");

function folderView() {
  if (state.campaign) return campaignView(state.campaign);
  if (state.isListing) return figuresView();
  return state.shelf ? shelfView() : welcomeView();
}

function drawPage() {
  if (!state.view && state.file && (state.whyNoView || state.trouble)) return drawTextAlone();
  const body = state.view ? editor() : state.folder && !state.file && folderView();
  render(app, [h("div", { class: "top" }, header(false), notices()), body || ""]);
}

// The text has the same place as in the YAML tab, so that the cursor stays in it.
function drawTextAlone() {
  state.tab = "yaml";
  const body = state.file && h("main", { class: "editor" }, "", "", yamlView());
  render(app, [h("div", { class: "top" }, header(Boolean(state.file)), notices()), body || ""]);
}

// Whatever fails to be drawn, the text can still be read, mended and saved.
function drawSafely() {
  try {
    drawPage();
  } catch (error) {
    console.error(error);
    const instead = state.file ? " Here is the text, which you can still edit and save." : "";
    state.notice = `A fault in cardgen kept this page from being shown (${error}).${instead}`;
    drawTextAlone();
  }
}

let shownModel = null;
onChange(() => {
  keepingFocus(() => keepingCaret(state.file, drawSafely));
  keepTab();
  app.setAttribute("aria-busy", state.busy);
  document.title = state.view ? `${isUnsaved() ? "• " : ""}${state.file} – cardgen` : "cardgen";
  const sheet = document.querySelector(".sheet");
  if (state.selected !== shownModel && sheet?.getBoundingClientRect().top < 0)
    sheet.scrollIntoView();
  shownModel = state.selected;
});

// A box that was left holding something unusable goes back to what the file says.
document.addEventListener("focusout", () => {
  endSpell();
  setTimeout(update);
});

// A box whose words are not part of the crew keeps the browser's own undo.
function hasOwnUndo(box) {
  if (box.matches("[type=search], .adder input, .adding input")) return true;
  return !["form", "yaml"].includes(state.tab) && ["text", "number"].includes(box.type);
}

// The browser's undo runs on from such a box into those that were typed in before it.
document.addEventListener("beforeinput", (event) => {
  if (event.inputType.startsWith("history") && state.file && !hasOwnUndo(event.target))
    event.preventDefault();
});

document.addEventListener("keydown", (event) => {
  const shortcuts = { s: save, z: event.shiftKey ? redo : undo, y: redo };
  const action =
    (event.ctrlKey || event.metaKey) &&
    !event.altKey &&
    state.file &&
    shortcuts[event.key.toLowerCase()];
  if (action && (action === save || !hasOwnUndo(event.target))) {
    event.preventDefault();
    action();
  }
});
// A photo that misses its target would otherwise replace the page.
for (const name of ["dragover", "drop"]) {
  window.addEventListener(
    name,
    (event) => event.dataTransfer.types.includes("Files") && event.preventDefault(),
  );
}
window.addEventListener("drop", (event) => {
  if (state.folder && !(state.file || state.shelf || state.campaign)) takeDroppedSheets(event);
});
window.addEventListener("beforeunload", (event) => {
  if (!state.isDraftKept) event.preventDefault();
});
window.addEventListener("focus", keepUp);
(async () => {
  for (;;) {
    await new Promise((wake) => setTimeout(wake, LOOK_AT_DISK_EVERY));
    if (!document.hidden) await keepUp();
  }
})();
window.addEventListener("hashchange", () => followAddress());
ignoreDoubleClicks();
followAddress();
