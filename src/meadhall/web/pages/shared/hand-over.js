/**
 * Hides the table when people share a screen, and asks them to pass it on or to allow a take-back.
 */

import { clearAnnouncements } from "/static/lib/announcer.js";
import { closeDialogs, openDialog } from "/static/lib/dialog.js";
import { byId, h } from "/static/lib/dom.js";
import { clearNotice } from "/static/lib/notice.js";
import { listed } from "/static/lib/phrases.js";
import { hideTooltip } from "/static/lib/tooltip.js";
import { TO_LOBBY } from "./table-dialogs.js";

/**
 * @import {Action} from "/static/board/types.js"
 * @import {TableState} from "/static/api/types.js"
 */

/** Hide the table and close its dialogs at once, without waiting for the server. */
export function cover() {
  byId("table").inert = true;
  closeDialogs(":not([data-kind=players])");
  hideTooltip();
  clearNotice();
  clearAnnouncements();
}

export function uncover() {
  byId("table").inert = false;
}

/**
 * Ask for the screen to be passed to a seat's player, and call `reveal` once they confirm.
 *
 * @param {TableState} table
 * @param {number} seat
 * @param {() => void} reveal
 * @param {Action[]} others
 */
export function showHandOver(table, seat, reveal, others) {
  const { name } = table.seats[seat];
  const text = `${table.view.status}. All secrets are hidden until ${name} is ready.`;
  const actions = [{ label: `I am ${name}`, run: reveal }, ...others, TO_LOBBY];
  // A dialog with the same text is left open, since reopening it would move the focus.
  const content = [text, ...actions.map(({ label }) => label)].join();
  const open = document.querySelector("dialog[data-kind=hand-over] [data-content]");
  if (open?.getAttribute("data-content") === content) return;
  closeHandOver();
  openDialog({
    title: `Pass to ${name}`,
    kind: "hand-over",
    body: [h("div.crest", { "data-seat": seat, "data-content": content }), h("p", {}, text)],
    actions,
    dismiss: null,
  });
}

export function closeHandOver() {
  closeDialogs("[data-kind=hand-over]");
}

/**
 * Ask the other people at this screen whether a seat may take back its move.
 *
 * @param {TableState} table
 * @param {number} seat
 * @param {number[]} ownSeats
 * @param {Node} undone The lines of the log that would go.
 * @param {() => void} takeBack
 */
export function askConsent({ seats }, seat, ownSeats, undone, takeBack) {
  const others = ownSeats.filter((other) => other !== seat).map((other) => seats[other].name);
  openDialog({
    title: `${listed(others)}, do you agree?`,
    kind: "consent",
    body: [
      h("p", {}, `${seats[seat].name} asks to take back a move, and all that followed it.`),
      undone,
    ],
    // Refusing comes first, so that a stray Enter erases nothing.
    actions: [
      { label: "Refuse", run() {} },
      { label: "Agree", run: takeBack },
    ],
    dismiss: null,
  });
}
