name: The Lamplighters
budget: 2000
markers: [Lantern, {name: Brazier, count: 3, colour: darkorange}]
abilities:
  Riveted: {armour: n, ward: 1, die_hard: true, regenerates: 1, immune: Poisoned, cost: 12}
  Glare:
    text: Nobody meets its eye.
    aura: {range: 2, affects: enemies, condition: Afraid}
    bonus: {strength: 1, skill: 1, pools: attack, against: Burning}
    on_out: {range: 2, damage: 1, inflicts: Burning}
    crosses_terrain: true
    attacks: [{name: Flare, pool: 2d6, range: 4}]
    specials: [{name: Shutter, pool: 2d8, defends: physical}]
    cost: 9
models:
  - name: Wick Warden
    leader: true
    keywords: [Guild]
    base: 40mm
    body: {hits: 10, staggered_at: 6}
    mind: 8
    move: {walk: 2d8, fly: 1d12}
    defence: {physical: {close: 3d8, ranged: 2d8}, mental: 2d10}
    abilities: [Riveted 2, Glare]
    attacks:
      - name: Snuffer
        pool: 3d10x2
        reach: 2
        pierce: 2
        push: 1.5
        triggers:
          - {name: Deep Cut, wins: 2, damage: 1, inflicts: Burning 2, push: 1}
          - {name: Hook, pull: 2, text: It drops its hat., cost: 3}
      - {name: Oil Flask, pool: 3d8, range: 8, blast: 2, inflicts: [Burning 2, Slowed], uses: 1}
      - {name: Beckon, pool: 2d10, type: mental, range: 6, pull: 3, damage: false, cost: 2}
  - name: Tallow Nurse
    body: 6
    mind: 8
    move: 2d6
    defence: {physical: 2d8, mental: 3d8}
    immune: Stunned
    abilities: [Ward 1]
    upgrades: [Fleet 1]
    cost: -5
    attacks: [{name: Ladle, pool: 2d6}]
    specials:
      - {name: Poultice, pool: 2d8, difficulty: 4, range: 2, heals: body, cures: [Burning, Afraid]}
      - {name: Warm Word, pool: 2d8, difficulty: 3, range: 6, grants: Inspired, free: true}
      - {name: Kindle, pool: 2d6, difficulty: 3, range: 3, grants: Burning 2, uses: 2}
      - {name: Scold, pool: 2d10, against: mental, range: 6, inflicts: Stunned}
      - {name: Open the Jar, pool: 3d8, difficulty: 5, successes: 2, summons: Moths}
  - name: Link Boys
    minions: 4
    count: 2
    requires: Wick Warden
    move: d6
    defence: {physical: d8, mental: d4}
    attacks: [{name: Torches, pool: d6}, {name: Handcart, pool: 2d10, fixed: true}]
  - name: Moths
    swarm: 3
    summoned: true
    move: d8
    defence: {physical: d6, mental: d4}
    attacks: [{name: Flutter, pool: d4}]
