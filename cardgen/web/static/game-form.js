// The one screen on which a campaign's game is recorded or corrected.

import { h } from "../../browser/dom.js";
import { button, field, iconButton, selectField, tick } from "./fields.js";
import { asker } from "./server.js";
import { state, update } from "./state.js";

/**
 * @typedef {[model: string, mark: string]} Mark
 * @typedef {{crew: string, score: string, won: boolean, out: string[], gains: Mark[],
 *   loses: Mark[]}} Side
 * @typedef {{date: string, scenario: string | null, sides: Side[], number?: number, stamp?: string,
 *   sent?: string, cuts: Record<string, string>[]}} Form
 *   A `scenario` of null has not been chosen. `cuts` has, by side, what each figure's cut showed.
 * @typedef {{name: string, scars: string[], advances: string[],
 *   by_suit: (string | null)[], open_advances: string[]}} Figure
 * @typedef {{crews: [string, string][], scenarios: [string, string][],
 *   deck: [name: string, suit: number | null][], suits: string[]}} Offers
 * @typedef {{figures: Figure[][], advances: Record<string, string>[], leastLead: number,
 *   scenario: string}} Aftermath
 */

const askAftermath = asker("aftermath", update);
const NONE = ["", "none"];

/** @param {string} crew @returns {Side} */
export const blankSide = (crew) => ({ crew, score: "", won: false, out: [], gains: [], loses: [] });

/** @param {string} campaign @param {Form} form @returns {Aftermath} */
function aftermathOf(campaign, { sides, number }) {
  const { stamp } = /** @type {any} */ (state.folder);
  const question = { campaign, crews: sides.map((each) => each.crew), number };
  const { result } = /** @type {any} */ (askAftermath(question, stamp));
  return result ?? { figures: [[], []], advances: [{}, {}], leastLead: 1, scenario: "" };
}

/** Until one is chosen, it is that of the last game that was printed for these two.
 * @param {string} campaign @param {Form} form
 */
export const scenarioOf = (campaign, form) =>
  form.scenario ?? aftermathOf(campaign, form).scenario ?? "";

/** @param {unknown} value @param {(next: string) => void} set */
const slot = (value, set) => ({
  value,
  set: (/** @type {string | null} */ next) => {
    set(next ?? "");
    update();
  },
});

/** @param {string} label @param {ReturnType<typeof slot>} target @param {object} props */
function inputField(label, { value, set }, props, size = "choice") {
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => set(target.value);
  return field(label, /** @type {any} */ ({}), h("input", { value, oninput, ...props }), size);
}

/** @param {string} campaign @param {Form} form @param {Offers} offers */
export function gameForm(campaign, form, offers) {
  const aftermath = aftermathOf(campaign, form);
  const lead = Math.abs(Number(form.sides[0].score) - Number(form.sides[1].score));
  const mayBeDrawn =
    !scenarioOf(campaign, form) && standingOf(form, 0) && lead > 0 && lead < aftermath.leastLead;
  const scenario = slot(scenarioOf(campaign, form), (next) => {
    form.scenario = next;
  });
  const date = slot(form.date, (next) => {
    form.date = next;
  });
  return [
    h(
      "div",
      { class: "row" },
      selectField("Scenario", scenario, [NONE, ...offers.scenarios]),
      inputField("Date", date, { type: "date" }),
    ),
    h(
      "div",
      { class: "sides" },
      form.sides.map((_, side) => sideForm(form, side, aftermath, offers)),
    ),
    mayBeDrawn &&
      h(
        "p",
        { class: "problem note" },
        `In the plain game, a lead under ${aftermath.leastLead} is a draw. To record a draw, give level scores.`,
      ),
  ];
}

/** @param {Form} form @param {number} place @returns {"won" | "level" | "lost" | ""} */
function standingOf({ sides }, place) {
  const [ours, theirs] = [sides[place], ...sides.filter((_, other) => other !== place)];
  if (!sides.every((each) => /^\d+$/.test(each.score.trim()))) return "";
  const lead = Number(ours.score) - Number(theirs.score) || Number(ours.won) - Number(theirs.won);
  return lead > 0 ? "won" : lead < 0 ? "lost" : "level";
}

/** A healing lapses when its side no longer loses, unless the game was recorded with it.
 * @param {Form} form
 */
function afterNewScore(form) {
  for (const [place, side] of form.sides.entries()) {
    if (!form.number && ["won", "level"].includes(standingOf(form, place))) side.loses = [];
  }
}

/** @param {Form} form @param {number} place @param {Aftermath} aftermath @param {Offers} offers */
function sideForm(form, place, aftermath, offers) {
  const [side, figures] = [form.sides[place], aftermath.figures[place]];
  const crew = slot(side.crew, (next) => {
    const taken = form.sides.findIndex((each) => each.crew === next);
    // Choosing the other side's crew changes the two round.
    if (taken >= 0) for (const list of [form.sides, form.cuts]) list.reverse();
    else [form.sides[place], form.cuts[place]] = [{ ...blankSide(next), score: side.score }, {}];
  });
  const score = slot(side.score, (next) => {
    side.score = next;
    for (const each of form.sides) each.won = false;
    afterNewScore(form);
  });
  const isLevel = standingOf(form, place) && new Set(form.sides.map((it) => +it.score)).size === 1;
  const win = (/** @type {boolean} */ isOn) => {
    for (const each of form.sides) each.won = isOn && each === side;
    afterNewScore(form);
    update();
  };
  const scars = figures.map((each) => scarGained(side, each));
  const advance = side.gains.find(([model, mark]) =>
    figures.some((each) => each.name === model && each.open_advances.includes(mark)),
  );
  const name = offers.crews.find(([file]) => file === side.crew)?.[1] ?? side.crew;
  return h(
    "fieldset",
    { class: "side", "aria-label": name, key: side.crew },
    h(
      "div",
      { class: "row" },
      selectField(place ? "Second side" : "First side", crew, offers.crews),
      inputField("Score", score, { inputmode: "numeric" }, "brief"),
      isLevel && tick("Won the tie", side.won, win),
    ),
    h("span", { class: "caption" }, "Tick those that went Out, and cut for each character"),
    h(
      "ul",
      {},
      figures.map((each) => figureRow(side, each, form.cuts[place], offers)),
    ),
    h(
      "div",
      { class: "row" },
      advanceFields(side, figures, advance),
      (standingOf(form, place) === "lost" || side.loses.length > 0) && healField(side, figures),
    ),
    advance && h("p", { class: "hint" }, aftermath.advances[place][advance[1]]),
    theRest(side, figures, [advance, ...scars]),
  );
}

