// This reads what packing.py writes. Equal values are shared, so none may be changed.

export function unpackedData(entries) {
  const values = [];
  const read = (entry) => {
    if (!Array.isArray(entry)) return entry;
    if (!(entry[0] < 0)) return entry.map((place) => values[place]);
    return Object.fromEntries(values[~entry[0]].map((key, at) => [key, values[entry[at + 1]]]));
  };
  for (const entry of entries) values.push(read(entry));
  return values.at(-1);
}
