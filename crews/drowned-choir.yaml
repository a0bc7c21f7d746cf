name: The Drowned Choir
budget: 900
colour: "#14505c"
emblem: art/drowned-bell.png
text: >-
  When the sea took the parish of Low Ansel, it took it in the middle of evensong.
  The service has not ended, and there is always room in the pews.
abilities:
  Dead Weight: {armour: n, cost: 12, text: It sinks through any floor that is not stone.}
models:
  - name: Precentor Ysolde Marrow
    leader: true
    keywords: [Drowned, Cantor]
    body: 9
    mind: 12
    move: 2d8
    defence: {physical: 4d10, mental: 4d10}
    attacks:
      Rusted Thurible: 3d10, reach 2
      Undertow Hymn: 3d12, mental, range 10, pull 2
    specials:
      Call the Deep: 3d10, difficulty 7, range 4, summons Font Eel, uses 1
    text: She has been holding the same note since 1811.

  - name: The Bell-Ringer
    keywords: [Drowned, Hulk]
    body: {hits: 16, staggered_at: 11}
    mind: none
    base: 50mm
    move: 2d6
    defence:
      physical: {close: 4d10, ranged: 3d8}
    immune: [Stunned]
    abilities: [Dead Weight]
    attacks:
      Tenor Bell: 3d10x2
      Toll: 3d10, mental, range 6, blast 1, no damage, Stunned
    text: He would not let go of the rope.

  - name: Weed-Wife
    count: 2
    keywords: [Drowned]
    body: 7
    mind: 7
    move: {walk: 2d6, swim: 2d10}
    defence: {physical: 2d10, mental: 2d10}
    attacks:
      Gutting Knife: 3d10
      Kelp Snare: 3d8, range 8, Entangled
    text: They still mend the nets. It is the catch that has changed.

  - name: Sodden Choristers
    keywords: [Drowned, Cantor]
    minions: 5
    move: d6
    defence: {physical: d6, mental: d8}
    attacks:
      Descant: d10, mental, range 8
    text: Five small surplices, dripping in perfect unison.

  - name: Verger Slake
    keywords: [Drowned]
    body: 9
    mind: 7
    move: 2d8
    defence: {physical: 3d10, mental: 3d8}
    attacks:
      Candle Snuffer: 3d10x2
    abilities: [Grave Chill]
    text: Will show you to your seat, and see that you stay in it.

  - name: Font Eel
    summoned: true
    keywords: [Beast]
    body: 5
    mind: 3
    move: {swim: 2d12}
    defence: {physical: 2d8, mental: 1d6}
    attacks:
      Needle Teeth: 2d10, Poisoned
    text: Baptised more often than anyone in the parish.
