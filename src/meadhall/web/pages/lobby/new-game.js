/** The form that creates a table. Its fields come from the game's description. */

import { fetchJson } from "/static/api/client.js";
import { knownPacks } from "/static/api/known-packs.js";
import { startTable } from "/static/api/lobby.js";
import { byId, h, render } from "/static/lib/dom.js";
import { select } from "/static/lib/form-fields.js";
import { showFailure } from "/static/lib/notice.js";
import { preference, setPreference } from "/static/lib/preferences.js";
import { readSeatFields, seatFields, watchSeatFields } from "./seat-fields.js";

/**
 * @import {Game, NewTable, OneOf, PerSeat, Switch} from "/static/api/generated.js"
 * @import {RuleOptions} from "/static/api/types.js"
 */

/**
 * Draw the form for one of the games.
 *
 * @param {Game[]} games
 * @param {Game} [game] The one that is chosen.
 * @param {number} [count] How many play it.
 */
export function showNewGame(
  games,
  game = games.find(({ id }) => id === preference("game")) ?? games[0],
  count = game.players[0],
) {
  const form = /** @type {HTMLFormElement} */ (byId("new-game"));
  const rules = game.options.filter((option) => option.kind !== "per_seat").map(ruleField);
  const tiles = games.map((each) =>
    gameTile(each, each.id === game.id, () => each.id === game.id || showNewGame(games, each)),
  );
  render(
    form,
    h("fieldset.games", {}, h("legend", {}, "Game"), tiles, h("p", {}, game.summary)),
    h(
      "div.settings",
      { "data-key": `${game.id} ${game.pack}` },
      packField(games, game),
      ...seatFields(game, count, (other) => showNewGame(games, game, other)),
      game.options.map((option) => option.kind === "per_seat" && perSeatField(game, option)),
      rules.length > 0 && h("details.rule-options", {}, h("summary", {}, "Rule options"), rules),
    ),
    h(
      "div.start",
      {},
      h("button.button", { type: "submit", "data-primary": true }, "Start the game"),
      h("a", { href: `/rules/${game.id}` }, "Read the rules"),
    ),
  );

  watchSeatFields(form);
  form.onsubmit = (event) => {
    event.preventDefault();
    const setup = readForm(game, new FormData(form));
    setPreference("game", game.id);
    if (setup.name) setPreference("name", setup.name);
    // Until the page changes, a second click would open a second table.
    form.inert = true;
    startTable(setup).catch((error) => {
      form.inert = false;
      showFailure(error);
    });
  };
}

/**
 * Show the form for a stored pack, which may have decks and names of its own.
 *
 * @param {Game[]} games
 * @param {string} pack
 */
export async function showWithPack(games, pack) {
  showNewGame(games, await fetchJson(`/api/packs/${encodeURIComponent(pack)}/game`));
}

/**
 * The menu of packs, or null if this browser knows none for the game.
 *
 * @param {Game[]} games
 * @param {Game} game
 */
function packField(games, game) {
  const [chosen, version] = game.pack?.split(".") ?? [""];
  const names = new Map(knownPacks().flatMap((p) => (p.game === game.id ? [[p.id, p.name]] : [])));
  if (chosen) names.set(chosen, `${names.get(chosen) ?? "A shared pack"}, version ${version}`);
  if (names.size === 0) return null;
  const packs = [["", "The built-in pack"], ...names].map(([value, label]) => ({ value, label }));
  const menu = select("pack", packs, chosen);
  const builtIn = games.find(({ id }) => id === game.id);
  menu.onchange = () =>
    menu.value ? showWithPack(games, menu.value).catch(showFailure) : showNewGame(games, builtIn);
  return h("label.labelled", { "data-key": "pack" }, "Cards", menu);
}

/**
 * @param {Game} game
 * @param {FormData} fields
 * @returns {NewTable}
 */
function readForm(game, fields) {
  /** @type {RuleOptions} */
  const options = {};
  for (const { name, kind } of game.options) {
    const values = fields.getAll(fieldName(name)).map(String);
    options[name] = { switch: values.length > 0, one_of: values[0], per_seat: values }[kind];
  }
  return { game: game.id, pack: game.pack, options, ...readSeatFields(fields) };
}

/**
 * The field name of a game's option. The prefix avoids clashes with the form's own fields.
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

/**
 * @param {Game} game
 * @param {PerSeat} option
 */
function perSeatField({ seat_names }, option) {
  const { label, help, default: defaults } = option;
  const selects = defaults.map((chosen, seat) =>
    h("label", {}, h("span", {}, seat_names[seat]), menu(option, chosen)),
  );
  return h("fieldset.per-seat", {}, h("legend", {}, label), selects, h("small", {}, help));
}

/** @param {Switch | OneOf} option */
function ruleField(option) {
  const caption = h("span", {}, option.label, h("small", {}, option.help));
  if (option.kind === "one_of") return h("label.one-of", {}, caption, menu(option, option.default));
  const box = { type: "checkbox", name: fieldName(option.name), checked: option.default };
  return h("label.switch", {}, h("input", box), caption);
}

/**
 * @param {OneOf | PerSeat} option
 * @param {string | number} chosen
 */
function menu({ name, choices }, chosen) {
  return select(fieldName(name), choices, chosen);
}
