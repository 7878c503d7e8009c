/** The board's sprite. */

import { sprite } from "/static/board/icons.js";

export const ICONS = new URL("../images/icons.svg", import.meta.url);
export const icon = sprite(ICONS);
