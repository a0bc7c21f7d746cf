// Every die and card comes from the game's seed, so all phones agree, and so does a second look.

/**
 * Numbers from 0 up to 1, which are the same whenever the names are.
 * @param {unknown[]} names
 * @returns {() => number}
 */
export function drawsFor(...names) {
  const letters = [...JSON.stringify(names)];
  const start = letters.reduce((sum, letter) => scrambled(sum + letter.charCodeAt(0)), 1);
  let drawn = 0;
  return () => scrambled(start + scrambled(++drawn)) / 2 ** 32;
}

/**
 * Each bit of the number changes about half of the bits of the result.
 * @param {number} number
 */
function scrambled(number) {
  const once = Math.imul(number ^ (number >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return (twice ^ (twice >>> 15)) >>> 0;
}
