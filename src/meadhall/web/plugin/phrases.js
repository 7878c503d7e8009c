/** Public as "/static/phrases.js", for plug-ins' boards. See README.md. */

export { capital, counted, listed, percent, signed } from "/static/lib/phrases.js";
