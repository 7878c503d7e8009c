/** The buttons that activate abilities: on a piece, or among a side's effects. */

import { h } from "/static/lib/dom.js";
import { name } from "./cards.js";
import { abilitySpot } from "./gestures.js";
import { faceOf } from "./reference.js";

/** @import {Context} from "../types.js" */

/**
 * The button on one of the viewer's pieces, if it has an ability that may be used now.
 *
 * @param {Context} context
 * @param {string} slot
 * @param {string} about
 */
export function pieceAbility({ options, control }, slot, about) {
  const spot = `use:${slot}`;
  const labels = options.filter((option) => abilitySpot(option) === spot).map(({ label }) => label);
  const attributes = { ...control(spot), "aria-label": labels.join(". "), "data-about": about };
  return labels.length > 0 && h("button.use", attributes, "Use");
}

/**
 * A chip for each other card whose ability may be used now: a Jarl, an Element, a ritual in force
 * or a shield in Valhalla.
 *
 * @param {Context} context
 */
export function abilityChips({ reference, options, control }) {
  const offPiece = options.filter((option) => abilitySpot(option) && !option.preview?.slot);
  const bySpot = new Map(offPiece.map((option) => [String(abilitySpot(option)), option]));
  return [...bySpot].map(([spot, { verb, preview }]) =>
    h(
      "button.effect",
      { ...control(spot), "data-key": spot, "data-about": `card:${preview?.card}` },
      name(faceOf(reference, preview?.card)),
      h("small", {}, verb === "card" ? "Use from Valhalla" : "Use its ability"),
    ),
  );
}
