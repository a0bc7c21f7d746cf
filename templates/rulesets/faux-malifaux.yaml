# The gothic-scale game. Every key here is a ruling that a ruleset of your own may change.
kind: ruleset
name: Faux-Malifaux
tie: one # what a tie-break scores: one, surplus or none
test: above # against a difficulty, a die must be above it, or may meet it
movement: highest # the highest die, or the sum
stacking: all # Staggered and Stunned together: all, or worst
damage: hits # what the reference sheet leads with: hits or scale
luck_cards: 3
table: 36 # inches square
gap: 24 # inches between the crews as they set up
rounds: 5
winning: share # of the other crew put Out, or points
run: true # a model may give up an action to move twice
actions: 1 # after its move: 1 to 3
engagement: false # if true, a model in an enemy's reach cannot shoot, and is attacked if it moves
cover: 1 # the dice that cover adds: 0 to 3
theme: gothic # for crews that name none
costs:
  multiplier: true
  dice: {} # a die costs its Skill, unless it is priced here, like {12: 18}
  hit_point: 0 # this and the prices below may be fractions, like 0.5
  range: 0 # for each inch
  inflicts: 0 # for each level
  against: 0
  blast: 3 # for each inch
  pierce: 5 # for each point
  push: 1 # for each inch pushed or pulled
  heals: 6
  cures: 2 # for each condition
  grants: 4 # for each level
  summons: 0.5 # for each point that the summoned model costs
  leads: 1 # for each inch
  drains: 2 # for each point
  steps: 0.6 # for each inch
  again: 21
  free: 20
  trigger: 2 # a trigger's price is divided by the wins that it needs
  trigger_damage: 13 # for each point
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
