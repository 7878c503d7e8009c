/** Accepting an invitation. Only pressing the button uses it up, and opening its link does not. */

import { ApiError } from "/static/api/client.js";
import { mountBoard } from "/static/board/loader.js";
import { SeatNames } from "/static/board/names.js";
import { openForm } from "/static/lib/dialog.js";
import { h } from "/static/lib/dom.js";
import { nameField } from "/static/lib/form-fields.js";
import { showNotice } from "/static/lib/notice.js";
import { setPreference } from "/static/lib/preferences.js";
import { describeSettings, isTimed, seatChip } from "/static/pages/shared/player-labels.js";
import { introduceOnce } from "/static/pages/shared/table-dialogs.js";

/**
 * @import {Game} from "/static/api/generated.js"
 * @import {SeatTokens} from "/static/api/seat-tokens.js"
 * @import {Invitation} from "/static/api/links.js"
 * @import {BoardModule} from "/static/board/types.js"
 * @import {TableState} from "/static/api/types.js"
 */

/**
 * Offer the seat, and return once it is taken or declined.
 *
 * @param {Game} game
 * @param {BoardModule} boardModule
 * @param {TableState} table
 * @param {SeatTokens} tokens
 * @param {Invitation} invitation
 */
export async function answerInvitation(game, boardModule, table, tokens, { kind, secrets }) {
  const isSeated = tokens.seats.length > 0;
  const hasRoom = table.seats.some(({ player }) => player === "invite");
  if (kind === "join" && !hasRoom) {
    // People also come back to their game by the link that they were sent.
    if (!isSeated) showNotice("That invitation has been used: every seat is taken. You can watch.");
  } else {
    // Taking the seat may start the clock, so the lesson comes first.
    if (kind === "join" && isTimed(table))
      await introduceOnce(game, () => lesson(boardModule, table));
    const unused = [...secrets];
    await openForm({
      title: game.title,
      kind: "join",
      body: [
        h("img", { src: `/games/${game.id}/emblem.svg`, alt: "", width: 96, height: 96 }),
        h("p", {}, invitationText(kind, isSeated)),
        h("ul.roster", {}, ...table.seats.map((_, seat) => seatChip(game, table, seat))),
        h("p.muted", {}, describeSettings(game, table)),
        kind === "join" && nameField(isSeated ? "" : undefined),
      ],
      submit: kind === "join" ? "Take the seat" : "Play on this device",
      dismiss: isSeated ? "Back to my seat" : "Just watch",
      isButtonOnly: true,
      send: (fields) => takeSeats(tokens, unused, String(fields.get("name") ?? "").trim()),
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
 * @param {Invitation["kind"]} kind
 * @param {boolean} isSeated
 */
function invitationText(kind, isSeated) {
  if (kind === "carry") return "This link brings your seat to this device.";
  return isSeated
    ? "You sit at this table already. Send this link to a friend: taking the seat uses it up."
    : "You are invited to this table.";
}

/**
 * Exchange each invitation for a token, and save it.
 *
 * @param {SeatTokens} tokens
 * @param {string[]} unused Each is removed once it has worked, so that a retry does not repeat it.
 * @param {string} name
 */
async function takeSeats(tokens, unused, name) {
  try {
    // Test the storage first, since a token that cannot be saved would lose the seat.
    setPreference("storage", "works");
  } catch {
    throw new ApiError(0, { detail: "This browser cannot keep a seat: its storage is blocked." });
  }
  while (unused.length > 0) {
    const { seat, token } = await tokens.api(null).join(unused[0], name || null);
    tokens.save("tokens", seat, token);
    unused.shift();
  }
  if (name) setPreference("name", name);
}
