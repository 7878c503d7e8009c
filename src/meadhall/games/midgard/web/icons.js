/** The board's sprites. */

import { sprite } from "/static/icons.js";

export const icon = sprite(new URL("icons.svg", import.meta.url));
export const building = sprite(new URL("places.svg", import.meta.url));
export const figure = sprite(new URL("figures.svg", import.meta.url));
