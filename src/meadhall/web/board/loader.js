/** Loading a game's board, and putting it on the page. */

import { listGames } from "/static/api/lobby.js";
import { byId, h } from "/static/lib/dom.js";

/** @import {Host, BoardModule} from "./types.js" */

/** @param {string} id */
export async function findGame(id) {
  const game = (await listGames()).find((each) => each.id === id);
  if (!game) throw new Error(`The server does not list ${id}.`);
  document.title = `${game.title} · Meadhall`;
  return game;
}

/**
 * @param {string} game
 * @param {unknown} cards The reference, or a promise of it.
 * @returns {Promise<BoardModule>}
 */
export async function loadBoardModule(game, cards) {
  const [{ createBoard }, reference] = await Promise.all([
    import(`/games/${game}/board.js`),
    cards,
    loadStyles(`/games/${game}/board.css`),
  ]);
  return { createBoard, reference };
}

/**
 * Put a new board in place of any other.
 *
 * @param {BoardModule} boardModule
 * @param {Partial<Host<unknown>>} host A board that is only looked at needs just `redraw`.
 */
export function mountBoard({ createBoard, reference }, host) {
  const root = h("div.board");
  byId("board").replaceChildren(root);
  const idle = { choose() {}, pursue() {}, clear() {}, undo() {}, async strike() {}, redraw() {} };
  return createBoard(root, { reference, ...idle, ...host });
}

/** @param {string} href */
export function loadStyles(href) {
  return new Promise((resolve, reject) => {
    const link = h("link", { rel: "stylesheet", href });
    link.onload = resolve;
    link.onerror = reject;
    document.head.append(link);
  });
}
