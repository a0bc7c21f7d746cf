// The crew as text, with its problems marked by line.

import { h } from "../../browser/dom.js";
import { state, update } from "./state.js";
import { typeText } from "./store.js";

export function yamlView() {
  const { problems, whyNoForm } = state.view ?? { problems: [], whyNoForm: state.whyNoView };
  const lines = state.text.split("\n");
  const byLine = new Map(
    problems.filter(({ file }) => file === state.file).map((problem) => [problem.line, problem]),
  );
  const numbers = lines.map((_, index) => {
    const problem = byLine.get(index + 1);
    return h("div", { class: problem?.severity, title: problem?.message }, index + 1);
  });
  const editor = h("textarea", {
    id: "yaml",
    "aria-label": "The crew as YAML",
    value: state.text,
    rows: lines.length + 1,
    readonly: state.queue.length > 0, // Typing here would wipe out the edits that are waiting.
    wrap: "off",
    spellcheck: "false",
    oninput: (event) => typeText(event.target.value),
  });
  return h(
    "div",
    { class: "sheet wide" },
    state.trouble &&
      state.queue.length > 0 &&
      h(
        "p",
        { class: "problem warning" },
        "Your latest changes will show here when cardgen is back.",
      ),
    whyNoForm &&
      h("p", { class: "problem warning" }, `This file can only be edited here. ${whyNoForm}`),
    h(
      "div",
      { class: "code" },
      h("div", { class: "gutter", "aria-hidden": "true" }, numbers),
      editor,
    ),
  );
}

export function goToLine(line) {
  update({ tab: "yaml" });
  const lines = state.text.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  const editor = document.getElementById("yaml");
  editor.focus({ preventScroll: true });
  editor.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
  document.querySelector(".gutter").children[line - 1]?.scrollIntoView({ block: "center" });
}
