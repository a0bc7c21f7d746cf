// Two versions of a crew side by side, with the lines that differ marked.

import { h } from "../../browser/dom.js";
import { linedUp } from "./line-up.js";

const LINES_AROUND = 1;

// The rows near a difference, and the first line of its model, which says whose it is.
function rowsToShow(rows, left, differs) {
  const shown = new Set();
  let [owner, indent] = [0, Infinity];
  rows.forEach((row, index) => {
    const dash = /^ *- /.exec(left[row[0]] ?? "")?.[0].length;
    if (dash <= indent) [owner, indent] = [index, dash];
    if (!differs(row)) return;
    shown.add(owner);
    for (let near = -LINES_AROUND; near <= LINES_AROUND; near++) shown.add(index + near);
  });
  return shown;
}

// Each side has a `title`, a `text` and perhaps the `choice` button that keeps it.
export function comparison(sides, isOpen = true, title = "Compare and choose") {
  const lines = sides.map(({ text }) => text.replace(/\n$/, "").split("\n"));
  const differs = ([i, j]) => lines[0][i] !== lines[1][j];
  const rows = linedUp(...lines);
  const shown = rowsToShow(rows, lines[0], differs);
  const cell = (number, side) =>
    h(
      "td",
      { class: number === undefined && "absent" },
      number !== undefined && [h("small", {}, number + 1), lines[side][number]],
    );
  const body = rows.flatMap((row, index) => {
    if (!shown.has(index)) return [];
    const kinds = [differs(row) && "differs", index > 0 && !shown.has(index - 1) && "after-gap"];
    return h("tr", { class: kinds.filter(Boolean).join(" ") }, row.map(cell));
  });
  const heads = sides.map(({ title, choice }) =>
    h("th", { scope: "col" }, h("div", {}, title, choice)),
  );
  const table = h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, body));
  return h(
    "details",
    { class: "comparison", open: isOpen },
    h("summary", {}, title),
    h("div", { tabindex: 0 }, table),
  );
}
