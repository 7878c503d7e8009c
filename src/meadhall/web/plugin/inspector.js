/** Public as "/static/inspector.js", for plug-ins' boards. See README.md. */

export { enlargeButton, Inspector } from "/static/board/inspector.js";
