# The roles, for figures that have no card. Each is a model as a crew file writes it, at the
# scale of the gothic game, with a line `about` it. There are two short cuts:
#
#   3 / 5 / 7 / 9 / 11       a value for each of Peon, Minion, Enforcer, Henchman and Master
#   {Enforcer: a, Master: b} nothing below Enforcer, then a, and b for a Master

Assassin:
  about: Creeps close unseen, poisons its mark and slips away.
  body: 4 / 6 / 7 / 8 / 12
  mind: 4 / 5 / 7 / 8 / 10
  move: 2d8 / 3d8 / 3d8 / 3d10 / 3d10
  defence: {physical: 2d6 / 2d8 / 3d8 / 3d10 / 4d10, mental: 2d6 / 2d8 / 3d8 / 3d8 / 4d10}
  abilities: [Stealthy, Henchman: Merciless]
  attacks:
    - name: Stiletto
      pool: 3d8 / 4d8 / 3d10 / 4d12 / 5d12
      inflicts: Poisoned
      triggers:
        - Minion: {name: Never Here, wins: 1, steps: 3}
        - Enforcer: {name: Between the Ribs, wins: 2, damage: 2}

Automaton:
  about: A slow, plated machine, with no mind to attack.
  body: 3 / 6 / 7 / 9 / 12
  mind: none
  move: 2d6 / 3d6 / 2d8 / 2d8 / 3d8
  defence: {physical: 2d6 / 2d8 / 4d8 / 3d10 / 4d10}
  abilities: [Armour 1, Unliving, Henchman: Volatile 2]
  attacks:
    - name: Piston Fist
      pool: 3d8 / 4d8 / 3d8x2 / 3d10x2 / 4d10x2
      triggers: [Minion: {name: Clamp, wins: 2, inflicts: Entangled}]
    - Enforcer:
        name: Vent Steam
        pool: {Enforcer: 2d8, Henchman: 3d8, Master: 4d10}
        range: 4
        push: 2

Beast:
  about: Runs its prey down and drags it to the ground. Its mind is weak.
  body: 5 / 7 / 9 / 11 / 14
  mind: 3 / 4 / 5 / 7 / 9
  move: 2d10 / 3d10 / 3d10 / 3d12 / 3d12
  defence: {physical: 2d6 / 2d8 / 3d8 / 3d10 / 4d10, mental: 1d6 / 2d6 / 2d8 / 3d8 / 3d10}
  abilities: [Enforcer: Merciless]
  attacks:
    - name: Tooth and Claw
      pool: 3d8 / 3d8x2 / 3d10x2 / 4d10x2 / 5d10x2
      triggers:
        - {name: Drag Down, wins: 2, inflicts: Entangled}
        - Master: {name: Blood Frenzy, wins: 3, again: true}

Bomber:
  about: Sets whole crowds alight, friends included, and goes out with a bang.
  body: 4 / 5 / 8 / 9 / 11
  mind: 4 / 5 / 6 / 8 / 10
  move: 2d6 / 2d8 / 2d8 / 3d8 / 3d8
  defence: {physical: 2d6 / 2d8 / 3d8 / 3d10 / 4d10, mental: 2d8 / 2d8 / 3d8 / 3d8 / 3d10}
  abilities: [Volatile 1 / Volatile 2 / Volatile 2 / Volatile 3 / Volatile 4, Enforcer: Fireproof]
  attacks:
    - {name: Firepot, pool: 2d6 / 2d8 / 4d8 / 3d10 / 5d10, range: 6, blast: 2, inflicts: Burning}
    - Henchman:
        name: Powder Keg
        pool: {Henchman: 3d10x2, Master: 4d10x2}
        range: 4
        blast: 3
        push: 2
        uses: 1

Brawler:
  about: Wades in, keeps swinging and will not stay down.
  body: 4 / 6 / 9 / 11 / 13
  mind: 4 / 5 / 7 / 8 / 10
  move: 2d8 / 2d8 / 3d8 / 3d8 / 3d10
  defence: {physical: 2d6 / 3d8 / 3d10 / 4d10 / 5d10, mental: 2d6 / 2d8 / 3d8 / 3d8 / 4d10}
  abilities: [Minion: Die-Hard]
  attacks:
    - name: Bare Knuckles
      pool: 3d8 / 4d8 / 3d8x2 / 3d10x2 / 5d10x2
      triggers:
        - {name: One-Two, wins: 2, again: true}
        - Henchman: {name: Haymaker, wins: 3, inflicts: Stunned}

