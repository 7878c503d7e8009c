/** Shows what an option would do, from the preview that the server sends with it. */

import { onPreview } from "/static/board/preview.js";
import { h } from "/static/lib/dom.js";
import { signed } from "/static/lib/phrases.js";
import { pawnPosition } from "./dice-strip.js";
import { faceOf } from "./reference.js";
import { nearSeat, pieceAt } from "./slots.js";

/**
 * @import {Option} from "/static/board/types.js"
 * @import {Reference, View} from "../generated.js"
 * @import {Outcome} from "../types.js"
 */

/**
 * @param {Reference} reference
 * @param {View} view
 * @param {Option | undefined} option
 * @returns {Outcome | undefined}
 */
export function outcomeOf(reference, view, option) {
  const preview = option?.preview ?? {};
  if (preview.damage !== undefined) return hitOutcome(preview);
  const { lead, defense = {}, gone = [], jarls = [0, 0] } = preview;
  const near = nearSeat(view);
  const [ours, theirs] = [near, 1 - near].map((seat) => view.sides[seat].sheet.total);
  const gain = lead === undefined ? 0 : lead - (ours - theirs);
  /** @param {string} spot */
  const nameAt = (spot) => {
    const [side, slot] = spot.split("-");
    const piece = pieceAt(view, side === "own" ? near : 1 - near, slot);
    return piece ? faceOf(reference, piece.card).name : "A shield";
  };
  /** @type {(who: string, amount: number) => string} */
  const changed = (who, amount) =>
    amount < 0 ? `${who} takes ${-amount} damage.` : `${who} heals ${amount}.`;
  const sentences = [
    ...gone.map((/** @type {string} */ spot) => `${nameAt(spot)} leaves the battlefield.`),
    ...Object.entries(defense).map(([spot, amount]) => changed(nameAt(spot), amount)),
    jarls[0] !== 0 && changed("Your Jarl", jarls[0]),
    jarls[1] !== 0 && changed("The enemy Jarl", jarls[1]),
    gain !== 0 && `${signed(gain)} in the battle: ${standing(lead)} before the dice.`,
  ].filter(Boolean);
  if (sentences.length === 0) return undefined;
  const own = option?.verb === "pick" ? `${option.args.side}-${option.args.slot}` : "";
  const hit = gone.includes(own) ? "Leaves" : own in defense && `${signed(defense[own])} Defense`;
  return {
    text: sentences.join(" "),
    tag: hit || (gain === 0 ? "" : signed(gain)),
    tone: hit ? "hit" : gain > 0 ? "gain" : "loss",
    spots: [...gone, ...Object.keys(defense)],
    pawn: gain === 0 ? undefined : pawnPosition(reference, lead),
  };
}

/**
 * What the battle's hit would do to a shield.
 *
 * @param {Option["preview"]} preview
 * @returns {Outcome}
 */
function hitOutcome({ damage, destroys, to_jarl }) {
  const [text, tag] = !destroys
    ? [`It takes ${damage} damage.`, `${damage} damage`]
    : to_jarl > 0
      ? [`It is destroyed, and its Jarl takes ${to_jarl} damage.`, `Falls, Jarl −${to_jarl}`]
      : ["It is destroyed.", "Falls"];
  return { text, tag, tone: "hit", spots: [] };
}

/** @param {number} lead */
function standing(lead) {
  if (lead === 0) return "level";
  return lead > 0 ? `you lead by ${lead}` : `you trail by ${-lead}`;
}

/**
 * The attributes that make a control show its outcome while it is pointed at.
 *
 * @param {Outcome | undefined} outcome
 */
export function outcomeAttributes(outcome) {
  return {
    "data-outcome": outcome?.text,
    "data-affects": outcome?.spots.join(" "),
    "data-pawn": outcome?.pawn,
  };
}

/**
 * The label that is always drawn on a choice, since a finger cannot hover.
 *
 * @param {Outcome | undefined} outcome
 */
export function outcomeTag(outcome) {
  const attributes = { "aria-hidden": true, "data-tone": outcome?.tone };
  return outcome?.tag && h("span.outcome", attributes, outcome.tag);
}

/**
 * While a choice is pointed at, outline the shields that it affects and show where the pawn goes.
 *
 * @param {HTMLElement} root
 */
export function showOutcomes(root) {
  onPreview(root, (control) => {
    const spots = control?.getAttribute("data-affects")?.split(" ") ?? [];
    for (const cell of root.querySelectorAll("[data-at]")) {
      cell.toggleAttribute("data-affected", spots.includes(cell.getAttribute("data-at") ?? ""));
    }
    const pawn = control?.getAttribute("data-pawn");
    root.toggleAttribute("data-previews-pawn", Boolean(pawn));
    root.style.setProperty("--previewed-position", pawn ?? null);
  });
}
