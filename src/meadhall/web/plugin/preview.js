/** Public as "/static/preview.js", for plug-ins' boards. See README.md. */

export { onPreview } from "/static/board/preview.js";
