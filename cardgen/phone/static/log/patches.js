// The difference between two JSON values. Undo keeps these, since whole states would fill storage.
// A patch is [the new value], or an object with a patch for each key that differs.

const hasKeys = (value) => value !== null && typeof value === "object";
const outlineOf = (value) => `${Array.isArray(value)} ${JSON.stringify(Object.keys(value))}`;

/** Returns null when the two are equal. */
export function patchBetween(from, to) {
  if (from === to) return null;
  if (!hasKeys(from) || !hasKeys(to) || outlineOf(from) !== outlineOf(to)) return [to];
  const differences = Object.keys(to)
    .map((key) => [key, patchBetween(from[key], to[key])])
    .filter(([, patch]) => patch);
  return differences.length ? Object.fromEntries(differences) : null;
}

export function patched(value, patch) {
  if (Array.isArray(patch)) return patch[0];
  const entries = Object.entries(value).map(([key, each]) => [
    key,
    Object.hasOwn(patch, key) ? patched(each, patch[key]) : each,
  ]);
  return Array.isArray(value) ? entries.map(([, each]) => each) : Object.fromEntries(entries);
}
