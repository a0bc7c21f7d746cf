# In play only for a crew that names them. A ruleset's own condition of the same name replaces one.
kind: ruleset
conditions:
  Burning: {damage: 1, levels: 3, ends: round, colour: "#c8370b"}
  Poisoned: {damage: 1, levels: 2, ends: action, colour: "#4f7a0a"}
  Slowed: {skill: -2, pools: move, ends: activation, colour: "#0c7682"}
  Inspired: {strength: 1, pools: [attack, special], ends: activation, colour: "#e0aa1e"}
  Afraid: {strength: -1, pools: [attack, special], ends: activation, colour: "#4a2a78"}
