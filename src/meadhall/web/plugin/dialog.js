export { askWhich, openDialog } from "/static/lib/dialog.js";
