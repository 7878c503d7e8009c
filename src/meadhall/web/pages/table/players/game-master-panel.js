/**
 * The Game Master's controls: pause, extend a deadline, correct the position and replace a player.
 */

import { closeDialogs, openDialog, openForm } from "/static/lib/dialog.js";
import { button, h, render } from "/static/lib/dom.js";
import { labelled, select } from "/static/lib/form-fields.js";
import { showFailure } from "/static/lib/notice.js";
import { AUTOMATIC_GAME_MASTER } from "/static/pages/shared/player-labels.js";

/**
 * @import {SeatApi} from "/static/api/seat-api.js"
 * @import {Correction, FormField} from "/static/api/generated.js"
 * @import {TableState} from "/static/api/types.js"
 * @import {TableActions} from "./actions.js"
 */

const EXTENSIONS = [
  { value: "60", label: "1 minute" },
  { value: "300", label: "5 minutes" },
  { value: "900", label: "15 minutes" },
  { value: "3600", label: "1 hour" },
  { value: "21600", label: "6 hours" },
  { value: "86400", label: "1 day" },
  { value: "604800", label: "7 days" },
];

/**
 * @param {TableState} table
 * @param {SeatApi} api The Game Master's.
 * @param {TableActions} actions
 * @param {{openChat: () => void, openPlayers: () => unknown}} hooks
 */
export function openGameMasterPanel(table, api, actions, { openChat, openPlayers }) {
  const { paused, schedule, deadline, seats } = table;
  const togglePause = () => actions.request(() => api.propose(paused ? "resume" : "pause"));
  const rows = [
    paused
      ? actionRow("Resume the game", "The clocks go on from where they stopped.", togglePause)
      : actionRow(
          "Pause the game",
          "The clocks and the bots stop. The press stays open.",
          togglePause,
        ),
    (schedule || deadline) &&
      actionRow("Extend the deadline", "Everybody gets longer for this step.", () =>
        openExtensionForm(api),
      ),
    actionRow("Speak for a nation", "In any channel, choose whom to speak as.", openChat),
    actionRow("Make a correction", "Everybody is told why now, and what at the end.", () =>
      api.corrections().then((offered) => openCorrectionForm(api, offered), showFailure),
    ),
    actionRow("Replace a player", "With a bot, or with somebody new.", openPlayers),
    actionRow("Step down", "The automatic Game Master takes over.", () =>
      stepDown(api, seats.length - 1),
    ),
  ];
  openDialog({ title: "Game Master's desk", kind: "game-master", body: rows });
}

/**
 * @param {string} label
 * @param {string} effect
 * @param {() => unknown} run
 */
function actionRow(label, effect, run) {
  const act = () => {
    closeDialogs();
    run();
  };
  return h("p.game-master-action", {}, button(label, act), h("span.muted", {}, effect));
}

/** @param {SeatApi} api */
function openExtensionForm(api) {
  openForm({
    title: "Extend the deadline",
    body: labelled("By", select("seconds", EXTENSIONS, "300")),
    submit: "Extend",
    send: (fields) => api.extend(Number(fields.get("seconds"))),
  });
}

/**
 * @param {SeatApi} api
 * @param {Correction[]} offered
 */
function openCorrectionForm(api, offered) {
  const verbs = offered.map(({ verb, label }) => ({ value: verb, label }));
  const kind = select("word", verbs, verbs[0].value);
  const blanks = h("div.correction-fields");
  const showBlanks = () => {
    const correction = offered[kind.selectedIndex];
    render(blanks, correction.blanks.map(correctionField));
  };
  kind.onchange = showBlanks;
  showBlanks();
  const reason = h("input", { type: "text", name: "reason", required: true, maxlength: 400 });
  openForm({
    title: "Make a correction",
    kind: "correction",
    body: [
      labelled("What to correct", kind),
      blanks,
      labelled("Reason, which everybody is told", reason),
    ],
    submit: "Correct and announce",
    send: (fields) => api.correct(`${fields.getAll("word").join(" ")}: ${fields.get("reason")}`),
  });
}

/** @param {FormField} blank */
function correctionField({ label, choices, most }) {
  const list = Object.entries(choices ?? {}).map(([value, label]) => ({ value, label }));
  const number = { type: "number", name: "word", min: 0, max: most, required: true };
  const field = choices ? select("word", list, list[0].value) : h("input", number);
  return h("label.labelled", { "data-key": label }, label, field);
}

/**
 * @param {SeatApi} api
 * @param {number} seat
 */
function stepDown(api, seat) {
  openForm({
    title: "Step down?",
    body: h("p", {}, "The automatic Game Master plays on, and you will only watch."),
    submit: "Hand over",
    send: () => api.handOver(seat, AUTOMATIC_GAME_MASTER),
  });
}
