# Any model may name these. An ability of the same name in your own files replaces one whole.
kind: ruleset
abilities:
  Armour: {armour: n, cost: 14}
  Ward: {ward: n, cost: 4}
  Regenerates: {regenerates: n, cost: 6}
  Die-Hard: {die_hard: true, cost: 8}
  Stealthy: {stealth: 6, cost: 8}
  Barbed: {retaliates: n, cost: 6}
  Swift: {actions: 1, cost: 60}
  Flight: {crosses_terrain: true, cost: 2}
  Incorporeal: {crosses_terrain: true, armour: 1, immune: Entangled, cost: 18}
  Unliving: {immune: [Poisoned, Afraid], cost: 3}
  Fireproof: {immune: Burning, cost: 1}
  Fearless: {immune: Afraid, cost: 1}
  Unstoppable: {immune: [Staggered, Slowed], cost: 5}
  Fleet: {bonus: {skill: n, pools: move}, cost: 2}
  Evasive: {bonus: {strength: n, pools: defence}, cost: 7}
  Ferocious: {bonus: {strength: n, pools: attack}, cost: 17}
  Merciless: {bonus: {strength: 2, pools: attack, against: Staggered}, cost: 5}
  Terrifying: {aura: {range: 3, affects: enemies, condition: Afraid}, cost: 24}
  Inspiring: {aura: {range: 4, affects: friends, condition: Inspired}, cost: 26}
  Grave Chill: {aura: {range: 3, affects: enemies, condition: Slowed}, cost: 5}
  Volatile: {on_out: {range: 2, damage: n, inflicts: Burning}, cost: 7}
  Plague-Ridden: {on_out: {range: 2, inflicts: Poisoned}, cost: 3}
  Beneath Notice: {scores: false, cost: -30}
  Scout: {sets_up: 6, cost: 10}
  Dead-Eye: {ignores: cover, cost: 1}
  Blastproof: {ignores: blasts, cost: 3}
  Rooted: {ignores: pushes, cost: 1}
  Riposte: {on_defence: {damage: n}, cost: 8}
  Slippery: {on_defence: {steps: 3}, cost: 2}
  Healer:
    specials: [{name: Mend, pool: 2d8, difficulty: 4, range: 2, heals: body}]
  Force Field:
    specials: [{name: Raise the Field, pool: 3d12, defends: physical}]
  Eye Beams:
    attacks: [{name: Searing Glare, pool: 3d10, range: 12, pierce: 1}]
  # A campaign's scars. They give no points back, since a model could take one that it never feels.
  Limping: {bonus: {skill: -1, pools: move}}
  Flinching: {bonus: {strength: -1, pools: defence}}
  Stiff Arm: {bonus: {strength: -1, pools: attack}}
  Wheezing: {bonus: {strength: -1, pools: [move, special]}}
