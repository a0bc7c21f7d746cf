# The figures that one player owns. soot-street-sweeps.yaml uses some; try
#   cardgen pick shelf.yaml --budget 600
kind: collection
name: The Soot Street shelf
abilities:
  Sure-Footed: {crosses_terrain: true, cost: 5, text: It never falls.}
models:
  - name: Old Mother Flue
    leader: true
    keywords: [Sweep, Witch]
    body: 10
    mind: 11
    move: {walk: 2d6, fly: 2d12}
    defence: {physical: 3d12, mental: 3d12}
    attacks:
      - {name: Iron Besom, pool: 4d10}
      - {name: Cinder in the Eye, pool: 4d10, range: 12, inflicts: Stunned}
    specials:
      - {name: Soot Poultice, pool: 2d8, difficulty: 4, range: 3, heals: body, cures: Burning}
    text: She knows every house in the city from the top down.

  - name: Constable Clinker
    leader: true
    keywords: [Watch]
    body: 12
    mind: 8
    move: 2d8
    defence: {physical: 4d10, mental: 3d8}
    attacks:
      - {name: Truncheon, pool: 4d10}
      - {name: Move Along, pool: 3d10, type: mental, range: 6}
    text: Has seen nothing, and will swear to it.

  - name: Boiler Golem
    keywords: [Construct]
    body: {hits: 15, staggered_at: 10}
    mind: none
    base: 40mm
    abilities: [Volatile 2]
    move: 3d4
    defence:
      physical: {close: 4d10, ranged: 4d8}
    attacks:
      - {name: Piston Fist, pool: 3d12x2}
      - {name: Scalding Vent, pool: 3d8, range: 8, inflicts: Burning}
    text: Inspected annually, from a distance.

  - name: Roof-Runner
    owned: 3
    keywords: [Sweep]
    body: 8
    mind: 8
    move: 3d10
    defence:
      physical: {close: 2d10, ranged: 3d12}
      mental: 3d8
    attacks:
      - {name: Slung Slate, pool: 3d10, range: 18}
    abilities: [Sure-Footed]
    text: Paid by the chimney, and never seen to use a ladder.

  - name: Climbing Boys
    owned: 2
    keywords: [Sweep]
    minions: 6
    move: d6
    defence: {physical: d8, mental: d6}
    attacks:
      - {name: Wire Brushes, pool: d8, reach: 2}
    text: Nobody has ever counted the same number twice.

  - name: Smuts
    owned: 2
    keywords: [Vermin]
    swarm: 5
    move: {drift: d8}
    defence: {physical: d6, mental: d4}
    attacks:
      - {name: Choke, pool: d6, inflicts: Entangled}
    text: What comes down the chimney when nothing went up.

  - name: Lamp Terrier
    owned: 2
    keywords: [Watch, Beast]
    body: 5
    mind: 4
    move: 2d10
    defence: {physical: 2d10, mental: 1d8}
    attacks:
      - {name: Ankle Bite, pool: 2d8}
    text: Good boy.
