/** The board's pictures. */

import { sprite } from "/static/board/icons.js";
import { h } from "/static/lib/dom.js";

/** @import {Ship} from "../types.js" */

export const icon = sprite(new URL("../images/icons.svg", import.meta.url));

/**
 * A longship. Each fleet has a shape of its own, so that colour is never the only difference.
 *
 * @param {Omit<Ship, "id" | "space"> & {id?: string}} ship One with an id glides when it moves.
 */
export function longship({ id, seat, damaged }) {
  return h(
    "span.ship",
    { "data-seat": seat, "data-piece": id, "data-key": id, "data-damaged": damaged },
    icon(`${damaged ? "wreck" : "ship"}-${seat}`),
  );
}
