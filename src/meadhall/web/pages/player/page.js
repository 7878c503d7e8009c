/** The entry point of the player's page: their ratings, history, name, notices and key. */

import { listGames } from "/static/api/lobby.js";
import { fetchAsPlayer, keyIn } from "/static/api/player-key.js";
import { keepSynced, lastSync, syncPlayer } from "/static/api/player-sync.js";
import { button, byId } from "/static/lib/dom.js";
import { labelled, select } from "/static/lib/form-fields.js";
import { showFailure, showNotice } from "/static/lib/notice.js";
import { preference } from "/static/lib/preferences.js";
import { saveKeyFile, showKeyLink } from "/static/pages/shared/key-dialog.js";
import { showHistory } from "./history.js";
import { confirmDeletion, confirmForgetting } from "./leaving.js";
import { askForKey, offerKey } from "./open-key.js";
import { showProfile } from "./profile.js";
import { showRatings } from "./ratings.js";

/** @import {Game, HistoryPage} from "/static/api/generated.js" */

async function openPage() {
  const [games] = await Promise.all([listGames(), syncPlayer().catch(showUnlessFirst)]);
  const synced = lastSync();
  if (synced) showProfile(synced);
  showKeyActions();
  if (location.hash.startsWith("#key=")) await followKeyLink();
  /** @type {HistoryPage} */
  const { games: past } = await fetchAsPlayer("/api/player/history");
  await showGameMenu(games, past.at(0)?.table.game ?? preference("game"));
}

/**
 * Show why some change could not be synced. If nothing could be, the page cannot open.
 *
 * @param {unknown} error
 */
function showUnlessFirst(error) {
  if (!lastSync()) throw error;
  showFailure(error);
}

async function followKeyLink() {
  const [key, table] = [keyIn(location.hash), location.hash.match(/&table=(\w+)/)?.[1]];
  // The key must not stay in the address bar, or in a bookmark made of this page.
  history.replaceState(null, "", location.pathname);
  if (key) await offerKey(key, table ? `/tables/${table}` : "/").catch(showFailure);
  else showNotice("That link has no whole key in it. Check that all of it was copied.");
}

function showKeyActions() {
  /** @type {(label: string, run: () => Promise<unknown>, more?: Record<string, true>) => Node} */
  const action = (label, run, more) => button(label, () => run().catch(showFailure), more);
  byId("key-actions").replaceChildren(
    action("Use another device", () => showKeyLink(), { "data-primary": true }),
    action("Save as a file", saveKeyFile),
    action("Open a key", askForKey),
    action("Forget it on this device", confirmForgetting, { "data-harmful": true }),
    action("Delete everything of mine", confirmDeletion, { "data-harmful": true }),
  );
}

/**
 * Show the menu of games, and the ratings and history of the one that is chosen.
 *
 * @param {Game[]} games
 * @param {string | null} chosen
 */
function showGameMenu(games, chosen) {
  const choices = games.map(({ id, title }) => ({ value: id, label: title }));
  const menu = select("game", choices, chosen ?? "");
  const show = async () => {
    const game = games[menu.selectedIndex];
    const isChosen = () => game === games[menu.selectedIndex];
    // The history comes first, since asking for it counts any game that has only just ended.
    await showHistory(game, isChosen);
    await showRatings(game, isChosen);
  };
  menu.onchange = () => show().catch(showFailure);
  byId("game-menu").replaceChildren(labelled("Game", menu));
  return show();
}

// A key's link opened in this tab changes only the fragment, which loads nothing.
addEventListener("hashchange", () => location.hash.startsWith("#key=") && location.reload());
openPage()
  .then(keepSynced, (error) => showFailure(error, () => location.reload()))
  .finally(() => {
    byId("player").ariaBusy = "false";
  });
