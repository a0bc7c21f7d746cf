// The shapes that the scripts share. `phone/game_data.py` writes the first of them into the page.

/**
 * @typedef {"body" | "mind"} Track
 * @typedef {{id: number, ignore: string | null, strength: number, skill: number, levels: number,
 *   pools: string[]}} Change What a condition, a bonus or cover does to dice.
 * @typedef {Change & {name: string, text: string, ends: string, damage: number, track: Track}} Condition
 * @typedef {{track: Track, hits: number, staggeredAt: number, thresholds: number[] | null,
 *   staggers: boolean, stuns: boolean, dieHard: boolean}} PlainBlow
 * @typedef {{key: string, role: string, name: string, label: string, kind: string,
 *   strength: number, skill: number, multiplier: number, shrinks: boolean}} Pool
 * @typedef {Record<string, any> & {name: string, role: string, pool: number | null}} Action
 *
 * @typedef {object} Model
 * @property {string} name
 * @property {string} kind
 * @property {boolean} leader
 * @property {boolean} summoned
 * @property {boolean} onScale
 * @property {string[]} immune
 * @property {Record<Track, number>} full
 * @property {Record<Track, PlainBlow>} plain It is null for a track that the model lacks.
 * @property {Record<Track, number>} armour
 * @property {number} regenerates
 * @property {number} actionsEachTurn
 * @property {number | null} works The pool with which it works at an objective.
 * @property {(Change & {against: string | null})[]} bonuses
 * @property {{range: number, affects: string, condition: string}[]} auras
 * @property {{name: string, range: number, damage: number, inflicts: string[]}[]} lastActs
 * @property {Record<"share" | "points", number>} worth
 * @property {Pool[]} pools
 * @property {Action[]} actions
 * @property {string[]} [keywords]
 * @property {boolean} [cannotScore]
 * @property {boolean} [ignoresBlasts]
 * @property {object} [onDefence]
 *
 * @typedef {{aim: string, text: string, points: number, sides: number[], auto: boolean,
 *   fromRound: number, difficulty: number, wins: number, each: number}} Award
 * @typedef {{name: string, objectives: string[], letters: string[], awards: Award[]}} Scenario
 *
 * @typedef {{name: string, scars: string[], bySuit: (string | null)[], openAdvances: string[]}} Prospect
 * @typedef {{name: string, scarringSuits: (number | null)[], cuts: string[],
 *   advances: Record<string, string>[], prospects: Prospect[]}} Campaign
 *
 * @typedef {object} Data
 * @property {string} key
 * @property {string} firstFormatKey
 * @property {Record<string, string>} words
 * @property {Record<string, any> & {winning: "share" | "points", steps: Record<string, number>}} rules
 * @property {{name: string}[]} sides
 * @property {Condition[]} conditions
 * @property {Record<string, string>} notes
 * @property {Change} cover
 * @property {{order: number, rank: string, suit: string, luck: number}[]} deck
 * @property {Scenario | null} scenario
 * @property {Campaign | null} campaign
 * @property {Model[]} models
 * @property {{number: number, side: number, model: number, name: string}[]} fighters
 */

/**
 * @typedef {object} Marks All that has happened to one fighter.
 * @property {number} body
 * @property {number} mind
 * @property {string[]} conditions They stay while it is Out, in case that was a slip.
 * @property {boolean} staggeredByBoxes Staggered came from damage that is all still on the card.
 * @property {boolean} out
 * @property {boolean} waiting It has yet to be summoned.
 * @property {number[]} spent
 * @property {{from: number, condition: string}[]} auras
 * @property {BeforeBoxes | null} beforeBoxes
 * @property {number | null} card
 * @property {boolean} isNew It was summoned this round.
 * @property {boolean} holding
 * @property {boolean} begun
 * @property {"" | "moved" | "ran"} move
 * @property {number} actionsUsed
 * @property {boolean} usedFree
 * @property {string[]} justGained
 * @property {boolean} acted
 * @property {BeforeTick | null} beforeTick
 * @property {number} guardedIn
 * @property {number} freeAttackIn
 * @property {number} rolls How many it has made, so that each has dice of its own.
 *
 * @typedef {Pick<Marks, Track | "conditions" | "staggeredByBoxes" | "out"> & {carried: number | null}} BeforeBoxes
 *   The card before its damage boxes were tapped, for as long as nothing else happens to it.
 * @typedef {Pick<Marks, Track | "begun"> & {passed: string[]}} BeforeTick
 *   The damage and conditions that ending its turn took away, and whether that turn had begun.
 *
 * @typedef {{number: number, mark: string}} FighterMark A fighter, and a scar or advance.
 * @typedef {{cuts: {number: number, suit: number | null, card: number | null}[],
 *   advance: FighterMark | null, heals: FighterMark | null}} Aftermath A cut has a suit only if its card scars.
 *
 * @typedef {object} State
 * @property {string} seed
 * @property {number} round
 * @property {boolean} dealt
 * @property {boolean} over
 * @property {number | null} active
 * @property {number[][]} luck
 * @property {number[]} setAside
 * @property {number[]} pile
 * @property {{by: number, act: number}[]} lastActs
 * @property {(number | null)[][]} held For each round, the side that held each objective.
 * @property {(number | null)[]} carriers
 * @property {{award: number, side: number, round: number, times: number}[]} scored
 * @property {{award: number, objective: number, side: number, wins: number}[]} worked
 * @property {(number | null)[]} toldDamage A side's damage, if its cards are marked elsewhere.
 * @property {(Plan | null)[]} openRolls The last roll that each side has begun.
 * @property {Aftermath[]} aftermath
 * @property {Marks[]} fighters
 */

/**
 * @typedef {"own" | "rerun" | number} Who Whose dice: a number is a place among the targets.
 * @typedef {{number: number, cover?: boolean, guard?: number | null}} Target
 *
 * @typedef {object} Plan What is rolled. Its dice follow from this and the game's seed.
 * @property {number} by
 * @property {number} [action]
 * @property {number} [pool]
 * @property {Target[]} [targets]
 * @property {boolean} [cover]
 * @property {boolean} [run]
 * @property {boolean} [short]
 * @property {boolean} [second]
 * @property {{on: number | null, pool?: number} | null} [freeAttack]
 * @property {{award: number, objective: number}} [work]
 * @property {number} [difficulty]
 * @property {Record<string, any>} [against] The faces or the pool of a roll that is made elsewhere.
 * @property {(number | null)[]} [entered] The wins of real dice.
 * @property {{who: Who, card: number}[]} [luck]
 * @property {string} [moment] It is open only while this is its roller's moment.
 * @property {number} [take] This tells apart rolls that are never applied, as a defence may be.
 * @property {number} [asks] The side that is offered its luck on another phone.
 * @property {boolean} [isAnswered]
 *
 * @typedef {{strength: number, skill: number, multiplier: number, ignoresOdd: boolean,
 *   ignoresEven: boolean}} Hand
 * @typedef {{hand: Hand, faces: number[], lucky: (number | null)[]}} Dice
 * @typedef {{plan: Plan, own: Dice | null, rerun: Dice | null, others: (Dice | null)[]}} Roll
 */

export {};
