/** Words for ratings, and for what a finished game did to one. */

import { fetchAsPlayer } from "/static/api/player-key.js";
import { syncPlayer } from "/static/api/player-sync.js";
import { h } from "/static/lib/dom.js";
import { ReadableError } from "/static/lib/errors.js";
import { signed } from "/static/lib/phrases.js";

/** @import {HistoryPage, PastGame, ShownRating} from "/static/api/generated.js" */

/**
 * A rating, with a question mark while it rests on few games.
 *
 * @param {ShownRating} rating
 */
export function ratingText({ rating, is_provisional }) {
  return `${rating}${is_provisional ? "?" : ""}`;
}

/** @param {PastGame} game */
export function ratingOutcome({ rating_before, rating_after, unrated }) {
  if (rating_before === null || rating_after === null) return `Unrated, because ${unrated}.`;
  return `Your rating became ${rating_after} (${signed(rating_after - rating_before)}).`;
}

/**
 * A line that fills itself with what a finished game did to the player's rating, if they played it.
 *
 * @param {string} table
 */
export function ratingLine(table) {
  const line = h("p.muted.rating-line", {}, "\u00a0");
  /** @param {HistoryPage} page */
  const fill = ({ games: [game] }) => game && line.replaceChildren(ratingOutcome(game));
  syncPlayer()
    .then(() => fetchAsPlayer(`/api/player/history?table=${table}`))
    .then(fill, (error) => {
      if (!(error instanceof ReadableError)) throw error;
    });
  return line;
}
