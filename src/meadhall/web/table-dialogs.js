/** The dialogs of the table page. */

import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { chosenPace, PACES } from "./playback.js";
import { playerName, verdict } from "./players.js";
import { setPreference } from "./saved.js";

/** @import {Action, Game, Table} from "./types.js" */

const SHORTCUTS = [
  ["N", "next legal choice"],
  ["Arrows", "move about the board"],
  ["Enter", "choose"],
  ["Esc", "skip ahead, or let go"],
];

/** @type {Action} */
export const TO_LOBBY = { label: "Lobby", run: () => location.assign("/") };

/**
 * @param {Game} game
 * @param {Node} lesson
 */
export function showIntroduction(game, lesson) {
  const shortcuts = SHORTCUTS.map(([key, use]) => h("span", {}, h("kbd", {}, key), ` ${use}`));
  openDialog({
    title: `How to play ${game.title}`,
    kind: "introduction",
    body: [lesson, h("p.shortcuts", {}, shortcuts)],
    dismiss: "To the table",
  });
}

/**
 * The screen between two people who share a device.
 *
 * @param {Table} table
 * @param {number} seat
 * @param {() => void} reveal
 * @param {Action[]} others
 */
export function showHandOver(table, seat, reveal, others) {
  const { name } = table.seats[seat];
  openDialog({
    title: `Pass to ${name}`,
    kind: "hand-over",
    body: [
      h("div.crest", { "data-seat": seat }),
      h("p", {}, `${table.view.status}. All secrets are hidden until ${name} is ready.`),
    ],
    actions: [{ label: `I am ${name}`, run: reveal }, ...others, TO_LOBBY],
    dismiss: null,
  });
}

/**
 * @param {Game} game
 * @param {Table} table
 * @param {{scores: number[], reason: string, review?: Node | null}} ending
 * @param {Action[]} actions
 */
export function showResult(game, table, { scores, reason, review }, actions) {
  const crests = table.seats.map(({ name }, seat) =>
    h(
      "figure",
      { "data-beaten": scores[seat] === 0 },
      h("div.crest", { "data-seat": seat }),
      h("figcaption", {}, h("b", {}, name), !table.hot_seat && playerName(game, table, seat)),
    ),
  );
  openDialog({
    title: verdict(table, scores),
    kind: "result",
    body: [h("div.crests", {}, crests), h("p", {}, reason), review],
    actions,
    dismiss: "See the table",
  });
}

/**
 * @param {string} name
 * @param {() => void} resign
 */
export function confirmResignation(name, resign) {
  openDialog({
    title: "Resign?",
    body: h("p", {}, `${name} loses the game at once. This cannot be undone.`),
    actions: [{ label: "Resign", run: resign }],
    dismiss: "Play on",
  });
}

/**
 * @param {Game} game
 * @param {Action[]} actions
 */
export function showMenu(game, actions) {
  const paces = [...PACES.keys()].map((pace) => {
    const onclick = () => setPreference("pace", pace);
    const checked = pace === chosenPace();
    return h("label.pill", {}, h("input", { type: "radio", name: "pace", checked, onclick }), pace);
  });
  openDialog({
    title: game.title,
    kind: "menu",
    body: h("fieldset.pills", {}, h("legend", {}, "Pace of moves and dice"), paces),
    actions,
  });
}
