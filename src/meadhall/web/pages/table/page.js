/** The table page: a table to play at or watch, its replay, or a record saved during play. */

import { EXCERPT_PAGE, invitationInAddress, replayPositionInAddress } from "/static/api/links.js";
import { SeatTokens } from "/static/api/seat-tokens.js";
import { findGame, loadBoardModule } from "/static/board/loader.js";
import { byId } from "/static/lib/dom.js";
import { watchInput } from "/static/lib/input.js";
import { showFailure } from "/static/lib/notice.js";
import { showExcerpt } from "/static/pages/replay/excerpt.js";
import { ReplayViewer } from "/static/pages/replay/viewer.js";
import { watchLog } from "/static/pages/shared/log.js";
import { showStatement } from "/static/pages/shared/prompt.js";
import { TO_LOBBY } from "/static/pages/shared/table-dialogs.js";
import { answerInvitation } from "./join.js";
import { Session } from "./session.js";

async function openTable() {
  if (location.pathname === EXCERPT_PAGE) return showExcerpt();
  const tokens = new SeatTokens(decodeURIComponent(location.pathname.split("/")[2]));
  let table = await tokens.look();
  const [game, boardModule] = await Promise.all([
    findGame(table.game),
    loadBoardModule(table.game, tokens.api(null).reference()),
  ]);

  const invitation = invitationInAddress();
  if (invitation) {
    await answerInvitation(game, boardModule, table, tokens, invitation);
    table = await tokens.look();
  }
  const position = replayPositionInAddress();
  if (position) await new ReplayViewer(game, boardModule, table, tokens).start(position);
  else await new Session(game, boardModule, table, tokens).start();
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
