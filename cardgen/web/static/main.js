// Puts the page together.

import { crewForm, modelList } from "./crew.js";
import { h, render } from "./dom.js";
import { downloadButton, downloadView } from "./download.js";
import { fairnessView } from "./fairness.js";
import { button } from "./fields.js";
import { followAddress, lookAtDisk, save } from "./files.js";
import { modelForm } from "./model.js";
import { notices } from "./notices.js";
import { preview } from "./preview.js";
import { offerProblems } from "./problems.js";
import { reprintView } from "./reprint.js";
import { hiringView, shelfView } from "./shelf.js";
import { crewSlot } from "./slots.js";
import { hasConflict, isEdited, onChange, state, update } from "./state.js";
import { endSpell, redo, undo } from "./store.js";
import { welcomeView } from "./welcome.js";
import { yamlView } from "./yaml.js";

const LOOK_AT_DISK_EVERY = 1500;
const isUnsaved = () => isEdited() || hasConflict();
const TABS = { form: "Build", hire: "Hire", yaml: "YAML", fairness: "Fairness", print: "Print" };

function points() {
  const { total, budget, isTotalKnown } = state.view;
  const left = budget === null ? null : budget - total;
  if (total === null) return h("div", { class: "points" });
  const spent = `${isTotalKnown ? "" : "at least "}${total}${budget === null ? "" : ` of ${budget}`} points`;
  const rest = left === null ? "" : ` · ${Math.abs(left)} ${left < 0 ? "over" : "left"}`;
  const bar = h("span", {
    class: "bar",
    style: { "--spent": `${budget ? Math.min(total / budget, 1) * 100 : 0}%` },
  });
  return h(
    "div",
    { class: `points ${left < 0 ? "over" : ""} ${state.trouble ? "stale" : ""}`, role: "status" },
    h("span", {}, spent, rest),
    bar,
  );
}

function header() {
  const home = h("a", { class: "brand", href: "#", title: "All crews" }, "cardgen");
  if (!state.view) return h("header", {}, home);
  return h(
    "header",
    {},
    home,
    h("span", { class: "file" }, state.file),
    points(),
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
      downloadButton("Download kit"),
    ),
  );
}

function buildView(crew, model) {
  if (state.trouble && state.view.text !== state.text) {
    const words = "The form will show this text when cardgen is back. You can use the YAML tab.";
    return ["", h("p", { class: "sheet wide" }, words)];
  }
  return [modelList(crew.at("models")), model ? modelForm(model) : crewForm(crew)];
}

function editor() {
  const { whyNoForm, problems } = state.view;
  // The page stays on the YAML tab once the mistake is mended, since the user is typing there.
  if (whyNoForm && state.tab === "form") state.tab = "yaml";
  const isOffered = { hire: state.view.shelfFile && !whyNoForm, fairness: state.kind === "crew" };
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
    form: () => [...buildView(crew, model), ...preview(model)],
    hire: () => ["", hiringView(crew.at("models"))],
    yaml: () => ["", yamlView(), ...preview(null)],
    fairness: () => ["", fairnessView()],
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
let shownModel = null;
onChange(() => {
  const body = state.view
    ? editor()
    : state.folder && !state.file && (state.shelf ? shelfView() : welcomeView());
  render(app, [h("div", { class: "top" }, header(), notices()), body || ""]);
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

document.addEventListener("keydown", (event) => {
  const shortcuts = { s: save, z: event.shiftKey ? redo : undo, y: redo };
  const action =
    (event.ctrlKey || event.metaKey) &&
    !event.altKey &&
    state.view &&
    shortcuts[event.key.toLowerCase()];
  // The Print tab's boxes are not part of the crew, and keep their own undo.
  if (action && (action === save || state.tab !== "print" || event.target.type !== "text")) {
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
window.addEventListener("beforeunload", (event) => {
  if (!state.isDraftKept) event.preventDefault();
});
window.addEventListener("focus", lookAtDisk);
(async () => {
  for (;;) {
    await new Promise((wake) => setTimeout(wake, LOOK_AT_DISK_EVERY));
    if (!document.hidden) await lookAtDisk();
  }
})();
window.addEventListener("hashchange", followAddress);
followAddress();
