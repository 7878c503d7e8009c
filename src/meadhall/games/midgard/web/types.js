/** The shapes that view.py and reference.py send, and what the board's parts share. */

/**
 * @import {Attributes} from "/static/dom.js"
 * @import {GameEvent, Host, Prompt} from "/static/types.js"
 * @import {Picks} from "./picks.js"
 */

/** @typedef {Record<string, number>} Goods */

/**
 * @typedef {object} View
 * @property {number | null} seat
 * @property {Asking | null} asking
 * @property {string} status
 * @property {number} round
 * @property {number} rounds
 * @property {string} phase
 * @property {number | null} marker
 * @property {Player[]} players
 * @property {Site[]} locations
 * @property {Post[]} posts
 * @property {Goods} crafted
 * @property {Goods} supply
 * @property {(string | null)[]} rune_spaces
 * @property {string | null} merchant
 * @property {number} merchant_price What the viewer would pay.
 * @property {number} worker_price
 * @property {string[]} ships_on_sale
 * @property {Record<string, number>} decks
 * @property {{enemies: string[], journeys: string[], merchants: string[]}} discards
 * @property {string[]} offer
 * @property {string[]} put_back
 * @property {Order | null} order
 * @property {string | null} voyage
 * @property {Fight | null} fight
 */

/**
 * @typedef {object} Asking The rest is there for the kinds of prompt that need it.
 * @property {number} seat
 * @property {string} kind
 * @property {string} location
 * @property {Goods} offered
 */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {string | null} leader
 * @property {Goods} goods
 * @property {number} workers
 * @property {number} idle
 * @property {string | null} ship
 * @property {{card: string, spent: boolean}[]} runes
 * @property {number} destiny_count
 * @property {{card: string, have: number | null, glory: number | null, shown: boolean}[]} destinies
 * @property {string[] | null} defeated
 * @property {boolean} sealed
 * @property {Record<string, number | null> | null} sheet
 */

/**
 * @typedef {object} Site A location as it stands.
 * @property {string} id
 * @property {number[]} workers
 * @property {string | null} summary
 * @property {{reason: string, rule: string, brief: string} | null} closed
 */

/**
 * @typedef {object} Post Where an enemy stands and a crew is sent.
 * @property {string} id
 * @property {string | null} enemy
 * @property {number} coins
 * @property {number | null} seat
 * @property {string | null} ship
 * @property {Goods} crew
 * @property {{card: string | null, face_up: boolean, peeked_by: number[]} | null} journey
 */

/**
 * @typedef {{confirmed: boolean, left: Goods, hunts: boolean, posts: Outlook[]}} Order
 * @typedef {object} Outlook
 * @property {string} id
 * @property {Goods} crew
 * @property {number | null} room
 * @property {number} unfed
 * @property {number} banned
 * @property {number} chance
 */

/**
 * @typedef {{kind: string, face: string | null, picked: boolean}} Die
 * @typedef {object} Fight A hunt has neither post nor enemy.
 * @property {number} seat
 * @property {string | null} post
 * @property {string | null} enemy
 * @property {number} damage
 * @property {boolean} struck
 * @property {{damage: number, shields: number, losses: number} | null} showing
 * @property {Die[]} dice
 */

/**
 * @typedef {object} Reference
 * @property {Record<string, number>} numbers
 * @property {string[]} stand_ins
 * @property {number[]} warriors_fed
 * @property {number[]} blame_penalties
 * @property {Record<string, {damage: number, shields: number}>} faces
 * @property {Record<string, {count: number, faces: string[], stand_in: boolean}>} dice
 * @property {Record<string, Location>} locations
 * @property {Record<string, Card>} cards
 */

/**
 * @typedef {{pay: Goods, gain: Goods}} Trade
 * @typedef {object} Location
 * @property {string} id
 * @property {string} name
 * @property {string} kind
 * @property {string | null} good
 * @property {Trade[]} trades
 * @property {boolean} stand_in
 * @property {string} text
 */

/**
 * @typedef {object} Card After `stand_in`, a card has only the fields of its kind.
 * @property {string} [artwork]
 * @property {string} id
 * @property {string} kind
 * @property {string} name
 * @property {string} text
 * @property {boolean} stand_in
 * @property {number} attack
 * @property {number} defense
 * @property {number} glory
 * @property {Goods} [reward]
 * @property {string[]} [bans]
 * @property {string} [colour]
 * @property {number} food
 * @property {number} warriors
 * @property {number} items
 * @property {number} capacity
 * @property {Goods} cost
 * @property {Goods} goods
 * @property {string} effect
 * @property {string} power
 * @property {string} most
 * @property {number} sole
 * @property {number} shared
 */

/**
 * @typedef {object} Context
 * @property {View} view
 * @property {Reference} reference
 * @property {Prompt | null} prompt
 * @property {GameEvent[]} log
 * @property {Host<Reference>} host
 * @property {Picks} picks
 * @property {import("/static/selector.js").OptionSelector} selector
 * @property {(key: string) => boolean} allows
 * @property {(key: string) => Attributes} offer Those of a button that sends the key.
 * @property {(about: string, key: string) => void} confirm Enlarge a card, and offer the key there.
 */

export {};
