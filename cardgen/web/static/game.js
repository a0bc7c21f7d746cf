// Downloading the pack for a game, or putting the game on phones.

import { h } from "../../browser/dom.js";
import { choiceIn, recall } from "./choices.js";
import { downloadFrom, pdfName } from "./download.js";
import { button, selectField, tick } from "./fields.js";
import { ask } from "./server.js";
import { connectionHelp, mayShare, share } from "./sharing.js";
import { oneAtATime, state, update } from "./state.js";

/** @typedef {{file: string, rival: string, side?: string}} Fight */
/** @typedef {"pdf" | "html" | "share"} Kind */

const ROUTES = { pdf: "game", html: "game-page" };
const NOT_OFFERED = ["catalogue", "stats", "tokens"];
/** @type {{isNewOnly: boolean, with: string[]}} */
const chosen = { isNewOnly: false, with: [] };
let making = "";

/** One printer serves every game in the folder. */
const paper = () => choiceIn("games", "paper", recall("games", "").paper ?? "", "");

/**
 * A game between two crews as they are saved, away from any crew's Print tab.
 * @param {string[]} files @param {{scenario: string, terrain?: string}} setting
 */
export async function savedFight([file, rival], setting) {
  const { text } = await ask("open", { file });
  return { file, text, rival, kind: "crew", print: { paper: paper().value }, ...setting };
}

/** @param {Fight} fight @param {"pdf" | "html"} kind */
function download(fight, kind) {
  const files = fight.side === "second" ? [fight.rival, fight.file] : [fight.file, fight.rival];
  const [first, second] = files.map((file) => pdfName(file).replace(/\.pdf$/, ""));
  return downloadFrom(ROUTES[kind], { ...fight, ...chosen }, `${first}-v-${second}-game.${kind}`);
}

const make = oneAtATime(
  async (/** @type {() => Promise<Fight>} */ prepare, /** @type {Kind} */ kind) => {
    if (kind === "share" && !mayShare()) return;
    making = kind;
    update({ notice: "" });
    try {
      const fight = await prepare();
      await (kind === "share" ? share(fight) : download(fight, kind));
    } finally {
      making = "";
      update();
    }
  },
);

/** @param {Partial<typeof chosen>} changes */
function choose(changes) {
  Object.assign(chosen, changes);
  update();
}

/** @param {[string, string]} part Its name and its title. */
function partTick([name, title]) {
  const others = chosen.with.filter((each) => each !== name);
  return tick(title, chosen.with.includes(name), (/** @type {boolean} */ isOn) =>
    choose({ with: isOn ? [...others, name] : others }),
  );
}

/**
 * @param {() => Promise<Fight>} prepare Gives the game, once its crews are ready to print.
 * @param {string} hint
 * @param {unknown} [next] A button for what follows the game.
 */
export function gameView(prepare, hint, next) {
  const offer = (/** @type {Kind} */ kind, label = "", busy = "") =>
    button(making === kind ? [busy, h("progress")] : label, () => make(prepare, kind), {
      class: kind === "pdf" && !state.file && "primary",
      "aria-disabled": making !== "" && "true",
    });
  const { parts, formats } = /** @type {any} */ (state.folder);
  const papers = [["", "as usual"], ...formats.crew.keys.print.keys.paper.choices];
  const offered = Object.entries(parts).filter(([name]) => !NOT_OFFERED.includes(name));
  const added = offered.filter(([name]) => chosen.with.includes(name)).map(([, title]) => title);
  return h(
    "div",
    { class: "game" },
    h(
      "div",
      { class: "row" },
      offer("pdf", "Print this game", "Making the PDF… "),
      offer("share", "Share with phones", "Making the page… "),
      offer("html", "Save it for a phone", "Making the page… "),
      next,
    ),
    h(
      "div",
      { class: "row printing" },
      !state.file && selectField("Paper", paper(), papers),
      tick("Leave out what I have printed", chosen.isNewOnly, (/** @type {boolean} */ isNewOnly) =>
        choose({ isNewOnly }),
      ),
    ),
    h(
      "details",
      {},
      h("summary", {}, added.length ? `Also print: ${added.join(", ")}` : "Also print…"),
      h("div", { class: "row" }, offered.map(partTick)),
    ),
    connectionHelp(),
    h("p", { class: "hint" }, hint),
  );
}
