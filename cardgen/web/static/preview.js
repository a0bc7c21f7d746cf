// The selected model's card, and every problem in the crew.

import { h } from "./dom.js";
import { button, dropTarget, sentence } from "./fields.js";
import { modelKey } from "./model.js";
import { refresh, state } from "./store.js";
import { goToLine } from "./yaml.js";

const FACES = { stats: "Stats", back: "Back", trackers: "Conditions", damage: "Damage" };

export function preview() {
  const { cards, prices, data } = state.view;
  const price = prices[state.selected];
  const isEditable = state.selected >= 0 && state.selected < (data?.models?.length ?? 0);
  const faces = Object.entries(FACES).map(([face, label]) =>
    button(label, () => refresh({ face }), { "aria-pressed": String(state.face === face) }),
  );
  const name = price?.name ?? prices[0]?.name;
  const pictures = cards.map((src) => h("img", { src, alt: `The card of ${name}` }));
  const reason = price
    ? "Only characters have this card."
    : "The card appears once its model has no mistakes.";
  return h(
    "aside",
    { class: "preview", "aria-label": "Preview" },
    h("div", { class: "switch" }, faces),
    h(
      "div",
      {
        class: "cards",
        ...(isEditable && dropTarget(modelKey(state.selected, "portrait")).handlers),
      },
      cards.length ? pictures : h("p", {}, reason),
    ),
    problemList(),
  );
}

function problemList() {
  const { problems } = state.view;
  if (!problems.length) return h("p", { class: "legal" }, "Legal, and ready to print.");
  const items = problems.map((problem) => {
    const where =
      problem.file === state.file
        ? `Line ${problem.line}`
        : `${problem.file}, line ${problem.line}`;
    const content = [
      h("b", {}, `${where}: `),
      sentence(problem.message),
      " ",
      h("span", {}, problem.hint),
    ];
    return h(
      "li",
      {},
      button(content, () => reveal(problem), { class: `problem ${problem.severity}` }),
    );
  });
  return h("ul", { class: "problem-list", "aria-label": "Problems" }, items);
}

function reveal({ file, path, line }) {
  if (file !== state.file) return;
  if (state.tab === "yaml" || !path) goToLine(line);
  else refresh({ tab: "form", selected: path[0] === "models" ? (path[1] ?? -1) : -1 });
}
