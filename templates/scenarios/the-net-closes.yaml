kind: scenario
name: The Net Closes
text: Somebody talked. One crew is caught in the square, the other is in every street around it, and the only ways out are down.
rounds: 4
setup: surrounded
objectives:
  - {name: Drain, at: [25%, 50%]}
  - {name: Drain, at: [50%, 75%]}
  - {name: Drain, at: [75%, 50%]}
  - {name: Drain, at: [50%, 25%]}
scoring:
  - {for: holding, points: 1}
  - {for: out, points: 1, each: 25%}
