/**
 * The dialogs of a table and its replay: the lesson, the board in words, the result and the menu.
 */

import { startTutorial } from "/static/api/lobby.js";
import { isMuted, setMuted } from "/static/board/sounds.js";
import { openDialog } from "/static/lib/dialog.js";
import { h } from "/static/lib/dom.js";
import { checkbox, radioGroup } from "/static/lib/form-fields.js";
import { showFailure } from "/static/lib/notice.js";
import { preference, setPreference } from "/static/lib/preferences.js";
import { chosenPace, PACES } from "./playback.js";
import { playerName, resultHeading } from "./player-labels.js";
import { ratingLine } from "./rating-labels.js";

/**
 * @import {Game} from "/static/api/generated.js"
 * @import {Action} from "/static/board/types.js"
 * @import {TableState} from "/static/api/types.js"
 */

const SHORTCUTS = [
  ["N", "next legal choice"],
  ["Arrows", "move about the board"],
  ["Enter", "choose"],
  ["Esc", "skip ahead, or let go"],
  ["W", "the board in words"],
  ["H", "a hint"],
  ["M", "mute"],
];

/** @type {Action} */
export const TO_LOBBY = { label: "Lobby", run: () => location.assign("/") };

/**
 * Show the game's lesson, unless this browser has shown it before. Resolves when it is closed.
 *
 * @param {Game} game
 * @param {() => Node} lesson
 */
export async function introduceOnce(game, lesson) {
  if (preference(`introduced.${game.id}`)) return;
  const closed = showIntroduction(game, lesson());
  markIntroduced(game);
  await closed;
}

/** @param {Game} game */
export function markIntroduced({ id }) {
  setPreference(`introduced.${id}`, "yes");
}

/**
 * @param {Game} game
 * @param {Node} lesson
 */
export function showIntroduction(game, lesson) {
  const shortcuts = SHORTCUTS.map(([key, use]) => h("span", {}, h("kbd", {}, key), ` ${use}`));
  const learn = {
    label: "Play a guided game",
    run: () => startTutorial(game.id).catch(showFailure),
  };
  return openDialog({
    title: `How to play ${game.title}`,
    kind: "introduction",
    body: [lesson, h("p.shortcuts", {}, shortcuts)],
    // The lesson may open at a friend's table, which a stray Enter must not leave.
    lesserActions: game.has_tutorial ? [learn] : [],
    dismiss: "To the table",
  });
}

/**
 * Show a description of the position.
 *
 * @param {string} text
 */
export function showBoardInWords(text) {
  // A screen reader steps through paragraphs more easily than through one block.
  const lines = text.split("\n").map((line) => h("p", {}, line));
  const body = h(
    "div.words",
    { tabindex: 0, role: "document", "aria-label": "The position" },
    lines,
  );
  openDialog({ title: "The board in words", kind: "words", body });
  body.focus();
}

/**
 * @param {Game} game
 * @param {TableState} table
 * @param {{scores: number[], reason: string, review?: Node | null}} ending
 * @param {Action[]} actions
 */
export function showResult(game, table, { scores, reason, review }, actions) {
  const crests = table.seats.map(({ name }, seat) =>
    h(
      "figure",
      { "data-beaten": scores[seat] === 0 },
      h("div.crest", { "data-seat": seat }),
      h("figcaption", {}, h("b", {}, name), h("bdi", {}, playerName(game, table, seat))),
    ),
  );
  openDialog({
    title: resultHeading(table, scores),
    kind: "result",
    body: [
      h("div.crests", {}, crests),
      h("p", {}, reason),
      (table.seat !== null || table.hot_seat) && ratingLine(table.id),
      review && h("div.painted", {}, review),
      table.rematch && h("p.offer", {}, "A rematch is on offer."),
    ],
    actions,
    dismiss: "See the table",
  });
}

/**
 * @param {TableState} table
 * @param {number} seat
 * @param {() => void} resign
 */
export function confirmResignation(table, seat, resign) {
  const { name } = table.seats[seat];
  const people = table.seats.filter(({ person }) => person !== null);
  const goesOn = table.seats.length > 2 && people.length > 1;
  const outcome = goesOn ? `A bot plays on as ${name}` : `${name} loses the game at once`;
  openDialog({
    title: "Resign?",
    body: h("p", {}, `${outcome}. This cannot be undone.`),
    actions: [{ label: "Resign", run: resign }],
    dismiss: "Play on",
  });
}

/**
 * Show the menu, with this browser's settings above these actions.
 *
 * @param {Game} game
 * @param {Action[]} actions
 * @param {() => void} [changePace]
 */
export function showMenu(game, actions, changePace) {
  /** @param {string[]} values */
  const choices = (values) => values.map((value) => ({ value, label: value }));
  const paces = choices([...PACES.keys()]);
  /** @type {(name: string, label: string) => HTMLElement} */
  const setting = (name, label) =>
    checkbox(name, label, preference(name) !== "Off", (isOn) =>
      setPreference(name, isOn ? "On" : "Off"),
    );
  openDialog({
    title: game.title,
    kind: "table-menu",
    body: [
      radioGroup("pace", "Pace of moves and dice", paces, chosenPace(), (pace) => {
        setPreference("pace", pace);
        changePace?.();
      }),
      h(
        "fieldset.pills",
        {},
        h("legend", {}, "Settings"),
        checkbox("sound", "Sound", !isMuted(), (isOn) => setMuted(!isOn)),
        setting("shortcuts", "Single-key shortcuts"),
        setting("automatic", "Make forced moves for me"),
      ),
    ],
    actions,
  });
}
