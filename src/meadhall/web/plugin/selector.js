/** Public as "/static/selector.js", for plug-ins' boards. See README.md. */

export { OptionSelector } from "/static/board/selector.js";
