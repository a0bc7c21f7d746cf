name: The Tuesday Irregulars
rules: supers
budget: 1250
markers: [{name: Rubble, count: 4, colour: slategrey}]
colour: "#1565d8"
text: They save the city once a week, because that is when the hall is free.
models:
  - name: Ukko the Thunderer
    leader: true
    keywords: [God, Flyer]
    abilities: [Regenerates 1]
    body: 24
    mind: 16
    move: {walk: 2d8, fly: 4d16}
    defence: {physical: 6d10, mental: 5d10}
    attacks:
      Sky Hammer: 8d10; Strikes Twice on 3 wins again
      Forked Lightning: 4d16, range 18, Stunned
    specials:
      - Scattered Showers: 3d12, difficulty 8
        text: Until his next activation, no attack reaches over 12".
    text: Worshipped for a thousand years. Now mostly blamed.

  - name: High Rise
    keywords: [Giant]
    body: {hits: 36, staggered_at: 24}
    mind: 12
    move: 8d8
    defence:
      physical: 10d8
      mental: 3d8
    attacks:
      Wrecking Fist: 10d8, reach 3
      Thrown Bus: 5d8x2, range 12, blast 2, uses 1
    text: Eleven storeys tall, and sorry about your car.

  - name: Midge
    keywords: [Tiny, Flyer]
    abilities: [Merciless, Stealthy]
    body: 4
    mind: 10
    move: {fly: 2d20}
    defence:
      physical: {close: 2d20, ranged: 3d20}
      mental: 3d8
    attacks:
      Sting: 1d20x2, drains 1, steps 3
      That Whining Noise: 2d16, mental, range 3
    text: Arrives first or not at all.

  - name: Nana Pruitt
    keywords: [Grandmother]
    abilities: [Terrifying, Barbed]
    body: 4
    mind: 30
    move: 1d4
    defence: {physical: 1d4, mental: 6d20}
    attacks:
      Handbag: 1d4
      Not Angry, Just Disappointed: 5d12, mental, range 6, Staggered
    specials:
      Have a Mint: range 1, heals mind, cures Afraid
      Run Along Now: range 6, leads 4
    text: Knew your mother.

  - name: Unpaid Interns
    keywords: [Civilian]
    minions: 6
    move: d6
    defence: {physical: d6, mental: d4}
    attacks:
      Clipboards: d6
    text: It is a great opportunity for exposure.
