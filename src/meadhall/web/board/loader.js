/** Loads a game's board, and mounts it on the page. */

import { listGames } from "/static/api/lobby.js";
import { byId, h } from "/static/lib/dom.js";

/**
 * @import {SeatNames} from "./names.js"
 * @import {Host, BoardModule} from "./types.js"
 */

/**
 * Fetch a game's description, and put its title in the page's.
 *
 * @param {string} id
 */
export async function findGame(id) {
  const game = (await listGames()).find((each) => each.id === id);
  if (!game) throw new Error(`The server does not list ${id}.`);
  document.title = `${game.title} · Meadhall`;
  return game;
}

/**
 * Load a board's script and stylesheet.
 *
 * @param {string} game
 * @param {unknown} pendingReference The table's cards and texts, or a promise of them.
 * @returns {Promise<BoardModule>}
 */
export async function loadBoardModule(game, pendingReference) {
  const [{ createBoard, advance }, reference] = await Promise.all([
    import(`/games/${game}/board.js`),
    pendingReference,
    loadStyles(`/games/${game}/board.css`),
  ]);
  return { createBoard, advance, reference };
}

/**
 * Create a board, in place of any that is on the page.
 *
 * @param {BoardModule} boardModule
 * @param {SeatNames} names
 * @param {Partial<Host<unknown>>} host A read-only board needs just `redraw`.
 */
export function mountBoard({ createBoard, reference }, names, host) {
  const root = h("div.board");
  byId("board").replaceChildren(root);
  const noOps = { choose() {}, pursue() {}, clear() {}, undo() {}, async strike() {}, redraw() {} };
  return createBoard(root, {
    reference,
    name: (seat) => names.of(seat),
    isPerson: (seat) => names.isPerson(seat),
    named: (text) => names.inText(text),
    ...noOps,
    ...host,
  });
}

/**
 * Add a stylesheet to the page, and resolve once it has loaded.
 *
 * @param {string} href
 */
export function loadStyles(href) {
  return new Promise((resolve, reject) => {
    const link = h("link", { rel: "stylesheet", href });
    link.onload = resolve;
    link.onerror = reject;
    document.head.append(link);
  });
}
