/** Tells the viewer's own news from what happens among the others. */

/**
 * @import {GameEvent} from "../generated.js"
 * @import {Entry} from "./history.js"
 */

/** Everybody is told of these, and of the kinds that name their parties. */
const PUBLIC = [
  "outcome",
  "blockade",
  "eliminate",
  "land",
  "capture",
  "revert",
  "declare",
  "act-of-war",
];
const TREATY_KINDS = ["sign", "expire"];
/** What is worth reading before the next offers and orders. */
const NEWS = [
  ...["outcome", "capture", "revert", "revolt", "eliminate", "declare", "act-of-war", "breach"],
  ...["ledger", "sign", "expire", "lapse", "reply", "gift", "share", "correction", "intercept"],
];

/**
 * Whether an event concerns a seat.
 *
 * @param {Entry | GameEvent} event
 * @param {number | null} seat
 * @param {(Entry | GameEvent)[]} earlier Its round's events up to it, or more.
 */
export function concerns(event, seat, earlier) {
  const { kind, data } = event;
  if (seat === null) return false;
  if (event.seat === seat) return true;
  if ("parties" in data && data.parties) return data.parties.includes(seat);
  if ("topic" in data) return data.topic !== "land";
  if (["battle", "volley", "board", "outcome"].includes(kind))
    return isFighting(event, seat, earlier);
  // Older logs do not name an agreement's parties.
  return !PUBLIC.includes(kind) && !TREATY_KINDS.includes(kind);
}

/**
 * Whether the seat is on a side of the battle that an event belongs to.
 *
 * @param {Entry | GameEvent} event
 * @param {number} seat
 * @param {(Entry | GameEvent)[]} events
 */
function isFighting(event, seat, events) {
  const end = events.lastIndexOf(event);
  const before = end < 0 ? events : events.slice(0, end + 1);
  const start = before.findLast(
    (each) => each.kind === "battle" || (each.kind === "outcome" && each !== before.at(-1)),
  );
  if (start?.kind !== "battle") return false;
  return !("start" in start.data) || !!start.data.start?.sides.flat().includes(seat);
}

/**
 * The seat's news among a round's events, without what it did itself in Diplomacy.
 *
 * @param {Entry[]} events
 * @param {number | null} seat
 */
export function ownNews(events, seat) {
  return events.filter((event) => {
    const isOwnAct = event.seat === seat && ["reply", "gift", "share"].includes(event.kind);
    return NEWS.includes(event.kind) && !isOwnAct && concerns(event, seat, events);
  });
}

/**
 * Whether an event only says that bots have signed an agreement, or that theirs has run out.
 *
 * @param {GameEvent} event
 * @param {(seat: number) => boolean} isPerson
 */
export function isAmongBots({ kind, data }, isPerson) {
  return TREATY_KINDS.includes(kind) && "parties" in data && !data.parties?.some(isPerson);
}
