/** The viewer's hand, and beside it any other cards that an effect lets them choose from. */

import { enlargeButton } from "/static/board/inspector.js";
import { h } from "/static/lib/dom.js";
import { uprightCard } from "./cards.js";

/** @import {Context} from "../types.js" */

const KINDS = ["shield", "element", "troll", "ritual"];

/** @param {Context} context */
export function hand(context) {
  const { seat, sides, asking } = context.view;
  if (seat === null) return h("div.hand", {}, h("p.hand-note", {}, "Both hands are hidden."));
  const { hand, looking, valhalla } = sides[seat];
  const held = [...hand.shields.cards, ...hand.rituals.cards];
  const fromValhalla = asking?.seat === seat && asking.zone === "valhalla";
  return h(
    "section.hand",
    { "aria-label": "Your hand" },
    looking.count > 0 &&
      tray(
        context,
        "looking",
        asking?.kind === "column" ? "To place" : "Looking at",
        looking.cards,
      ),
    fromValhalla && tray(context, "valhalla", "Valhalla", valhalla.cards),
    held.length > 0 ? cards(context, "hand", held) : h("p.hand-note", {}, "Your hand is empty."),
  );
}

/**
 * Scroll the hand, and nothing else, to the first card that can be played. A phone shows only four.
 *
 * @param {HTMLElement} root
 */
export function revealPlayable(root) {
  const held = root.querySelector(".hand");
  const card = held?.querySelector("[data-legal]")?.getBoundingClientRect();
  // A sliver of the card before it shows that there is more on that side.
  if (held && card)
    held.scrollLeft += card.left - card.width / 4 - held.getBoundingClientRect().left;
}

/**
 * @param {Context} context
 * @param {string} zone
 * @param {string} heading
 * @param {string[]} ids
 */
function tray(context, zone, heading, ids) {
  return h(
    "div.tray",
    { role: "group", "aria-label": heading, "data-key": zone },
    h("h3", {}, heading),
    cards(context, zone, ids),
  );
}

/**
 * The cards of a zone, sorted by kind. Copies make one stack, since a key names no single copy.
 *
 * @param {Context} context
 * @param {string} zone
 * @param {string[]} ids
 */
function cards({ reference, control }, zone, ids) {
  /** @param {string} id */
  const order = (id) => KINDS.indexOf(reference.cards[id].kind);
  const sorted = [...new Set(ids)].sort((a, b) => order(a) - order(b) || a.localeCompare(b));
  return sorted.map((id) => {
    const copies = ids.filter((other) => other === id).length;
    return h(
      "div.spot",
      { "data-key": id, "data-preview": "above" },
      uprightCard(reference, id, control(`${zone}:${id}`)),
      copies > 1 && h("span.copies", {}, `×${copies}`),
      enlargeButton(`card:${id}`),
    );
  });
}
