kind: ruleset
name: Our own fire
costs: {hit_point: 1}
conditions:
  Burning: {skill: -1, levels: 2, ends: action, text: Take 1 damage when it acts.}
