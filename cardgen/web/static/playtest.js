// What a change of rules does to the crew's games.

import { h } from "../../browser/dom.js";
import { choiceIn, oneOf, recall } from "./choices.js";
import { downloadFrom, order, pdfName } from "./download.js";
import { scenarioChoices, TERRAINS, unsavedNote, waiting } from "./fairness.js";
import { button, numberField, selectField } from "./fields.js";
import { rulesAgainst, rulesQuestion } from "./fight-rules.js";
import { keepHouseRules } from "./house-rules.js";
import { asker } from "./server.js";
import { oneAtATime, state, USUAL_BUDGET, update } from "./state.js";
import { switchesView, wantedTries } from "./switches.js";

const askSwitches = asker("switches", update);
const askRoughly = asker("playtest", update);
const askFinely = asker("playtest", update);
// Games take seconds, so they are played only for the question for which the button was pressed.
let wantedFor = null;
let isMaking = false;

const choice = (key, value) => choiceIn("playtest", key, value);

export function playtestView() {
  const { file, text, folder, trouble } = state;
  const rivals = folder.files.crew.filter((each) => each !== file);
  const shelves = folder.files.collection;
  const others = [...rivals, ...shelves];
  const sheet = (...content) => h("div", { class: "sheet full playtest" }, ...content);
  if (!others.length)
    return sheet(h("p", {}, "Put a second crew or a collection in this folder to try out rules."));
  const chosen = recall("playtest");
  const [against, terrain] = [oneOf(others, chosen.against), oneOf(TERRAINS, chosen.terrain)];
  const fightRules = rulesAgainst(against);
  const inForce = askSwitches({ file, text, fightRules }, folder.stamp, trouble);
  if (!inForce.result) return sheet(inForce.error && [rulesQuestion(against), waiting(inForce)]);
  const isShelf = shelves.includes(against);
  const usualBudget = String(state.view.budget ?? USUAL_BUDGET);
  const scenarios = scenarioChoices(folder);
  const scenario = oneOf(scenarios, chosen.scenario);
  const tries = wantedTries(inForce.result).map((changes) => ({ changes }));
  const whom = isShelf
    ? { shelf: against, budget: chosen.budget ?? usualBudget }
    : { rival: against, fightRules };
  const test = { file, text, ...whom, terrain, scenario, tries };
  const question = JSON.stringify([test, folder.stamp]);
  const play = () => {
    wantedFor = question;
    update();
  };
  return sheet(
    h(
      "div",
      { class: "row" },
      selectField("Play", choice("against", against), [
        ...rivals.map((name) => [name, `against ${name}`]),
        ...shelves.map((name) => [name, `crews drawn from ${name}`]),
      ]),
      isShelf && numberField("Budget", choice("budget", chosen.budget), usualBudget),
      selectField("Terrain", choice("terrain", terrain), TERRAINS),
      selectField("Scenario", choice("scenario", scenario), scenarios),
    ),
    unsavedNote(against),
    rulesQuestion(against),
    switchesView(inForce.result),
    wantedFor === question
      ? answer(test)
      : h(
          "p",
          {},
          button(tries.length ? "Try it" : "Play the game as it is", play, { class: "primary" }),
        ),
  );
}

function answer(test) {
  const { folder, trouble } = state;
  const rough = askRoughly({ ...test, isRough: true }, folder.stamp, trouble);
  if (!rough.result)
    return [waiting(rough), !test.fightRules && rulesQuestion(test.rival, rough.error)];
  const fine = askFinely(test, folder.stamp, trouble);
  const { method, cautions, findings, tables, charts } = fine.result ?? rough.result;
  const first = "This is a first look. More games are being played… ";
  return h(
    "div",
    { class: `report ${fine.result ? "fine" : "rough"}` },
    fine.error && waiting(fine),
    !fine.result && !fine.error && h("p", { role: "status" }, first, h("progress")),
    cautions.map((line) => h("p", { class: "problem warning" }, line)),
    findings.map((each) => findingView(each, test)),
    tables.map(tableView),
    h(
      "p",
      {},
      button(isMaking ? ["Making the PDF… ", h("progress")] : "Print this playtest", () =>
        download(test),
      ),
    ),
    charts.map(chartsView),
    h("h3", {}, "What was played"),
    method.map((line) => h("p", {}, line)),
  );
}

function findingView({ name, lines, ruleset }, test) {
  return h(
    "section",
    { class: "finding", "aria-label": name },
    h("h3", {}, name),
    lines.map((line) => h("p", {}, line)),
    ruleset && button("Save as house rules", () => keepHouseRules(test, ruleset)),
  );
}

function tableView({ title, header, rows, note }) {
  const line = ([name, ...figures]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      figures.map((text) => h("td", {}, text)),
    );
  const heads = header.map((text) => h("th", { scope: "col" }, text));
  const table = h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows.map(line)));
  return [
    h("h3", {}, title),
    h("div", { class: "results scroll", tabindex: 0 }, table),
    note && h("p", { class: "hint" }, note),
  ];
}

function chartsView({ title, note, pictures }) {
  return [
    h("h3", {}, title),
    h(
      "div",
      { class: "charts" },
      pictures.map((each) => h("img", each)),
    ),
    note && h("p", { class: "hint" }, note),
  ];
}

const download = oneAtATime(async (test) => {
  isMaking = true;
  update({ notice: "" });
  try {
    const name = pdfName(test.shelf ?? test.file, "-playtest");
    await downloadFrom("playtest-sheet", { ...order(), ...test }, name);
  } finally {
    isMaking = false;
    update();
  }
});
