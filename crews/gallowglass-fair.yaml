name: The Gallowglass Fair
budget: 900
colour: "#6e1d2a"
text: >-
  It arrives by night, on no road, and is gone by the third morning.
  Admission is free. It is leaving that costs.
models:
  - name: Ringmaster Odile Thrush
    leader: true
    keywords: [Showfolk]
    body: 10
    mind: 14
    move: 2d10
    defence: {physical: 2d12, mental: 3d12}
    attacks:
      Blacksnake Whip: 3d12, reach 3, Entangled
      Roll Up, Roll Up: 3d10, mental, range 12
    specials:
      Smoke and Mirrors: 4d12, defends physical
      Top Billing: range 6, grants Inspired, free, uses 2
    text: Her hat is taller on the inside.

  - name: Mister Anvil
    keywords: [Showfolk, Strongman]
    body: 14
    mind: 6
    move: 2d6
    abilities: [Die-Hard]
    defence: {physical: 4d10, mental: 3d12}
    attacks:
      Test-Your-Strength: 4d10x2; Ding! on 3 wins damage 1, push 3
    specials:
      Heave: 2d10, against physical, push 4
    text: Rings the bell every time, and it is not always the bell that he hits.

  - name: The Paper Sibyl
    keywords: [Automaton]
    body: 6
    mind: 10
    move: none
    defence: {physical: 2d8, mental: 4d10}
    immune: [Entangled]
    abilities: [Ward 1]
    attacks:
      Your Fortune: 4d12, mental, range 24
    specials:
      - Second Sight: 2d12, difficulty 6
        text: Swap the initiative cards of two models that have *not yet* acted.
      - Bolted Down: cost -10
        text: Deploys up to 8" forward and stays there.
    text: A penny in the slot buys the date. Tuppence buys the manner.

  - name: Tumblers
    keywords: [Showfolk]
    minions: 5
    move: d8
    defence: {physical: d8, mental: d6}
    attacks:
      Thrown Knives: d10, range 6
      Human Cannonball: 2d12, fixed, range 14, uses 1, pierce 1
    text: There were nine brothers on the poster.

  - name: The Flea Circus
    keywords: [Vermin]
    swarm: 6
    move: {hop: d4}
    defence: {physical: d10, mental: d6}
    attacks:
      Grand Finale: d8
    text: A cast of thousands.
