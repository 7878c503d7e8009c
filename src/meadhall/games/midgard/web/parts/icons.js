/** The board's sprites. */

import { sprite } from "/static/board/icons.js";

export const icon = sprite(new URL("../images/icons.svg", import.meta.url));
export const building = sprite(new URL("../images/places.svg", import.meta.url));
export const figure = sprite(new URL("../images/figures.svg", import.meta.url));
