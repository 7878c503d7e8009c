/** The entry point of the workshop page, which shows the list of packs or the editor of one. */

import { listGames } from "/static/api/lobby.js";
import { keepSynced } from "/static/api/player-sync.js";
import { byId } from "/static/lib/dom.js";
import { showFailure } from "/static/lib/notice.js";
import { openPack } from "./edit-keys.js";
import { EditingSession } from "./editing-session.js";
import { Editor } from "./editor.js";
import { showPackList } from "./pack-list.js";

async function open() {
  const name = location.pathname.split("/")[2];
  const [games] = await Promise.all([listGames(), keepSynced()]);
  if (!name) return showPackList(games);
  // An edit link has its key after the "#", which a browser never sends.
  const given = location.hash.match(/^#edit=([\w-]*)/)?.[1] ?? null;
  const check = new URLSearchParams(location.search).get("check");
  const { pack, warning } = await openPack(name, given);
  const session = await EditingSession.open(pack);
  history.replaceState(null, "", `/workshop/${session.isPinned ? session.name : pack.id}`);
  const game = games.find(({ id }) => id === pack.game);
  if (game) await new Editor(game, session, warning).start(check);
}

// A link to the pack that is already open changes only the fragment, which loads nothing.
addEventListener("hashchange", () => location.reload());
open()
  .catch((error) => showFailure(error, () => location.reload()))
  .finally(() => {
    byId("tool").ariaBusy = "false";
  });
