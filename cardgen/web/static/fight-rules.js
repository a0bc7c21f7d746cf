// Asking which rules a fight is played by, when its crews do not agree.

import { h } from "../../browser/dom.js";
import { selectField } from "./fields.js";
import { state, update } from "./state.js";

/** @type {Map<string, string>} The answer for each pair of crews. */
const answers = new Map();

/** @type {(rival: string) => string} */
const pairWith = (rival) => JSON.stringify([state.file, rival].sort());

/**
 * @param {string} rival
 * @returns {string} A ruleset's name or file. It is empty while each crew plays by its own.
 */
export const rulesAgainst = (rival) => answers.get(pairWith(rival)) ?? "";

/** @param {string} rival */
export const forgetRulesAgainst = (rival) => answers.delete(pairWith(rival));

/**
 * The question stays once it is answered, so that the answer can be changed.
 * @param {string} rival
 * @param {{needsRules?: boolean}} [error] Why the server would not play the fight.
 * @returns {HTMLElement | null}
 */
export function rulesQuestion(rival, error) {
  const value = rulesAgainst(rival);
  if (!value && !error?.needsRules) return null;
  const { builtIn, files } = state.folder;
  const rulesets = [...builtIn.ruleset, ...files.ruleset].map((name) => [name, name]);
  const set = (/** @type {string} */ name) => {
    answers.set(pairWith(rival), name);
    update();
  };
  return h(
    "div",
    { class: "row" },
    selectField("Which rules do you both play by?", { value, set }, [
      ["", "each crew’s own"],
      ...rulesets,
    ]),
  );
}
