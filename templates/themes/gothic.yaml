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
  chronicle: Chronicle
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
  does_not_score: It neither scores nor contests an objective.
  sets_up: 'May set up {value}" beyond its zone, but not within {apart}" of the enemy’s zone.'
  ignores_cover: Its targets get no cover.
  ignores_blasts: A blast aimed at another model does not touch it.
  ignores_pushes: It is never pushed or pulled.
  on_defence_harm: When its defence wins, the attacker takes {effects}.
  on_defence_steps: 'When its defence wins, it may move {inches}" with no roll.'
  on_defence_both: 'When its defence wins, the attacker takes {effects}, and this model may move {inches}" with no roll.'
  body_damage: "{damage} body damage"
  bonus: "{changes} on {pools}"
  bonus_included: "{bonus} (included)."
  bonus_alone: "{bonus}."
  bonus_against: "{bonus} against a model that is {condition}."
  bonus_keyword: "{bonus} against a model with the keyword {keyword}."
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
  overriding_actions: After its move, a model takes up to {count} actions. Running costs one, and so does falling short.
  overriding_cover: "The dice that cover adds: {dice}."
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
  score_out: At the end, score {points} for each full {share}% of the enemy crew that is Out, by share.
  score_leader: Score {points} if the enemy leader is Out.
  score_by_share: The side that puts the greater share of the other crew Out wins.
  scenario_rules: How to play
  setup_edges: Set up within {first} of opposite edges.
  setup_corners: Set up within {first} of opposite corners.
  setup_surrounded: The first side sets up within {first} of any edge, and the second within {second} of the centre.
  placing: "Place objectives from the map’s left and bottom edges:"
  objectives_are_points: They block nothing, and no terrain lies on them.
  holding_how: "Holding: You hold an objective if you have a model within {inches} of it, and the enemy has none."
  carrying_how: "Carrying: A model within {inches} picks one up with an action. It carries one at a time, cannot run or fly, and drops it on taking damage."
  working_how: "Working: A model within {inches} spends an action to test its mental defence at difficulty {difficulty}. Your wins there add up, and it is finished at {wins}. The mindless cannot work."
  cannot_score: Summoned and Down models neither score nor contest.
  most_points: If one crew is wiped out, the other plays on. Most points wins, and a tie is settled as in a plain game.
  least_damage: If that does not settle it, the crew with less damage on its cards wins.
  least_damage_summoned: Damage to summoned models does not count.
  least_damage_scale: Each step of a marker counts as 1.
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
  briefing_objectives: Keep them off the objectives, which block nothing. Measure to an objective’s centre.
  briefing_no_score: A model with {abilities} neither scores nor contests, but it is still a share of its crew.
  briefing_summoned: Summoned models neither score nor contest.
  briefing_cut: "Cut the deck: the higher card sets up first."
  briefing_cut_edge: "Cut the deck: the higher card picks an edge and sets up first."
  briefing_luck: Each side draws {count} luck cards for the whole game.
  briefing_luck_one: Each side draws 1 luck card for the whole game.
  briefing_goals_draw: "**Secret goals.** Before setting up, each player draws two goal cards, keeps one hidden, and puts the other aside unseen. If it tells you to note something, write that down in secret. Show the card when you have done what it says. It scores only once."
  briefing_goals_points: Add its points to your score.
  briefing_goals_plain: Each of its points then counts as {share}% of the enemy crew put Out.
  briefing_goals_summoned: Nothing that a summoned model does can score a goal.
  briefing_goals_down: A model that is Down cannot score one.
  briefing_winning: Winning
  briefing_plain: Tick each model that goes Out. After the last round, {measure}
  briefing_most_points: If a crew is wiped out, the other plays on. Most points wins. In a tie, {measure}
  briefing_by_share: each side adds up the Share of every enemy that is Out. The greater share wins, if it leads by {lead}% or more.
  briefing_by_points: the side that has put the greater worth Out wins.
  briefing_draw: Anything closer is a draw.
  briefing_points: Points
  briefing_leader: A leader, in bold, counts ×{times} when it goes Out. The table already includes that.
  briefing_worth: Worth
  briefing_share: Share
  briefing_code: Card
  briefing_forecast: "Forecast: about {win}% of games go to {first}, {lose}% to {second}; {draw}% are drawn."
  briefing_bring: Dice for each player
  briefing_kit: Share a tape measure, a pencil and any pack of cards with both jokers.

  # Campaigns
  scar: Scar
  advance: Advance
  mark_adds: It adds to the model’s own {name}.
  aftermath: After the game
  aftermath_cut: "Scars: Cut the deck for each hired character that went Out. On a {low} to {high} it gains the scar of that suit, unless it has that one, or {most} already. Nobody dies."
  aftermath_spades: "Spades:"
  aftermath_hearts: "Hearts:"
  aftermath_diamonds: "Diamonds:"
  aftermath_clubs: "Clubs:"
  aftermath_give: "Advances: Each crew gives one of these to one model that played. A model can have {most}."
  aftermath_heal: "Healing: After the cuts, the loser heals one scar."
  aftermath_record: "The record: Record the game in the builder, or with “cardgen record”."
  aftermath_points: A win is {win} points in the standings, and a draw {draw}.
  aftermath_level: If the scores are level, say who won the tie.
  aftermath_level_plain: A side’s score is what it put Out. Give a draw level scores.
  aftermath_scars: Scars
  aftermath_advance: Advance
  aftermath_healed: Healed
  chronicle_game: 1 game
  chronicle_games: "{count} games"
  chronicle_empty: No game has been played yet.
  chronicle_date: "{day} {month} {year}"
  chronicle_months: January February March April May June July August September October November December
  chronicle_standings: Standings
  chronicle_played: Played
  chronicle_won: Won
  chronicle_drawn: Drawn
  chronicle_lost: Lost
  chronicle_points: Points
  chronicle_marks: Advances and scars
  chronicle_unmarked: Nobody bears a mark.
  chronicle_gone: "{name} (has left)"
  chronicle_forecasts: The forecasts
  chronicle_favourites: The favourites were expected to score {expected}%, with a draw as half a win. They scored {scored}%.
  chronicle_forecasts_early: That is too few games to judge the forecasts by.
  chronicle_forecasts_sound: Luck alone could explain the difference.
  chronicle_forecasts_bold: That is more than bad luck, so the forecasts have been too sure of them.
  chronicle_forecasts_shy: That is more than good luck, so the forecasts have been too cautious.
  chronicle_band_favourite: Favourite at
  chronicle_band_games: Games
  chronicle_band_expected: Expected
  chronicle_band_scored: Scored
  chronicle_all_games: The games
  chronicle_number: Game {number}
  chronicle_forecast: Forecast {first}–{second}
  chronicle_upset: An upset
  chronicle_tie_break: Won on the tie-break
  chronicle_out: "Out: {models}."
  chronicle_gains: "{model} gains {marks}."
  chronicle_loses: "{model} loses {marks}."

  # A ruleset's notes
  house_rule: "House rule: {title}"
  house_rules: House rules that override the rest

  # A game's aid, where **this** is bold. A label that ends in _several is for more than one
  aid_subtitle: The rules for these crews, with rulings where the designer left gaps
  aid_round: Each round
  aid_deal: "**1. Deal** one playing card, face up, to each model on the table."
  aid_order: "**2. Go in order:** Aces first, then Kings, and so on down. Equal ranks go spades, hearts, diamonds, clubs. A joker goes when its player likes, between turns. A model may **hold,** and go after any later card that round."
  aid_activation: "**3. On its turn,** or **activation,** a model may move once and then take one action, such as an attack or a special from its card."
  aid_activation_several: "**3. On its turn,** or **activation,** a model may move once and then take up to **{count} actions,** such as attacks or specials from its card. It may repeat the same one."
  aid_actions: A model may take up to **{count} actions** after its move.
  aid_extra_actions: A model with {abilities} takes more, as its card says.
  aid_round_end: "**4. The round ends** when all have had a turn."
  aid_round_damage: Conditions now do their damage.
  aid_round_score: After that, score any objectives that are due.
  aid_reshuffle: Discard the dealt cards. Reshuffle if one was a joker, or if too few are left.
  aid_rolling: Rolling
  aid_pools: On a card, 3 beside a d8 means three eight-sided dice. Percentages are only hints.
  aid_opposed: In an attack, both players roll. Each of your dice that is higher than the other player’s highest die is a **win.**
  aid_example: Here 9 and 8 beat the 6, which makes {wins} wins.
  aid_tie_one: "**If the highest dice are equal,** whoever has more dice showing that number scores {wins} win. If both have as many, nothing happens."
  aid_tie_surplus: "**If the highest dice are equal,** whoever has more dice showing that number scores a win for each extra one, which here makes {wins}. If both have as many, nothing happens."
  aid_tie_none: "**If the highest dice are equal,** nothing happens, whoever has more of them."
  aid_test_above: In a **test,** such as “Beat {difficulty}”, only you roll. Each die above that number is a win.
  aid_test_meet: In a **test,** such as “{difficulty} or more”, only you roll. Each die that shows at least that number is a win.
  aid_passes: One win passes.
  aid_successes: If the card asks for more wins, you need that many, counting any multiplier.
  aid_moving: Moving
  aid_move_highest: Say where the model is going, and then roll its move. It can go as many inches as its **highest die** shows.
  aid_move_sum: Say where the model is going, and then roll its move. It can go as many inches as the **sum** of its dice.
  aid_move_multiplier: A multiplier such as ×2 multiplies the distance.
  aid_move_choice: A model with two kinds of move chooses one.
  aid_move_names: A move such as {name} works on any ground.
  aid_likely: Move 5"+ on a card is only a hint that it usually goes at least 5".
  aid_fall_short: If that is too little, it **falls short:** it goes as far as it can, and loses its action.
  aid_fall_short_several: If that is too little, it **falls short:** it goes as far as it can, and loses an action.
  aid_run: To **run,** give up the action before you roll. Then roll the move twice, and add the two distances.
  aid_run_several: To **run,** give up an action before you roll. Then roll the move twice, and add the two distances. A run that falls short loses another action too.
  aid_passing: A model may walk away from a fight. It may pass through other models, but not stop on one.
  aid_passing_engagement: A model may pass through other models, but not stop on one.
  aid_tall: Tall terrain blocks movement. It is the only thing that blocks sight.
  aid_flying: A model that flies can move over tall terrain.
  aid_attacking: Attacking
  aid_defence_physical: Choose an attack and an enemy. Roll the attack’s dice against the enemy’s physical defence.
  aid_defence: Choose an attack and an enemy. Roll the attack’s dice against the enemy’s physical or mental defence, whichever the attack names.
  aid_split: If the enemy has a Close and a Ranged defence, use the one that matches the attack.
  aid_close: A close attack reaches {reach}.
  aid_longer_reach: An attack with a Reach is a close attack that reaches that far.
  aid_ranged: A ranged attack needs a target that is in range and in sight.
  aid_point_blank: It may be made from, or into, a close fight.
  aid_into_a_fight: It may be made into a close fight.
  aid_measuring: Measure between the edges of bases, at any time.
  aid_cover: A target in low terrain, or up to {behind} behind it, has **cover.** It rolls {dice} more die against ranged physical attacks.
  aid_cover_several: A target in low terrain, or up to {behind} behind it, has **cover.** It rolls {dice} more dice against ranged physical attacks.
  aid_engagement: Engaged models
  aid_engaged: A model is **engaged** while it is within reach of an enemy’s close attack, whatever its own reach.
  aid_engaged_shots: An engaged model cannot make a ranged attack at anybody.
  aid_engaged_specials: It may still use its specials.
  aid_engaged_exceptions: An attack that is used up, or that cannot touch the model, does not engage it.
  aid_engaged_unarmed: A model with no close attack engages nobody.
  aid_engaged_down: A model that is Down engages nobody.
  aid_free_attack: If an engaged model declares any move, one enemy that engages it first makes a close attack on it. The other player chooses which enemy, or none. This **free attack** costs no action, but each model can make only one a round. The move then goes ahead, unless the mover is {stopped}.
  aid_no_free_attack: A model that is moved with no roll, as by a push, draws no free attack.
  aid_harm: Damage
  aid_damage: Each of the attacker’s wins does 1 damage. A physical attack damages **body,** and a mental one damages **mind.** The defender’s wins do nothing.
  aid_damage_physical: Each of the attacker’s wins does 1 damage to **body.** The defender’s wins do nothing.
  aid_multiplier: A multiplier such as ×2 multiplies the damage.
  aid_mindless: Mental attacks do nothing to a Mindless model.
  aid_hits: Cross off a box for each point of damage. When the last box of body or of mind goes, the model is **Out,** and leaves the table.
  aid_stagger: Once you cross off a box marked **{mark},** it is Staggered.
  aid_scale: Keep damage on the model’s damage card, with a marker for body and one for mind. The card says how many steps each blow moves its marker. Only the step that a marker stands on applies. Stunned ends as usual, but the marker stays where it is.
  armour_name: Armour
  ward_name: Ward
  aid_armour: "**{name}** lowers the total damage of each {type} attack, but never below 1."
  aid_is_armour: That is how {abilities} works.
  aid_past_armour: "{name} does not stop the damage from {sources}."
  aid_die_hard: With **{abilities},** a model that has 2 or more left of its body, mind or {letter} cannot lose them all at once. It keeps 1.
  aid_burst: the burst of {ability}
  aid_teams_heading: Teams and swarms
  aid_teams: A team or swarm is one model, with one turn. **{letter}** on its card is how many dice it rolls, and starts at its highest circled number. Each point of damage, of either kind, lowers {letter} by 1. It is Out at 0, and damage never makes it Staggered.
  aid_fixed: Dice of Fixed Strength have a number in place of {letter}, and do not shrink.
  aid_team_standing: A team has {letter} figures, each within {apart} of another. One roll moves them all. Measure to and from the nearest figure. The owner chooses which figures to remove.
  aid_team_blast: A blast that covers several of them hits the team only once.
  aid_stacking_all: A model that must ignore both odd and even dice has no dice that count.
  aid_stacking_worst: A model that is told to ignore both odd and even dice ignores only the even ones.
  aid_no_dice: If no die counts, the roll is a 0.
  aid_on_moves: A model that ignores some dice does so in every roll, even its move.
  aid_least_pool: A model always rolls at least one d4.
  aid_sizes: The sizes of die are {sizes}.
  aid_aura: A condition that comes from being near a model applies to any roll that is made there, and ends only on leaving. It is one level, and is not added to any other.
  aid_effects: Words on the cards
  aid_specials: A special reaches {reach}, unless it has a range. With a range, it needs its target in sight.
  aid_success: An action’s effects happen only if it scores a win, or passes its test.
  aid_unrolled: A special with no dice always works.
  aid_against: A special that is **against a defence** is rolled like an attack, but does no damage.
  aid_defends: A special that is **a defence** takes no action. Once a round, the model may choose to roll it in place of its usual defence of that kind.
  aid_inflicts: "**Inflicts** gives the target that condition, as well as any damage."
  aid_levels: Each time adds one level, or as many as the number after its name.
  aid_blast: "**Blast** also attacks every other model within that distance of the target, friend or foe, but never the attacker. Roll the attack once. Each model defends against that roll for itself, even if the target is missed."
  aid_pierce: "**Pierce** makes the target’s armour or ward that much lower against this attack."
  aid_push: "**Push** moves the target that far straight away from the attacker, and **Pull** straight towards it. It stops at tall terrain, another base or the table’s edge."
  aid_grants: "**Grants** gives that condition to the model itself, or to one friend in range."
  aid_grants_self: If it gives itself one that ends with its next turn, it has that for this turn too.
  aid_cures: "**Cures** removes that condition wholly from the model itself, or from one friend in range."
  aid_heals: "**Heals** rubs out 1 damage for each win, times any multiplier, on the model itself or one friend in range. With no dice it rubs out 1. A Staggered model stays Staggered, and teams and swarms regain nothing."
  aid_summons: "**Summons** places that model anywhere in range, unless all its figures are in play. One that is Out can come back unhurt. It is dealt a playing card from the next round. The enemy scores nothing for it."
  aid_leads: "**Leads** lets one other friend in range move up to that far at once, with no roll."
  aid_drains: "**Drains** rubs out that much of the attacker’s own body damage, if the attack does any damage."
  aid_steps: "**Steps** lets the model move up to that far after the action succeeds, with no roll."
  aid_again: "**Attack again** repeats the attack at once, against any target that it can reach. This costs no action, and cannot bring a third attack."
  aid_free: A **free action** does not use up an action. A model may take one in each of its turns.
  aid_uses: An action with **boxes** beside it can be used only that many times in the game. Cross one off each time, even if it fails.
  aid_triggers: A line such as **“2 wins”** under an action is a trigger. It also happens if the roll scores at least that many wins, before any multiplier.
  aid_on_defence: "**{abilities}** works when the defender wins the roll, but not on a draw. It works at any distance, and sets off no ability in return."
  aid_on_out: The burst of **{abilities}** needs no roll, and hits friend and foe alike. Any damage is to body.
  aid_luck: Luck
  aid_luck_use: Spend one of your hidden luck cards to replace the card dealt to one of your models, or one die that you have just rolled. The die then shows the card’s number, up to the die’s size. A Jack is {jack}, a Queen {queen}, a King {king}, an Ace {ace} and a joker {joker}.
  aid_luck_counts: No condition can make you ignore that die.
  aid_luck_order: If both players want to, the attacker spends first, and you take turns until both pass. A spent card leaves the game.

  # A condition, as the aid explains it
  aid_ignore_odd: The model ignores each of its dice that rolls an odd number.
  aid_ignore_even: The model ignores each of its dice that rolls an even number.
  aid_only_on: This applies only to {pools}.
  aid_changes: The model rolls {changes} in {pools}.
  aid_changes_level: For each level, the model rolls {changes}, in {pools}.
  aid_every_roll: every roll
  aid_its_rolls: its {pools}
  aid_dice_more: 1 die more
  aid_dice_more_several: "{count} dice more"
  aid_dice_fewer: 1 die fewer
  aid_dice_fewer_several: "{count} dice fewer"
  aid_sizes_larger: dice that are 1 size larger
  aid_sizes_larger_several: dice that are {count} sizes larger
  aid_sizes_smaller: dice that are 1 size smaller
  aid_sizes_smaller_several: dice that are {count} sizes smaller
  aid_condition_damage: As each round ends, the model takes {damage} {track} damage.
  aid_condition_damage_level: As each round ends, the model takes {damage} {track} damage for each level.
  aid_most_levels: It can have up to {count} levels.
  aid_ends_activation: This ends when its next turn is over.
  aid_ends_action: It can spend an action to end this.
  aid_ends_action_level: It can spend an action to remove one level.
  aid_ends_round: This ends when the round is over.
  aid_ends_round_level: It loses one level when each round is over.
  aid_ends_never: This lasts for the rest of the game.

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
  phone_kept_on_computer: This game is kept on the computer, and every phone that opens it plays the same one. Starting a new one can be undone.
  phone_link_away: No link to the computer. Play on, and it will catch up.
  phone_link_gone: The computer is sharing another game. Scan its code, or share this one again.
  phone_link_refused: The computer cannot keep more of this game, so other phones do not see it.
  phone_link_alone: This phone plays only its own side, so it is not in the shared game. You can change that under Game.
  phone_step_lost: "Another phone was quicker, so this was not done: {step}"
  phone_seat_which: Whose phone is this?
  phone_seat_shared_note: Every phone here is in the same game. Each shows only its own side’s luck cards.
  phone_seat_both_note: Pass this phone across the table, and it keeps the whole game.
  phone_seat_both: Both sides
  phone_seat_alone: Only my side
  phone_seat_alone_note: For a phone each, with no computer. It marks your crew, and asks for the other player’s rolls and score.
  phone_seat_only: Only {name}
  phone_seat_plays: "This phone plays:"
  phone_seat_change: Change
  phone_fork_title: Two versions of the game
  phone_fork_note: The phones went different ways while they were out of touch. Agree which is right. The other is kept, under Game.
  phone_fork_choose: The phones disagree. Choose a version
  phone_fork_ours: This phone, in round {round}
  phone_fork_theirs: The others, in round {round}
  phone_fork_only_undone: It has no steps of its own.
  phone_fork_keep_ours: Use this phone’s
  phone_fork_keep_theirs: Use the others’
  phone_version_of: A version set aside in round {round}
  phone_version_older: A game saved by an earlier cardgen
  phone_version_changed: Another phone has chosen a different version of the game, so check the marks. Undo brings this one back.
  phone_version_chosen: Another version of the game is chosen
  phone_version_steps: These were its steps. Going back to it can be undone.
  phone_version_restore: Go back to this version
  phone_version_restored: Back to a version that was set aside
  phone_older_game_kept: A game with these crews was saved under other cards or rules. This one starts with no marks, and that one is under Game.
  phone_stored_newer: This game was saved by a later cardgen, so this page neither opens nor saves it. Use the newer page.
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
  phone_step: Step {step}
  phone_carrying: Carries {objective}
  phone_acts_next_round: Acts next round
  phone_all_conditions: All conditions
  phone_mark_out: Mark Out
  phone_marked_out: "{name} is Out"
  phone_marked_not_out: "{name} is not Out"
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
  phone_roll_defence_won: The defence won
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
  phone_roll_moved_real: "{name} moves"
  phone_roll_ran_real: "{name} runs"
  phone_roll_real_highest: Roll, and move up to the highest die that counts.
  phone_roll_real_sum: Roll, and move up to the sum of the dice that count.
  phone_roll_carrying: It cannot run or fly while it carries {objective}.
  phone_roll_drops: It drops {objective}.
  phone_roll_rolled_again: "{roll}, rolled again"
  phone_roll_waiting: Waiting for {name} to spend luck, or not.
  phone_roll_cannot_ask: With no link, {name} cannot be offered luck on their phone.
  phone_roll_stop_waiting: Go on without waiting
  phone_roll_answer: "{roll}. Spend luck?"
  phone_roll_no_luck: No luck
  phone_roll_luck_done: Done
  phone_roll_luck_unused: That roll went on without your luck card, so you still have it.
  phone_warn_not_yours: "{name} is played on another phone."
  phone_warn_other_turn: "{other} has not finished its turn. Going on ends it."
  phone_warn_summoned: "{name} was summoned this round, and acts from the next."
  phone_warn_acted: "{name} has had its turn this round."
  phone_warn_moved: "{name} has already moved."
  phone_warn_late_move: "{name} has taken an action, and a move comes first."
  phone_warn_ran: "{name} ran, and has no action left."
  phone_warn_no_action: "{name} has no action left."
  phone_warn_free_used: "{name} has used a free special this turn."
  phone_warn_go_on: Go on anyway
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
  phone_round_swap_cards: Swap cards
  phone_round_swap_with: Swap cards with
  phone_round_cards_swapped: "{name} and {other} swap cards"
  phone_round_their_turn: Their turn
  phone_round_call_out: Call out your cards in turn. The other phone has its own deck, so roll off for any that are the same.
  phone_round_recovers: "{name} recovers in its turn."
  phone_round_acted_before: "{name} had already acted: keep its marks"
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
  phone_after_heading: "After the game: {name}"
  phone_after_cut: Cut for {name}
  phone_after_real_card: Real card
  phone_after_other_card: Any other card
  phone_after_no_scar: No scar
  phone_after_unscarred: "{name} gains no scar"
  phone_after_gains: "{name} gains {mark}"
  phone_after_heals: "{name} loses {mark}"
  phone_after_give: Give an advance
  phone_after_advance_for: An advance for {name}
  phone_after_heal: Heal a scar
  phone_after_none: None
  phone_after_kept: The computer keeps this result. Confirm it there, in the builder or with “cardgen record”.
  phone_after_not_kept: This stays on the phone. Type it into the builder, or into “cardgen record”.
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
  phone_score_wins_damage: "The points are level. Victory for {name}, with {high} damage taken to {low}."
  phone_score_draw: A draw, {high} to {low}.
  phone_score_compare: Compare your losses with the other crew’s to see who has won.
  phone_score_of_round: Round {round}
  phone_score_rest: At the end
  phone_score_table_note: Tap a round to score it, or to put it right.
  phone_score_holds: "Round {round}: {objective} is held by {name}"
  phone_score_not_held: "Round {round}: nobody holds {objective}"
  phone_score_nobody: Nobody
  phone_score_who_carries: Who carries {objective}?
  phone_score_carries: "{name} carries {objective}"
  phone_score_pick_up: Pick up an objective
  phone_score_picks_up: "{name} picks up {objective}"
  phone_score_their_losses: Which models of {name} are Out?
  phone_score_their_damage: "Damage on the cards of {name}:"
  phone_score_our_damage: Tell the other player that your cards have {damage} damage.
  phone_score_ask_damage: The points are level, so damage settles it.
  phone_score_work: Work at an objective
  phone_score_work_at: Work at {objective}
  phone_score_tally: "{wins} of {needed}"
  phone_score_worked: "{objective} is at {tally}."
  phone_score_finished: "{objective} is finished."

  # The phone page: its cards
  phone_needs_scripts: Nothing is rolled or saved here, since this page’s script is not running. An iPhone never runs a page that it is sent as a file, so ask for it to be shared with --share, and scan the code. On other phones, open the file in an up-to-date browser.
  phone_old_browser: This browser is too old to show the rule for a bold word. Look under Rules, or use iOS 17, Chrome 114, Firefox 125 or later.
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
  playtest_move: "was {was}, now {now}"
  playtest_damage: Damage done
  playtest_damage_note: Both are for one game, before and after the change. Damage of 100% is enough to put one unhurt enemy Out.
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
  replay_free_attack: draws a free attack from {model}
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
