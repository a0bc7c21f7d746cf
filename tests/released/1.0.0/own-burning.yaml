name: The Wick Trimmers
rules: rules-burning.yaml
budget: 260
models:
  - name: Tallow Jack
    leader: true
    body: 9
    mind: 7
    move: {walk: 2d8, fly: 1d12}
    defence: {physical: 3d8, mental: 2d10}
    immune: Burning
    attacks:
      - {name: Taper, pool: 3d10, range: 8, inflicts: [Burning, Burning]}
    specials:
      - Armour 2
      - {name: Flight, cost: 5, text: "Rolls 3d10*2, a * and <b>."}
      - {name: Flare, pool: 2d8, inflicts: Burning}
      - {name: Smoulder, range: 2, inflicts: Burning}
  - name: Snuffers
    minions: 4
    move: d6
    defence: {physical: d6, mental: d6}
    attacks: [{name: Cones, pool: d6}]
