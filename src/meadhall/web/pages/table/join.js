/** Accepting an invitation. Only pressing the button uses it up, and opening its link does not. */

import { ApiError } from "/static/api/client.js";
import { mountBoard } from "/static/board/loader.js";
import { SeatNames } from "/static/board/names.js";
import { openForm } from "/static/lib/dialog.js";
import { h } from "/static/lib/dom.js";
import { nameField } from "/static/lib/form-fields.js";
import { showNotice } from "/static/lib/notice.js";
import { setPreference } from "/static/lib/preferences.js";
import { noticeSwitch } from "/static/pages/shared/notice-switch.js";
import { describeSettings, isTimed, seatChip } from "/static/pages/shared/player-labels.js";
import { introduceOnce } from "/static/pages/shared/table-dialogs.js";

/**
 * @import {Game} from "/static/api/generated.js"
 * @import {SeatTokens} from "/static/api/seat-tokens.js"
 * @import {Invitation} from "/static/api/links.js"
 * @import {BoardModule} from "/static/board/types.js"
 * @import {TableState} from "/static/api/types.js"
 */

const LISTED = " The table is listed, so anybody here can watch and read the chat.";

/**
 * Offer the seat, and return once it is taken or declined.
 *
 * @param {Game} game
 * @param {BoardModule} boardModule
 * @param {TableState} table
 * @param {SeatTokens} tokens
 * @param {Invitation} invitation
 */
export async function answerInvitation(game, boardModule, table, tokens, { secret }) {
  const isSeated = tokens.seats.length > 0;
  const hasRoom = table.seats.some(({ player }) => player === "invite");
  const openSeats = await tokens.api(null).listing();
  if (secret === null && !(hasRoom && openSeats?.length)) {
    if (!isSeated) showNotice("This table has no open seat left. You can watch.");
  } else if (!hasRoom) {
    // People also come back to their game by the link that they were sent.
    if (!isSeated) showNotice("That invitation has been used: every seat is taken. You can watch.");
  } else if (secret !== null || !isSeated) {
    // Taking the seat may start the clock, so the lesson comes first.
    if (isTimed(table)) await introduceOnce(game, () => lesson(boardModule, table));
    await openForm({
      title: game.title,
      kind: "join",
      body: [
        h("img", { src: `/games/${game.id}/emblem.svg`, alt: "", width: 96, height: 96 }),
        h("p", {}, invitationText(secret, isSeated)),
        h("ul.roster", {}, ...table.seats.map((_, seat) => seatChip(game, table, seat))),
        h("p.muted", {}, describeSettings(game, table), openSeats && LISTED),
        nameField(isSeated ? "" : undefined),
        noticeSwitch(),
      ],
      submit: "Take the seat",
      dismiss: isSeated ? "Back to my seat" : "Just watch",
      isButtonOnly: true,
      send: (fields) => takeSeat(tokens, secret, String(fields.get("name") ?? "").trim()),
    });
  }
  history.replaceState(null, "", location.pathname);
}

/**
 * Draw the board, and return its lesson.
 *
 * @param {BoardModule} boardModule
 * @param {TableState} table
 */
function lesson(boardModule, { view, seats }) {
  const board = mountBoard(boardModule, new SeatNames(boardModule.reference, seats), {});
  board.draw({ view, prompt: null, log: [] });
  return board.introduce();
}

/**
 * @param {string | null} secret
 * @param {boolean} isSeated
 */
function invitationText(secret, isSeated) {
  if (secret === null) return "This table has a seat for anybody.";
  return isSeated
    ? "You sit at this table already. Send this link to a friend: taking the seat uses it up."
    : "You are invited to this table.";
}

/**
 * Take the seat, and save its token.
 *
 * @param {SeatTokens} tokens
 * @param {string | null} secret
 * @param {string} name
 */
async function takeSeat(tokens, secret, name) {
  try {
    // Test the storage first, since a token that cannot be saved would lose the seat.
    setPreference("storage", "works");
  } catch {
    throw new ApiError(0, { detail: "This browser cannot keep a seat: its storage is blocked." });
  }
  const { seat, token } = await tokens.api(null).join(secret, name || null);
  tokens.save("tokens", seat, token);
  if (name) setPreference("name", name);
}
