/** The score, item by item. */

import { h } from "/static/lib/dom.js";
import { counted, signed } from "/static/lib/phrases.js";
import { amount } from "./labels.js";
import { token } from "./pieces.js";

/**
 * @import {Child} from "/static/lib/dom.js"
 * @import {Player, Reference, ScoreSheet, View} from "../generated.js"
 */

/** @type {[keyof ScoreSheet, string, (player: Player, reference: Reference) => Child][]} */
const ITEMS = [
  ["earned", "Glory won in play", ({ defeated }) => `${defeated?.length} slain`],
  ["destinies", "Destinies", destinies],
  ["sets", "Sets of three colours", () => null],
  ["runes", "Runes", ({ runes }) => runes.length > 0 && counted(runes.length, "Rune")],
  ["ship", "Longship", ({ ship }, { cards }) => ship && cards[ship].name],
  ["favor", "Favor", ({ goods }) => goods.favor > 0 && amount("favor", goods.favor)],
  ["coins", "Coins", ({ goods }) => goods.coin > 0 && amount("coin", goods.coin)],
  ["blame", "Blame", ({ goods }) => goods.blame > 0 && amount("blame", goods.blame)],
];

/**
 * Whether the game is over, by its last round or by a resignation.
 *
 * @param {View} view
 */
export function isScored({ players }) {
  return players.every(({ sheet }) => sheet && sheet.destinies !== null);
}

/**
 * Until the end, a sheet leaves out Destinies, which depend on the rivals' secrets.
 *
 * @param {View} view
 * @param {Reference} reference
 * @param {number[]} seats
 */
export function scoreSheet(view, reference, seats = [...view.players.keys()]) {
  const players = seats.map((seat) => view.players[seat]);
  const isFinal = isScored(view);
  const heads = seats.map((seat) =>
    h("th", { scope: "col", "data-seat": seat }, token(seat), " ", view.players[seat].name),
  );
  const rows = ITEMS.filter(([item]) => isFinal || item !== "destinies").map(
    ([item, name, why]) => {
      const cells = players.map((player) => {
        const glory = player.sheet?.[item] ?? 0;
        const figure = h("b", {}, item === "earned" || glory === 0 ? glory : signed(glory));
        return h("td", {}, figure, h("small", {}, why(player, reference)));
      });
      return h("tr", { "data-item": item }, h("th", { scope: "row" }, name), cells);
    },
  );
  const totals = players.map(({ sheet }) =>
    h("td", {}, h("b", {}, String(sheet?.total).replace("-", "−"))),
  );
  const total = h("th", { scope: "row" }, isFinal ? "Total" : "So far, without Destinies");
  return h(
    "table.scores",
    {},
    h("thead", {}, h("tr", {}, h("td"), heads)),
    h("tbody", {}, h("tr", { "data-item": "total" }, total, totals), rows),
  );
}

/**
 * @param {Player} player
 * @param {Reference} reference
 */
function destinies(player, { cards }) {
  return player.destinies.map(({ card, glory }) => h("span", {}, `${cards[card].name}: ${glory}`));
}
