/** The board's sprite. */

import { sprite } from "/static/board/icons.js";
import { ICON_TIPS } from "./glossary.js";

export const ICONS = new URL("../images/icons.svg", import.meta.url);

/** An icon that only decorates the words beside it. */
export const plainIcon = sprite(ICONS);

/**
 * An icon that explains itself.
 *
 * @param {string} id
 * @param {string} [tip] Where it stands for something other than usual.
 */
export function icon(id, tip = ICON_TIPS[id]) {
  const drawn = plainIcon(id);
  if (tip) drawn.setAttribute("data-tip", tip);
  return drawn;
}
