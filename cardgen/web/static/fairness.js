// The heat map of duels against another crew in the folder.

import { h } from "./dom.js";
import { selectField } from "./fields.js";
import { ask } from "./server.js";
import { state, update } from "./store.js";

let chosen = null;
let answer = { question: null };

function lookUp(rival) {
  const { file, text } = state;
  const question = JSON.stringify([file, rival, text]);
  if (answer.question === question) return answer;
  const asked = { question };
  answer = asked;
  ask("matchup", { file, text, rival })
    .then(
      (result) => Object.assign(asked, { result }),
      (error) => Object.assign(asked, { error }),
    )
    .then(() => update());
  return asked;
}

// The other crew's file may have changed since this was last shown.
export function forgetMatchup() {
  answer = { question: null };
}

export function fairnessView() {
  const others = state.folder.files.crew.filter((file) => file !== state.file);
  if (!others.length)
    return h(
      "div",
      { class: "sheet full" },
      h("p", {}, "Make a second crew in this folder to see how they match up."),
    );
  const rival = others.includes(chosen) ? chosen : others[0];
  const { result, error } = lookUp(rival);
  const choose = (file) => {
    chosen = file;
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

function report({ duels, forecast, summary }) {
  const share = (name, label) =>
    h(
      "span",
      { class: name, style: { "flex-grow": forecast[name] } },
      forecast[name] >= 0.12 && `${label} ${Math.round(forecast[name] * 100)}%`,
    );
  const heads = duels[0].map(({ b }) => h("th", { scope: "col" }, b));
  const rows = duels.map((row) => h("tr", {}, h("th", { scope: "row" }, row[0].a), row.map(cell)));
  return h(
    "div",
    {},
    h("h3", {}, "The whole fight"),
    forecast &&
      h(
        "div",
        { class: "forecast" },
        share("win", "You win"),
        share("draw", "Drawn"),
        share("lose", "They win"),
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
