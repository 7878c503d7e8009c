/** Public as "/static/icons.js", for plug-ins' boards. See README.md. */

export { pictured, sprite, standInMark } from "/static/board/icons.js";
