/** The board's sprite. */

import { sprite } from "/static/icons.js";

export const ICONS = new URL("icons.svg", import.meta.url);
export const icon = sprite(ICONS);
