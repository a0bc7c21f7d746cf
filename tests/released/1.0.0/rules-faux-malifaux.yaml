# The gothic-scale game. Every key here is a ruling that a ruleset of your own may change.
kind: ruleset
name: Faux-Malifaux (house)
tie: one # what a tie-break scores: one, surplus or none
test: above # against a difficulty, a die must be above it, or may meet it
movement: highest # the highest die, or the sum
stacking: all # Staggered and Stunned together: all, or worst
damage: hits # what the reference sheet leads with: hits or scale
luck_cards: 3
theme: gothic # for crews that name none
costs:
  multiplier: true
  hit_point: 0
limits:
  strength: 6
  skill: 12
  multiplier: 3
  hits: 20
  usual_hits: 28
  minions: [4, 8]
  swarm: 12
  leaders: 1
conditions:
  Staggered: {ignore: odd, ends: never}
  Stunned: {ignore: even, ends: activation}
  Entangled: {strength: -1, skill: -1, levels: 3, ends: action}
