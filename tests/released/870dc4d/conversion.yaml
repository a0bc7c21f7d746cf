# Turns the numbers on a Malifaux card, of any edition, into cardgen's columns.
# A number takes the row at or below it. `same` keeps the number, and n is any attack's number.
kind: conversion
name: Malifaux
tables:
  # Nine cards in ten say 4, 5 or 6, so those steps are wide. They set most of a price.
  dice: {1: 1d4, 2: 1d6, 3: 2d4, 4: 2d6, 5: 2d8, 6: 3d10, 7: 4d10, 8: 4d12, 9: 5d12, 10: 6d12}
  # The highest die comes, on average, near the inches on the card.
  moves: {1: 1d4, 3: 2d4, 4: 2d6, 5: 3d6, 6: 2d8, 7: 2d10, 8: 2d12, 9: 3d12}
columns:
  Df: {to: Physical, by: dice, also: [Defense, Def], usual: 5, example: 5, text: "Defense, like 5."}
  Wp: {to: Mental, by: dice, also: Willpower, usual: 5, example: 6, text: "Willpower, like 6."}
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
      0: {Attack n damage: no, Attack n inflicts: Slowed}
      0.1: 1
      1.9: 2
      3: 3
      other: 1
      empty: {Attack n damage: no, Attack n inflicts: Slowed} # It does something else.
    also: Attack n Dmg
    weights: [4, 2, 1] # weak, moderate and severe
    example: 2/3/5
    text: Like 2, or 2/3/5. Leave it empty if the attack does no damage.
  Attack n range:
    to: Attack n range
    by: {0: close, 2: {Attack n reach: same}, 5: same, other: close}
    also: Attack n Rg
    example: 2
    text: Inches. Up to 4 is a close attack's reach.
sums:
  Mind: {of: [Wd, Wp], plus: -5, least: 1, most: 14}
# An n keeps the ability's number. Any ability that is not here is kept by name.
abilities:
  Armor: Armour n
  Aegis: Armour 1
  Resilient: Armour 1
  Hard to Wound: Armour 1
  Hard to Kill: Die-Hard
  Flight: Flight
  Incorporeal: Incorporeal
  Unimpeded: {crosses_terrain: true, cost: 2}
  Terrifying: Terrifying
  Ruthless: Fearless
  Stubborn: Ward 1
  Stealth: Stealthy
  Regeneration: Regenerates n
  Black Blood: Barbed
