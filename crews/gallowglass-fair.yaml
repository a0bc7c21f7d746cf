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
      - {name: Blacksnake Whip, pool: 3d12, reach: 3, inflicts: Entangled}
      - {name: "Roll Up, Roll Up", pool: 3d10, type: mental, range: 12}
    specials:
      - name: Smoke and Mirrors
        pool: 4d12
        defends: physical
      - {name: Top Billing, range: 6, grants: Inspired, free: true, uses: 2}
    text: Her hat is taller on the inside.

  - name: Mister Anvil
    keywords: [Showfolk, Strongman]
    body: 14
    mind: 6
    move: 2d6
    abilities: [Die-Hard]
    defence: {physical: 4d10, mental: 3d12}
    attacks:
      - name: Test-Your-Strength
        pool: 4d10x2
        triggers:
          - {name: Ding!, wins: 3, damage: 1, push: 3}
    specials:
      - {name: Heave, pool: 2d10, against: physical, push: 4}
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
      - {name: Your Fortune, pool: 4d12, type: mental, range: 24}
    specials:
      - name: Second Sight
        pool: 2d12
        difficulty: 6
        text: Swap the initiative cards of two models that have *not yet* acted.
      - {name: Bolted Down, cost: -10, text: Deploys up to 8" forward and stays there.}
    text: A penny in the slot buys the date. Tuppence buys the manner.

  - name: Tumblers
    keywords: [Showfolk]
    minions: 5
    move: d8
    defence: {physical: d8, mental: d6}
    attacks:
      - {name: Thrown Knives, pool: d10, range: 6}
      - name: Human Cannonball
        pool: 2d12
        fixed: true
        range: 14
        uses: 1
        pierce: 1
    text: There were nine brothers on the poster.

  - name: The Flea Circus
    keywords: [Vermin]
    swarm: 6
    move: {hop: d4}
    defence: {physical: d10, mental: d6}
    attacks:
      - {name: Grand Finale, pool: d8}
    text: A cast of thousands.
