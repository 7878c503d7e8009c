/** What view.py and reference.py send, and what the parts of the board share. */

/** @import {Attributes} from "/static/dom.js" */

/**
 * @typedef {object} Use How a card attacks or defends.
 * @property {string | null} role
 * @property {number | null} value
 * @property {number[]} reach Offsets along the line, negative to the left.
 * @property {number} actions
 * @property {number} cost
 */

/**
 * @typedef {object} Card
 * @property {string} [artwork]
 * @property {string} id
 * @property {string} name
 * @property {"character" | "item" | "spell"} kind
 * @property {number | null} side
 * @property {number} rank
 * @property {string} art
 * @property {Use} attack
 * @property {Use} defence
 * @property {string | null} power
 * @property {number} haste
 * @property {number} actions What it takes to play it.
 * @property {string[]} lines
 * @property {{lead: string, text: string}[]} paragraphs
 * @property {string} text
 * @property {boolean} stand_in
 * @property {string} note
 */

/**
 * @typedef {object} Reference
 * @property {Record<string, Card>} cards
 * @property {{hand: number, actions: number, closing_turns: number}} numbers
 * @property {number} actions_per_draw
 * @property {string[]} stand_ins The numbers that are stand-ins.
 */

/**
 * @typedef {object} Piece
 * @property {string} card
 * @property {number} seat
 * @property {number} attack
 * @property {number} defence
 * @property {number[]} own_reach
 * @property {number[]} reach With its weapons.
 * @property {string[]} gear
 * @property {string | null} stone
 * @property {number} tokens
 * @property {boolean} wraith
 * @property {boolean} shielded
 * @property {boolean} defenceless
 * @property {number} actions
 * @property {number | null} rests_until
 */

/**
 * @typedef {object} Strike
 * @property {string} target
 * @property {number} offset
 * @property {number} share
 * @property {string[]} arms
 * @property {number} strength
 * @property {number | null} defence
 * @property {string[]} guards
 * @property {number} guarded
 * @property {"kills" | "guardable" | "shatters" | "ties" | "short" | "gone"} outlook
 */

/**
 * @typedef {object} Attack
 * @property {string} attacker
 * @property {{actions: number, cards: number} | null} cost Null once it is confirmed.
 * @property {boolean} foiled
 * @property {Strike[]} strikes
 */

/**
 * @typedef {object} Side
 * @property {string} name
 * @property {number} score
 * @property {{count: number, cards: string[]}} hand
 * @property {string[]} kills
 * @property {string | null} curse
 */

/**
 * @typedef {object} View
 * @property {string} status
 * @property {number | null} seat
 * @property {{seat: number, kind: string} | null} asking
 * @property {number} turn
 * @property {number | null} mover
 * @property {number} actions
 * @property {number} last_turn
 * @property {boolean} closing
 * @property {Piece[]} line
 * @property {Side[]} sides
 * @property {number} draw_pile
 * @property {string[]} discards
 * @property {string | null} top_discard
 * @property {Attack | null} attack
 */

/**
 * A spot is something to click: a card's id, wherever it lies, or "end:left", "end:right",
 * "gap:" and the character to its left, a split's key, "pile:draw" or "pile:discards".
 *
 * @typedef {object} Context
 * @property {View} view
 * @property {Reference} reference
 * @property {string[]} picked The spots that have been clicked toward a move.
 * @property {(spot: string) => boolean} isLegal
 * @property {boolean} isUnarmed Whether the attack being built cannot be confirmed as it stands.
 * @property {(card: string) => boolean} canPlay Whether it has a use now, other than a redraw.
 * @property {(spot: string) => Attributes} control What makes a button stand for a spot.
 */

export {};
