/** A phone's row of the small cards that matter now. In the line they are too small to tap. */

import { h } from "/static/lib/dom.js";
import { token } from "./cards.js";

/** @import {Context} from "../types.js" */

/**
 * A button for each piece of equipment, curse or fallen character that can be picked, and for all
 * that the picked character carries.
 *
 * @param {Context} context
 */
export function tray({ view, reference, control, isLegal, picked }) {
  const carried = view.line.flatMap(({ card, gear, stone }) =>
    [...gear, ...(stone ? [stone] : [])].map((id) => ({ id, bearer: card })),
  );
  const beside = view.sides.flatMap(({ curse, kills }) =>
    [...kills, ...(curse ? [curse] : [])].map((id) => ({ id, bearer: "" })),
  );
  const buttons = [...carried, ...beside]
    .filter(({ id, bearer }) => isLegal(id) || picked.includes(id) || bearer === picked[0])
    .map(({ id }) => token(reference.cards[id], { ...control(id), "data-about": id }));
  const attributes = { role: "group", "aria-label": "Cards to pick" };
  return buttons.length > 0 && h("div.tray", attributes, buttons);
}
