/** Public as "/static/dialog.js", for plug-ins' boards. See README.md. */

export { askWhich, openDialog } from "/static/lib/dialog.js";
