kind: scenario
name: Resurrection Men
text: The cart has overturned, and the surgeons pay by the crate. One crew has a grudge against the rival boss. The other would like a few more to sell.
setup: edges
objectives:
  - {name: Crate, at: [25%, 50%]}
  - {name: Crate, at: [50%, 50%]}
  - {name: Crate, at: [75%, 50%]}
scoring:
  - {for: carrying, points: 4}
  - {for: leader, points: 2, side: first}
  - {for: out, points: 1, each: 33%, side: second}
