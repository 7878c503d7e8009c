/** Cards and their states in words, for labels and for the enlarged card. */

import { faceOf } from "./reference.js";

/**
 * @import {Piece, Reference} from "../generated.js"
 * @import {Face} from "./reference.js"
 */

/**
 * A name from the pack as a player reads it: "gem9" gives "Gem 9".
 *
 * @param {string} name
 */
export function title(name) {
  return name[0].toUpperCase() + name.slice(1).replace(/(\D)(\d)/, "$1 $2");
}

/**
 * @param {Reference} reference
 * @param {string} rune
 */
export function runeText({ runes }, rune) {
  return runes.find(({ id }) => id === rune)?.text ?? "";
}

/**
 * @param {Reference} reference
 * @param {string} enhancement
 */
export function enhancementText({ enhancements }, enhancement) {
  return enhancements.find(({ id }) => id === enhancement)?.text ?? "";
}

/** @param {Face} card */
export function kindWords(card) {
  if (card.kind === "ritual" && card.attachment) return "Attachment";
  return card.kind === "ritual" && card.symbol ? "Symbol ritual" : title(card.kind);
}

/**
 * A card's description for a screen reader.
 *
 * @param {Reference} reference
 * @param {Face} card
 * @param {Piece} [piece]
 */
export function cardLabel(reference, card, piece) {
  const parts = [card.stand_in ? `${card.name} (stand-in)` : card.name];
  if (card.kind === "shield" || card.kind === "token") {
    const { attack, defense, enhancement } = piece ?? card;
    const elements = piece?.elements ?? (card.element ? [card.element] : []);
    const rune = piece?.rune ?? card.rune;
    parts.push(`${elements.map(title).join(" and ")} ${card.kind}`.trim());
    parts.push(`attack ${attack}`, `Defense ${defense}`);
    if (rune) parts.push(`${title(rune)} rune`);
    if (enhancement) parts.push(title(enhancement));
  } else {
    parts.push(kindWords(card));
  }
  parts.push(...(card.tags ?? []).map(title), ...(card.keywords ?? []));
  if (card.text) parts.push(card.text.replace(/\.$/, ""));
  if (piece?.attachment) parts.push(`carries ${reference.cards[piece.attachment.card].name}`);
  return [...parts, ...(piece ? [...origins(reference, piece), ...conditions(piece)] : [])].join(
    ", ",
  );
}

/**
 * A phrase for each way in which a piece is not simply its side's own card.
 *
 * @param {Reference} reference
 * @param {Piece} piece
 */
export function origins(reference, { token, owner, copy_by }) {
  return [
    token === true && "A token: it is gone once it leaves the battlefield",
    owner !== undefined && "Taken from the other side, whose card it still is",
    copy_by !== undefined && `A copy: it is really ${faceOf(reference, copy_by).name}`,
  ].filter((origin) => origin !== false);
}

/**
 * A phrase for each condition that a piece is in.
 *
 * @param {Piece} piece
 */
export function conditions({ damage, dr, cap, pinned, caged, fresh, rune_live }) {
  return [
    damage > 0 && `Has taken ${damage} damage`,
    dr > 0 && `Damage resistance ${dr}: each hit is that much smaller`,
    cap !== null && `Can take at most ${cap} more damage this turn`,
    pinned && "Pinned by the Ice shield opposite: cannot move",
    caged && "Caged: cannot move",
    fresh && "Placed this turn",
    rune_live && "Its rune was rolled this turn",
  ].filter((condition) => condition !== false);
}