/** @param {Side} side @param {Figure} figure */
function scarGained({ gains }, { name, by_suit }) {
  return gains.find(([model, mark]) => model === name && by_suit.includes(mark));
}

/** @param {Mark[]} list @param {Mark | undefined} old @param {Mark | null} next */
function swapped(list, old, next) {
  return [...list.filter((each) => each !== old), ...(next ? [next] : [])];
}

/** @param {Side} side @param {Figure} figure @param {Record<string, string>} cuts @param {Offers} offers */
function figureRow(side, figure, cuts, { deck, suits }) {
  const { name, by_suit } = figure;
  const [scar, isOut] = [scarGained(side, figure), side.out.includes(name)];
  const setScar = (/** @type {string | null} */ next) => {
    side.gains = swapped(side.gains, scar, next ? [name, next] : null);
    side.loses = side.loses.filter((each) => String(each) !== String(scar));
  };
  const setOut = (/** @type {boolean} */ isOn) => {
    side.out = isOn ? [...side.out, name] : side.out.filter((each) => each !== name);
    if (!isOn) setScar(null);
    if (!isOn) delete cuts[name];
    update();
  };
  const cut = () => {
    const [card, suit] = deck[Math.floor(Math.random() * deck.length)];
    cuts[name] = card;
    setScar(suit === null ? null : by_suit[suit]);
    update();
  };
  const open = by_suit.flatMap((mark, suit) => (mark ? [[mark, `${suits[suit]} ${mark}`]] : []));
  const held = [...figure.advances, ...figure.scars].join(", ");
  const label = [name, held && h("small", {}, held)];
  return h(
    "li",
    { key: name },
    tick(label, isOut, setOut),
    (scar || (isOut && open.length > 0)) &&
      h(
        "span",
        { class: "row" },
        name in cuts
          ? h("i", {}, cuts[name])
          : !scar && button("Cut the deck", cut, { "aria-label": `Cut for ${name}` }),
        selectField(`Scar of ${name}`, slot(scar?.[1] ?? "", setScar), [["", "no scar"], ...open]),
      ),
  );
}

/** @param {Side} side @param {Figure[]} figures @param {Mark | undefined} advance */
function advanceFields(side, figures, advance) {
  const able = figures.filter((each) => each.open_advances.length);
  const openTo = (/** @type {string} */ name) =>
    able.find((each) => each.name === name)?.open_advances ?? [];
  /** @param {string} name @param {string} [wanted] */
  const give = (name, wanted = "") => {
    const mark = openTo(name).includes(wanted) ? wanted : openTo(name)[0];
    side.gains = swapped(side.gains, advance, mark ? [name, mark] : null);
  };
  const who = slot(advance?.[0] ?? "", (name) => give(name, advance?.[1]));
  const what = slot(advance?.[1], (mark) => give(advance?.[0] ?? "", mark));
  return [
    selectField("An advance for", who, [["", "nobody"], ...able.map((it) => it.name)]),
    advance && selectField("Advance", what, openTo(advance[0])),
  ];
}

/** @param {Side} side @param {Figure[]} figures */
function healField(side, figures) {
  const scars = figures.flatMap((figure) =>
    [...figure.scars, scarGained(side, figure)?.[1]].flatMap((mark) =>
      mark ? [[JSON.stringify([figure.name, mark]), `${figure.name}: ${mark}`]] : [],
    ),
  );
  const [healed] = side.loses;
  const value = healed ? JSON.stringify(healed) : "";
  if (healed && !scars.some(([each]) => each === value)) scars.push([value, healed.join(": ")]);
  const heal = slot(value, (next) => {
    side.loses = [...(next ? [JSON.parse(next)] : []), ...side.loses.slice(1)];
  });
  return scars.length > 0 && selectField("Heals", heal, [NONE, ...scars]);
}

/**
 * What the organiser has written into the file, and the fields above have no place for.
 * @param {Side} side @param {Figure[]} figures @param {(Mark | undefined)[]} shown
 */
function theRest(side, figures, shown) {
  /** @param {string} words @param {"out" | "gains" | "loses"} key @param {unknown} item */
  const line = (words, key, item) => {
    const remove = () => {
      side[key].splice(/** @type {unknown[]} */ (side[key]).indexOf(item), 1);
      update();
    };
    return h("p", { class: "row rest" }, words, iconButton("×", `Remove: ${words}`, remove));
  };
  const unknown = side.out.filter((name) => !figures.some((each) => each.name === name));
  const gains = side.gains.filter((each) => !shown.includes(each));
  return [
    unknown.map((name) => line(`${name} went Out`, "out", name)),
    gains.map((each) => line(each.join(" gains "), "gains", each)),
    side.loses.slice(1).map((each) => line(each.join(" loses "), "loses", each)),
  ];
}
