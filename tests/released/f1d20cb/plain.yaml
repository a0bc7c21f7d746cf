name: Night Shift
models:
  - name: Porter
    body: 8
    mind: 6
    move: 2d8
    defence: {physical: 3d8, mental: 2d10}
    attacks: [{name: Mop, pool: 3d10}]
  - name: Cook
    body: 7
    mind: 7
    move: 2d6
    defence: {physical: 2d8, mental: 2d8}
    attacks: [{name: Pan, pool: 2d12}]
