name: Night Shift
budget: 200
models:
  - {name: Porter, keywords: Staff, body: 8, mind: 6, move: 2d8, defence: {physical: 2d8, mental: 2d8}, attacks: {name: Mop, pool: 3d10x2, range: 8, text: The floor is wet.}}
