/** What the parts of the board share. What the server sends is in generated.d.ts. */

/**
 * @import {Attributes} from "/static/lib/dom.js"
 * @import {Reference, View} from "./generated.js"
 */

/**
 * A spot is something to click: a card's id, wherever it lies, or "end:left", "end:right",
 * "gap:" and the character to its left, a split's key, "pile:draw" or "pile:discards".
 *
 * @typedef {object} Context
 * @property {View} view
 * @property {import("/static/board/types.js").Option[]} options Those of the viewer's prompt.
 * @property {(spot: string) => import("./parts/outcomes.js").Outcome | undefined} outcome
 *   What a click there would do.
 * @property {(key: string) => void} choose
 * @property {boolean} isPhone Whether the table is laid out for a phone.
 * @property {Reference} reference
 * @property {string[]} picked The spots that have been clicked toward a move.
 * @property {(spot: string) => boolean} isLegal
 * @property {boolean} isUnarmed Whether the attack being built cannot be confirmed as it stands.
 * @property {(card: string) => boolean} canPlay Whether it has a use now, other than a redraw.
 * @property {(spot: string) => Attributes} control What makes a button stand for a spot.
 */

export {};
