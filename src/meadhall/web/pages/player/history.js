/** The list of the player's finished games of one kind. */

import { replayLink } from "/static/api/links.js";
import { fetchAsPlayer } from "/static/api/player-key.js";
import { button, byId, h, render } from "/static/lib/dom.js";
import { showFailure } from "/static/lib/notice.js";
import { playerName } from "/static/pages/shared/player-labels.js";
import { ratingOutcome } from "/static/pages/shared/rating-labels.js";

/** @import {Game, HistoryPage, PastGame} from "/static/api/generated.js" */

const OUTCOMES = { won: "Won", drawn: "Drawn", lost: "Lost", left: "Left" };
const DATE_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

/**
 * Fetch a page of the history, and show it after the games that are shown already.
 *
 * @param {Game} game
 * @param {() => boolean} isChosen Whether the game is still the one in the menu.
 * @param {PastGame[]} [shown]
 */
export async function showHistory(game, isChosen, shown = [], start = 0) {
  /** @type {HistoryPage} */
  const { games, next } = await fetchAsPlayer(`/api/player/history?game=${game.id}&start=${start}`);
  if (!isChosen()) return;
  const all = [...shown, ...games];
  const rows = all.map((past) => gameRow(game, past));
  render(
    byId("history"),
    rows.length > 0
      ? h("ul.tables", {}, rows)
      : h("p.muted", {}, `You have finished no game of ${game.title} yet.`),
    next !== null &&
      button("Show earlier games", () => showHistory(game, isChosen, all, next).catch(showFailure)),
  );
}

/**
 * @param {Game} game
 * @param {PastGame} past
 */
function gameRow(game, past) {
  const { table, seat, played, outcome } = past;
  const others = table.seats.flatMap((_, each) =>
    each === seat ? [] : playerName(game, table, each),
  );
  const summary = h(
    "span",
    {},
    h("b", {}, "With ", h("bdi", {}, [...new Set(others)].join(", "))),
    ratingOutcome(past),
    h("small", {}, `${DATE_FORMAT.format(1000 * played)} · as ${table.seats[seat].name}`),
  );
  const verdict = h("em", { "data-outcome-of": outcome }, OUTCOMES[outcome]);
  return h(
    "li",
    { "data-key": table.id },
    h("a", { href: replayLink(table.id) }, summary, verdict),
  );
}
