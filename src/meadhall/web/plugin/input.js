/** Public as "/static/input.js", for plug-ins' boards. See README.md. */

export { usingTouch } from "/static/lib/input.js";