Brute:
  about: Slow and easy to hit, but it soaks up blows and sends its victims flying.
  body: 6 / 8 / 12 / 16 / 19
  mind: 3 / 4 / 6 / 7 / 9
  move: 2d6 / 2d6 / 3d6 / 3d8 / 3d8
  defence: {physical: 2d6 / 3d6 / 3d8 / 4d8 / 5d10, mental: 2d6 / 2d6 / 2d8 / 3d8 / 3d10}
  base: 40mm / 40mm / 50mm / 50mm / 50mm
  abilities: [Minion: Unstoppable, Henchman: Armour 1]
  attacks:
    - name: Crushing Blow
      pool: 2d8x2 / 2d10x2 / 2d10x3 / 3d10x3 / 4d10x3
      reach: 2
      triggers: [{name: Sent Flying, wins: 2, push: 3}]

Captain:
  about: Moves its friends into place, and they fight better near it.
  body: 4 / 6 / 7 / 9 / 12
  mind: 5 / 6 / 8 / 10 / 13
  move: 2d8 / 2d8 / 3d8 / 3d8 / 3d8
  defence: {physical: 2d6 / 2d8 / 3d8 / 3d10 / 4d10, mental: 2d8 / 3d8 / 3d10 / 4d10 / 4d12}
  abilities: [Minion: Inspiring, Henchman: Fearless]
  attacks:
    - {name: Sabre, pool: 3d8 / 3d8 / 4d10 / 3d10x2 / 4d10x2}
    - Enforcer: {name: Sidearm, pool: {Enforcer: 2d8, Henchman: 3d8, Master: 4d10}, range: 8}
  specials:
    - {name: "Forward!", range: 6, leads: 2 / 3 / 3 / 4 / 5, free: true}

Caster:
  about: Attacks the mind from a distance, and is frail up close.
  body: 3 / 6 / 7 / 9 / 10
  mind: 5 / 7 / 9 / 11 / 14
  move: 2d6 / 2d6 / 2d8 / 2d8 / 3d8
  defence: {physical: 2d6 / 2d8 / 3d8 / 4d8 / 4d10, mental: 2d8 / 3d8 / 3d10 / 4d10 / 5d12}
  abilities: [Enforcer: Ward 1]
  attacks:
    - name: Hex
      pool: 2d8 / 3d8 / 3d10 / 4d12 / 5d12
      type: mental
      range: 10
      triggers: [Minion: {name: Leaden Limbs, wins: 2, inflicts: Slowed}]
    - Enforcer:
        name: Witchfire
        pool: {Enforcer: 3d8, Henchman: 4d10, Master: 5d10}
        range: 8
        blast: 2
        inflicts: Burning
        uses: 1

Duellist:
  about: Hard to touch in a sword fight, and it answers every cut. Shoot it instead.
  body: 4 / 5 / 7 / 9 / 11
  mind: 4 / 6 / 7 / 9 / 11
  move: 2d8 / 3d8 / 3d8 / 3d10 / 3d10
  defence:
    physical: {close: 2d8 / 3d10 / 4d10 / 4d12 / 5d12, ranged: 2d6 / 2d8 / 3d8 / 3d8 / 3d10}
    mental: 2d6 / 2d8 / 3d8 / 3d10 / 4d10
  abilities: [Minion: Barbed]
  attacks:
    - name: Rapier
      pool: 2d10 / 3d10 / 4d12 / 3d12x2 / 5d12x2
      pierce: 1
      triggers: [Enforcer: {name: Footwork, wins: 2, steps: 2}]

Guardian:
  about: An armoured wall that hooks enemies away from its friends.
  body: 5 / 7 / 9 / 11 / 14
  mind: 4 / 6 / 8 / 10 / 12
  move: 2d6 / 2d6 / 3d6 / 2d8 / 3d8
  defence: {physical: 2d8 / 3d8 / 3d10 / 4d10 / 5d10, mental: 2d6 / 2d8 / 3d8 / 3d10 / 4d10}
  abilities: [{Peon: Armour 1, Master: Armour 2}, Enforcer: Fearless]
  attacks:
    - name: Billhook
      pool: 2d8 / 4d8 / 3d10 / 3d10x2 / 5d10x2
      reach: 3
      pull: 2
      triggers: [Enforcer: {name: Shield Slam, wins: 2, inflicts: Stunned}]

