/** What the parts of the board share. What the server sends is in generated.d.ts. */

/** @import {GameEvent, Reference, View} from "./generated.js" */

/**
 * @typedef {object} Context What each part of the board draws from.
 * @property {View} view
 * @property {Reference} reference
 * @property {import("/static/board/types.js").Option[]} options Those of the viewer's prompt.
 * @property {GameEvent[]} log
 * @property {number} near The seat at the bottom of the screen.
 * @property {(spot: string) => import("/static/lib/dom.js").Attributes} control
 *   The attributes that make a button stand for a spot: its marks and its click.
 * @property {(spot: string) => Outcome | undefined} outcome
 *   What a click there would do.
 * @property {string | null} picked The spot that has been picked up.
 * @property {(key: string) => void} choose
 * @property {boolean} isPhone Whether the table is laid out for a phone.
 */

/**
 * @typedef {object} Outcome What a choice would do.
 * @property {string} text In sentences.
 * @property {string} tag In a word or two, or empty if nothing would change.
 * @property {"gain" | "loss" | "hit"} tone
 * @property {string[]} spots The shields that would be hit, healed or removed.
 * @property {number} [pawn] Where the slider's pawn would stand.
 */

export {};
