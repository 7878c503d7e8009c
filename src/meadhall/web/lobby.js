/** The lobby page. */

import { listGames } from "./api.js";
import { showNewGame } from "./new-game.js";
import { clearNotice, showFailure } from "./notice.js";
import { showYourGames } from "./your-games.js";

async function openLobby() {
  try {
    const games = await listGames();
    clearNotice();
    showNewGame(games);
    await showYourGames(games);
  } catch (error) {
    showFailure(error, openLobby);
  }
}

// This also fires on coming back from a table, when the browser may restore an outdated page.
addEventListener("pageshow", openLobby);
