/** Draws a card as it will be printed. The server lays it out, as a list of shapes called marks. */

import { svg } from "/static/lib/dom.js";

/**
 * @import {BoxMark, IconMark, PictureMark, TextMark} from "/static/api/generated.js"
 * @typedef {BoxMark | TextMark | IconMark | PictureMark} Mark
 */

// A family name of our own, since an installed Vollkorn may have other widths.
const FAMILY = "Meadhall Cards";
const SYMBOLS = "Meadhall Card Symbols";

for (const [style, weight] of Object.entries({ regular: "400", bold: "700" })) {
  const file = new URL(`/static/fonts/vollkorn-${style}.ttf`, import.meta.url);
  document.fonts.add(new FontFace(FAMILY, `url("${file}")`, { weight }));
}
// For every weight, or the browser would thicken it in bold text, which the PDF does not.
const symbols = new URL("/static/fonts/symbols.ttf", import.meta.url);
document.fonts.add(new FontFace(SYMBOLS, `url("${symbols}")`, { weight: "400 700" }));

/**
 * Draw a card as an SVG that fills the width of its parent.
 *
 * @param {Mark[]} marks
 * @param {string | null} [artwork] The picture's URL, which must be this server's or `data:`.
 */
export function cardFace(marks, artwork) {
  const words = marks.flatMap((mark) => (mark.mark === "text" ? mark.text : []));
  return svg(
    "svg.card-face",
    {
      viewBox: "0 0 180 252",
      role: "img",
      "aria-label": words.join(" "),
      "font-family": `${FAMILY}, ${SYMBOLS}`,
      "text-rendering": "geometricPrecision",
    },
    marks.map((mark) => draw(mark, artwork)),
  );
}

/**
 * @param {Mark} mark
 * @param {string | null} [artwork]
 */
function draw(mark, artwork) {
  if (mark.mark === "text") {
    const { x, y, text, size, bold, colour } = mark;
    const type = { "font-size": size, "font-weight": bold ? 700 : 400 };
    return svg("text", { x, y, ...type, fill: colour }, text);
  }
  const [x, y, width, height] = mark.area;
  const area = { x, y, width, height };
  if (mark.mark === "box") {
    const { radius, fill, stroke, line } = mark;
    return svg("rect", { ...area, rx: radius, fill: fill ?? "none", stroke, "stroke-width": line });
  }
  if (mark.mark === "icon") {
    const href = `/games/${mark.game}/${mark.sprite}#${mark.symbol}`;
    return svg("use", { ...area, href, color: mark.colour });
  }
  return svg("image", { ...area, href: artwork, preserveAspectRatio: "xMidYMid slice" });
}
