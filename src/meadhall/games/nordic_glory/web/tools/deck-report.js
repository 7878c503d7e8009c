/** Draws the server's report on a deck: its sizes, its counts, its cards and a sample deal. */

import { h } from "/static/lib/dom.js";
import { counted } from "/static/lib/phrases.js";
import { emblem, name, uprightCard } from "../parts/cards.js";
import { traitIcon } from "../parts/icons.js";
import { title } from "../parts/labels.js";
import { KINDS } from "./catalogue.js";

/**
 * @import {Card, Reference} from "../generated.js"
 * @import {Trait} from "../parts/icons.js"
 */

/**
 * @typedef {object} Report
 * @property {string} name
 * @property {boolean} legal
 * @property {string[]} problems
 * @property {string[]} unread Those of the problems that lost the deck a line or a card.
 * @property {string[]} notes What play leaves out of it.
 * @property {Record<string, number>} cards
 * @property {{label: string, count: number, needed: number}[]} sizes
 * @property {{label: string, trait: Trait, most: number | null, counts: Record<string, number>}[]} tallies
 * @property {{label: string, cards: string[]}[]} sample
 * @property {string} text
 */

/**
 * A gauge for the size of each of the two decks, and whether the whole is legal.
 *
 * @param {Report} report
 */
export function deckStatus({ sizes, legal, problems }) {
  const gauges = sizes.map(({ label, count, needed }) =>
    h(
      "p.gauge",
      { style: `--filled: ${Math.min(1, count / (needed || 1))}`, "data-met": count === needed },
      h("span", {}, label),
      h("b", {}, `${count}/${needed}`),
    ),
  );
  const verdict = legal ? "Legal" : counted(problems.length, "problem");
  return [...gauges, h("b.legality", { "data-met": legal }, verdict)];
}

/**
 * The counts by element, enhancement and rune, with any that pass their limit marked.
 *
 * @param {Reference} reference
 * @param {Report} report
 */
export function tallies(reference, report) {
  return report.tallies.map(({ label, trait, most, counts }) => {
    const chips = Object.entries(counts).map(([value, count]) =>
      h(
        "span.chip",
        { "data-over": most !== null && count > most },
        traitIcon(reference, trait, value),
        `${title(value)} `,
        h("b", {}, count),
      ),
    );
    const limit = most !== null && h("small", {}, ` at most ${most} of each`);
    const body = chips.length > 0 ? chips : h("span.muted", {}, "None");
    return h("div.tally", {}, h("h2", {}, label, limit), h("div.chips", {}, body));
  });
}

/**
 * @param {Reference} reference
 * @param {Report} report
 * @param {(card: Card) => Node} stepper
 */
export function deckList(reference, report, stepper) {
  const cards = Object.keys(report.cards).map((id) => reference.cards[id]);
  return KINDS.map((kind) => {
    const own = cards.filter((card) => card.kind === kind);
    const rows = own.map((card) => {
      const about = { type: "button", "data-about": `card:${card.id}`, "data-opens": true };
      const label = h("button", about, emblem(reference, card), name(card));
      if (card.table_only) label.append(h("small", {}, "table only"));
      return h("li", { "data-key": card.id }, label, stepper(card));
    });
    const count = own.reduce((sum, { id }) => sum + report.cards[id], 0);
    const heading = h("h2", {}, counted(count, title(kind)));
    const attributes = { "data-key": kind, "data-preview": "beside" };
    return own.length > 0 && h("div.listed", attributes, heading, h("ul", {}, rows));
  });
}

/**
 * @param {Reference} reference
 * @param {Report} report
 */
export function sampleDeal(reference, { sample }) {
  const rows = sample.map(({ label, cards }) =>
    h(
      "div.card-row",
      {},
      h("p", {}, cards.length > 0 ? label : `${label}: nothing`),
      cards.map((id) => h("div.spot", {}, uprightCard(reference, id, {}))),
    ),
  );
  return h("div.painted.sample", {}, rows);
}
