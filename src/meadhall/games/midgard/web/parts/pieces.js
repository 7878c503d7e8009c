/** Goods, dice and workers. Each has a shape of its own, so colour is never the only difference. */

import { pictured, standInMark } from "/static/board/icons.js";
import { h } from "/static/lib/dom.js";
import { capital } from "/static/lib/phrases.js";
import { tip } from "./glossary.js";
import { icon } from "./icons.js";
import { amount, amounts, CARGO, pieces, WARRIORS } from "./labels.js";

/**
 * @import {Child} from "/static/lib/dom.js"
 * @import {Goods, Reference, Trade} from "../generated.js"
 */

/**
 * Draw one of a good: a warrior as its die, and any other as its icon.
 *
 * @param {string} good
 */
export function piece(good) {
  return WARRIORS.includes(good) ? h("span.die", { "data-kind": good }, icon(good)) : icon(good);
}

/**
 * A die as it fell. The corner tells its kind when the face does not.
 *
 * @param {string} kind
 * @param {Reference["faces"][string]} face
 */
export function rolled(kind, { damage, shields }) {
  const marks = [...Array(damage).fill(kind), ...Array(shields).fill("shield")];
  return h(
    "span.die",
    { "data-kind": kind, "data-marks": Math.min(marks.length, 3) },
    marks.map((mark) => icon(mark)),
    damage === 0 && h("span.die-corner", {}, icon(kind)),
  );
}

/**
 * @param {string} good
 * @param {number} count
 */
export function tally(good, count) {
  const label = amount(good, count);
  return h("span.tally", pictured(label, tip(good, label)), count, piece(good));
}

/** @param {Goods} goods */
export function tallies(goods) {
  return Object.entries(goods).flatMap(([good, count]) => (count > 0 ? tally(good, count) : []));
}

/**
 * @param {Child} price
 * @param {Child} gain
 */
export function exchange(price, gain) {
  const isFree = Array.isArray(price) && price.length === 0;
  return h("span.terms", { "data-decorative": true }, price, !isFree && icon("arrow"), gain);
}

/** @param {Trade} trade */
export function terms({ pay, gain }) {
  const price = tallies(pay);
  return exchange(price, price.length > 0 ? tallies(gain) : ["Take", ...tallies(gain)]);
}

/**
 * Warriors and Food, laid out one by one.
 *
 * @param {Goods} goods
 */
export function crew(goods) {
  const cargo = Object.fromEntries(CARGO.map((kind) => [kind, goods[kind]]));
  return h("span.crew", pictured(amounts(cargo)), pieces(cargo).map(piece));
}

/**
 * @param {number} seat
 * @param {number} [worker] Which of the clan's workers it is, so that it glides when it moves.
 */
export function token(seat, worker) {
  const id = worker === undefined ? null : `${seat}-${worker}`;
  return h(
    "span.token",
    { "data-seat": seat, "data-piece": id, "data-key": id, "data-decorative": true },
    icon(`clan-${seat}`),
  );
}

/**
 * Every side of every kind of die.
 *
 * @param {Reference} reference
 */
export function diceTable({ dice, faces }) {
  const rows = Object.entries(dice).map(([kind, die]) =>
    h(
      "li",
      {},
      h("b", {}, capital(kind), die.stand_in && standInMark("Its faces are a stand-in")),
      h(
        "span.crew",
        pictured(die.faces.join(", ")),
        die.faces.map((face) => rolled(kind, faces[face])),
      ),
    ),
  );
  return h("ul.dice-table", { "aria-label": "The faces of the dice" }, rows);
}
