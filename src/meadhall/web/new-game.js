/** The form that opens a table. Its fields come from the game's own description. */

import { byId, h, render } from "./dom.js";
import { showFailure } from "./notice.js";
import { preference, setPreference, startTable } from "./saved.js";

/** @import {Choice, Game, OneOf, PerSeat, RuleOptions, Switch} from "./types.js" */

const HOT_SEAT = { name: "human", label: "A friend (hot-seat)" };

/**
 * @param {Game[]} games
 * @param {Game} [game] The one that is chosen.
 */
export function showNewGame(
  games,
  game = games.find(({ id }) => id === preference("game")) ?? games[0],
) {
  const form = /** @type {HTMLFormElement} */ (byId("new-game"));
  const rules = game.options.filter((option) => option.kind !== "per_seat").map(ruleOption);
  const tiles = games.map((each) => gameTile(each, each === game, () => showNewGame(games, each)));
  render(
    form,
    h("fieldset.games", {}, h("legend", {}, "Game"), tiles, h("p", {}, game.summary)),
    h(
      "div.settings",
      { "data-key": game.id },
      opponents(game),
      seats(game),
      game.options.map((option) => option.kind === "per_seat" && perSeat(game, option)),
      rules.length > 0 && h("details.rule-options", {}, h("summary", {}, "Rule options"), rules),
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
    setPreference("game", game.id);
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
  const seats = game.seat_names.map((_, seat) =>
    seat === Number(fields.get("seat")) ? "human" : String(fields.get("opponent")),
  );
  /** @type {RuleOptions} */
  const options = {};
  for (const { name, kind } of game.options) {
    const values = fields.getAll(fieldName(name)).map(String);
    options[name] = { switch: values.length > 0, one_of: values[0], per_seat: values }[kind];
  }
  return { game: game.id, seats, options };
}

/**
 * Keeps a game's options apart from the form's own fields.
 *
 * @param {string} option
 */
function fieldName(option) {
  return `option.${option}`;
}

/**
 * @param {Game} game
 * @param {boolean} checked
 * @param {() => void} onclick
 */
function gameTile({ id, title }, checked, onclick) {
  return h(
    "label.game",
    {},
    h("input", { type: "radio", name: "game", value: id, checked, onclick }),
    h("img", { src: `/games/${id}/emblem.svg`, alt: "", width: 96, height: 96 }),
    h("b", {}, title),
  );
}

/** @param {Game} game */
function opponents({ bots }) {
  const usual = bots.find(({ name }) => name === "heuristic") ?? bots[0] ?? HOT_SEAT;
  const choices = [...bots, HOT_SEAT].map(({ name, label }) => ({ value: name, label }));
  return pills("opponent", "Opponent", choices, usual.name);
}

/** @param {Game} game */
function seats({ seat_names }) {
  const choices = seat_names.map((label, seat) => ({ value: String(seat), label }));
  return pills("seat", "You play", choices, "0");
}

/**
 * @param {string} name
 * @param {string} legend
 * @param {Choice[]} choices
 * @param {string} chosen
 */
function pills(name, legend, choices, chosen) {
  const radios = choices.map(({ value, label }) =>
    h(
      "label.pill",
      {},
      h("input", { type: "radio", name, value, checked: value === chosen }),
      label,
    ),
  );
  return h("fieldset.pills", { "data-key": name }, h("legend", {}, legend), radios);
}

/**
 * @param {Game} game
 * @param {PerSeat} option
 */
function perSeat({ seat_names }, option) {
  const { label, help, default: usual } = option;
  const selects = usual.map((chosen, seat) =>
    h("label", {}, seat_names[seat], select(option, chosen)),
  );
  return h("fieldset.per-seat", {}, h("legend", {}, label), selects, h("small", {}, help));
}

/** @param {Switch | OneOf} option */
function ruleOption(option) {
  const words = h("span", {}, option.label, h("small", {}, option.help));
  if (option.kind === "one_of") return h("label.one-of", {}, words, select(option, option.default));
  const box = { type: "checkbox", name: fieldName(option.name), checked: option.default };
  return h("label.switch", {}, h("input", box), words);
}

/**
 * @param {OneOf | PerSeat} option
 * @param {string} chosen
 */
function select({ name, choices }, chosen) {
  const list = choices.map(({ value, label }) =>
    h("option", { value, selected: value === chosen }, label),
  );
  return h("select", { name: fieldName(name) }, list);
}
