// Downloading the pack for a game, or its page for a phone.

import { h } from "../../browser/dom.js";
import { downloadFrom, pdfName } from "./download.js";
import { button, tick } from "./fields.js";
import { oneAtATime, state, update } from "./state.js";

/** @typedef {{file: string, rival: string, side?: string}} Fight */

const ROUTES = { pdf: "game", html: "game-page" };
const NOT_OFFERED = ["catalogue", "stats", "tokens"];
/** @type {{isNewOnly: boolean, with: string[]}} */
const chosen = { isNewOnly: false, with: [] };
let making = "";

const download = oneAtATime(
  async (/** @type {() => Promise<Fight>} */ prepare, /** @type {"pdf" | "html"} */ kind) => {
    making = kind;
    update({ notice: "" });
    try {
      const fight = await prepare();
      const files = fight.side === "second" ? [fight.rival, fight.file] : [fight.file, fight.rival];
      const [first, second] = files.map((file) => pdfName(file).replace(/\.pdf$/, ""));
      await downloadFrom(
        ROUTES[kind],
        { ...fight, ...chosen },
        `${first}-v-${second}-game.${kind}`,
      );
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
 */
export function gameView(prepare, hint) {
  const offer = (/** @type {"pdf" | "html"} */ kind, label = "", busy = "") =>
    button(making === kind ? [busy, h("progress")] : label, () => download(prepare, kind), {
      "aria-disabled": making !== "" && "true",
    });
  const { parts } = /** @type {any} */ (state.folder);
  const offered = Object.entries(parts).filter(([name]) => !NOT_OFFERED.includes(name));
  const added = offered.filter(([name]) => chosen.with.includes(name)).map(([, title]) => title);
  return h(
    "div",
    { class: "game" },
    h(
      "div",
      { class: "row" },
      offer("pdf", "Print this game", "Making the PDF… "),
      offer("html", "Save it for a phone", "Making the page… "),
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
    h("p", { class: "hint" }, hint),
  );
}
