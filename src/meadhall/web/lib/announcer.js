/** Announcements for screen readers, through an ARIA live region. */

import { byId, h } from "./dom.js";

const MAX_ANNOUNCEMENTS = 20;

/**
 * Have these sentences read aloud. They are appended, so that they cut off no earlier ones.
 *
 * @param {...(string | undefined)} sentences
 */
export function announce(...sentences) {
  const text = sentences.filter(Boolean).join(" ");
  if (!text) return;
  // A modal dialog makes the rest of the page inert, so it has a live region of its own.
  const region =
    [...document.querySelectorAll("dialog[open] .live-region")].at(-1) ?? byId("announcer");
  region.append(h("p", {}, text));
  if (region.childElementCount > MAX_ANNOUNCEMENTS) region.firstElementChild?.remove();
}

/** Erase past announcements, so that the next person at the screen cannot read them. */
export function clearAnnouncements() {
  for (const region of document.querySelectorAll(".live-region")) region.replaceChildren();
}
