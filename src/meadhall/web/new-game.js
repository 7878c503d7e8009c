/** The form that opens a table. Its fields come from the game's own description. */

import { byId, h, render } from "./dom.js";
import { showFailure } from "./notice.js";
import { startTable } from "./saved.js";

/** @import {Game, PerSeat, RuleOptions, Switch} from "./types.js" */

const HOT_SEAT = { name: "human", label: "Hot-seat" };

/**
 * @param {Game[]} games
 * @param {Game} [game] The one that is chosen.
 */
export function showNewGame(games, game = games[0]) {
  const form = /** @type {HTMLFormElement} */ (byId("new-game"));
  const switches = game.options.filter((option) => option.kind === "switch");
  const tiles = games.map((each) => gameTile(each, each === game, () => showNewGame(games, each)));
  render(
    form,
    h("fieldset.games", {}, h("legend", {}, "Game"), tiles),
    h(
      "div.settings",
      { "data-key": game.id },
      opponents(game),
      game.options.map((option) => option.kind === "per_seat" && perSeat(game, option)),
      switches.length > 0 &&
        h("details.switches", {}, h("summary", {}, "Rule options"), switches.map(toggle)),
    ),
    h(
      "div.start",
      {},
      h("button.button", { type: "submit", "data-primary": true }, "Start the game"),
      h("a", { href: `/rules/${game.id}` }, "Read the rules"),
    ),
  );

  form.inert = false;
  form.onsubmit = (event) => {
    event.preventDefault();
    const setup = read(game, new FormData(form));
    // Until the page changes, a second click would open a second table.
    form.inert = true;
    startTable(setup).catch((error) => {
      form.inert = false;
      showFailure(error);
    });
  };
}

/**
 * @param {Game} game
 * @param {FormData} fields
 */
function read(game, fields) {
  const others = Array(game.players[0] - 1).fill(fields.get("opponent"));
  /** @type {RuleOptions} */
  const options = {};
  for (const { name, kind } of game.options) {
    options[name] = kind === "switch" ? fields.has(name) : fields.getAll(name).map(String);
  }
  return { game: game.id, seats: ["human", ...others], options };
}

/**
 * @param {Game} game
 * @param {boolean} checked
 * @param {() => void} onclick
 */
function gameTile({ id, title, summary }, checked, onclick) {
  return h(
    "label.game",
    {},
    h("input", { type: "radio", name: "game", value: id, checked, onclick }),
    h("img", { src: `/games/${id}/emblem.svg`, alt: "", width: 96, height: 96 }),
    h("span", {}, h("b", {}, title), summary),
  );
}

/** @param {Game} game */
function opponents({ bots }) {
  const usual = bots.find(({ name }) => name === "heuristic") ?? bots[0] ?? HOT_SEAT;
  const pills = [...bots, HOT_SEAT].map(({ name, label }) => {
    const radio = { type: "radio", name: "opponent", value: name, checked: name === usual.name };
    return h("label.pill", {}, h("input", radio), label);
  });
  return h("fieldset.pills", {}, h("legend", {}, "Opponent"), pills);
}

/**
 * @param {Game} game
 * @param {PerSeat} option
 */
function perSeat({ seat_names }, { name, label, help, choices, default: usual }) {
  const selects = usual.map((chosen, seat) => {
    const list = choices.map(({ value, label }) =>
      h("option", { value, selected: value === chosen }, label),
    );
    const who = seat === 0 ? `${seat_names[seat]} (you)` : seat_names[seat];
    return h("label", {}, h("span.seat", { "data-seat": seat }, who), h("select", { name }, list));
  });
  return h("fieldset.per-seat", {}, h("legend", {}, label), selects, h("small", {}, help));
}

/** @param {Switch} option */
function toggle({ name, label, help, default: checked }) {
  return h(
    "label.switch",
    {},
    h("input", { type: "checkbox", name, checked }),
    h("span", {}, label, h("small", {}, help)),
  );
}
