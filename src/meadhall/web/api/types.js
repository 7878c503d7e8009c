/** Types derived from the server's, which are in generated.d.ts. */

/** @import * as api from "./generated.js" */

/**
 * @typedef {api.EventWithView & {view: api.AnyView}} Frame An event, with the view that follows it.
 * @typedef {api.ReplayFrame & Frame} ReplayFrame
 * @typedef {api.Update} Update
 * @typedef {(view: any, event: any, latest: any) => any} Advance The view to draw after an event.
 * @typedef {api.ChatMessage["to"]} Channel The seats that may read it, in order. Null is everybody.
 * @typedef {api.MotionRequest["kind"]} Motion
 * @typedef {Record<string, api.Game["options"][number]["default"]>} RuleOptions
 * @typedef {Pick<api.Summary, keyof api.Summary & keyof api.WholeTable>} TableOutline
 * @typedef {Omit<api.WholeTable, "type" | "log" | "chat">} TableState
 */

export {};
