// Puts the page together.

import { crewForm, modelList } from "./crew.js";
import { h, render } from "./dom.js";
import { download, downloadView } from "./download.js";
import { fairnessView, forgetMatchup } from "./fairness.js";
import { button, offerProblems } from "./fields.js";
import { followAddress, lookAtDisk, save, takeFromDisk } from "./files.js";
import { modelForm } from "./model.js";
import { preview } from "./preview.js";
import { endSpell, isUnsaved, onChange, redo, state, undo, update } from "./store.js";
import { welcomeView } from "./welcome.js";
import { yamlView } from "./yaml.js";

const TABS = { form: "Build", yaml: "YAML", fairness: "Fairness", print: "Print" };

function points() {
  const { total, budget, left, prices } = state.view;
  if (total === null) return h("div", { class: "points" });
  const spent = `${prices.includes(null) ? "at least " : ""}${total}${budget === null ? "" : ` of ${budget}`} points`;
  const rest = left === null ? "" : ` · ${Math.abs(left)} ${left < 0 ? "over" : "left"}`;
  const bar = h("span", {
    class: "bar",
    style: { "--spent": `${budget ? Math.min(total / budget, 1) * 100 : 0}%` },
  });
  return h(
    "div",
    { class: `points ${left < 0 ? "over" : ""}`, role: "status" },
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
      button("Undo", undo, { disabled: !state.undo.length }),
      button("Redo", redo, { disabled: !state.redo.length }),
      button(isUnsaved() ? "Save" : "Saved", () => save(), { class: isUnsaved() && "unsaved" }),
      button("Download kit", download, { class: "primary" }),
    ),
  );
}

function notices() {
  const { conflict, notice } = state;
  return h(
    "div",
    { class: "notices", role: "alert" },
    conflict &&
      h(
        "div",
        {},
        h(
          "p",
          {},
          `Not saved: this file has ${conflict.version ? "changed on disk" : "been removed"} since you opened it.`,
        ),
        button(conflict.version ? "Overwrite it with mine" : "Write it again", () =>
          save(conflict.version),
        ),
        conflict.version && button("Load it (Undo brings mine back)", () => takeFromDisk(conflict)),
      ),
    notice &&
      h(
        "div",
        {},
        h("p", {}, notice),
        button("Dismiss", () => update({ notice: "" })),
      ),
  );
}

function editor() {
  const { data, whyNoForm, problems } = state.view;
  const tab = state.tab === "form" && whyNoForm ? "yaml" : state.tab;
  const open = (name) => {
    forgetMatchup();
    update({ tab: name });
  };
  const tabs = Object.entries(TABS).map(([name, label]) =>
    button(label, () => open(name), {
      "aria-pressed": String(name === tab),
      disabled: name === "form" && Boolean(whyNoForm),
    }),
  );
  offerProblems(problems);
  const hasModel = state.selected >= 0 && state.selected < (data?.models?.length ?? 0);
  const views = {
    form: () => [modelList(), hasModel ? modelForm(state.selected) : crewForm(), preview()],
    yaml: () => ["", yamlView(), preview()],
    fairness: () => ["", fairnessView()],
    print: () => ["", downloadView(), preview()],
  };
  return h(
    "main",
    { class: "editor" },
    h("nav", { class: "tabs", "aria-label": "Views" }, tabs),
    views[tab](),
  );
}

const app = document.getElementById("app");
let shownModel = 0;
onChange(() => {
  const body = state.view ? editor() : state.folder && !state.file && welcomeView();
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
window.addEventListener("focus", lookAtDisk);
window.addEventListener("hashchange", followAddress);
followAddress();
