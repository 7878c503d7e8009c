/** The shapes of a Nordic Glory view and of its reference. Slots are named by their owner. */

/**
 * @typedef {object} View
 * @property {string} status
 * @property {number | null} seat
 * @property {number} turn
 * @property {string} phase
 * @property {number | null} first
 * @property {Asking | null} asking
 * @property {{face: number, rune: string} | null} rune
 * @property {number | null} last_face
 * @property {{winner: number | null, margin: number} | null} battle
 * @property {Side[]} sides
 */

/**
 * @typedef {object} Asking The public side of the open prompt.
 * @property {number} seat
 * @property {string} kind
 * @property {string | null} card The card whose effect is asking.
 * @property {string} [target]
 * @property {string[]} [picked]
 * @property {"hand" | "valhalla" | "looking"} [zone]
 */

/**
 * @typedef {object} Side
 * @property {string} name
 * @property {{card: string, defense: number, full: number, elements: Record<string, number>}} jarl
 * @property {(Piece | null)[]} grid
 * @property {{shields: Pile, rituals: Pile}} hand
 * @property {Pile} looking
 * @property {Pile} valhalla
 * @property {Pile} discard
 * @property {Deck} shield_deck
 * @property {Deck} ritual_deck
 * @property {number[]} dice
 * @property {number} dice_due
 * @property {Effect[]} effects
 * @property {Sheet} sheet
 */

/**
 * @typedef {object} Piece A shield or troll on the battlefield, with its current numbers.
 * @property {number | string} id
 * @property {string} slot
 * @property {string} card
 * @property {boolean} troll
 * @property {number} attack
 * @property {number} defense
 * @property {number} full
 * @property {number} damage
 * @property {number} dr
 * @property {number | null} cap
 * @property {string[]} elements
 * @property {string | null} enhancement
 * @property {boolean} pinned
 * @property {boolean} caged
 * @property {boolean} fresh
 * @property {boolean} rune_live
 * @property {{card: string, seat: number} | null} attachment
 * @property {Effect[]} effects
 */

/**
 * @typedef {{count: number, cards: string[]}} Pile Only the cards that the viewer knows are named.
 * @typedef {{count: number, top: (string | null)[], bottom: (string | null)[]}} Deck
 * @typedef {{card: string | null, text: string}} Effect
 * @typedef {{total: number, items: Item[]}} Sheet
 * @typedef {{winner: number | null, margin: number, sheets: Sheet[], dice: number[][]}} Battle
 */

/**
 * @typedef {object} Item
 * @property {number} number
 * @property {string} name
 * @property {number} value
 * @property {boolean} compared
 * @property {boolean} stand_in
 * @property {{text: string, value: number, slots: string[]}[]} lines
 */

/**
 * @typedef {object} Reference
 * @property {string[]} gems
 * @property {string[]} symbols
 * @property {boolean} names_stand_in
 * @property {number} slider
 * @property {{id: string, face: number | null, text: string}[]} runes
 * @property {{id: string, text: string}[]} enhancements
 * @property {Record<string, Card>} cards
 */

/**
 * @typedef {{id: string, name: string, text: string, stand_in: boolean, note: string, artwork?: string}} Named
 * @typedef {Named & {kind: "ritual", symbol: string | null, attachment: boolean}} Ritual
 * @typedef {Named & {kind: "troll", attack: number, element: string}} Troll
 * @typedef {Named & {kind: "element", element: string}} ElementCard
 * @typedef {Named & {kind: "jarl", defense: number, abilities: string[]}} Jarl
 * @typedef {Named & ShieldFace} Shield
 * @typedef {Shield | Ritual | Troll | ElementCard | Jarl} Card
 */

/**
 * @typedef {object} ShieldFace
 * @property {"shield"} kind
 * @property {number} attack
 * @property {number} defense
 * @property {string} element
 * @property {string[]} sub_elements
 * @property {string} attack_gem
 * @property {string} defense_gem
 * @property {string} rune
 * @property {string | null} enhancement
 * @property {string} symbol
 */

/**
 * @typedef {object} Context What each part of the board draws from.
 * @property {View} view
 * @property {Reference} reference
 * @property {number} near The seat at the bottom of the screen.
 * @property {(spot: string) => import("/static/dom.js").Attributes} control
 *   The attributes that make a button stand for a spot: its marks and its click.
 * @property {(spot: string) => string | undefined} outcome What a click there would deal.
 */

export {};
