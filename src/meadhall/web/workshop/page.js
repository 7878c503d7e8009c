/** The workshop's page: the list of packs, or the editor of one. */

import { json, listGames } from "../api.js";
import { byId } from "../dom.js";
import { packKey, rememberPack } from "../known-packs.js";
import { showFailure } from "../notice.js";
import { Editor } from "./editor.js";
import { showShelf } from "./shelf.js";

/** @import {Pack} from "./types.js" */

async function open() {
  const name = location.pathname.split("/")[2];
  const games = await listGames();
  if (!name) return showShelf(games);
  const known = packKey(name.split(".")[0]);
  // An edit link has its key after the "#", which a browser never sends.
  const given = location.hash.match(/^#edit=([\w-]+)/)?.[1];
  /** @type {Pack} */
  let pack = await json(`/api/packs/${name}`, given ?? known);
  const key = (pack.can_edit && given) || known;
  if (given && !pack.can_edit && known) pack = await json(`/api/packs/${name}`, known);
  rememberPack({ ...pack, key });
  history.replaceState(null, "", location.pathname);
  const game = games.find(({ id }) => id === pack.game);
  if (game) await new Editor(game, pack, pack.can_edit ? key : null).start();
}

// A link to the pack that is already open changes only the fragment, which loads nothing.
addEventListener("hashchange", () => location.reload());
open()
  .catch((error) => showFailure(error, () => location.reload()))
  .finally(() => {
    byId("tool").ariaBusy = "false";
  });
