// The selected model's card, and every problem in the crew.

import { h } from "../../browser/dom.js";
import { button, dropTarget } from "./fields.js";
import { inWords } from "./problems.js";
import { crewSlot } from "./slots.js";
import { state, update } from "./state.js";
import { refresh } from "./store.js";
import { goToLine } from "./yaml.js";

const FACES = { stats: "Stats", back: "Back", trackers: "Conditions", damage: "Damage" };

// One side is shown at a time, which leaves room for the problems and the bill.
let turned = {};

// `model` is the selected model's slot, if the form can edit it.
export function preview(model) {
  const { cards, prices, cardOf } = state.view;
  const price = prices[cardOf];
  const faces = Object.entries(FACES).map(([face, label]) =>
    button(label, () => refresh({ face }), { "aria-pressed": String(state.face === face) }),
  );
  const card = JSON.stringify([state.file, state.selected, state.face]);
  if (turned.card !== card || turned.side >= cards.length) turned = { card, side: 0 };
  const pictures = cards.map((src, side) =>
    h("img", { src, alt: `The card of ${price?.name}`, hidden: side !== turned.side }),
  );
  const reason = price
    ? "Only characters have this card."
    : "The card appears once its model has no mistakes.";
  const pictured = model ?? crewSlot().at("models").at(cardOf);
  const drop = pictured.value ? dropTarget(pictured.at("portrait")).handlers : {};
  return previewPane(
    drop,
    h("div", { class: "switch" }, faces),
    h("div", { class: "cards" }, cards.length ? pictures : h("p", {}, reason)),
    cards.length > 1 && turner(cards.length),
    state.tab !== "print" && problemList(),
    price && bill(price),
  );
}

// On a narrow screen it is hidden behind its button.
export function previewPane(handlers, ...content) {
  const toggle = () => update({ isCardShown: !state.isCardShown });
  return [
    h(
      "aside",
      {
        class: `preview ${state.isCardShown ? "shown" : ""} ${state.trouble ? "stale" : ""}`,
        "aria-label": "Preview",
        ...handlers,
      },
      ...content,
    ),
    button(state.isCardShown ? "Back to the form" : "See the card", toggle, {
      class: "primary peek",
    }),
  ];
}

function turner(sides) {
  const turn = () => {
    turned.side = (turned.side + 1) % sides;
    update();
  };
  return h(
    "div",
    { class: "turner repeats" },
    h("span", {}, `Side ${turned.side + 1} of ${sides}`),
    button("Turn over", turn),
  );
}

function problemList() {
  const { problems } = state.view;
  if (!problems.length)
    return h("p", { class: "legal" }, state.trouble ? "" : `This ${state.kind} is legal.`);
  const items = problems.map((problem) => {
    const inForm = state.tab === "form" && problem.paths.length > 0;
    const file = problem.file !== state.file && problem.file;
    const where = [
      problem.who,
      file,
      (file || !inForm) && (problem.cell ?? `line ${problem.line}`),
    ].filter(Boolean);
    const content = [
      where.length > 0 && h("b", {}, `${where.join(", ")}: `),
      inWords(inForm ? problem.inForm : problem),
    ];
    const props = { class: `problem ${problem.severity}` };
    return h(
      "li",
      {},
      button(content, () => reveal(problem, inForm), props),
    );
  });
  return h("ul", { class: "problem-list", "aria-label": "Problems" }, items);
}

function reveal({ file, paths: [path], line, inForm: words }, inForm) {
  state.isCardShown = false;
  if (!inForm) return file === state.file && goToLine(line);
  refresh({ selected: path[0] === "models" ? (path[1] ?? null) : null });
  const shown = [...document.querySelectorAll(".sheet .problem")].find((each) =>
    each.textContent.startsWith(inWords(words)[0]),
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
      : `On the table it fights like a ${rating}-point model. That is its rating.`;
  return h("div", { class: "bill" }, h("dl", {}, line("Cost", cost), lines), h("p", {}, measured));
}
