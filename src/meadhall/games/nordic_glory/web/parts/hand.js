/** The viewer's hand, and beside it any other cards that an effect lets them choose from. */

import { h } from "/static/lib/dom.js";
import { stacks, trays } from "./trays.js";

/** @import {Context} from "../types.js" */

/** A phone has room for three rows of tiles, each large enough for a finger. */
const PHONE_ROWS = 3;
/** @type {Record<number, number>} The letters that a tile holds in a single row, by its columns. */
const ROOM_FOR_TEXT = { 3: 125, 4: 75 };
/** A wide screen has room for this many cards abreast. Two shields or Elements count as one. */
const WIDE_COLUMNS = 10;

/** @param {Context} context */
export function hand(context) {
  const { seat, sides } = context.view;
  if (seat === null) return h("div.hand", {}, h("p.hand-note", {}, "Both hands are hidden."));
  const { hand } = sides[seat];
  const held = [...hand.shields.cards, ...hand.rituals.cards];
  const section = h(
    "section.hand",
    { "aria-label": "Your hand", "data-decides": true },
    trays(context, seat),
    held.length > 0
      ? h("div.tiles", {}, stacks(context, "hand", held))
      : h("p.hand-note", {}, "Your hand is empty."),
  );
  if (context.isPhone) fitToPhone(section);
  else section.toggleAttribute("data-scrolls", wideColumns(section) > WIDE_COLUMNS);
  return section;
}

/**
 * Give the hand as few columns as will hold its tiles. Only one that is larger still scrolls.
 *
 * @param {HTMLElement} section
 */
function fitToPhone(section) {
  const tiles = section.querySelectorAll(".spot, .choice, h3, .hand-note").length;
  const most = section.querySelector(".names") ? 6 : 5;
  const columns = tiles <= 3 ? 3 : Math.max(4, Math.min(most, Math.ceil(tiles / PHONE_ROWS)));
  const rows = Math.ceil(tiles / columns);
  const texts = [...section.querySelectorAll(".card-text")];
  const hasRoom = texts.every(({ textContent }) => textContent.length <= ROOM_FOR_TEXT[columns]);
  section.toggleAttribute("data-with-text", rows === 1 && hasRoom);
  Object.assign(section.dataset, { columns, rows });
  section.style.cssText = `--columns: ${columns}; --rows: ${rows}`;
  section.toggleAttribute("data-scrolls", rows > PHONE_ROWS);
}

/** @param {HTMLElement} section */
function wideColumns(section) {
  /** @param {string} selector */
  const count = (selector) => section.querySelectorAll(selector).length;
  return count(".spot[data-tall]") + count(".spot:not([data-tall]), .choice, h3") / 2;
}

/**
 * Scroll a hand that is too large for the screen, and nothing else, to a tray or a playable card.
 *
 * @param {HTMLElement} root
 */
export function revealPlayable(root) {
  const held = root.querySelector(".hand");
  // A tray says what the question is about, so it comes into view first.
  const card = held?.querySelector(".tray h3, [data-legal]")?.getBoundingClientRect();
  if (!held || !card) return;
  // A sliver of the card before it shows that there is more on that side.
  held.scrollLeft += card.left - card.width / 4 - held.getBoundingClientRect().left;
  held.scrollTop = 0;
}
