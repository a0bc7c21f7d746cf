# The gothic game, with range, hit points and inflicted conditions priced at what they were
# found to be worth in simulated games. Crews cost about half as much again, so raise the budget.
kind: ruleset
name: Measured (house)
extends: faux-malifaux
costs:
  hit_point: 3
  range: 4
  inflicts: 12
