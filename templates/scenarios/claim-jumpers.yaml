kind: scenario
name: Claim Jumpers
text: The surveyor comes at dawn, and writes down whoever is standing by each stake. What happened in the night is not his business.
rounds: 4
setup: edges
objectives:
  - {name: Stake, at: [25%, 25%]}
  - {name: Stake, at: [75%, 25%]}
  - {name: Stake, at: [50%, 50%]}
  - {name: Stake, at: [25%, 75%]}
  - {name: Stake, at: [75%, 75%]}
scoring:
  - {for: holding, points: 2, from_round: 4}
  - {for: out, points: 1, each: 25%}
