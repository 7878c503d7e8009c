/** What a person in the Game Master's seat can do to the table. */

import { closeDialogs, openDialog, openForm } from "/static/lib/dialog.js";
import { button, h, render } from "/static/lib/dom.js";
import { labelled, select } from "/static/lib/form-fields.js";
import { showFailure } from "/static/lib/notice.js";
import { AUTOMATIC_GAME_MASTER } from "/static/pages/shared/player-labels.js";

/**
 * @import {SeatApi} from "/static/api/seat-api.js"
 * @import {Correction, FormField} from "/static/api/generated.js"
 * @import {Company} from "./panel.js"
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
 * @param {Company} company
 * @param {SeatApi} api The Game Master's.
 */
export function openGameMasterPanel(company, api) {
  const { paused, schedule, deadline, seats } = company.table;
  const move = () => company.act(() => api.propose(paused ? "resume" : "pause"));
  const rows = [
    paused
      ? row("Resume the game", "The clocks go on from where they stopped.", move)
      : row("Pause the game", "The clocks and the bots stop. The press stays open.", move),
    (schedule || deadline) &&
      row("Extend the deadline", "Everybody gets longer for this step.", () => extend(api)),
    row("Speak for a nation", "In any channel, choose whom to speak as.", () => company.talk()),
    row("Make a correction", "Everybody is told why now, and what at the end.", () =>
      api.corrections().then((offered) => correct(api, offered), showFailure),
    ),
    row("Replace a player", "With a bot, or with somebody new.", () => company.openPlayers()),
    row("Step down", "The automatic Game Master takes over.", () =>
      stepDown(api, seats.length - 1),
    ),
  ];
  openDialog({ title: "Game Master's desk", kind: "desk", body: rows });
}

/**
 * @param {string} label
 * @param {string} effect
 * @param {() => unknown} run
 */
function row(label, effect, run) {
  const act = () => {
    closeDialogs();
    run();
  };
  return h("p.duty", {}, button(label, act), h("span.muted", {}, effect));
}

/** @param {SeatApi} api */
function extend(api) {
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
function correct(api, offered) {
  const verbs = offered.map(({ verb, label }) => ({ value: verb, label }));
  const kind = select("word", verbs, verbs[0].value);
  const blanks = h("div.blanks");
  const showBlanks = () => {
    const correction = offered[kind.selectedIndex];
    render(blanks, correction.blanks.map(blankField));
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
function blankField({ label, choices, most }) {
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
