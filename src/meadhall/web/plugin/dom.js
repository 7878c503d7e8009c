/** Public as "/static/dom.js", for plug-ins' boards. See README.md. */

export { h, render, svg } from "/static/lib/dom.js";
