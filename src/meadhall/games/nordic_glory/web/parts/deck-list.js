/** The list of a built deck. A view has one only if its viewer may know it (R49). */

import { openDialog } from "/static/lib/dialog.js";
import { h } from "/static/lib/dom.js";

/** @import {Reference, Side} from "../generated.js" */

const SECTIONS = {
  Jarl: ["jarl"],
  Shields: ["shield"],
  Rituals: ["ritual", "troll"],
  Elements: ["element"],
};

/**
 * A chip that opens a side's list, if it is known.
 *
 * @param {Reference} reference
 * @param {Side} side
 */
export function deckListChip(reference, side) {
  const onclick = () => openDialog({ title: heading(side), body: sections(reference, side) });
  const attributes = { type: "button", "aria-label": heading(side), onclick };
  return side.deck.cards && h("button.effect", attributes, "Deck list");
}

/**
 * A side's list under a heading that unfolds it, if it is known.
 *
 * @param {Reference} reference
 * @param {Side} side
 */
export function foldedDeckList(reference, side) {
  const summary = h("summary", {}, heading(side));
  return side.deck.cards && h("details", {}, summary, sections(reference, side));
}

/** @param {Side} side */
function heading({ name, deck }) {
  return `${name}'s deck list: ${deck.name}`;
}

/**
 * @param {Reference} reference
 * @param {Side} side
 */
function sections({ cards }, { deck }) {
  const entries = Object.entries(deck.cards ?? {});
  const rows = Object.entries(SECTIONS).flatMap(([label, kinds]) => {
    const lines = entries
      .filter(([id]) => kinds.includes(cards[id].kind))
      .map(([id, copies]) => (copies > 1 ? `${cards[id].name} ×${copies}` : cards[id].name));
    return lines.length > 0 ? [h("dt", {}, label), h("dd", {}, lines.join(", "))] : [];
  });
  return h("dl.deck-list", {}, rows);
}
