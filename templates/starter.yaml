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
      Cutlass: 3d10x2 # x2: each win does 2 damage. For a trigger, add "; on 2 wins push 2"
      Cold Stare: 2d12, mental, range 8, Stunned
    specials:
      - Rally: 2d10, difficulty 5 # an action with rules text starts with a dash
        text: Ends one condition on a friend within 6".

  - name: Deckhands
    minions: 5 # a team rolls one die for each figure left, so write the die alone
    move: d6
    defence: {physical: d8, mental: d6}
    attacks:
      Boathooks: d8, reach 2
