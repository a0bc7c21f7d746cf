// The selected model's card, and every problem in the crew.

import { h } from "./dom.js";
import { button, dropTarget, sentence } from "./fields.js";
import { modelKey } from "./model-keys.js";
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
    price && bill(price),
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

async function reveal({ file, path, line, code, message }) {
  if (file !== state.file) return;
  // The form has no control for a key that it does not know.
  if (state.tab === "yaml" || !path || /^(yaml|unknown-key|repeated-key)/.test(code))
    return goToLine(line);
  await refresh({ tab: "form", selected: path[0] === "models" ? (path[1] ?? -1) : -1 });
  const shown = [...document.querySelectorAll(".sheet .problem")].find((each) =>
    each.textContent.startsWith(sentence(message)),
  );
  shown?.scrollIntoView({ block: "center" });
  shown?.parentElement.parentElement
    .querySelector("input, select, textarea")
    ?.focus({ preventScroll: true });
}

function bill({ items, cost, rating, rating_note }) {
  const line = (label, points) => h("div", {}, h("dt", {}, label), h("dd", {}, points));
  const lines = items
    .filter((item) => item.cost)
    .map((item) => line(`${item.label} ${item.pool ?? ""}`, item.cost));
  const measured =
    rating === null
      ? `No rating: ${rating_note}.`
      : `In duels it fights like a ${rating}-point model. That is its rating.`;
  return h("div", { class: "bill" }, h("dl", {}, lines, line("Cost", cost)), h("p", {}, measured));
}
