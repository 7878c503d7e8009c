/** Public as "/static/selector.js", for plug-ins' boards. See README.md. */

export { OptionSelector, soleAnswer } from "/static/board/selector.js";
