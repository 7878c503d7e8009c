/** The types that the parts of the board share. What the server sends is in generated.d.ts. */

/**
 * @import {Host, Prompt} from "/static/board/types.js"
 * @import {GameEvent, Reference, View} from "./generated.js"
 */

/**
 * @typedef {object} Focus What the viewer is looking at. The server knows nothing of it.
 * @property {string | null} place
 * @property {string | null} origin The place that was open before, if this one was clicked next.
 * @property {number | null} power
 * @property {Partial<Record<"armies" | "ships", number[]>>} groups The units counted out there.
 * @property {boolean} isBuilding Whether the last click there built something. A click on another
 *   of the viewer's territories then opens it, and is no march.
 * @property {boolean} isVoyage Whether the coasts that its armies could land on are offered.
 * @property {import("./parts/deal.js").Deal | null} deal The proposal in the open form.
 * @property {string} tab
 * @property {boolean} isPageOpen On a phone, whether that tab's page is up over the map.
 * @property {boolean} yields Whether the map shows yields in place of armies.
 */

/**
 * @typedef {object} Context
 * @property {View} view
 * @property {Prompt | null} prompt
 * @property {GameEvent[]} log
 * @property {Reference} reference
 * @property {Host<Reference>} host
 * @property {import("/static/board/selector.js").OptionSelector} selector
 * @property {Focus} focus
 * @property {(change: Partial<Focus>) => void} setFocus
 * @property {() => void} putDown Close the open place, without a redraw.
 * @property {boolean} isPhone
 */

export {};
