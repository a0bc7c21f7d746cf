kind: scenario
name: Cold Boilers
text: The old pumping works will answer to whoever gets up steam first. Nobody has found the manual.
setup: corners
objectives:
  - {name: Boiler, at: [25%, 75%]}
  - {name: Boiler, at: [50%, 50%]}
  - {name: Boiler, at: [75%, 25%]}
scoring:
  - {for: working, points: 3, difficulty: 5, wins: 4}
  - {for: out, points: 1, each: 25%}
