/** The lobby's list of the tables at which this browser holds a seat. */

import { ApiError } from "/static/api/client.js";
import { tableLink } from "/static/api/links.js";
import { summariseTables } from "/static/api/lobby.js";
import { forgetTable, savedTable, savedTables } from "/static/api/saved-tables.js";
import { SeatApi } from "/static/api/seat-api.js";
import { timeLeft } from "/static/api/server-clock.js";
import { SeatNames } from "/static/board/names.js";
import { openForm } from "/static/lib/dialog.js";
import { button, byId, h, render } from "/static/lib/dom.js";
import { hasRemotePlayers, playerName, resultHeading } from "/static/pages/shared/player-labels.js";
import { unreadBadge, unreadCount } from "/static/pages/shared/unread.js";

/**
 * @import {Game, Summary, Unreadable} from "/static/api/generated.js"
 * @import {SavedTable} from "/static/api/saved-tables.js"
 * @typedef {{saved: SavedTable, table: Summary | Unreadable}} Entry
 */

const PAGE_SIZE = 6;
const MAX_TABLES_PER_REQUEST = 100;
const DATE_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

let limit = PAGE_SIZE;

/** @param {Game[]} games */
export async function showYourGames(games) {
  const entries = (await fetchEntries()).sort((a, b) => urgency(b) - urgency(a));
  const refresh = () => showYourGames(games);
  const showMore = () => {
    limit += 2 * PAGE_SIZE;
    refresh();
  };
  const rows = entries.slice(0, limit).map((entry) => tableRow(games, entry, refresh));
  render(
    byId("your-games"),
    rows.length > 0
      ? h("ul.tables", {}, rows)
      : h("p.muted", {}, "None yet. Every move is saved, so you can leave a game and return."),
    entries.length > limit && button("Show more games", showMore),
  );
  const waiting = entries.filter(({ table }) => "your_move" in table && table.your_move).length;
  byId("move-count").textContent = String(waiting || "");
  document.title = waiting > 0 ? `(${waiting}) Meadhall` : "Meadhall";
}

/**
 * Fetch a summary of each saved table. With several seats here, the most urgent one's is used,
 * since others may have been lost.
 *
 * @returns {Promise<Entry[]>}
 */
async function fetchEntries() {
  const seats = savedTables().flatMap((saved) => {
    const tokens = saved.tokens.filter(Boolean);
    return (tokens.length > 0 ? tokens : [null]).map((token) => ({ saved, token }));
  });
  /** @type {Map<string, Entry>} */
  const entries = new Map();
  for (let start = 0; start < seats.length; start += MAX_TABLES_PER_REQUEST) {
    const batch = seats.slice(start, start + MAX_TABLES_PER_REQUEST);
    const tables = await summariseTables(
      batch.map(({ saved, token }) => ({ id: saved.id, token })),
    );
    batch.forEach(({ saved }, index) => {
      const [entry, best] = [{ saved, table: tables[index] }, entries.get(saved.id)];
      if (!best || urgency(entry) > urgency(best)) entries.set(saved.id, entry);
    });
  }
  return [...entries.values()];
}

/**
 * The sort rank of a table: the viewer's move first, then in play, finished and unreadable.
 *
 * @param {Entry} entry
 */
function urgency({ table }) {
  if ("error" in table) return 0;
  return table.your_move ? 3 : table.over ? 1 : 2;
}

/**
 * @param {Game[]} games
 * @param {Entry} entry
 * @param {() => void} refresh
 */
function tableRow(games, entry, refresh) {
  const { saved, table } = entry;
  const when = DATE_FORMAT.format(saved.started);
  const remove = button("×", () => confirmRemoval(entry, refresh), {
    "aria-label": `Remove the game of ${when}`,
    "data-quiet": true,
  });
  const summary =
    "error" in table ? unreadableTable(table, when) : tableSummary(games, table, when);
  return h("li", { "data-key": saved.id }, summary, remove);
}

/**
 * @param {Unreadable} table
 * @param {string} when
 */
function unreadableTable({ id, error, detail }, when) {
  const started = h("small", {}, when);
  if (error !== 403) return h("span.muted", {}, detail, started);
  const caption = h("span.muted", {}, "Your seat has changed hands.", started);
  return h("a", { href: tableLink(id) }, caption, h("em", {}, "Watch"));
}

/**
 * @param {Game[]} games
 * @param {Summary} table
 * @param {string} when
 */
function tableSummary(games, table, when) {
  const game = games.find(({ id }) => id === table.game);
  const others = table.seats.flatMap((_, seat) =>
    game && seat !== table.seat ? playerName(game, table, seat) : [],
  );
  const due = table.seat === null ? null : table.seats[table.seat].due;
  const names = new SeatNames(null, table.seats);
  return h(
    "a",
    { href: tableLink(table.id), "data-over": table.over },
    h("img", { src: `/games/${table.game}/emblem.svg`, alt: "", width: 44, height: 44 }),
    h(
      "span",
      {},
      h("b", {}, game?.title ?? table.game, unreadBadge(unreadCount(table))),
      table.result
        ? `${resultHeading(table, table.result.scores)}. ${names.inText(table.result.reason)}`
        : names.inText(table.status),
      h("small", {}, h("bdi", {}, [...new Set(others)].join(", ")), ` · ${when}`),
    ),
    h(
      "em",
      { "data-yours": table.your_move },
      statusLabel(table),
      due && h("span", {}, timeLeft(due)),
    ),
  );
}

/** @param {Summary} table */
function statusLabel({ over, paused, your_move, seat, seats, rematch }) {
  if (over) return rematch && !savedTable(rematch) ? "Rematch?" : "View";
  if (seat === null) return "Watch";
  if (seats[seat].away) return "Return";
  if (paused) return "Paused";
  return your_move ? "Your move" : "Waiting";
}

/**
 * Ask whether to remove a table. Its tokens are deleted only once the server has released their
 * seats.
 *
 * @param {Entry} entry
 * @param {() => void} refresh
 */
function confirmRemoval({ saved: { id }, table }, refresh) {
  openForm({
    title: "Remove this game?",
    body: h("p", {}, effectOfRemoval(table)),
    submit: "Remove",
    dismiss: "Keep it",
    send: async () => {
      // Nothing can be done at a damaged table, which must still be possible to remove.
      const isDamaged = "error" in table && table.error >= 500;
      for (const token of isDamaged ? [] : (savedTable(id)?.tokens ?? [])) {
        if (token) await new SeatApi(id, token).leave().catch(ignoreLostSeat);
      }
      forgetTable(id);
      refresh();
    },
  });
}

/** @param {Summary | Unreadable} table */
function effectOfRemoval(table) {
  if ("error" in table || table.over || table.seat === null)
    return "It leaves this list, on all your devices.";
  return hasRemotePlayers(table)
    ? "You give up your seat for good, on all your devices. A bot plays on in your place."
    : "Nobody else is playing, so the game ends as a resignation.";
}

/**
 * Ignore a refused token. One request gives up all of a person's seats, so the later ones fail.
 *
 * @param {unknown} error
 */
function ignoreLostSeat(error) {
  if (!(error instanceof ApiError && [403, 404].includes(error.status))) throw error;
}
