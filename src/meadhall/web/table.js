/** The table page: fetch the table, load its game's board, and begin. */

import { listGames, SeatApi } from "./api.js";
import { byId, h } from "./dom.js";
import { watchInput } from "./input.js";
import { watchLog } from "./log.js";
import { showFailure } from "./notice.js";
import { showStatement } from "./prompt.js";
import { savedTable } from "./saved.js";
import { Session } from "./session.js";
import { TO_LOBBY } from "./table-dialogs.js";

async function openTable() {
  const id = decodeURIComponent(location.pathname.split("/")[2]);
  const tokens = savedTable(id)?.tokens ?? [];
  const held = tokens.filter((token) => token !== null);
  // With several seats on this device, nobody knows yet who is looking.
  const api = new SeatApi(id, held.length === 1 ? held[0] : null);

  const [table, games] = await Promise.all([api.table(), listGames()]);
  const game = games.find(({ id }) => id === table.game);
  if (!game) throw new Error(`The server does not list ${table.game}.`);
  const [{ createBoard }, reference] = await Promise.all([
    import(`/games/${game.id}/board.js`),
    api.reference(),
    loadStyles(`/games/${game.id}/board.css`),
  ]);

  document.title = `${game.title} · Meadhall`;
  const session = new Session(game, { createBoard, reference }, table, tokens);
  byId("undo").onclick = () => session.undo();
  byId("help").onclick = () => session.introduce();
  byId("menu").onclick = () => session.openMenu();
  await session.start();
}

/** @param {string} href */
function loadStyles(href) {
  return new Promise((resolve, reject) => {
    const link = h("link", { rel: "stylesheet", href });
    link.onload = resolve;
    link.onerror = reject;
    document.head.append(link);
  });
}

watchInput();
watchLog();
openTable().catch((error) => {
  showStatement("waiting", "No table", "This table could not be opened.", [TO_LOBBY]);
  showFailure(error, () => location.reload());
});
