/** Public as "/static/types.js", for plug-ins' boards. See README.md. */

export * from "/static/board/types.js";
