/** Queries on the log: the events of each round, and where its battles were. */

/**
 * @import {GameEvent} from "../generated.js"
 * @import {Context} from "../types.js"
 * @typedef {Omit<GameEvent, "kind"> & {kind: string}} Entry An event, or a note under its topic.
 */

export const IN_BATTLE = ["battle", "volley", "board", "outcome", "capture"];
export const RESOURCES = ["income", "intercept", "delivery", "feed", "resources"];
/** The kinds of event under each heading, after the battles. */
export const TOPICS = {
  Stability: ["stability", "ledger", "revolt", "eliminate"],
  "Wars and breaches": ["declare", "act-of-war", "breach", "blockade"],
  "Your forces": ["forces"],
  Land: ["capture", "revert", "land"],
  "Your orders": ["points", "order"],
  Resources: RESOURCES,
  Diplomacy: ["sign", "reply", "lapse", "expire", "gift", "share", "correction"],
};
const REPORTED = new Set([...IN_BATTLE, ...Object.values(TOPICS).flat()]);

/**
 * The events worth reporting, by round.
 *
 * @param {Pick<Context, "log" | "view">} context
 */
export function eventsByRound(context) {
  const rounds = roundsByContext.get(context) ?? sortIntoRounds(context);
  roundsByContext.set(context, rounds);
  return rounds;
}

/** @type {WeakMap<object, Map<number, Entry[]>>} Several parts of one drawing ask for them. */
const roundsByContext = new WeakMap();

/** @param {Pick<Context, "log" | "view">} context */
function sortIntoRounds({ log, view }) {
  /** @type {Entry[]} */
  let events = [];
  // The log of a resumed game may begin in the middle of a round.
  const first = log.find((event) => event.kind === "turn");
  const rounds = new Map([[first ? first.data.round - 1 : view.round, events]]);
  for (const event of log) {
    if (event.kind === "turn") {
      events = [];
      rounds.set(event.data.round, events);
    } else {
      // A line that only explains is filed by its topic.
      const topic = event.kind === "note" ? event.data.topic : event.kind;
      const kind = event.kind === "offer" && event.data.reply ? "reply" : topic;
      if (REPORTED.has(kind)) events.push({ ...event, kind });
    }
  }
  return rounds;
}

/** @param {Entry} entry */
export function placeOf({ data }) {
  return ("place" in data && data.place) || "";
}

/** @param {Entry[]} events */
export function battlefields(events) {
  const fought = events.filter(({ kind }) => kind === "battle" || kind === "outcome");
  return [...new Set(fought.map(placeOf))];
}

/** @param {Context} context */
export const lastRound = (context) => eventsByRound(context).get(context.view.round - 1) ?? [];

/** @param {Context} context */
export const latestBattles = (context) => battlefields(lastRound(context));
