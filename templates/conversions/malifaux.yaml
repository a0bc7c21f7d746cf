# Turns the numbers on a Malifaux card, of any edition, into cardgen's columns.
# A number takes the row at or below it. `same` keeps the number, and n is any attack's number.
kind: conversion
name: Malifaux
tables:
  # No row has fewer or smaller dice than the one before it, so a higher number is never worse.
  # Nine cards in ten say 4, 5 or 6, so those steps are wide. They set most of a price.
  dice: {1: 1d4, 3: 2d4, 4: 2d6, 5: 2d8, 6: 3d10, 7: 4d10, 8: 4d12, 9: 5d12, 10: 6d12}
  # The highest die comes, on average, near the inches on the card.
  moves: {1: 1d4, 3: 2d4, 4: 2d6, 5: 3d6, 6: 3d8, 7: 4d8, 8: 4d10, 9: 4d12}
columns:
  Df: {to: Physical, by: dice, also: [Defense, Def], usual: 5, example: 5, text: "Defense, like 5."}
  Wp: {to: Mental, by: dice, also: [Willpower, Will], usual: 5, example: 6, text: "Willpower, like 6."}
  Wd:
    to: Body
    by: {0: 1, 1: same}
    also: [Wounds, Health]
    usual: 6
    example: 8
    text: Wounds or Health, like 8.
  Wk:
    to: Move
    by: moves
    also: [Mv, Sp, Speed, Walk, Wk/Cg]
    usual: 5
    example: 5
    text: Wk, Mv or Sp, like 5. Of 4/6, the first number counts.
  Attack n stat:
    to: Attack n pool
    by: dice
    usual: 5
    prefixes:
      Sh: {Attack n range: 10} # if the range is left empty
    example: 6
    text: Like 6, Ml 6 or Sh 5.
  Attack n resist:
    to: Attack n type
    by: {Df: physical, Wp: mental, other: physical}
    also: Attack n Rst
    example: Df
    text: Df or Wp.
  Attack n damage:
    to: Attack n multiplier
    by:
      0: {Attack n damage: no}
      0.1: 1
      1.75: 2
      3: 3
      # The usual rules allow no higher multiplier. Trigger 9 comes after any of your own.
      4.75: {Attack n multiplier: 3, Attack n trigger 9: Crushing, Attack n trigger 9 damage: 1}
      6: {Attack n multiplier: 3, Attack n trigger 9: Crushing, Attack n trigger 9 damage: 2}
      other: 1
      empty: {Attack n damage: no} # It takes its triggers' effects.
    also: Attack n Dmg
    weights: [6, 2, 1] # weak, moderate and severe
    suffixes:
      b: &blast {Attack n blast: 2}
      bb: *blast
      bbb: *blast
      blast: *blast
      blasts: *blast
    example: 2/3/5
    text: Like 2, 2/3/5, or 2/3b/5 with a blast. Leave it empty if the attack does no damage.
  Attack n range:
    to: Attack n range
    by: {0: close, 2: {Attack n reach: same}, 5: same, other: close}
    also: Attack n Rg
    example: 2
    text: Inches. Up to 4 is a close attack's reach.
  Attack n triggers:
    to: Attack n triggers
    example: Critical Strike
    text: Their names, with commas between.
sums:
  Mind: {of: [Wd, Wp], plus: -5, least: 1, most: 14}
# An n keeps the ability's number. Any ability or trigger that is not here is kept by name.
abilities:
  # Staying alive
  Armor: Armour n
  Aegis: Armour 1
  Resilient: Armour 1
  Hard to Wound: Armour 1
  Impossible to Wound: Armour 1
  Bullet Proof: Armour 1
  Hard to Kill: Die-Hard
  Stubborn: Ward 1
  Regeneration: Regenerates n
  Manipulative: Evasive 1 # This is our Evasive: a die more in defence.
  Serene Countenance: Evasive 1
  Combat Finesse: Evasive 1
  Stealth: Stealthy
  Perfect Camouflage: Stealthy
  # Shrugging things off
  Evasive: Blastproof
  Freikorps Suit: Blastproof
  Blast Resistant: Blastproof
  Ruthless: Fearless
  Frozen Heart: Fearless
  Relentless: Fearless
  Laugh Off: Rooted
  Planted Roots: Rooted
  Immovable: Rooted
  Flameborn: Fireproof
  # Getting about
  Flight: Flight
  Incorporeal: Incorporeal
  Unimpeded: crosses terrain, cost 2
  Expert Climber: crosses terrain, cost 2
  Rush: Fleet 1
  Nimble: Fleet 1
  Deadly Pursuit: Fleet 1
  From the Shadows: Scout
  From Shadow: Scout
  Butterfly Jump: Slippery
  Squeel!: Slippery
  Quick Getaway: Slippery
  # Doing harm
  Reckless: Swift
  Swift: Swift
  Melee Expert: Swift
  Ranged Expert: Swift
  Casting Expert: Swift
  Expert Marksman: Dead-Eye
  Sharpshooter: Dead-Eye
  Black Blood: Barbed
  Vengeance: Barbed n
  Unmade: Riposte 1
  Parry: Riposte 1
  Smoldering Heart: on defence Burning, cost 8
  Explosive Demise: Volatile n
  Demise (Explosive): Volatile n
  Terrifying: Terrifying
  Insignificant: Beneath Notice
# Two wins come about as often as a card's trigger finds its suit. Each keeps its own name.
triggers:
  Critical Strike: &harder on 2 wins damage 1
  Puncture: *harder
  Severe Injury: *harder
  Crushing Strike: *harder
  Reposition: &steps on 2 wins steps 3
  Next Target: *steps
  On Your Heels: *steps
  Hit and Run: *steps
  Knock Aside: &pushes on 2 wins push 3
  Knock Back: *pushes
  Heave: *pushes
  Convulsions: *pushes
  Bowled Over: *pushes
  Pulled Here and There: *pushes
  Shove Aside: *pushes
  Drag: on 2 wins pull 3
  Delay: &slows on 2 wins Slowed
  Grab On: *slows
  Stagger: *slows
  Hold Down: *slows
  Daze: on 2 wins Stunned
  Infect: on 2 wins Poisoned
  Blaze: on 2 wins Burning
  Maim: on 2 wins Afraid
  Tear Off a Bite: &drains on 2 wins drains 1
  Siphon Life: *drains
  Siphon Essence: *drains
  Drink Blood: *drains
  Onslaught: &again on 2 wins again
  Quick Reflexes: *again
  Trigger Happy: *again
