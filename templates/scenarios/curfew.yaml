kind: scenario
name: Curfew
text: The bell has rung with both crews on the wrong side of town. There is one way home, and they are standing in it.
setup: edges
scoring:
  - {for: crossing, points: 2}
  - {for: out, points: 1, each: 25%}
