// Which lines of one text stand for which of another.

const MOST_PAIRS = 4_000_000; // Beyond this, lines are compared in order, without lining them up.

/**
 * @param {string[]} left @param {string[]} right
 * @returns {(number | undefined)[][]} Rows of [left, right] line numbers, counted from 0. A line
 *   that one side lacks is undefined.
 */
export function linedUp(left, right) {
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

/**
 * @param {string[]} a @param {string[]} b
 * @returns {number[][]} The longest common subsequence, as pairs of line numbers.
 */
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
