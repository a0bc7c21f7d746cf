name: Day Shift
models:
  - name: Janitor
    body: 6
    mind: 6
    move: 2d8
    defence: {physical: 2d8, mental: 2d8}
    attacks: [{name: Bucket, pool: 2d10}]
