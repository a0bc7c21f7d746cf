// Keeping a change as house rules, and offering them to the crews that tried it.

/** @import {Change, Offer} from "./offers.js" */
import { forgetRulesAgainst } from "./fight-rules.js";
import { readFolder, requireSettled, save } from "./files.js";
import { ask } from "./server.js";
import { hasConflict, isEdited, oneAtATime, state, update } from "./state.js";
import { typeText } from "./store.js";
import { forgetSwitches } from "./switches.js";

/** @typedef {Change & {rules: string, breaks: string[], refusal?: string}} Switch */

/** The file is saved only if it had no unsaved work, since that may not be meant to last.
 * @param {Switch} change
 */
async function switchOurs({ text }) {
  const wasSaved = !isEdited() && !hasConflict();
  await typeText(text);
  if (wasSaved) await save();
  const next = isEdited() ? " Save it to keep that, with your other changes." : "";
  return state.notice || `This crew now uses them.${next}`;
}

/** @param {Switch} change */
async function switchTheirs({ file, text, version }) {
  await ask("save", { file, text, version }).catch((error) => {
    throw new Error(`${file} was not changed. ${error.message}`);
  });
  return `${file} now uses them.`;
}

/** @param {Switch} change @param {(change: Switch) => Promise<string>} act @returns {Offer} */
function offerOf(change, act) {
  const { file, rules, breaks } = change;
  const harm = breaks.length ? ` It would then break the rules: ${breaks.join("; ")}.` : "";
  const agree = async () => update({ notice: await act(change) });
  return {
    words: `Should ${file} use the new rules, in place of ${rules}?${harm}`,
    changes: [change],
    answers: { [breaks.length ? "Change it anyway" : "Change it"]: agree, "Leave it": () => {} },
    forText: file === state.file ? change.was : undefined,
  };
}

export const keepHouseRules = oneAtATime(
  async (/** @type {{rival?: string, shelf?: string}} */ test, /** @type {string} */ ruleset) => {
    await requireSettled("Nothing was saved.");
    const [{ file, text }, { rival = "", shelf }] = [state, test];
    const kept = await ask("house-rules", { file, text, shelf, ruleset, rival });
    const crews = /** @type {Switch[]} */ (kept.crews);
    const said = [`Saved as ${kept.file}.`];
    const offers = [];
    forgetSwitches(file);
    for (const each of state.file === file ? crews : []) {
      const isOurs = each.file === file;
      if (each.refusal) said.push(each.refusal);
      else if (!isOurs || each.breaks.length)
        offers.push(offerOf(each, isOurs ? switchOurs : switchTheirs));
      else if (state.text === text && !state.queue.length) said.push(await switchOurs(each));
    }
    forgetRulesAgainst(rival);
    await readFolder();
    update({ notice: said.join(" "), offers });
  },
);
