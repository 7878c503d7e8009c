/** What view.py, drafts.py and reference.py send, and what the parts of the board share. */

/** @import {GameEvent, Host, Prompt} from "/static/types.js" */

/**
 * @typedef {Record<string, number>} Amounts Goods or units, by their ids.
 * @typedef {{seat: number, unfed: number | null, infantry: number, cavalry: number, siege: number}} Stack
 * @typedef {{seat: number, kind: string, cargo: Amounts | null, damaged: boolean | null, unfed: boolean | null}} Ship
 * @typedef {{id: string, holder: number | null, blockaders: number[], ships: Ship[] | null}} Zone
 * @typedef {{parties: string[], zones: string[]}} Convoy
 * @typedef {{number: number, kind: string, round: number, place: string | null, text: string}} Card
 * @typedef {{place: string, landing: boolean, sides: number[][], volley: number, rolls: number[][]}} Battle
 * @typedef {{agenda: string, stage: string, war_round: number, last_round: number, target: number, mark: number | null}} Plot
 */

/**
 * @typedef {object} Territory What is null is out of sight.
 * @property {string} id
 * @property {number | null} controller
 * @property {"open" | "fort" | "citadel"} walls
 * @property {boolean} port
 * @property {Amounts | null} yields
 * @property {Stack[] | null} armies
 * @property {Ship[] | null} docked
 */

/**
 * @typedef {object} Books What a power keeps to itself.
 * @property {Amounts} stock
 * @property {Amounts} income
 * @property {number} upkeep
 * @property {number} stability
 * @property {{cause: string, change: number}[]} ledger
 * @property {Amounts | null} prestige
 * @property {boolean} takes_defaults
 * @property {number | null} proposals_made
 */

/**
 * @typedef {object} Power
 * @property {string} name
 * @property {string | null} nation
 * @property {boolean} out
 * @property {boolean} merchant
 * @property {number} territories
 * @property {number[]} hostile
 * @property {number[]} allies
 * @property {boolean | null} ready
 * @property {Books | null} private
 */

/**
 * @typedef {object} Terms The first party grants a passage or pays a tribute.
 * @property {string} kind
 * @property {(number | null)[]} seats Null for a neutral.
 * @property {Amounts[]} goods What each party gives.
 * @property {string | null} route
 * @property {number} last_round
 * @property {number | null} broker
 * @property {string} text
 * @property {string | null} [renouncing] The warning for that, if the viewer is a party.
 */

/**
 * @typedef {Convoy & Terms} Agreement
 * @typedef {{number: number, proposer: number, dissolves: boolean, awaited: number[], agreement: Agreement, text: string}} Offer
 * @typedef {{verb: string, picks: [string, string][]}} Picks Each slot, and the key that answered it.
 * @typedef {Picks & {slot: string | null, answers: Record<string, string>, warning: string}} Unfinished
 * @typedef {Picks & {text: string, warning: string}} Order
 */

/**
 * @typedef {object} Draft
 * @property {boolean} ready
 * @property {number | null} action_points
 * @property {Amounts} stock
 * @property {number | null} shortfall
 * @property {string} warning What being ready now would cost, if anything.
 * @property {Order[]} orders
 * @property {Unfinished | null} under_way
 * @property {Unfinished[]} openings
 * @property {number | null} upkeep
 * @property {string[]} abandoned
 */

/**
 * @typedef {object} View
 * @property {string} status
 * @property {boolean} over
 * @property {number} round
 * @property {string} phase
 * @property {number | null} seat The viewer.
 * @property {number} gm
 * @property {number[]} initiative
 * @property {Power[]} powers
 * @property {Territory[]} territories
 * @property {Zone[]} zones
 * @property {Record<string, string>} exports
 * @property {Agreement[]} agreements
 * @property {Offer[]} offers
 * @property {Convoy[]} convoys
 * @property {Card[]} cards
 * @property {Plot | null} plot
 * @property {boolean} gm_speaks
 * @property {string[]} corrections
 * @property {Battle | null} battle
 * @property {Draft | null} draft
 * @property {number[]} champions
 */

/**
 * @typedef {[column: number, row: number]} Cell
 * @typedef {{name: string, at: Cell, nation: string, coast: string | null, borders: string[]}} Land
 */

/**
 * @typedef {object} Reference
 * @property {Amounts} numbers
 * @property {Amounts} rates The costs and gains that no pack changes.
 * @property {string[]} stand_ins
 * @property {boolean} map_stand_in
 * @property {Record<string, Land>} territories
 * @property {Record<string, {name: string, adjacent: string[], waters: Cell[]}>} zones
 * @property {Record<string, {name: string, lands: string[]}>} nations
 * @property {Record<string, {name: string, cost: Amounts, dice: number, carries: number, stand_in: boolean}>} units
 * @property {Record<string, {shortest: number, longest: number, penalty: number, stand_in: boolean}>} agreements
 * @property {{nation: string, stand_in: boolean, goods: Amounts, ships: Amounts, armies: Amounts}} ciaro
 */

/**
 * @typedef {object} Focus What the viewer is looking at. The server knows nothing of it.
 * @property {string | null} place
 * @property {string | null} origin The place that was open before, if this one was clicked next.
 * @property {number | null} power
 * @property {string} tab
 * @property {boolean} yields Whether the map shows yields in place of armies.
 */

/**
 * @typedef {object} Context
 * @property {View} view
 * @property {Prompt | null} prompt
 * @property {GameEvent[]} log
 * @property {Reference} reference
 * @property {Host<Reference>} host
 * @property {import("/static/selector.js").OptionSelector} selector
 * @property {Focus} focus
 * @property {(change: Partial<Focus>) => void} look
 */

export {};
