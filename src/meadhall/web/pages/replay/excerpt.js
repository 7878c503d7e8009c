/**
 * Shows an excerpt: a record saved during play, with one viewer's log and only the last position.
 */

import { ApiError } from "/static/api/client.js";
import { savedExcerpt } from "/static/api/saved-tables.js";
import { findGame, loadBoardModule, mountBoard } from "/static/board/loader.js";
import { SeatNames } from "/static/board/names.js";
import { byId } from "/static/lib/dom.js";
import { onKey } from "/static/lib/input.js";
import { showLog } from "/static/pages/shared/log.js";
import { showStatement } from "/static/pages/shared/prompt.js";
import { showBoardInWords, TO_LOBBY } from "/static/pages/shared/table-dialogs.js";

export async function showExcerpt() {
  const excerpt = savedExcerpt();
  if (!excerpt) throw new ApiError(404, { detail: "Open the record again, from the lobby." });
  const { view, log, seat, picture } = excerpt;
  const game = await findGame(excerpt.game);
  const scene = { view, log, prompt: null };
  const boardModule = await loadBoardModule(game.id, excerpt.reference);
  const seats = excerpt.seats.map((name) => ({ name }));
  const names = new SeatNames(excerpt.reference, seats);
  const board = mountBoard(boardModule, names, { redraw: () => board.draw(scene) });
  board.draw(scene);
  showLog(log, names);

  const viewer = seat === null ? "a spectator" : game.seat_names[seat];
  const words = {
    label: "The board in words",
    run: () => showBoardInWords(board.describe?.() ?? picture),
  };
  const text = `This record was saved during play, so it holds only what ${viewer} saw.`;
  showStatement("over", "A record", text, [words, TO_LOBBY]);
  byId("words").onclick = words.run;
  onKey("w", words.run);
  document.body.dataset.page = "excerpt";
  byId("status").textContent = view.status;
  byId("table").ariaBusy = "false";
}
