# The example rows of a new spreadsheet.
kind: collection
models:
  - name: The Captain
    faction: Harbour
    leader: true
    keywords: [Sailor, Officer]
    owned: 1
    body: 10
    mind: 8
    move: 2d8
    defence: {physical: 3d10, mental: 3d8}
    abilities: [Armour 1]
    attacks:
      Cutlass: 3d10x2
      Cold Stare: 2d12, mental, range 8, Stunned
    specials:
      - Rally: 2d10, difficulty 5
        text: Ends one condition on a friend within 6".
    text: Has never lost a ship that anyone could prove was hers.
  - name: Deckhands
    faction: Harbour
    keywords: [Sailor]
    owned: 2
    minions: 5
    move: d6
    defence: {physical: d8, mental: d6}
    attacks:
      Boathooks: d8
  - name: Gull
    keywords: [Beast]
    owned: 3
    body: 3
    mind: 3
    move: {walk: 1d4, fly: 2d12}
    defence: {physical: 2d10, mental: 1d6}
    attacks:
      Peck: 2d6; on 1 win steps 3
