/** The table of one game's ratings: the player's, the bots', and those of the best players. */

import { fetchAsPlayer } from "/static/api/player-key.js";
import { byId, h, render } from "/static/lib/dom.js";
import { ratingText } from "/static/pages/shared/rating-labels.js";

/** @import {Game, Standing} from "/static/api/generated.js" */

const HEADINGS = ["Player", "Rating", "Games", "Wins"];
const LEGEND =
  "The Normal bot is always 1500, where everybody begins. A rating with a question mark rests" +
  " on fewer than five games, and is not in this list for others.";

/**
 * @param {Game} game
 * @param {() => boolean} isChosen Whether the game is still the one in the menu.
 */
export async function showRatings(game, isChosen) {
  /** @type {Standing[]} */
  const standings = await fetchAsPlayer(`/api/ratings/${game.id}`);
  if (!isChosen()) return;
  const headings = HEADINGS.map((heading) => h("th", { scope: "col" }, heading));
  const table = h(
    "table.standings",
    { "aria-label": `Ratings in ${game.title}` },
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, standings.map(standingRow)),
  );
  render(byId("ratings"), table, h("small", {}, LEGEND));
}

/** @param {Standing} standing */
function standingRow(standing) {
  const { name, kind, games, wins } = standing;
  const label =
    kind === "you" ? (name ? [h("bdi", {}, name), " (you)"] : "You") : h("bdi", {}, name);
  const figures = [ratingText(standing), games, wins].map((figure) => h("td", {}, figure));
  return h("tr", { "data-kind": kind }, h("th", { scope: "row" }, label), figures);
}
