# The same game at superhero scale.
kind: ruleset
name: Supers (house)
extends: faux-malifaux
theme: comic
limits:
  strength: 12
  skill: 20
  multiplier: 5
  hits: 40
  usual_hits: 60
  swarm: 20
