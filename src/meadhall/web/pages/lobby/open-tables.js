/** The lobby's list of the tables that their makers have opened to everybody. */

import { openSeatLink, tableLink } from "/static/api/links.js";
import { listOpenTables } from "/static/api/lobby.js";
import { savedTable } from "/static/api/saved-tables.js";
import { button, byId, h, render } from "/static/lib/dom.js";
import { counted } from "/static/lib/phrases.js";
import { duration, playerName } from "/static/pages/shared/player-labels.js";
import { ratingText } from "/static/pages/shared/rating-labels.js";

/** @import {Game, OpenTable} from "/static/api/generated.js" */

const PAGE_SIZE = 5;
const NONE = "None just now. To open one, give a seat to “Anybody on this server”.";

let limit = PAGE_SIZE;

/** @param {Game[]} games */
export async function showOpenTables(games) {
  const entries = await listOpenTables();
  const draw = () => {
    const showMore = () => {
      limit = entries.length;
      draw();
    };
    const rows = entries.slice(0, limit).map((entry) => tableRow(games, entry));
    render(
      byId("open-tables"),
      rows.length > 0 ? h("ul.tables", {}, rows) : h("p.muted", {}, NONE),
      entries.length > limit && button("Show more tables", showMore),
    );
  };
  draw();
  byId("open-count").textContent = String(entries.filter(hasRoom).length || "");
}

/** @param {OpenTable} entry */
function hasRoom({ table, open_seats }) {
  return open_seats.length > 0 && !isOwn(table.id);
}

/** @param {string} id */
function isOwn(id) {
  return savedTable(id)?.tokens.some(Boolean) ?? false;
}

/**
 * @param {Game[]} games
 * @param {OpenTable} entry
 */
function tableRow(games, entry) {
  const { table, open_seats, is_rated } = entry;
  const game = games.find(({ id }) => id === table.game);
  if (!game) return null;
  const room = open_seats.length > 0 && `${counted(open_seats.length, "seat")} open`;
  const facts = [room, pace(entry), is_rated ? "rated" : "unrated"].filter(Boolean).join(" · ");
  const link = h(
    "a",
    { href: hasRoom(entry) ? openSeatLink(table.id) : tableLink(table.id) },
    h("img", { src: `/games/${game.id}/emblem.svg`, alt: "", width: 44, height: 44 }),
    h("span", {}, h("b", {}, game.title), players(game, entry), h("small", {}, facts)),
    h(
      "em",
      { "data-yours": hasRoom(entry) },
      hasRoom(entry) ? "Join" : isOwn(table.id) ? "Yours" : "Watch",
    ),
  );
  return h("li", { "data-key": table.id }, link);
}

/**
 * Name who sits at a table, with its maker's rating.
 *
 * @param {Game} game
 * @param {OpenTable} entry
 */
function players(game, { table, maker_rating }) {
  const names = table.seats.flatMap(({ player, person }, seat) => {
    const rating = person === 0 && maker_rating ? ` (${ratingText(maker_rating)})` : "";
    return player === "invite" ? [] : playerName(game, table, seat) + rating;
  });
  return h("bdi", {}, [...new Set(names)].join(", "));
}

/** @param {OpenTable} entry */
function pace({ deadline, is_live }) {
  if (deadline) return `${duration(deadline.seconds)} a move`;
  return is_live ? "live" : "over days";
}
