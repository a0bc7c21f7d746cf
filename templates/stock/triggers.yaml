# Any action may name these. A trigger of the same name in your own files replaces one whole.
kind: ruleset
triggers:
  Deep Cut: on 2 wins damage 1
  Flurry: on 3 wins again
  Leech: on 2 wins drains 1
  Send Flying: on 2 wins push 3
  Reel In: on 2 wins pull 3
  Dart Away: on 1 win steps 3
  Set Alight: on 2 wins Burning
  Envenom: on 2 wins Poisoned
  Hamstring: on 2 wins Slowed
  Concuss: on 2 wins Stunned
  Ensnare: on 2 wins Entangled
  Unnerve: on 2 wins Afraid
