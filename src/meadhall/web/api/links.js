/**
 * Builds and parses the URLs of a table. Secrets go in the fragment, which a browser never sends.
 */

/**
 * @typedef {object} Invitation
 * @property {string | null} secret Null for an open seat at a listed table, which needs none.
 */

/**
 * @typedef {object} ReplayPosition A place in a replay.
 * @property {number} [step] How many events have happened, as `seat` saw them.
 * @property {string} [seat] A seat's number, "spectator" or "all".
 * @property {number} [turn] How many turns have begun, for somebody who cannot use `seat`.
 * @property {boolean} [analysis] Whether it opens on the analysis.
 */

/** The page that shows a record of an unfinished game. */
export const EXCERPT_PAGE = "/tables/record";

/** @param {string} id */
export function tableLink(id) {
  return `${location.origin}/tables/${encodeURIComponent(id)}`;
}

/**
 * @param {string} id
 * @param {string} secret
 */
export function invitationLink(id, secret) {
  return `${tableLink(id)}#join=${secret}`;
}

/**
 * The link that offers an open seat at a listed table.
 *
 * @param {string} id
 */
export function openSeatLink(id) {
  return `${tableLink(id)}#sit`;
}

/**
 * The invitation in the page's URL, if there is one.
 *
 * @returns {Invitation | null}
 */
export function invitationInAddress() {
  const found = location.hash.match(/^#(?:join=([\w-]+)|sit$)/);
  return found && { secret: found[1] ?? null };
}

/**
 * @param {string} id
 * @param {ReplayPosition} [position]
 */
export function replayLink(id, { step, seat, turn, analysis } = {}) {
  const query = new URLSearchParams({ replay: String(step ?? "") });
  if (seat !== undefined) query.set("seat", seat);
  if (turn !== undefined) query.set("turn", String(turn));
  if (analysis) query.set("analysis", "");
  return `${tableLink(id)}?${query}`;
}

/**
 * The replay position in the page's URL, or null if it is not a replay's.
 *
 * @returns {ReplayPosition | null}
 */
export function replayPositionInAddress() {
  const query = new URLSearchParams(location.search);
  if (!query.has("replay")) return null;
  const [step, turn] = ["replay", "turn"].map(
    (name) => Number.parseInt(query.get(name) ?? "", 10) || undefined,
  );
  return { step, turn, seat: query.get("seat") ?? undefined, analysis: query.has("analysis") };
}
