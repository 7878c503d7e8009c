/** The battle line: its characters, what they carry, whom they reach, and where one may join. */

import { h } from "/static/lib/dom.js";
import { colours, face, token } from "./cards.js";
import { icon } from "./icons.js";
import { marksOf, reachWords, title } from "./labels.js";

/**
 * @import {Piece} from "../generated.js"
 * @import {Context} from "../types.js"
 */

/** @param {Context} context */
export function battleLine(context) {
  const { view } = context;
  return h(
    "div.line-window",
    {},
    h(
      "ol.line",
      { "aria-label": "The battle line, from left to right", "data-length": view.line.length },
      end(context, "left"),
      view.line.map((piece, place) => lineSlot(context, piece, place)),
      view.line.length > 0 && end(context, "right"),
    ),
  );
}

/**
 * A miniature of the whole line, for when it is too long for the screen. A click scrolls to the
 * place.
 *
 * @param {Context} context
 */
export function overview({ view, reference, isLegal, picked }) {
  const marks = view.line.map(({ card, seat, gear, stone }) =>
    h(
      "span",
      {
        "data-key": card,
        "data-seat": seat,
        "data-stone": Boolean(stone),
        "data-open": [card, `gap:${card}`, stone ?? card, ...gear].some(isLegal),
        "data-picked": picked.includes(card) || card === view.attack?.attacker,
        onclick: ({ currentTarget }) =>
          reveal(/** @type {Element} */ (currentTarget).closest(".field"), card, "center"),
      },
      reference.cards[card].rank,
    ),
  );
  return h("div.overview", { "aria-hidden": true }, marks);
}

/**
 * Scroll the line, and nothing else, until a character is in sight.
 *
 * @param {Element | null} root
 * @param {string | undefined} card
 * @param {"center" | "nearest"} how
 */
export function reveal(root, card, how) {
  const frame = root?.querySelector(".line-window");
  const box = frame?.querySelector(`[data-spot="${card}"]`)?.getBoundingClientRect();
  if (!frame || !box) return;
  const { left, right } = frame.getBoundingClientRect();
  if (how === "nearest" && box.left >= left && box.right <= right) return;
  frame.scrollLeft += (box.left + box.right - left - right) / 2;
}

/**
 * The button for one end of the line.
 *
 * @param {Context} context
 * @param {"left" | "right"} way
 */
function end({ view, control }, way) {
  const label = view.line.length ? `${way} end` : "the line starts here";
  return h(
    "li.line-end",
    { "data-key": way },
    h("button.end-button", control(`end:${way}`), icon("plus"), h("span", {}, label)),
  );
}

/**
 * One place in the line: a character, its marks and equipment, and the gap to its right.
 *
 * @param {Context} context
 * @param {Piece} piece
 * @param {number} place
 */
function lineSlot(context, piece, place) {
  const { view, reference, control, isLegal } = context;
  const card = reference.cards[piece.card];
  const marks = marksOf(view, piece);
  const strikes = view.attack?.strikes ?? [];
  const inUse = strikes.flatMap(({ arms, guards }) => [...arms, ...guards]);
  const carried = [...(piece.stone ? [piece.stone] : []), ...piece.gear];
  const description = [
    `${title(card)}, ${view.sides[piece.seat].name}'s: attack ${piece.attack},`,
    `defence ${piece.defence}, ${reachWords(piece.reach)}.`,
    ...marks.map(({ text }) => text),
  ];
  const attributes = {
    ...control(card.id),
    "data-about": card.id,
    "data-piece": card.id,
    "data-stone": Boolean(piece.stone),
    "data-wraith": piece.wraith,
    "data-targeted": strikes.some(({ target }) => target === card.id),
    "aria-label": description.join(" "),
  };
  const gap = `gap:${card.id}`;
  return h(
    "li.line-slot",
    { ...colours(card, piece), "data-key": card.id, "data-at": `${place}/${view.line.length}` },
    arcs(context, piece, place),
    h(
      "div.character",
      {},
      face("button", card, attributes, piece),
      h(
        "span.marks",
        { "aria-hidden": true },
        marks.map(({ id, word, count }) =>
          h("b", { "data-mark": id }, icon(id), h("span", {}, word), count),
        ),
      ),
    ),
    h(
      "div.gear",
      { "data-crowded": carried.length > 3 },
      carried.map((id) =>
        token(reference.cards[id], {
          ...control(id),
          "data-about": id,
          "data-piece": id,
          "data-in-use": inUse.includes(id),
          "data-dormant": Boolean(piece.stone) && id !== piece.stone,
        }),
      ),
    ),
    isLegal(gap) &&
      h("button.gap", { ...control(gap), "aria-label": `Right of ${title(card)}` }, icon("plus")),
  );
}

/**
 * A curve to each character within reach, or to each target of an attack that is under way.
 *
 * @param {Context} context
 * @param {Piece} piece
 * @param {number} place
 */
function arcs({ view }, piece, place) {
  const { attack, line } = view;
  const targets = attack?.attacker === piece.card ? attack.strikes.map(({ target }) => target) : [];
  const offsets = attack
    ? line.flatMap(({ card }, aim) => (targets.includes(card) ? aim - place : []))
    : piece.reach.filter((offset) => line[place + offset] && !piece.stone);
  const curves = offsets.map((offset) =>
    h("i.arc", {
      "data-way": offset < 0 ? "left" : "right",
      "data-friend": !attack && line[place + offset].seat === piece.seat,
      style: `--span: ${Math.abs(offset)}`,
    }),
  );
  return h("span.arcs", { "data-striking": targets.length > 0 }, curves);
}
