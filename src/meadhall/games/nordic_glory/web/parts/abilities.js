/** The buttons that activate abilities: on a piece, or beside the hand. */

import { h } from "/static/lib/dom.js";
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
 * A button for each other card whose ability may be used now: a Jarl, an Element, a ritual in force
 * or a shield in Valhalla. A phone's pieces have no room for a button, so theirs are here too.
 *
 * @param {Context} context
 */
export function abilityButtons({ view, reference, options, control, isPhone }) {
  const usable = options.filter((each) => abilitySpot(each) && (isPhone || !each.preview.slot));
  const bySpot = new Map(usable.map((option) => [String(abilitySpot(option)), option]));
  return [...bySpot].map(([spot, { label, preview }]) => {
    const about = preview.slot ? `piece:${view.seat}:${preview.slot}` : `card:${preview.card}`;
    return h(
      "button.choice.ability-button",
      { ...control(spot), "data-key": spot, "data-about": about, "aria-label": label },
      h("span", {}, h("b", {}, "Use "), faceOf(reference, preview.card).name),
    );
  });
}
