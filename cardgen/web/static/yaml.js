// The crew as text, with its problems marked by line.

import { h } from "./dom.js";
import { replaceText, state, update } from "./store.js";

export function yamlView() {
  const { problems, whyNoForm } = state.view;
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
    wrap: "off",
    spellcheck: "false",
    oninput: (event) => replaceText(event.target.value, true),
  });
  return h(
    "div",
    { class: "sheet wide" },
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
