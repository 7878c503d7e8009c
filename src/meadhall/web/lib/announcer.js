/** The page's voice for screen readers. */

import { byId, h } from "./dom.js";

const KEPT = 20;

/**
 * Each announcement is added to the last, so that quick ones are queued rather than cut off.
 *
 * @param {...(string | undefined)} sentences
 */
export function announce(...sentences) {
  const text = sentences.filter(Boolean).join(" ");
  if (!text) return;
  // A modal dialog silences the rest of the page, so it has a voice of its own.
  const voice = [...document.querySelectorAll("dialog[open] .voice")].at(-1) ?? byId("announcer");
  voice.append(h("p", {}, text));
  if (voice.childElementCount > KEPT) voice.firstElementChild?.remove();
}

/** Forget what was said, before somebody else takes the screen. */
export function clearAnnouncements() {
  for (const voice of document.querySelectorAll(".voice")) voice.replaceChildren();
}
