// Two versions of a crew side by side, with the lines that differ marked.

import { h } from "../../browser/dom.js";

const LINES_AROUND = 1;
const MOST_PAIRS = 4_000_000; // Beyond this, lines are compared in order, without lining them up.

// Rows of [left, right] line numbers, counted from 0. A line that one side lacks is undefined.
function linedUp(left, right) {
  const shorter = Math.min(left.length, right.length);
  let start = 0;
  let end = 0;
  while (start < shorter && left[start] === right[start]) start++;
  while (start + end < shorter && left.at(-1 - end) === right.at(-1 - end)) end++;
  const [a, b] = [left, right].map((lines) => lines.slice(start, lines.length - end));
  const matches = [
    ...Array.from({ length: start }, (_, n) => [n, n]),
    ...linesInCommon(a, b).map(([i, j]) => [start + i, start + j]),
    ...Array.from({ length: end + 1 }, (_, n) => [left.length - end + n, right.length - end + n]),
  ];
  const rows = [];
  let [i, j] = [0, 0];
  for (const [x, y] of matches) {
    while (i < x || j < y) rows.push([i < x ? i++ : undefined, j < y ? j++ : undefined]);
    rows.push([i++, j++]);
  }
  return rows.slice(0, -1); // The last match lies just past both ends.
}

// The longest common subsequence, as pairs of line numbers.
function linesInCommon(a, b) {
  if (a.length * b.length > MOST_PAIRS) return [];
  const most = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1));
  for (let i = a.length - 1; i >= 0; i--)
    for (let j = b.length - 1; j >= 0; j--)
      most[i][j] =
        a[i] === b[j] ? most[i + 1][j + 1] + 1 : Math.max(most[i + 1][j], most[i][j + 1]);
  const pairs = [];
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    if (a[i] === b[j]) pairs.push([i++, j++]);
    else if (most[i + 1][j] >= most[i][j + 1]) i++;
    else j++;
  }
  return pairs;
}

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

// Each side has a `title`, a `text` and the `choice` button that keeps it.
export function comparison(sides, isOpen = true) {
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
    h("summary", {}, "Compare and choose"),
    h("div", { tabindex: 0 }, table),
  );
}
