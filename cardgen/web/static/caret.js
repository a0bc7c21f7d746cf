// Keeping the caret by the same words when the text in a box is replaced from elsewhere.

import { linedUp } from "./line-up.js";

/** @typedef {{text: string, start: number, end: number}} Caret */

/** @type {Caret & {file?: string | null}} The YAML tab's, which outlasts a visit to another tab. */
let inYaml = { text: "", start: 0, end: 0 };
let isUndoing = false;

/** After an undo the caret goes to what changed, as in any editor. @param {() => unknown} draw */
export function asAnUndo(draw) {
  isUndoing = true;
  try {
    return draw();
  } finally {
    isUndoing = false;
  }
}

/** @param {string} old @param {string} text @param {number} place */
function placeInLine(old, text, place) {
  if (place === old.length) return text.length;
  if (text.startsWith(old.slice(0, place))) return place;
  return text.endsWith(old.slice(place)) ? text.length - (old.length - place) : text.length;
}

/** A caret on a line that is gone goes to the end of the line before, where typing harms least.
 * @param {string} old @param {string} text @param {number} place
 */
function placeIn(old, text, place) {
  if (place === old.length) return text.length;
  const [before, after] = [old, text].map((each) => each.split("\n"));
  const above = old.slice(0, place).split("\n");
  const rows = linedUp(before, after);
  const row = rows.findIndex(([line]) => line === above.length - 1);
  const line = rows.slice(0, row + 1).findLast(([, now]) => now !== undefined)?.[1] ?? 0;
  const column =
    rows[row][1] === undefined
      ? after[line].length
      : placeInLine(before[above.length - 1], after[line], above[above.length - 1].length);
  return after.slice(0, line).reduce((sum, each) => sum + each.length + 1, column);
}

/** @param {HTMLTextAreaElement} box @returns {Caret} */
const caretOf = (box) => ({ text: box.value, start: box.selectionStart, end: box.selectionEnd });

/** @param {HTMLTextAreaElement} box @param {Caret} caret */
function putBack(box, { text, start, end }) {
  const [from, to] = [start, end].map((place) => placeIn(text, box.value, place));
  // A selection whose words have changed is dropped, or the next key would replace unseen ones.
  const isSame = box.value.slice(from, to) === text.slice(start, end);
  box.setSelectionRange(isSame ? from : to, to);
}

const yamlBox = () => /** @type {HTMLTextAreaElement | null} */ (document.getElementById("yaml"));

/** @param {string | null} file The one that is open. @param {() => void} draw */
export function keepingCaret(file, draw) {
  const [yaml, focused] = [yamlBox(), document.activeElement];
  const box = focused instanceof HTMLTextAreaElement ? focused : yaml;
  const caret = box && caretOf(box);
  if (yaml) inYaml = { ...inYaml, ...caretOf(yaml) };
  draw();
  const drawn = yamlBox();
  if (drawn && drawn !== yaml) putBack(drawn, inYaml.file === file ? inYaml : caretOf(drawn));
  else if (box && caret && box.value !== caret.text && !isUndoing) putBack(box, caret);
  if (drawn) inYaml.file = file;
}
