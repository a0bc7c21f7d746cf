# Pen-cut letters, tracery and old gold. A theme of your own needs only the keys that it changes.
kind: theme
name: Gothic
style: gothic # the family of ornament: gothic or comic

colours:
  accent: "#6e1d2a" # a crew's own colour replaces this
  trim: "#b8944a"
  ink: "#1d1a1b"
  muted: "#554d4b"
  paper: "#ffffff"
  panel: "#f5eddd"
  body: "#8c1f28"
  mind: "#27477d"
  red_suit: "#a01e2b"
  black_suit: "#1d1a1b"
  d4: "#5f6368"
  d6: "#2b6e3f"
  d8: "#1c6190"
  d10: "#653a96"
  d12: "#ab4516"
  d16: "#7d6500"
  d20: "#a3172d"

fonts: # a bundled font's name, or the path of a TrueType file
  title: Grenze-SemiBold
  heading: FiraSansCondensed-Bold
  text: FiraSansCondensed-Regular
  bold: FiraSansCondensed-Bold
  italic: FiraSansCondensed-Italic
  fallback: [DejaVuSans]

sizes: # in points; a crowded card steps down from these by 1.5 at most
  title: 19
  heading: 8.5
  action: 10.5
  text: 9.5
  small: 8.5
  smallest: 8 # nothing is printed smaller

cards: # each card's blocks, from top to bottom
  stats: [stats, traits, abilities, attacks, specials, text, portrait, odds, tracks]
  trackers: [conditions, levels]
  damage: [steps, thresholds]

