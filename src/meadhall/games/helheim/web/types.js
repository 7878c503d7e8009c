/** The types that the parts of the board share. What the server sends is in generated.d.ts. */

/**
 * @import {Host, Prompt} from "/static/board/types.js"
 * @import {Amounts, GameEvent, Reference, View} from "./generated.js"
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
 * @property {Deal | null} deal The proposal in the open form.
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

/**
 * @typedef {object} Deal A proposal, as the deal form holds it.
 * @property {string} terms
 * @property {string | null} partner A nation's id.
 * @property {Amounts} give
 * @property {Amounts} take
 * @property {number} gold A tribute's.
 * @property {string | null} route Null for the best that is open.
 * @property {(string | null)[]} zones The two ends of a sea route, the viewer's first.
 * @property {number | null} rounds Null for the longest.
 * @property {string} broker A nation's id, or "none".
 * @property {{verb: string, number: number} | null} replaces The offer that it answers or changes.
 * @property {number} madeBefore How many proposals the viewer had made when the form was opened.
 */

/** @typedef {"act-of-war" | "breach" | null} Risk The kind of warning that a verb can have. */

/**
 * @typedef {object} Gesture What a click on a place would do.
 * @property {string} label
 * @property {string} warning
 * @property {Risk} risk
 * @property {() => void} run
 * @property {string} [outcome] What it would do, where the label does not say it all.
 * @property {number} [points] The AP that it costs.
 * @property {string[]} [course] The zones that a voyage passes.
 * @property {boolean} [isExpected] Whether its warning tells the viewer nothing new.
 * @property {boolean} [hidesGlow]
 */

export {};
