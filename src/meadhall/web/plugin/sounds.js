/** Public as "/static/sounds.js", for plug-ins' boards. See README.md. */

export { playSound } from "/static/board/sounds.js";
