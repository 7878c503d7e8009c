/** The pack's cards, to search and filter: in the deck builder, and wherever one is picked. */

import { Inspector } from "/static/board/inspector.js";
import { closeDialogs, openDialog } from "/static/lib/dialog.js";
import { h, render } from "/static/lib/dom.js";
import { labelled, select, watchFields } from "/static/lib/form-fields.js";
import { counted } from "/static/lib/phrases.js";
import { cardDetail } from "../parts/card-detail.js";
import { uprightCard } from "../parts/cards.js";
import { title } from "../parts/labels.js";
import { faceOf } from "../parts/reference.js";
import { matcherOf } from "../parts/search.js";

/**
 * @import {Reference} from "../generated.js"
 * @import {Face} from "../parts/reference.js"
 */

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
 * @param {(card: Face) => Node} cell
 */
export function catalogue(reference, kinds, cell) {
  const cards = Object.values({ ...reference.cards, ...reference.tokens })
    .filter(({ kind }) => kinds.includes(kind))
    .sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind) || a.name.localeCompare(b.name))
    .map((card) => ({ card, isFound: matcherOf(card), traits: new Map(Object.entries(card)) }));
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
    const matches = cards.filter(
      ({ isFound, traits }) =>
        isFound(wanted.search) &&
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
    const card = faceOf(reference, about.slice("card:".length));
    return { title: card.name, body: cardDetail(reference, card) };
  });
}
