// How the crew fares against another in the folder: a forecast, advice, duels and a replay.

import { h } from "./dom.js";
import { button, selectField } from "./fields.js";
import { asker } from "./server.js";
import { newId, state, update } from "./state.js";
import { edit } from "./store.js";

const TERRAINS = ["scattered", "open", "dense"];
const askRoughly = asker("matchup", update);
const askFinely = asker("matchup", update);
const extras = {
  advice: asker("advice", update),
  replay: asker("replay", update),
  league: asker("league", update),
};
const chosen = { rival: null, terrain: TERRAINS[0] };
// These take seconds, so each is worked out only for the fight for which its button was pressed.
const wantedFor = {};

export function fairnessView() {
  const others = state.folder.files.crew.filter((file) => file !== state.file);
  if (!others.length)
    return h(
      "div",
      { class: "sheet full" },
      h("p", {}, "Make a second crew in this folder to see how they match up."),
    );
  const rival = others.includes(chosen.rival) ? chosen.rival : others[0];
  const { file, text, folder, trouble, queue } = state;
  const fight = { file, text, rival, terrain: chosen.terrain };
  const rough = queue.length ? {} : askRoughly({ ...fight, isRough: true }, folder.stamp, trouble);
  const fine = rough.result ? askFinely(fight, folder.stamp, trouble) : {};
  const choice = (key, value) => ({
    value,
    set: (next) => {
      chosen[key] = next;
      update();
    },
  });
  return h(
    "div",
    { class: "sheet full" },
    h(
      "div",
      { class: "row" },
      selectField("Against", choice("rival", rival), others),
      selectField("Terrain", choice("terrain", chosen.terrain), TERRAINS),
    ),
    rough.result
      ? report(fine.result ?? rough.result, Boolean(fine.result), fight)
      : waiting(rough),
  );
}

const waiting = ({ error }) =>
  h(
    "p",
    { class: error && "problem error", role: "status" },
    error?.message ?? "Rolling the dice…",
  );

function onRequest(name, label, fight, more, show) {
  const question = JSON.stringify([fight, state.folder.stamp]);
  if (wantedFor[name] !== question)
    return h(
      "p",
      {},
      button(label, () => {
        wantedFor[name] = question;
        update();
      }),
    );
  const answer = extras[name]({ ...fight, ...more }, state.folder.stamp, state.trouble);
  return answer.result ? show(answer.result) : waiting(answer);
}

function report({ cautions, duels, shares, summary, models }, isFine, fight) {
  const share = (index, name, label) =>
    h(
      "span",
      { class: name, style: { "flex-grow": shares[index] } },
      shares[index] >= 12 && `${label} ${isFine ? "" : "about "}${shares[index]}%`,
    );
  const rivals = state.folder.crews
    .filter(({ file, state: kind }) => file !== state.file && kind !== "unfinished")
    .map(({ file }) => file);
  return h(
    "div",
    {},
    cautions.map((line) => h("p", { class: "problem warning" }, line)),
    h("h3", {}, "The whole fight"),
    shares &&
      h(
        "div",
        { class: `forecast ${isFine ? "fine" : "rough"}` },
        share(0, "win", "You win"),
        share(1, "draw", "Drawn"),
        share(2, "lose", "They win"),
      ),
    summary.map((line) => h("p", {}, line)),
    shares && onRequest("advice", "How can I even it?", fight, { ids: state.ids }, adviceList),
    shares && h("div", { class: "results" }, models.map(resultsTable)),
    h("h3", {}, "Chance that your model wins a duel"),
    heatTable(duels),
    shares && [
      h("h3", {}, "One typical game"),
      onRequest("replay", "Show a replay", fight, {}, ({ pages }) =>
        h(
          "div",
          { class: "replay" },
          pages.map((src, index) => h("img", { src, alt: `Page ${index + 1} of the replay` })),
        ),
      ),
    ],
    rivals.length > 1 && [
      h("h3", {}, "All the crews in this folder"),
      onRequest("league", "Show a league table", fight, { rivals }, ({ rows, games }) =>
        h(
          "div",
          {},
          heatTable(rows),
          h("p", {}, `The row's share of ${games} games, with a draw as half a win.`),
        ),
      ),
    ],
  );
}

function adviceList({ heading, advice }) {
  const apply = (edits) => () =>
    edit(edits.map((each) => (each.action === "add" ? { ...each, id: newId() } : each)));
  const items = advice.map(({ text, outcome, edits }) =>
    h(
      "li",
      {},
      h("span", {}, text, " ", h("em", {}, `Then: ${outcome}.`)),
      button("Apply", apply(edits)),
    ),
  );
  return h("div", { class: "advice" }, h("p", {}, heading), h("ul", {}, items));
}

function resultsTable([crew, rows]) {
  const heads = [crew, "Damage done", "Goes Out"].map((text) => h("th", { scope: "col" }, text));
  const body = rows.map(([name, ...figures]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      figures.map((text) => h("td", {}, text)),
    ),
  );
  return h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, body));
}

function heatTable(pairings) {
  const heads = pairings[0].map(({ b }) => h("th", { scope: "col" }, b));
  const rows = pairings.map((row) =>
    h("tr", {}, h("th", { scope: "row" }, row[0].a), row.map(cell)),
  );
  return h(
    "div",
    { class: "scroll", tabindex: 0 },
    h(
      "table",
      { class: "heat" },
      h("thead", {}, h("tr", {}, h("td"), heads)),
      h("tbody", {}, rows),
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
