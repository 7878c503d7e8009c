/** What the parts of the board share. What the server sends is in generated.d.ts. */

/**
 * @import {Attributes} from "/static/lib/dom.js"
 * @import {Host, Prompt} from "/static/board/types.js"
 * @import {GameEvent, Reference, View} from "./generated.js"
 * @import {Picks} from "./parts/picks.js"
 */

/**
 * @typedef {object} Context
 * @property {View} view
 * @property {Reference} reference
 * @property {Prompt | null} prompt
 * @property {GameEvent[]} log
 * @property {Host<Reference>} host
 * @property {Picks} picks
 * @property {import("/static/board/selector.js").OptionSelector} selector
 * @property {(key: string) => boolean} allows
 * @property {(key: string) => Attributes} offer Those of a button that sends the key.
 * @property {(about: string, key: string) => void} confirm Enlarge a card, and offer the key there.
 */

export {};
