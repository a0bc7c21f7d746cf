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

sizes: # in points; a crowded card steps down by 1.5 at most, and a sparse one grows unless you change them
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
  goals: Secret goals
  reference: Quick reference
  glossary: Glossary
  tokens: Tokens
  scenarios: Scenarios
  briefing: Briefing
  aid: Game aid
  ruler: "{length} at true size. If not, print at 100%."
  one_sided: Print one-sided.
  two_sided: Print two-sided.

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
  leads: 'Leads {value}"'
  drains: Drains {value}
  steps_inches: 'Steps {value}"'
  again: Attack again
  free: Free action
  uses: Uses
  one_win: 1 win
  extra_damage: +{damage} damage
  chance_against: "{chance}% v {defence}" # not printed, but part of a card's code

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
  leads_rule: "Leads: Another friend in range moves up to that far, with no roll."
  drains_rule: "Drains: If the blow does damage, the attacker regains that much body."
  steps_rule: "Steps: On a success, the model may move up to that far, with no roll."
  again_rule: "Attack again: Make this attack once more, at any target in reach. The second cannot bring a third."
  free_rule: "Free action: Does not take the model's action. Once an activation."
  uses_rule: "Uses: Cross off a box each time. When none is left, it is spent for the game."
  triggers_rule: "Triggers: Each applies when its action scores that many wins, before the multiplier. The chance shown is exact, for an unhurt model."

  # Abilities
  abilities: Abilities
  armour: Takes {value} less physical damage, but at least 1.
  ward: Takes {value} less mental damage, but at least 1.
  die_hard: A blow leaves a track that had 2 or more with at least 1.
  regenerates: Regains {value} body as its activation starts.
  stealth: 'Enemies more than {value}" away cannot target it.'
  retaliates: A model that damages it with a close attack takes {value} body damage, whatever its armour.
  extra_actions: Takes {value} more actions in each activation.
  extra_actions_one: Takes 1 more action in each activation.
  crosses_terrain: Moves over terrain, as a flyer.
  bonus: "{changes} on {pools}"
  bonus_included: "{bonus} (included)."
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

  # Secret goals
  phone_extra_points: Secret goals, and any other points.
  goal: Secret goal
  goal_worth: Secret goal · {points} points
  goal_worth_one: Secret goal · 1 point
  goal_use: Draw two, and keep one hidden. Show it when it scores, once only.
  goal_back: Each player draws two before setting up, and keeps one.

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
  cost_floor: Raised to 0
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

  # Play sheet
  tally_by_share: Each side scores the shares of the enemies that are Out. A lead under {lead}% is a draw.
  whole_crew_share: A whole crew Out counts 100%, and no sum counts more.
  tally_by_points: Each side scores the points beside the enemies that are Out. Any lead wins.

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

  # The rules that a theme's reference template leaves out, where **this** is bold
  overriding: Rules in force †
  overriding_note: These override anything else on this sheet.
  overriding_share: "**To win,** put the larger share of the other crew Out (see its roster). A lead under {lead}% is a draw."
  overriding_points: "**To win,** put more points Out. A leader counts ×{times}."
  overriding_rounds: The game ends with round {rounds}.
  overriding_table: The table is {size} square.
  overriding_gap: The crews start {gap} apart.
  overriding_tie_one: If the highest dice tie, the side with more of them scores 1 win.
  overriding_tie_surplus: If the highest dice tie, each that one side has more is a win.
  overriding_tie_none: If the highest dice tie, it is a draw.
  overriding_no_run: Nobody may run.
  overriding_hits: Count damage in hit points.
  overriding_scale: Count damage on the damage scale.
  overriding_dice: "Some dice have their own price: {prices}."
  overriding_hit_point: Each hit point costs {points}.
  overriding_multiplier: A multiplier is free.

  # Scenario cards
  scenario: Scenario
  one_round: 1 round
  many_rounds: "{rounds} rounds"
  table_of: "{size} table"
  all_rulings: † A ruling
  side_one: First side
  side_two: Second side
  side_one_short: First
  side_two_short: Second
  side_only: "{side}:"
  worth_to: "{side}, {points}"
  one_point: 1 point
  many_points: "{points} points"
  the_objective: if you {verb} the objective
  each_objective: for each objective that you {verb}
  holding_verb: hold
  carrying_verb: carry
  working_verb: finish
  scoring: Scoring
  score_holding: As each round ends, from round {round}, score {points} {objectives}.
  score_holding_always: As each round ends, score {points} {objectives}.
  score_holding_last: At the end, score {points} {objectives}.
  score_carrying: At the end, score {points} {objectives}.
  score_working: Score {points} {objectives} first.
  score_crossing: At the end, score {points} for each of your models in the enemy’s set-up zone.
  score_out: Score {points} for each full {share}% of the enemy crew that is Out, by share.
  score_leader: Score {points} if the enemy leader is Out.
  score_by_share: The side that puts the greater share of the other crew Out wins.
  scenario_rules: How to play
  setup_edges: Set up within {first} of opposite edges.
  setup_corners: Set up within {first} of opposite corners.
  setup_surrounded: The first side sets up within {first} of any edge, and the second within {second} of the centre.
  placing: "Place objectives from the map’s left and bottom edges:"
  objectives_are_points: They block nothing, and no terrain lies on them.
  holding_how: "Holding: You hold an objective if you have a model within {inches} of it, and the enemy has none."
  carrying_how: "Carrying: A model within {inches} picks one up with its action. It carries one at a time, cannot run or fly, and drops it on taking damage."
  working_how: "Working: A model within {inches} spends its action to test its mental defence at difficulty {difficulty}. Your wins there add up, and it is finished at {wins}. The mindless cannot work."
  cannot_score: Summoned and Down models neither score nor contest.
  most_points: Most points wins, and a tie is settled as in a plain game. If one crew is wiped out, the other plays on.
  score_round: Round
  score_end: End
  score_total: Total
  score_wins: Wins at
  objective_tokens: Objectives
  objective_tokens_subtitle: Glue to card and cut out. Measure to a token’s centre

  # A game's briefing
  plain_game: A straight fight
  briefing_sides: "First side: {first}. Second side: {second}."
  briefing_terrain: Lay about 3 tall and 4 low terrain pieces.
  briefing_terrain_dense: Lay about {tall} tall and {low} low terrain pieces.
  briefing_terrain_open: Play on an open table, with no terrain.
  briefing_objectives: Keep them off the objectives, which block nothing.
  briefing_summoned: Summoned models neither score nor contest.
  briefing_cut: "Cut the deck: the higher card sets up first."
  briefing_cut_edge: "Cut the deck: the higher card picks an edge and sets up first."
  briefing_luck: Each side draws {count} luck cards for the whole game.
  briefing_luck_one: Each side draws 1 luck card for the whole game.
  briefing_winning: Winning
  briefing_plain: Tick each model that goes Out. After the last round, {measure}
  briefing_most_points: If a crew is wiped out, the other plays on. Most points wins. In a tie, {measure}
  briefing_by_share: the side that has put the greater share Out wins. A lead under {lead}% is a draw.
  briefing_by_points: the side that has put the greater worth Out wins.
  briefing_points: Points
  briefing_leader: Leaders, in bold, are already counted ×{times}.
  briefing_worth: Worth
  briefing_share: Share
  briefing_code: Card
  briefing_forecast: "Forecast: about {win}% of games go to {first}, {lose}% to {second}; {draw}% are drawn."
  briefing_bring: Dice for each player
  briefing_kit: Share a tape measure, a pencil and any pack of cards with both jokers.

  # A game's aid, where **this** is bold
  aid_subtitle: Rulings are marked in the quick reference
  aid_round: Each round
  aid_deal: "**1. Deal** each model a card."
  aid_order: "**2. Go in order:** Ace down to Two; ties go spades, hearts, diamonds, clubs. Jokers, any time. A model may **hold** until after any later card."
  aid_activation: "**3. Activate:** it may move, then take one action (an attack or special)."
  aid_round_end: "**4. End:**"
  aid_round_damage: Take condition damage.
  aid_round_score: Score.
  aid_reshuffle: Reshuffle after a joker, or if short.
  aid_rolling: Rolling
  aid_opposed: Both sides roll. Each die above the other side’s highest is a **win.**
  aid_example: "9 and 8 beat 6: {wins} wins."
  aid_tie_one: "**Highest tied?** More of them scores {wins} win. As many is a draw."
  aid_tie_surplus: "**Highest tied?** Each extra one is a win: here, {wins}."
  aid_tie_none: "**Highest tied?** It is a draw."
  aid_test_above: "**Beat {difficulty}:** each die above {difficulty} is a win."
  aid_test_meet: "**{difficulty} or more:** each such die is a win."
  aid_moving: Moving
  aid_move_highest: Name a spot, roll any one move, and go up to the **highest die** in inches.
  aid_move_sum: Name a spot, roll any one move, and go up to the **sum** in inches.
  aid_likely: (5"+ means 5" is likely.)
  aid_move_multiplier: ×2 doubles that.
  aid_fall_short: Falling short loses the action.
  aid_run: "To **run,** forgo the action and add two rolls."
  aid_passing: Pass through models, and leave melee, freely.
  aid_tall: Tall terrain blocks movement and sight.
  aid_flying: Flyers cross it.
  aid_attacking: Attacking
  aid_harm: Damage
  aid_defence: Roll against the matching defence.
  aid_close: Close attacks reach {reach}.
  aid_ranged: Range needs sight.
  aid_measuring: Measure between bases.
  aid_cover: "**Cover** (in or {behind} behind low terrain): +{dice} die against ranged physical attacks."
  aid_damage: "Only the attacker’s wins do damage, 1 each: physical to **body,** mental to **mind.**"
  aid_damage_physical: Only the attacker’s wins do damage, 1 each, to **body.**
  aid_multiplier: ×2 doubles it.
  aid_mindless: The mindless ignore mental attacks.
  aid_hits: Cross off boxes; the last is **Out.**
  aid_stagger: From **{mark}** it is Staggered.
  aid_scale: Move the damage card’s marker. Only its present step applies, and Stunned still passes.
  aid_teams: "**Teams and swarms** are one model with {letter} dice. Any damage lowers {letter}."
  aid_stacking_all: Ignoring odd and even, no die counts.
  aid_stacking_worst: Told to ignore odd and even, ignore only even.
  aid_on_moves: Conditions affect moves too.
  aid_least_pool: "Sizes fall like d8 to d6; 1d4 at least."
  aid_success: They need one win, if rolled.
  aid_successes: A test may need several.
  aid_blast: "**Blast:** all that near the target, bar the attacker, face the same roll."
  aid_pierce: "**Pierce** ignores that much armour or ward."
  aid_push: "**Push, pull:** straight, until blocked."
  aid_grants: "**Grants:** to itself or a friend."
  aid_cures: "**Cures** itself or a friend."
  aid_heals: "**Heals** itself or a friend 1 per win, or 1 if unrolled. Staggered stays. Never teams or swarms."
  aid_summons: "**Summons:** place in range; acts next round."
  aid_leads: "**Leads:** a friend in range moves that far."
  aid_drains: "**Drains:** on doing damage, regain that much body."
  aid_steps: "**Steps:** on a success, move that far."
  aid_again: "**Attack again:** once only, at any target."
  aid_free: "**Free action:** extra, once an activation."
  aid_uses: "**Boxes** by an action: uses per game."
  aid_triggers: "**Triggers** count wins before multiplying."
  aid_luck: Luck
  aid_luck_use: "Spend a card to replace a dealt card, or a die you rolled (attacker first). It always counts: its number, Jack to Ace {jack}–{ace}, joker {joker}, at most the die’s size."

  # The phone page's bar and messages
  phone_round_tab: Round
  phone_undo: Undo
  phone_redo: Redo
  phone_undone: "Undone: {step}"
  phone_redone: "Redone: {step}"
  phone_nothing_to_undo: Nothing yet
  phone_game: Game
  phone_game_so_far: The game so far
  phone_kept_here: This game is kept in this browser, and other phones do not see it. Starting a new one can be undone.
  phone_new_game: New game
  phone_close_sheet: Close
  phone_dismiss: OK
  phone_crew_changed: The cards or rules have changed since you last played this game, so it starts with no marks.
  phone_stored_damaged: The saved game was damaged and could not be read. Check the marks before you play on.
  phone_steps_damaged: Part of the saved game was damaged. The marks are safe, but earlier steps cannot be undone.
  phone_storage_unavailable: This browser will not save the game. You can play on, but closing or reloading the page loses it.
  phone_storage_full: This browser’s storage is full. You can play on, but closing or reloading the page loses the new marks.
  phone_storage_nearly_full: This browser’s storage is nearly full. The marks are saved, but a reload loses the steps to undo.

  # Marking a card on the phone page
  phone_figures: Figures
  phone_swarm_strength: Strength
  phone_unhurt: Unhurt
  phone_left_of: "{left} of {full}"
  phone_off_the_table: Off the table
  phone_evens_count: even only
  phone_odds_count: odd only
  phone_none_count: none count
  phone_mark: Mark
  phone_summon_it: Summon
  phone_send_back: Take off the table
  phone_in_aura: '{condition} within {inches}" of {from}'
  phone_damage_mode: Damage
  phone_heal_mode: Heal
  phone_damage_to: Damage to {track}
  phone_healing_to: Healing to {track}
  phone_blow_amount: "{amount} damage to {track}"
  phone_heal_amount: "{amount} healing to {track}"
  phone_armour_comes_off: Its armour or ward will be taken off the blow.
  phone_no_pierce: No pierce
  phone_healing_hint: Staggered stays. To put a slip right, use Undo or clear the box on the card.
  phone_marked_damage: "{name} takes {amount} {track}"
  phone_rubbed_out: "{name}: {amount} {track} rubbed out"
  phone_healed_by_hand: "{name} regains {amount} {track}"
  phone_marked_step: "{name}: {track} at {step}"
  phone_marked_figures: "{name}: {left} left"
  phone_and_is: "{step} · {result}"
  phone_marked_condition: "{name} is {condition}"
  phone_marked_level: "{name} is {condition} {level}"
  phone_condition_gone: "{name} is no longer {condition}"
  phone_marked_uses: "{name}: {action}, {left} left"
  phone_enters_aura: "{name} is near {from}"
  phone_leaves_aura: "{name} is no longer near {from}"
  phone_is_summoned: "{name} is summoned"
  phone_is_sent_back: "{name} leaves the table"
  phone_last_act: "{name}: {ability}"
  phone_settle: "Still to settle: {ability} ({name})"
  phone_who_was_near: 'Who is within {inches}"? Each takes: {effects}.'
  phone_nobody_near: Nobody is near
  phone_apply_to_caught: Apply to {count}
  phone_nobody_caught: nobody
  phone_last_act_caught: "{ability} catches {names}"

  # Rolling on the phone page. A label that ends in _one is for a count of 1
  phone_roll_which_target: 'Which target, within {inches}"?'
  phone_roll_second_target: 'Attack again: which target, within {inches}"?'
  phone_roll_no_target: There is nobody that it can affect.
  phone_roll_who_else: 'Who else is within {inches}" of {name}?'
  phone_roll_guard_with: Defend with {special}
  phone_roll_cover: Cover
  phone_roll_cover_for: Cover for {name}
  phone_roll_luck: Luck
  phone_roll_luck_for: Luck for {name}
  phone_roll_keep_luck: Take luck back
  phone_roll_now: Roll
  phone_roll_reroll: Roll again
  phone_roll_other_target: Change target
  phone_roll_real_dice: Real dice
  phone_roll_enter_wins: Enter wins
  phone_roll_how_many_wins: How many wins?
  phone_roll_die_wins: "{face} wins"
  phone_roll_die_ignored: "{face} does not count"
  phone_roll_die_lucky: lucky {face}
  phone_roll_above: Each die above {difficulty} is a win.
  phone_roll_meet: Each die of {difficulty} or more is a win.
  phone_roll_needs: It needs {count}.
  phone_roll_against: Against
  phone_roll_against_highest: Their own roll
  phone_roll_against_pool: Dice rolled here
  phone_roll_against_difficulty: A difficulty
  phone_roll_their_highest: Their highest die that counts
  phone_roll_none: None
  phone_roll_how_many: Their dice showing {face}
  phone_roll_their_dice: Their number of dice
  phone_roll_their_size: Tap their die to roll
  phone_roll_theirs: Their dice
  phone_roll_difficulty: Difficulty
  phone_roll_highest: "Highest die: {face}"
  phone_roll_wins: "{count} wins"
  phone_roll_wins_one: 1 win
  phone_roll_too_few: Only {count} wins
  phone_roll_too_few_one: Only 1 win
  phone_roll_no_wins: No wins
  phone_roll_their_wins: They score {count} wins
  phone_roll_their_wins_one: They score 1 win
  phone_roll_by_tie: "{wins}, on the tie"
  phone_roll_headline: "{result}."
  phone_roll_miss: A miss
  phone_roll_safe: Safe
  phone_roll_still_hit: Hit by {count}
  phone_roll_still_hit_one: Hit by 1
  phone_roll_it: It
  phone_roll_draw: A draw
  phone_roll_nothing: Nothing happens.
  phone_roll_no_change: Nothing changes.
  phone_roll_body: body
  phone_roll_mind: mind
  phone_roll_track_damage: "{damage} {track} damage"
  phone_roll_damage: "{name} takes {harm}."
  phone_roll_damage_reduced: "{name} takes {harm}, reduced from {whole}."
  phone_roll_damage_dealt: The target takes {damage} {track} damage, before armour or ward.
  phone_roll_inflicts: The target gains {conditions}.
  phone_roll_heals: "{name} regains {count} {track}."
  phone_roll_heals_steps: "{name} recovers {count} steps of {track}."
  phone_roll_heals_steps_one: "{name} recovers 1 step of {track}."
  phone_roll_gains: "{name} is now {conditions}."
  phone_roll_loses: "{name} is no longer {conditions}."
  phone_roll_goes_out: "{name} is Out."
  phone_roll_summons: "{name} is summoned."
  phone_roll_retaliation: "{name} takes {damage} body damage in return."
  phone_roll_on_the_table: On the table
  phone_roll_the_target: the target
  phone_roll_push: 'Push {name} {inches}" straight away.'
  phone_roll_pull: 'Pull {name} {inches}" straight nearer.'
  phone_roll_step: 'You may move {name} up to {inches}".'
  phone_roll_place: 'Place {name} within {inches}".'
  phone_roll_burst: '{ability}: see who is within {inches}" of {name}.'
  phone_roll_again: "{name} attacks once more."
  phone_roll_apply: Apply
  phone_roll_apply_end: Apply, end turn
  phone_roll_apply_next: Apply, next action
  phone_roll_apply_move: Apply, then move
  phone_roll_apply_again: Apply, attack again
  phone_roll_mark_damage: Mark damage
  phone_roll_step_label: "{action}: {result}"
  phone_roll_step_plain: "{name}: {action}"
  phone_roll_up_to: 'Up to {inches}"'
  phone_roll_inches: '{inches}"'
  phone_roll_run: Run
  phone_roll_second_roll: Second roll
  phone_roll_run_note: A model that runs takes no action.
  phone_roll_short_note: If that falls short of its spot, it takes no action.
  phone_roll_move_costs: Running costs an action, and so does falling short of its spot.
  phone_roll_fell_short: It fell short
  phone_actions_left: "{count} actions left."
  phone_actions_left_one: 1 action left.
  phone_roll_is_engaged: Is {name} engaged?
  phone_roll_choose_free_attack: If it is, the other player picks one free attack that is in reach.
  phone_roll_within_reach: '{action}, within {inches}"'
  phone_roll_no_free_attack: No, roll the move
  phone_roll_free_attack: Free attack
  phone_roll_draws_free_attack: If it is engaged, an enemy first makes a free attack on it.
  phone_roll_not_if_engaged: It cannot make this attack while it is engaged.
  phone_roll_moved: '{name} moves up to {inches}"'
  phone_roll_ran: '{name} runs up to {inches}"'
  phone_roll_shake_off: Spend an action on {condition}
  phone_roll_shook_off: "{name} spends an action on {condition}"
  phone_roll_cannot_out: "{name} is not on the table."
  phone_roll_cannot_down: "{name} is Down, and spends its next activation getting up."
  phone_roll_cannot_spent: "{name} cannot use this again now."
  phone_roll_cannot_nobody: All that it could summon are on the table.
  phone_count_less: "Less: {what}"
  phone_count_more: "More: {what}"

  # The round and the score on the phone page
  phone_round_of: Round {round} of {rounds}
  phone_round_over: The game is over
  phone_round_order: Order of play
  phone_round_deal: Deal initiative
  phone_round_dealt: Round {round} is dealt
  phone_round_real_cards: Or deal real cards, and tick off each model.
  phone_round_whose_turn: Whose turn it is
  phone_round_end_turn: End turn
  phone_round_get_up: Get up
  phone_round_gets_up: "{name} gets up"
  phone_round_has_acted: "{name} has acted"
  phone_round_unticked: "{name} has yet to act"
  phone_round_all_acted: All have acted
  phone_round_wiped_out: No fight is left
  phone_round_hold: Hold
  phone_round_holding: Holds
  phone_round_holds: "{name} holds"
  phone_round_stop_holding: Stop holding
  phone_round_stops_holding: "{name} stops holding"
  phone_round_act_now: Act now
  phone_round_acts_now: "{name} begins its turn"
  phone_round_hold_note: It may hold, and act after any later card.
  phone_round_joker_note: A joker acts whenever it likes. Hold until you want it.
  phone_round_card_of: "{card}: hold, act or spend luck for {name}"
  phone_round_swap: Spend a luck card in its place
  phone_round_swapped: "{name} takes the lucky {card}"
  phone_round_luck: Luck
  phone_round_luck_left: "{count} luck cards"
  phone_round_luck_left_one: 1 luck card
  phone_round_luck_value: Luck value {luck}
  phone_round_luck_note: To spend one, tap Luck beside a roll, or a card that was dealt. If you spent one on real dice, tap it here.
  phone_round_luck_spent: "{name}: {card} spent"
  phone_round_joker: Joker
  phone_round_rank_a: Ace
  phone_round_rank_k: King
  phone_round_rank_q: Queen
  phone_round_rank_j: Jack
  phone_round_of_spades: "{rank} of spades"
  phone_round_of_hearts: "{rank} of hearts"
  phone_round_of_diamonds: "{rank} of diamonds"
  phone_round_of_clubs: "{rank} of clubs"
  phone_round_end: End round {round}
  phone_round_end_game: End the game
  phone_round_ending: As round {round} ends
  phone_round_ended: Round {round} ends
  phone_round_not_acted: "{count} models have not acted."
  phone_round_not_acted_one: 1 model has not acted.
  phone_round_condition_damage: "{name} takes damage from its conditions."
  phone_score_heading: Scoring
  phone_score_points: "{count} pts"
  phone_score_points_one: 1 pt
  phone_score_put_out: "{amount} of the enemy Out"
  phone_score_lost: "Lost so far: {amount} of the crew."
  phone_score_gains: "{count} points to {name}"
  phone_score_gains_one: 1 point to {name}
  phone_score_loses: "{count} points taken from {name}"
  phone_score_loses_one: 1 point taken from {name}
  phone_score_wins: "Victory for {name}, {high} to {low}."
  phone_score_wins_tie: "The points are level. Victory for {name}, with {high} put Out to {low}."
  phone_score_draw: A draw, {high} to {low}.
  phone_score_compare: Compare your losses with the other crew’s to see who has won.
  phone_score_work: Work at an objective
  phone_score_work_at: Work at {objective}
  phone_score_tally: "{wins} of {needed}"
  phone_score_worked: "{objective} is at {tally}."
  phone_score_finished: "{objective} is finished."

  # The phone page: its cards
  phone_needs_scripts: Scripts are off, so ticks are not saved. To roll dice and keep track of the game, open this page in a browser.
  phone_sections: Sections
  phone_rules: Rules
  phone_close_rule: Close
  phone_damage_taken: Damage taken
  phone_uses_spent: Uses spent

  # Matchup
  matchup: "{first} v {second}"
  matchup_subtitle: "Chance to win a duel · Rules: {rules}"
  duels: Chance that the row beats the column
  best_target: Best target
  worst_target: Worst target
  whole_fight: The whole fight
  in_a_game: In a whole game
  model_result: "{damage} damage done · Out {out}%"

  # Playtest
  playtest_subtitle: "Playtest · Rules: {rules}"
  playtest_with: "With {variant}"
  playtest_as_it_is: "The game as it is, under {variant}"
  playtest_measures: The figures, with their margins
  playtest_changed: A starred figure has changed by more than chance.
  playtest_movers: "Who gains and loses most with {variant}"
  playtest_gains: gains
  playtest_loses: loses
  playtest_move: "{was} to {now}"
  playtest_damage: Tracks of damage
  playtest_out: Goes Out
  playtest_rounds: Round by round
  playtest_after_round: After round
  playtest_standing: Models standing
  playtest_score: "Average score: {side}"
  playtest_first_side: first side
  playtest_second_side: second side
  playtest_compared: Each variant beside the others
  playtest_bars: A bar is a margin, and the upright line marks the rules in force. A name in bold has changed by more than chance. Each scale covers only its own figures.
  playtest_method: What was played
  playtest_unplayed: "The games could not play these rules. {rules}."
  playtest_more_unplayed: "Other models with such rules: {count}."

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
  replay_step: "{model} steps"
  replay_free_attack: "{model} makes a free attack"
  replay_retaliation: "{model} retaliates"
  replay_summon: "{model} arrives"
  replay_failure: it fails
  replay_zones_key: Each side set up in a zone of its colour.
  replay_objectives_key: A lozenge is an objective, filled or open like the side that has it.
  replay_objectives: Objectives
  picked_up: picks up {objective}
  dropped: "{model} drops {objective}"
  worked: works at {objective} ({total} so far)
  no_headway: gets nowhere with {objective}
  finished: finishes {objective}
  scored_holding: "{crew} +{points} for holding"
  scored_carrying: "{crew} +{points} for carrying"
  scored_working: "{crew} +{points} for finished work"
  scored_crossing: "{crew} +{points} for crossing"
  scored_out: "{crew} +{points} for enemies Out"
  scored_leader: "{crew} +{points} for the enemy leader"
  score_so_far: Score
  has_objectives: (has {objectives})
  final_score: "{high}–{low}"
