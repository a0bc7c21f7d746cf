# Edit this, then print it with: cardgen build <this file>
name: My Crew
budget: 400 # a pool costs its dice times its die: 3d10 is 30 points
colour: darkslateblue # a CSS name, or hex in quotes like "#7a1f2b"

models:
  - name: The Captain
    leader: true
    body: 10 # hit points are free
    mind: 8
    move: 2d8
    defence: {physical: 3d10, mental: 3d8}
    attacks:
      - {name: Cutlass, pool: 3d10x2} # x2: each win does 2 damage
      - {name: Cold Stare, pool: 2d12, type: mental, range: 8, inflicts: Stunned}
    specials:
      - name: Rally
        pool: 2d10
        difficulty: 5
        text: Ends one condition on a friend within 6".

  - name: Deckhands
    minions: 5 # a team rolls one die for each figure left, so write the die alone
    move: d6
    defence: {physical: d8, mental: d6}
    attacks:
      - {name: Boathooks, pool: d8, reach: 2}
