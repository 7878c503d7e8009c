/** The types that the parts of the board share. What the server sends is in generated.d.ts. */

/**
 * @import {Attributes} from "/static/lib/dom.js"
 * @import {Host, Option, Prompt} from "/static/board/types.js"
 * @import {GameEvent, Reference, View} from "./generated.js"
 * @import {Sending} from "./parts/sending.js"
 * @import {Picks} from "./parts/picks.js"
 */

/**
 * @typedef {object} Context
 * @property {View} view With people's names for the players'.
 * @property {Reference} reference
 * @property {Prompt | null} prompt
 * @property {GameEvent[]} log
 * @property {Host<Reference>} host
 * @property {boolean} isCompact Whether to draw for a phone or a tablet.
 * @property {Picks} picks
 * @property {Sending} sending
 * @property {{isHeld: boolean}} worker Whether one has been picked up, to be dragged.
 * @property {(seat: number) => string} seatKey What options call a seat.
 * @property {import("/static/board/selector.js").OptionSelector} selector
 * @property {(verb: string, args?: Option["args"]) => boolean} allows Whether an option is legal.
 * @property {(verb: string, args?: Option["args"]) => void} choose Pick an option.
 * @property {(verb: string, args?: Option["args"]) => Attributes} optionAttributes The attributes
 *   of a button that picks an option.
 * @property {(about: string, verb: string, args: Option["args"]) => void} confirm Enlarge a card,
 *   and offer an option there.
 */

export {};
