/** The position editor, which is the one that games share. */

export { openTool } from "/static/pages/tools/position/editor.js";
