/** The battle line: its characters, what they carry, whom they reach, and where one may join. */

import { h } from "/static/lib/dom.js";
import { colours, face, token } from "./cards.js";
import { art, icon } from "./icons.js";
import { marksOf, reachWords, title } from "./labels.js";
import { outcomeTag } from "./outcomes.js";
import { attackShortcuts } from "./shortcuts.js";

/**
 * @import {Piece} from "../generated.js"
 * @import {Context} from "../types.js"
 */

/** A wide screen shows this many characters without scrolling. */
const MOST_ABREAST = 18;

/** @param {Context} context */
export function battleLine(context) {
  const { view, isPhone } = context;
  const { length } = view.line;
  const { rows, columns } = phoneGrid(length);
  const attributes = {
    "aria-label": "The battle line, from left to right",
    "data-length": length,
    style: `--rows: ${rows}; --columns: ${columns}`,
  };
  return h(
    "div.line-window",
    { "data-scrolls": !isPhone && length > MOST_ABREAST },
    h(
      "ol.line",
      attributes,
      end(context, "left"),
      view.line.map((piece, place) => lineSlot(context, piece, place)),
      length > 0 && end(context, "right"),
    ),
  );
}

/**
 * The rows and columns into which a phone wraps a line of this length, with its two ends.
 *
 * @param {number} length
 */
export function phoneGrid(length) {
  const cells = length === 0 ? 1 : length + 2;
  const rows = cells <= 7 ? 1 : cells <= 14 ? 2 : Math.ceil(cells / 8);
  return { rows, columns: Math.ceil(cells / rows) };
}

/**
 * A miniature of the whole line, for when it is too long for the screen. A click scrolls to the
 * place.
 *
 * @param {Context} context
 */
export function overview({ view, reference, isLegal, picked }) {
  if (view.line.length <= MOST_ABREAST) return null;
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
  const { view, reference, control, isLegal, outcome, picked, isPhone } = context;
  const card = reference.cards[piece.card];
  const marks = marksOf(view, piece);
  const strikes = view.attack?.strikes ?? [];
  const description = [
    `${title(card)}, ${view.sides[piece.seat].name}'s: attack ${piece.attack},`,
    `defence ${piece.defence}, ${reachWords(piece.reach)}.`,
    ...marks.map(({ text }) => text),
  ];
  const gap = `gap:${card.id}`;
  const gapLabel = `Right of ${title(card)}`;
  const from = view.line.findIndex((each) => each.card === picked[0]);
  const attributes = {
    ...control(card.id),
    inert: isPhone && isLegal(gap),
    "data-decides": true,
    "data-reached": view.line[from]?.reach.includes(place - from),
    "data-about": card.id,
    "data-piece": card.id,
    "data-stone": Boolean(piece.stone),
    "data-wraith": piece.wraith,
    "data-targeted": strikes.some(({ target }) => target === card.id),
    "aria-label": description.join(" "),
  };
  return h(
    "li.line-slot",
    {
      ...colours(card, piece),
      "data-key": card.id,
      "data-at": `${place}/${view.line.length}`,
      "data-wraps": (place + 2) % phoneGrid(view.line.length).columns === 0,
    },
    !isPhone && arcs(context, piece, place),
    h(
      "div.character",
      {},
      face("button", card, attributes, piece),
      h(
        "span.marks",
        { "aria-hidden": true },
        marks.map(({ id, word, count, text }) =>
          h("b", { "data-mark": id, "data-tip": text }, icon(id), h("span", {}, word), count),
        ),
      ),
      isPhone && carriedIcons(context, piece),
      outcomeTag(outcome(card.id)),
      attackShortcuts(context, card.id),
    ),
    !isPhone && gearTokens(context, piece),
    isLegal(gap) &&
      h(
        "button.gap",
        { ...control(gap), "aria-label": gapLabel, "data-tip": gapLabel },
        icon("plus"),
      ),
  );
}

/**
 * The cards that lie on a character, each with whether the attack under way uses it.
 *
 * @param {Context} context
 * @param {Piece} piece
 */
function carriedBy({ view, reference }, { stone, gear }) {
  const inUse = (view.attack?.strikes ?? []).flatMap(({ arms, guards }) => [...arms, ...guards]);
  const ids = [...(stone ? [stone] : []), ...gear];
  return ids.map((id) => ({ card: reference.cards[id], isInUse: inUse.includes(id) }));
}

/**
 * A button under a character for each card that lies on it.
 *
 * @param {Context} context
 * @param {Piece} piece
 */
function gearTokens(context, piece) {
  const tokens = carriedBy(context, piece).map(({ card, isInUse }) =>
    token(card, {
      ...context.control(card.id),
      "data-about": card.id,
      "data-piece": card.id,
      "data-in-use": isInUse,
      "data-dormant": Boolean(piece.stone) && card.id !== piece.stone,
    }),
  );
  return h("div.gear", { "data-crowded": tokens.length > 2 }, tokens);
}

/**
 * On a phone, an icon for each card that lies on a character. Its enlarged card names them.
 *
 * @param {Context} context
 * @param {Piece} piece
 */
function carriedIcons(context, piece) {
  const icons = carriedBy(context, piece).map(({ card, isInUse }) =>
    h("span", { ...colours(card), "data-in-use": isInUse }, art(card)),
  );
  return h("span.carried", { "data-about": piece.card }, icons);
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
