/** The part of the lobby's form that says who sits where, and how long they may take. */

import { button, h } from "/static/lib/dom.js";
import { labelled, nameField, radioGroup, select } from "/static/lib/form-fields.js";
import { AUTOMATIC_GAME_MASTER, botChoices } from "/static/pages/shared/player-labels.js";

/** @import {Deadline, Game} from "/static/api/generated.js" */

/** The form's own name for the first `human` seat. */
const YOU = "you";
/** Its name for an `invite` seat that is offered in the open lobby. */
const OPEN = "open";
const PEOPLE = [
  { value: YOU, label: "You" },
  { value: "human", label: "Another person at this screen" },
  { value: "invite", label: "A friend, by link" },
  { value: OPEN, label: "Anybody on this server" },
];

/** Marks a value of the "time" field as the name of one of the game's schedules. */
const SCHEDULE_PREFIX = "schedule:";

const DAY = 24 * 60 * 60;
const TIMES = [
  { value: "live", label: "No limit, playing live" },
  { value: "slow", label: "No limit, playing over days" },
  { value: "30", label: "30 seconds" },
  { value: "60", label: "1 minute" },
  { value: "180", label: "3 minutes" },
  { value: "600", label: "10 minutes" },
  { value: String(DAY), label: "1 day" },
  { value: String(3 * DAY), label: "3 days" },
  { value: String(7 * DAY), label: "7 days" },
];
/** Without a deadline: how long a seat may keep the others waiting before they can replace it. */
const PATIENCE = new Map([
  ["live", 15 * 60],
  ["slow", 7 * DAY],
]);
const PENALTIES = [
  { value: "move", label: "A bot makes that move" },
  { value: "bot", label: "A bot plays until they return" },
  { value: "resign", label: "They lose on time" },
];

/**
 * The fields for the number of players, each seat's player, the time limit, hints and dice.
 *
 * @param {Game} game
 * @param {number} count
 * @param {(count: number) => void} changeCount
 */
export function seatFields(game, count, changeCount) {
  const counts = game.players.map((each) => ({ value: String(each), label: `${each} players` }));
  const bots = botChoices(game);
  const defaultPlayer = bots.find(({ value }) => value === "heuristic")?.value ?? "invite";
  const seats = game.seat_names.slice(0, count).map((name, seat) => {
    const player = select("seat", [...PEOPLE, ...bots], seat === 0 ? YOU : defaultPlayer);
    return h("label", { "data-key": seat }, h("span", {}, name), player);
  });
  const gameMasters = game.seat_names
    .slice(game.seat_names.length - game.extra_seats)
    .map((name) => {
      const player = select(
        "seat",
        [{ value: AUTOMATIC_GAME_MASTER, label: "Automatic" }, ...PEOPLE],
        AUTOMATIC_GAME_MASTER,
      );
      return h("label.game-master", {}, h("span", {}, name), player);
    });
  const inviteAll = count > 4 && button("Invite friends in place of the bots", replaceBots);
  return [
    counts.length > 1 &&
      radioGroup("players", "Players", counts, String(count), (value) =>
        changeCount(Number(value)),
      ),
    h(
      "fieldset.per-seat",
      { "data-key": "seats" },
      h("legend", {}, "Seats"),
      seats,
      gameMasters,
      inviteAll,
    ),
    h(
      "fieldset.with-friends",
      {},
      h("legend", {}, "With other people"),
      nameField(),
      timeFields(game),
      h("small.by-link", {}, "You get a link to send for each friend's seat."),
      h(
        "label.switch",
        {},
        h("input", { type: "checkbox", name: "listed" }),
        h("span", {}, "List the table", h("small", {}, "Anybody on this server may watch.")),
      ),
    ),
    h(
      "label.switch.with-people",
      {},
      h("input", { type: "checkbox", name: "hints" }),
      h(
        "span",
        {},
        "Allow hints",
        h("small", {}, "Anybody may ask the Expert bot. The game is unrated."),
      ),
    ),
    game.has_typed_dice &&
      h(
        "label.switch",
        { "data-key": "typed_dice" },
        h("input", { type: "checkbox", name: "typed_dice" }),
        h(
          "span",
          {},
          "Real dice",
          h("small", {}, "You type what each shows. The game is unrated."),
        ),
      ),
  ];
}

/**
 * The fields for the time limit: the game's schedules if it has any, or else a time for each move.
 *
 * @param {Game} game
 */
function timeFields(game) {
  const schedules = Object.entries(game.schedules).map(([name, label]) => ({
    value: SCHEDULE_PREFIX + name,
    label,
  }));
  if (schedules.length > 0) {
    const times = [...TIMES.filter(({ value }) => PATIENCE.has(value)), ...schedules];
    return [labelled("Deadlines", select("time", times, "live"))];
  }
  return [
    labelled("Time for a move", select("time", TIMES, "live")),
    h("label.labelled.penalty", {}, "When it runs out", select("then", PENALTIES, "move")),
  ];
}

function replaceBots() {
  /** @type {NodeListOf<HTMLSelectElement>} */
  const fields = document.querySelectorAll("label:not(.game-master) > [name=seat]");
  for (const field of fields) {
    if (PEOPLE.some(({ value }) => value === field.value)) continue;
    field.value = "invite";
    field.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

/**
 * Keep "You" in one seat only: choosing it for another seat swaps the two.
 *
 * @param {HTMLFormElement} form
 */
export function watchSeatFields(form) {
  const seats = [...form.querySelectorAll("select")].filter(({ name }) => name === "seat");
  let before = seats.map(({ value }) => value);
  form.onchange = ({ target }) => {
    if (!(target instanceof HTMLSelectElement)) return;
    const changed = seats.indexOf(target);
    const left = seats.find((field) => field !== target && field.value === YOU);
    if (left && changed >= 0 && target.value === YOU) {
      left.value = before[changed];
      // Not every bot can be a Game Master.
      left.value ||= AUTOMATIC_GAME_MASTER;
    }
    before = seats.map(({ value }) => value);
  };
}

/**
 * Read the fields as part of the request that creates a table.
 *
 * @param {FormData} fields
 */
export function readSeatFields(fields) {
  const chosen = fields.getAll("seat").map(String);
  const seats = chosen.map((player) => ({ [YOU]: "human", [OPEN]: "invite" })[player] ?? player);
  const aids = { hints: fields.has("hints"), typed_dice: fields.has("typed_dice") };
  if (!seats.includes("invite")) return { seats, ...aids };
  const open = chosen.flatMap((player, seat) => (player === OPEN ? seat : []));
  const open_seats = open.length > 0 || fields.has("listed") ? open : null;
  const name = String(fields.get("name")).trim() || null;
  return { seats, ...aids, name, open_seats, ...readTime(fields) };
}

/** @param {FormData} fields */
function readTime(fields) {
  const time = String(fields.get("time"));
  if (PATIENCE.has(time)) return { patience: PATIENCE.get(time) };
  if (time.startsWith(SCHEDULE_PREFIX)) return { schedule: time.slice(SCHEDULE_PREFIX.length) };
  const then = /** @type {Deadline["then"]} */ (fields.get("then"));
  return { deadline: { seconds: Number(time), then } };
}
