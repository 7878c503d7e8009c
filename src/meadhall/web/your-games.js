/** The lobby's list of the tables at which this browser holds a seat. */

import { ApiError, SeatApi } from "./api.js";
import { openDialog } from "./dialog.js";
import { button, byId, h, render } from "./dom.js";
import { playerName, verdict } from "./players.js";
import { forgetTable, savedTables } from "./saved.js";

/**
 * @import {SavedTable} from "./saved.js"
 * @import {Game, Table} from "./types.js"
 */

const PAGE = 8;
const STARTED = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {Game[]} games
 * @param {number} [limit] Each table listed costs a request.
 */
export async function showYourGames(games, limit = PAGE) {
  const saved = savedTables();
  const refresh = () => showYourGames(games, limit);
  const rows = await Promise.all(saved.slice(0, limit).map((each) => row(games, each, refresh)));
  render(
    byId("your-games"),
    rows.length > 0
      ? h("ul.tables", {}, rows)
      : h("p.muted", {}, "None yet. Every move is saved, so you can leave a game and return."),
    saved.length > limit && button("Show older games", () => showYourGames(games, limit + PAGE)),
  );
}

/**
 * @param {Game[]} games
 * @param {SavedTable} saved
 * @param {() => void} refresh
 */
async function row(games, { id, tokens, started }, refresh) {
  const when = STARTED.format(started);
  const forget = () => {
    forgetTable(id);
    refresh();
  };
  const remove = button("×", () => confirmRemoval(forget), {
    "aria-label": `Remove the game of ${when}`,
    "data-quiet": true,
  });
  const held = tokens.filter((token) => token !== null);
  const summary = await new SeatApi(id, held.length === 1 ? held[0] : null).table().then(
    (table) => link(games, table, when),
    (error) => {
      if (!(error instanceof ApiError)) throw error;
      return h("span.muted", {}, error.message, h("small", {}, when));
    },
  );
  return h("li", { "data-key": id }, summary, remove);
}

/**
 * @param {Game[]} games
 * @param {Table} table
 * @param {string} when
 */
function link(games, table, when) {
  const game = games.find(({ id }) => id === table.game);
  const others = table.seats.flatMap((_, seat) =>
    game && seat !== table.seat ? playerName(game, table, seat) : [],
  );
  return h(
    "a",
    { href: `/tables/${table.id}`, "data-over": table.over },
    h("img", { src: `/games/${table.game}/emblem.svg`, alt: "", width: 44, height: 44 }),
    h(
      "span",
      {},
      h("b", {}, game?.title ?? table.game),
      table.result ? verdict(table, table.result.scores) : table.view.status,
      h("small", {}, `${[...new Set(others)].join(", ")} · ${when}`),
    ),
    h("em", {}, table.over ? "View" : "Resume"),
  );
}

/** @param {() => void} forget */
function confirmRemoval(forget) {
  openDialog({
    title: "Remove this game?",
    body: h("p", {}, "This browser will give up its seat, and cannot take it again."),
    actions: [{ label: "Remove", run: forget }],
    dismiss: "Keep it",
  });
}
