/** The entry point of the table page, which shows a table in play, a replay or an excerpt. */

import { EXCERPT_PAGE, invitationInAddress, replayPositionInAddress } from "/static/api/links.js";
import { hasChanges, keepSynced, trySync } from "/static/api/player-sync.js";
import { savedTable } from "/static/api/saved-tables.js";
import { SeatTokens } from "/static/api/seat-tokens.js";
import { watchDragging } from "/static/board/drag.js";
import { findGame, loadBoardModule } from "/static/board/loader.js";
import { isMuted, setMuted, watchForAudio } from "/static/board/sounds.js";
import { byId } from "/static/lib/dom.js";
import { onKey, watchInput } from "/static/lib/input.js";
import { showFailure } from "/static/lib/notice.js";
import { watchTooltips } from "/static/lib/tooltip.js";
import { showExcerpt } from "/static/pages/replay/excerpt.js";
import { ReplayViewer } from "/static/pages/replay/viewer.js";
import { watchLog } from "/static/pages/shared/log.js";
import { showStatement } from "/static/pages/shared/prompt.js";
import { TO_LOBBY } from "/static/pages/shared/table-dialogs.js";
import { watchDrawer } from "./drawer.js";
import { answerInvitation } from "./join.js";
import { startSession } from "./session.js";

async function openTable() {
  if (location.pathname === EXCERPT_PAGE) return showExcerpt();
  const id = decodeURIComponent(location.pathname.split("/")[2]);
  const synced = keepSynced();
  // The seat may have been taken on another device, or this browser may have lost its storage.
  if (!savedTable(id)?.tokens.some(Boolean)) await synced;
  const tokens = new SeatTokens(id);
  let table = await tokens.fetchTable();
  const [game, boardModule] = await Promise.all([
    findGame(table.game),
    loadBoardModule(table.game, tokens.api(null).reference()),
  ]);

  const invitation = invitationInAddress();
  if (invitation) {
    await answerInvitation(game, boardModule, table, tokens, invitation);
    table = await tokens.fetchTable();
  }
  // A game is rated only if the key holds the seat from the start.
  if (hasChanges()) await (invitation ? trySync() : synced);
  const position = replayPositionInAddress();
  if (position) await new ReplayViewer(game, boardModule, table, tokens).start(position);
  else await startSession(game, boardModule, table, tokens);
}

watchInput();
watchTooltips();
watchDragging(byId("board"));
watchLog();
watchDrawer();
watchForAudio();
onKey("m", () => setMuted(!isMuted()));
// A link to the table that is already open changes only the fragment, which loads nothing.
addEventListener("hashchange", () => invitationInAddress() && location.reload());
openTable().catch((error) => {
  byId("status").textContent = "No table";
  byId("table").ariaBusy = "false";
  document.body.dataset.page = "empty";
  showStatement("waiting", "No table", "This table could not be opened.", [TO_LOBBY]);
  showFailure(error, () => location.reload());
});