labels:
  # Parts of the kit
  roster: Roster
  catalogue: Catalogue
  play: Play sheet
  stats: Stat cards
  trackers: Condition trackers
  damage: Damage scale
  initiative: Initiative deck
  reference: Quick reference
  glossary: Glossary
  tokens: Tokens
  ruler: "{length} at true size. If not, print at 100%."

  # Stat cards
  points: pts
  numbered: "{name} {number}"
  leader: Leader
  character: Character
  minions: Minion team of {size}
  swarm: Swarm of {size}
  summoned: Summoned
  house_ruled_card: House-ruled
  base: "{size} mm base"
  move: Move
  reliable: '{name} {inches}"+'
  physical_defence: Physical def
  mental_defence: Mental def
  physical_close: Phys. close
  physical_ranged: Phys. ranged
  mental_close: Mental close
  mental_ranged: Mental ranged
  no_move: None
  mindless: Mindless
  strength_left: N
  attacks: Attacks
  specials: Specials
  physical: Physical
  mental: Mental
  close: Close
  reach: 'Reach {inches}"'
  range: 'Range {inches}"'
  inflicts: Inflicts {conditions}
  no_damage: No damage
  fixed: Fixed Strength
  above: Beat {difficulty}
  meet: "{difficulty} or more"
  successes: "{count} wins"
  opposed: Opposed
  defends: "{type} defence, once a round"
  immune: Immune to {conditions}.
  requires: Hired only with {name}.
  odds: To hit
  body: Body
  mind: Mind
  stagger_mark: S # one letter
  stagger_note: "{mark}: Staggered. {effect}"
  long_track: of {hits}
  figures_left: N = figures left
  points_left: N = Strength left
  shrinks: Cross off one for each point of damage.
  continued: Continued · card {card} of {cards}
  continues: Continues ›
  named_again: "{name}, continued"

  # Effects, as a card names them
  against: Against {value} defence
  blast: 'Blast {value}"'
  pierce: Pierce {value}
  push: 'Push {value}"'
  pull: 'Pull {value}"'
  heals: Heals {value}
  cures: Cures {conditions}
  grants: Grants {conditions}
  summons: Summons {value}
  free: Free action
  uses: Uses
  one_win: 1 win
  extra_damage: +{damage} damage
  chance_against: "{chance}% v {defence}"

  # Effects, as the glossary explains them: a name, a colon and the rule
  effects: Effects
  against_rule: "Against a defence: Roll against that defence of an enemy in range. It does no damage."
  blast_rule: "Blast: Every other model that close to the target, friend or foe but not the attacker, defends against the same roll."
  pierce_rule: "Pierce: Ignores that much armour or ward."
  inflicts_rule: "Inflicts: On a success the target gains the condition. A number is its levels."
  push_rule: "Push: On a success, move the target that far straight away."
  pull_rule: "Pull: On a success, move the target that far straight nearer."
  heals_rule: "Heals: The model, or a friend in range, regains wins × multiplier (1 if nothing is rolled), up to its full track. Teams and swarms regain nothing, and Staggered stays."
  cures_rule: "Cures: Removes the conditions from the model, or a friend in range."
  grants_rule: "Grants: Gives the conditions to the model, or a friend in range."
  summons_rule: "Summons: Place that model in range, or touching, if it has a card not in play. It acts from the next round, and is no share of its crew."
  free_rule: "Free action: Does not take the model's action. Once an activation."
  uses_rule: "Uses: Cross off a box each time. When none is left, it is spent for the game."
  triggers_rule: "Triggers: Each applies when its action scores that many wins, before the multiplier. The chance shown is exact, for an unhurt model."

  # Abilities
  abilities: Abilities
  armour: Takes {value} less physical damage, but at least 1.
  ward: Takes {value} less mental damage, but at least 1.
  die_hard: A blow leaves a track that had 2 or more with at least 1.
  regenerates: Regains {value} body as its activation starts.
  crosses_terrain: Moves over terrain, as a flyer.
  bonus: "{changes} on {pools}"
  bonus_against: "{bonus} against a model that is {condition}."
  aura_friends: 'Other friends within {inches}" are {condition}.'
  aura_enemies: 'Enemies within {inches}" are {condition}.'
  on_out: 'When it goes Out, every model within {inches}" takes {effects}.'
  damage_points: "{damage} damage"
  brings: Gives it {actions}.
  every_pool: every pool
  move_pools: moves
  defence_pools: defences
  attack_pools: attacks
  special_pools: specials
  and: and

  # Conditions
  conditions: Conditions
  only_on: Only on {pools}.
  damage_each_round: "{damage} {track} damage at the end of each round."
  damage_each_level: "{damage} {track} damage per level at the end of each round."
  ends_round: Ends with the round.
  ends_round_level: Loses a level each round.
  tracker: Conditions
  ignore_odd: Ignore odd dice.
  ignore_even: Ignore even dice.
  levels: Up to {count} levels.
  each_level: "{changes} per level."
  one_level: "Pools: {changes}."
  die_change: "{change} die"
  dice_change: "{change} dice"
  size_change: "{change} size"
  sizes_change: "{change} sizes"
  ends_activation: Ends after its next activation.
  ends_action: An action ends it.
  ends_action_level: An action removes one.
  ends_never: Lasts the game.
  at_least_one: Never fewer than one die.
  staggers_from: From {damage} damage.
  track_damage: "{amount} {track}"
  or: or
  is_immune: Immune
  notes: Notes

  # Damage scale
  scale: Damage scale
  stunned: Stunned
  staggered: Staggered
  down: Down
  out: Out
  stunned_step: "{effect}"
  staggered_step: "{effect}"
  down_step: As Staggered. Spends its next activation getting up.
  out_step: Remove the figure.
  steps: Steps per blow
  track_row: "{track} damage"

  # Initiative deck
  order: Order {order}
  luck: Luck value {luck}
  joker: Joker
  joker_text: Acts at any time. Reshuffle after this round.

  # Roster
  roster_subtitle: "Roster · Rules: {rules} · {models} fielded"
  house_ruled: "House-ruled: this crew breaks the rules."
  of_budget: "{total} of {budget} points · {left} left"
  over_budget: "{total} of {budget} points · {over} over"
  no_budget: "{total} points · no budget"
  item_cost: "{cost} pts"
  several: "{name} ×{count}"
  each: "{cost} each"
  share: Share {share}%
  not_paid: not paid for
  hit_points: Hit points
  extra_cost: Adjustment
  rating: Rating {points}
  no_rating: "No rating: {reason}"
  bargain: bargain
  overpriced: overpriced
  rating_note: A rating is strength on the table, on the scale of points. It cannot see rules written as free text.
  edition: Edition {code}
  card_codes: Card codes
  reprint: Reprinted cards
  dice_to_bring: Dice to bring
  no_d16: No d16? Roll a d20, and roll again on 17 to 20.

  # Catalogue
  catalogue_subtitle: "Catalogue · Rules: {rules} · {models} models, {owned} owned"
  plot: Rating against cost
  plot_note: Above the band, a model is a bargain. Below it, it may be overpriced.
  no_faction: No faction
  faction_total: "{owned} owned · {total} points"
  model_column: Model
  owned_column: Owned
  hits_column: Hits
  cost_column: Cost
  rating_column: Rating

  # Quick reference and tokens
  reference_subtitle: "{rules} · † marks a ruling, where the designer left a gap"
  attacker: Attacker
  defender: Defender
  hit_table: Attack
  hold: Hold
  tokens_subtitle: Glue to card, cut out, and place beside the model

  # Matchup
  matchup: "{first} v {second}"
  matchup_subtitle: "Chance to win a duel · Rules: {rules}"
  duels: Chance that the row beats the column
  best_target: Best target
  worst_target: Worst target
  whole_fight: The whole fight
  in_a_game: In a whole game
  model_result: "{damage} damage done · Out {out}%"

  # Replay
  replay_subtitle: One typical game
  won_by: Won by {crew}
  drawn: Drawn
  set_up: Setting up
  round: Round {number}
  round_end: At the end,
  first_side: "{crew} (filled)"
  second_side: "{crew} (open)"
  replay_key: Dark terrain is tall, and pale terrain is low. A thick line is a move, a thin one an action, and a cross a model put Out.
  moved: moves {inches}"
  ran: runs {inches}"
  fell_short: falls short after {inches}"
  acted_on: "{action} on {model}"
  defended: "{model} defends"
  lucky: "{model} is saved by a luck card"
  took: "{model} takes {damage}"
  regained: "{model} regains {damage}"
  became: "{model} is {condition}"
  went_out: "{model} is Out"
  shook_off: shakes off {condition}
  replay_stand: gets up
  replay_shove: "{model} is moved"
  replay_summon: "{model} arrives"
  replay_failure: it fails

reference: theme-gothic-reference.j2
