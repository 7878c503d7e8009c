/** The table page: a table to play at or watch, its replay, or a record saved during play. */

import { EXCERPT_PAGE, invitationInAddress, momentInAddress } from "/static/api/links.js";
import { Keyring } from "/static/api/seat-tokens.js";
import { findGame, loadParts } from "/static/board/loader.js";
import { byId } from "/static/lib/dom.js";
import { watchInput } from "/static/lib/input.js";
import { showFailure } from "/static/lib/notice.js";
import { showExcerpt } from "/static/pages/replay/excerpt.js";
import { Replay } from "/static/pages/replay/viewer.js";
import { TO_LOBBY } from "./dialogs.js";
import { answerInvitation } from "./join.js";
import { watchLog } from "./log.js";
import { showStatement } from "./prompt.js";
import { Session } from "./session.js";

async function openTable() {
  if (location.pathname === EXCERPT_PAGE) return showExcerpt();
  const keyring = new Keyring(decodeURIComponent(location.pathname.split("/")[2]));
  let table = await keyring.look();
  const [game, parts] = await Promise.all([
    findGame(table.game),
    loadParts(table.game, keyring.api(null).reference()),
  ]);

  const invitation = invitationInAddress();
  if (invitation) {
    await answerInvitation(game, parts, table, keyring, invitation);
    table = await keyring.look();
  }
  const moment = momentInAddress();
  if (moment) await new Replay(game, parts, table, keyring).start(moment);
  else await new Session(game, parts, table, keyring).start();
}

watchInput();
watchLog();
// A link to the table that is already open changes only the fragment, which loads nothing.
addEventListener("hashchange", () => invitationInAddress() && location.reload());
openTable().catch((error) => {
  byId("status").textContent = "No table";
  byId("table").ariaBusy = "false";
  document.body.dataset.page = "empty";
  showStatement("waiting", "No table", "This table could not be opened.", [TO_LOBBY]);
  showFailure(error, () => location.reload());
});
