/** The pack's cards, to search and filter: in the deck builder, and wherever one is picked. */

import { Inspector } from "/static/board/inspector.js";
import { closeDialogs, openDialog } from "/static/lib/dialog.js";
import { h, render } from "/static/lib/dom.js";
import { labelled, select, watchFields } from "/static/lib/form-fields.js";
import { counted } from "/static/lib/phrases.js";
import { cardDetail } from "../parts/card-detail.js";
import { uprightCard } from "../parts/cards.js";
import { title } from "../parts/labels.js";

/** @import {Card, Reference} from "../generated.js" */

export const KINDS = ["jarl", "shield", "ritual", "troll", "element"];
const TRAITS = ["kind", "element", "rune", "enhancement"];
/** A pack may have thousands. */
const MOST_SHOWN = 240;

/**
 * A list of cards with a search field and filters. Returns its elements, and a function to redraw
 * it.
 *
 * @param {Reference} reference
 * @param {string[]} kinds Which cards it holds.
 * @param {(card: Card) => Node} cell
 */
export function catalogue(reference, kinds, cell) {
  const cards = Object.values(reference.cards)
    .filter(({ kind }) => kinds.includes(kind))
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || a.name.localeCompare(b.name))
    .map((card) => ({ card, words: wordsOf(card), traits: new Map(Object.entries(card)) }));
  /** @type {Record<string, string>} */
  const wanted = { search: "" };

  const filters = TRAITS.map((trait) => {
    const values = new Set(cards.flatMap(({ traits }) => traits.get(trait) ?? []).map(String));
    const choices = [...values].sort().map((value) => ({ value, label: title(value) }));
    const menu = select(trait, [{ value: "", label: "Any" }, ...choices], "");
    return choices.length > 1 && labelled(title(trait), menu);
  });
  const search = h("input", { type: "text", name: "search", placeholder: "Name or text" });
  const controls = h("div.fields.filters", {}, labelled("Search", search), filters);
  const found = h("p.muted", { role: "status" });
  const grid = h("div.card-row");

  function draw() {
    const terms = forSearch(wanted.search).split(/\s+/);
    const matches = cards.filter(
      ({ words, traits }) =>
        terms.every((term) => words.includes(term)) &&
        TRAITS.every((trait) => !wanted[trait] || traits.get(trait) === wanted[trait]),
    );
    const more = matches.length > MOST_SHOWN && ` The first ${MOST_SHOWN} are shown.`;
    render(found, `${counted(matches.length, "card")}.`, more);
    render(
      grid,
      matches.slice(0, MOST_SHOWN).map(({ card }) => cell(card)),
    );
  }

  watchFields(controls, (name, value) => {
    wanted[name] = value;
    draw();
  });
  draw();
  return { parts: [controls, found, h("div.painted", {}, grid)], draw };
}

/**
 * Open a dialog in which one card is picked from the catalogue.
 *
 * @param {Reference} reference
 * @param {string} heading
 * @param {string[]} kinds
 * @param {(id: string) => void} pick
 */
export function pickCard(reference, heading, kinds, pick) {
  const { parts } = catalogue(reference, kinds, ({ id }) => {
    const onclick = () => {
      closeDialogs();
      pick(id);
    };
    return h("div.spot", { "data-key": id }, uprightCard(reference, id, { onclick }));
  });
  const body = h("div.picker", {}, parts);
  inspectCards(body, reference);
  openDialog({ title: heading, body, dismiss: "Cancel", kind: "picker" });
}

/**
 * Enlarge the cards within `root`, as the table does.
 *
 * @param {HTMLElement} root
 * @param {Reference} reference
 */
export function inspectCards(root, reference) {
  new Inspector(root, (about) => {
    const card = reference.cards[about.slice("card:".length)];
    return { title: card.name, body: cardDetail(reference, card) };
  });
}

/** @param {Card} card */
function wordsOf(card) {
  return forSearch(
    [
      card.name,
      card.text,
      card.table_only ? "table only" : "",
      ...(card.kind === "jarl" ? card.abilities : []),
    ].join(" "),
  );
}

/**
 * Text without case, accents or apostrophes.
 *
 * @param {string} text
 */
function forSearch(text) {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
}