Gunslinger:
  about: Shoots fast at short range, and keeps moving.
  body: 4 / 5 / 7 / 10 / 12
  mind: 4 / 5 / 7 / 8 / 10
  move: 2d8 / 2d8 / 3d8 / 3d8 / 3d10
  defence: {physical: 2d6 / 2d8 / 3d8 / 3d10 / 4d10, mental: 2d6 / 2d8 / 2d8 / 3d10 / 4d10}
  attacks:
    - name: Six-Gun
      pool: 2d8 / 3d8 / 3d10 / 4d10 / 5d10
      range: 8
      steps: {Enforcer: 2}
      triggers:
        - {name: Fan the Hammer, wins: 2, again: true}
        - Master: {name: Dead Centre, wins: 3, damage: 1}

Harrier:
  about: Flies over everything, strikes and wheels away.
  body: 4 / 5 / 7 / 10 / 11
  mind: 3 / 5 / 6 / 8 / 10
  move: {fly: 2d10 / 2d12 / 3d12 / 3d12 / 4d12}
  defence:
    physical: {close: 2d6 / 2d8 / 3d8 / 3d10 / 4d10, ranged: 2d8 / 3d8 / 3d10 / 4d10 / 4d12}
    mental: 2d6 / 2d8 / 2d8 / 3d8 / 4d10
  attacks:
    - name: Swoop
      pool: 3d8 / 3d10 / 3d10x2 / 4d10x2 / 4d12x2
      steps: 3 / 4 / 4 / 5 / 6
      triggers: [Enforcer: {name: Go for the Eyes, wins: 2, inflicts: Stunned}]

Healer:
  about: Keeps its friends on their feet, and puts enemies to sleep.
  body: 3 / 5 / 7 / 10 / 12
  mind: 4 / 7 / 9 / 11 / 13
  move: 2d8 / 2d8 / 3d8 / 3d8 / 3d8
  defence: {physical: 2d6 / 2d8 / 3d8 / 3d10 / 4d10, mental: 2d8 / 3d8 / 3d10 / 4d10 / 4d12}
  attacks:
    - name: Ether Dart
      pool: 2d8 / 3d8 / 3d10 / 4d10 / 5d12
      range: 6
      triggers: [{name: Count to Ten, wins: 2, inflicts: Slowed}]
  specials:
    - name: Stitch Up
      pool: 2d6 / 2d8 / 3d8 / 3d10 / 4d10
      difficulty: 4
      range: 3
      heals: body
      free: true
    - Enforcer:
        name: Smelling Salts
        range: 3
        cures: Stunned
        grants: Inspired

Horror:
  about: Frightens all who come near, and its wounds close by themselves.
  body: 5 / 7 / 9 / 11 / 14
  mind: 4 / 5 / 7 / 9 / 11
  move: 2d6 / 2d8 / 3d8 / 3d8 / 3d8
  defence: {physical: 2d6 / 3d6 / 3d8 / 4d8 / 4d10, mental: 2d6 / 2d8 / 3d8 / 3d10 / 4d10}
  base: 30mm / 40mm / 40mm / 50mm / 50mm
  abilities: [Minion: Terrifying, {Peon: Regenerates 1, Henchman: Regenerates 2}]
  attacks:
    - name: Too Many Arms
      pool: 3d8 / 3d8 / 3d8x2 / 3d10x2 / 5d10x2
      reach: 2
      triggers: [Enforcer: {name: Gather In, wins: 2, pull: 2, inflicts: Entangled}]

Mob:
  about: A team that is fierce in a crowd, and weakens as its figures fall.
  minions: 4 / 5 / 6 / 7 / 8
  move: d6 / d6 / d8 / d8 / d8
  defence: {physical: d6 / d8 / d8 / d10 / d12, mental: d6 / d8 / d8 / d8 / d10}
  attacks:
    - name: Pitchforks
      pool: d8 / d8 / d10 / d12 / d12
      triggers:
        - Minion: {name: Torches, wins: 3, inflicts: Burning}
        - Henchman: {name: Pile On, wins: {Henchman: 4, Master: 2}, damage: 1}

