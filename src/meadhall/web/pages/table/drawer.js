/** On a small screen, the players, the log and the chat share a drawer that opens over the board. */

import { byId } from "/static/lib/dom.js";

/** Install the listeners. Call it once. */
export function watchDrawer() {
  byId("to-log").onclick = () => setDrawerOpen(!isDrawerOpen());
  document.addEventListener("keydown", ({ key }) => key === "Escape" && setDrawerOpen(false));
  // Whoever answers, or asks for a hint, needs to see the board.
  for (const id of ["prompt", "hint", "undo"]) {
    byId(id).addEventListener("click", () => setDrawerOpen(false));
  }
}

export function isDrawerOpen() {
  return byId("to-log").ariaExpanded === "true";
}

/** @param {boolean} isOpen */
export function setDrawerOpen(isOpen) {
  byId("to-log").ariaExpanded = String(isOpen);
  byId("table").toggleAttribute("data-drawer", isOpen);
}
