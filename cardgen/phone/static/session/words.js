// The theme's labels, filled in.

import { data } from "./data.js";

export function say(name, values = {}) {
  const label = data.words[`phone_${name}`] ?? data.words[name];
  if (label === undefined) throw new Error(`The theme has no label phone_${name}`);
  return label.replace(/\{\{|\}\}|\{(\w+)[^{}]*\}/g, (whole, key) =>
    key ? (values[key] ?? whole) : whole[0],
  );
}

export const sayCount = (name, count, values) =>
  say(count === 1 ? `${name}_one` : name, { count, ...values });
