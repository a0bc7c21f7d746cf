kind: scenario
name: Lamplighters
text: Three gas lamps still burn on Tallow Row. By morning the street belongs to whoever stood under them.
setup: edges
objectives:
  - {name: Lamp, at: [25%, 50%]}
  - {name: Lamp, at: [50%, 50%]}
  - {name: Lamp, at: [75%, 50%]}
scoring:
  - {for: holding, points: 1}
  - {for: out, points: 1, each: 25%}