Sniper:
  about: Kills from across the table while hidden, and folds if it is caught.
  body: 3 / 4 / 5 / 7 / 9
  mind: 4 / 5 / 6 / 8 / 10
  move: 2d6
  defence:
    physical: {close: 2d6 / 2d6 / 2d6 / 2d8 / 3d8, ranged: 2d6 / 2d8 / 3d8 / 3d10 / 4d10}
    mental: 2d6 / 2d6 / 2d8 / 3d8 / 3d10
  abilities: [Enforcer: Stealthy]
  attacks:
    - name: Long Rifle
      pool: 2d8 / 2d10 / 2d12 / 3d12 / 4d12
      range: 12 / 12 / 16 / 18 / 18
      pierce: 1
      triggers: [Minion: {name: Clean Shot, wins: 2, damage: 1}]

Spirit:
  about: Drifts through walls, and frightens its victims to death.
  body: 4 / 6 / 6 / 8 / 10
  mind: 4 / 6 / 8 / 10 / 12
  move: 2d8 / 2d8 / 3d8 / 3d8 / 3d10
  defence: {physical: 2d6 / 2d8 / 3d8 / 3d10 / 4d10, mental: 2d6 / 2d8 / 3d8 / 3d10 / 4d10}
  abilities: [Incorporeal, Enforcer: Grave Chill]
  attacks:
    - name: Cold Hand
      pool: 3d8 / 3d10 / 3d10x2 / 4d10x2 / 4d12x2
      type: mental
      triggers: [{name: Glimpse Beyond, wins: 2, inflicts: Afraid}]
    - Henchman:
        name: Keening
        pool: {Henchman: 3d8, Master: 4d10}
        type: mental
        range: 6
        push: 3

Swarm:
  about: A carpet of small, venomous things, which rolls a great many small dice.
  swarm: 4 / 5 / 6 / 7 / 10
  move: d6 / d8 / d8 / d8 / d8
  defence: {physical: d6 / d8 / d8 / d10 / d12, mental: d4 / d6 / d8 / d8 / d8}
  abilities: [Fearless, Enforcer: Plague-Ridden]
  attacks:
    - name: A Thousand Bites
      pool: d8 / d8 / d10 / d10 / d10
      inflicts: Poisoned
      triggers: [Henchman: {name: Engulf, wins: 3, inflicts: Entangled}]

Trapper:
  about: Snares enemies at a distance, and reels them in for the knife.
  body: 4 / 5 / 7 / 8 / 10
  mind: 4 / 5 / 7 / 9 / 11
  move: 2d8 / 2d8 / 3d8 / 3d8 / 3d10
  defence: {physical: 2d6 / 2d8 / 3d8 / 3d10 / 4d10, mental: 2d6 / 2d8 / 3d8 / 3d8 / 4d10}
  attacks:
    - name: Snare Line
      pool: 2d6 / 2d8 / 3d8 / 3d10 / 4d10
      range: 8
      inflicts: Entangled
      triggers: [Minion: {name: Reel In, wins: 2, pull: 4}]
    - {name: Skinning Knife, pool: 2d8 / 2d8 / 2d8x2 / 3d8x2 / 4d10x2}

Vampire:
  about: Heals as it feeds, and calls its next meal closer.
  body: 5 / 7 / 8 / 10 / 12
  mind: 4 / 6 / 7 / 9 / 11
  move: 2d8 / 3d8 / 3d8 / 3d10 / 3d10
  defence: {physical: 2d6 / 2d8 / 3d8 / 3d10 / 4d10, mental: 2d6 / 2d8 / 3d8 / 3d10 / 4d10}
  abilities: [Unliving, Master: Flight]
  attacks:
    - {name: Drink Deep, pool: 3d8 / 3d10 / 3d10x2 / 4d10x2 / 4d12x2, drains: 1 / 1 / 2 / 2 / 3}
    - Enforcer:
        name: Beckon
        pool: {Enforcer: 2d8, Henchman: 3d8, Master: 4d10}
        type: mental
        range: 8
        pull: 3
