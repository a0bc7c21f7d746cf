// The heat map of duels against another crew in the folder.

import { h } from "./dom.js";
import { selectField } from "./fields.js";
import { asker } from "./server.js";
import { state, update } from "./state.js";

const lookUp = asker("matchup", update);
let chosen = null;

export function fairnessView() {
  const others = state.folder.files.crew.filter((file) => file !== state.file);
  if (!others.length)
    return h(
      "div",
      { class: "sheet full" },
      h("p", {}, "Make a second crew in this folder to see how they match up."),
    );
  const rival = others.includes(chosen) ? chosen : others[0];
  const { file, text, folder, trouble, queue } = state;
  const { result, error } = queue.length
    ? {}
    : lookUp({ file, text, rival }, folder.stamp, trouble);
  const choose = (other) => {
    chosen = other;
    update();
  };
  const waiting = h(
    "p",
    { class: error && "problem error" },
    error?.message ?? "Rolling the dice…",
  );
  return h(
    "div",
    { class: "sheet full" },
    selectField("Against", { value: rival, set: choose }, others),
    result ? report(result) : waiting,
  );
}

function report({ cautions, duels, shares, summary }) {
  const share = (index, name, label) =>
    h(
      "span",
      { class: name, style: { "flex-grow": shares[index] } },
      shares[index] >= 12 && `${label} ${shares[index]}%`,
    );
  const heads = duels[0].map(({ b }) => h("th", { scope: "col" }, b));
  const rows = duels.map((row) => h("tr", {}, h("th", { scope: "row" }, row[0].a), row.map(cell)));
  return h(
    "div",
    {},
    cautions.map((line) => h("p", { class: "problem warning" }, line)),
    h("h3", {}, "The whole fight"),
    shares &&
      h(
        "div",
        { class: "forecast" },
        share(0, "win", "You win"),
        share(1, "draw", "Drawn"),
        share(2, "lose", "They win"),
      ),
    summary.map((line) => h("p", {}, line)),
    h("h3", {}, "Chance that your model wins a duel"),
    h(
      "div",
      { class: "scroll", tabindex: 0 },
      h(
        "table",
        { class: "heat" },
        h("thead", {}, h("tr", {}, h("td"), heads)),
        h("tbody", {}, rows),
      ),
    ),
  );
}

function cell({ win, label, note }) {
  const lean = (win ?? 0.5) - 0.5;
  return h(
    "td",
    {
      class: lean > 0 ? "win" : "lose",
      style: { "--heat": `${Math.abs(lean) * 120}%` },
      title: note,
    },
    label,
  );
}
