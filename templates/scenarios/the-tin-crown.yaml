kind: scenario
name: The Tin Crown
text: The old boss is dead, and his crown is lying in the yard. It fits anyone who can keep hold of it, and outlive the other claimant.
setup: corners
objectives:
  - {name: Crown, at: [50%, 50%]}
scoring:
  - {for: carrying, points: 5}
  - {for: leader, points: 3}
  - {for: out, points: 1, each: 33%}
