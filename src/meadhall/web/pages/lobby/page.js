/** The entry point of the lobby page. */

import { ApiError } from "/static/api/client.js";
import { listGames } from "/static/api/lobby.js";
import { renewNotices, startServiceWorker } from "/static/api/notices.js";
import { keepSynced, trySync } from "/static/api/player-sync.js";
import { byId, h } from "/static/lib/dom.js";
import { clearNotice, showFailure } from "/static/lib/notice.js";
import { showNewGame, showWithPack } from "./new-game.js";
import { enableRecordPicker, openLinkedRecord } from "./open-record.js";
import { showOpenTables } from "./open-tables.js";
import { showTutorials } from "./tutorials.js";
import { showYourGames } from "./your-games.js";

/** @import {Game} from "/static/api/generated.js" */

const REFRESH_MS = 15_000;

/** @type {Game[] | undefined} */
let games;
const firstSync = keepSynced();

async function openLobby() {
  try {
    if (!games) {
      games = (await Promise.all([listGames(), firstSync]))[0];
      showNewGame(games);
      showTools(games);
    }
    clearNotice();
    showTutorials(games);
    const pack = new URLSearchParams(location.search).get("pack");
    if (pack) await showWithPack(games, pack).catch(showFailure);
    await openLinkedRecord().catch(showFailure);
    byId("new-game").inert = false;
    await showTables(games);
  } catch (error) {
    showFailure(error, openLobby);
  }
}

/** @param {Game[]} offered */
function showTools(offered) {
  const links = offered
    .filter(({ tools }) => tools.length > 0)
    .map(({ title, tools }) => {
      const own = tools.flatMap(({ path, label }) => [", ", h("a", { href: path }, label)]);
      return h("li", {}, own.slice(1), ` for ${title}`);
    });
  byId("tools").append(...links);
}

/** @param {Game[]} offered */
function showTables(offered) {
  return Promise.all([showYourGames(offered), showOpenTables(offered)]);
}

/** Refresh the lists of tables. If a request fails, the old list stays. */
async function refresh() {
  try {
    await trySync();
    if (games) await showTables(games);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
  }
}

enableRecordPicker();
firstSync.then(renewNotices);
// An installed app has no address bar, so it needs a page of its own for when it is offline.
if (matchMedia("(display-mode: standalone)").matches && isSecureContext) startServiceWorker();
// This also fires on coming back from a table, when the browser may restore an outdated page.
addEventListener("pageshow", openLobby);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
setInterval(refresh, REFRESH_MS);
