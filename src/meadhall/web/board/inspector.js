/**
 * Shows cards at full size. An element with `data-about` previews its card while hovered or
 * focused. It opens the card in a dialog on a right click, a long press or the I key, and with
 * `data-opens` on a plain click too. The preview stays outside the nearest element whose
 * `data-preview` is "above" or "beside".
 */

import { openDialog } from "/static/lib/dialog.js";
import { h } from "/static/lib/dom.js";
import { onLongPress } from "/static/lib/input.js";
import { HOVER_MS, keepTooltipOff } from "/static/lib/tooltip.js";

/** @import {Action} from "./types.js" */

/**
 * @callback LookUp Draw at full size what a `data-about` names, if it is still there.
 * @param {string} about
 * @returns {{title: string, body: Node} | null}
 */

const GAP_PX = 10;

/**
 * A magnifier button for the corner of a card. It is not a tab stop, since the I key does the same.
 *
 * @param {string} about
 */
export function enlargeButton(about) {
  const attributes = { type: "button", tabindex: -1, "aria-label": "Enlarge" };
  return h("button.enlarge", { ...attributes, "data-about": about, "data-opens": true });
}

/** Listens on a board's root element, and previews or opens the cards in it. */
export class Inspector {
  #root;
  #lookUp;
  #preview = h("div.preview", { "aria-hidden": true });
  #hoverTimer = 0;

  /**
   * @param {HTMLElement} root
   * @param {LookUp} lookUp
   */
  constructor(root, lookUp) {
    this.#root = root;
    this.#lookUp = lookUp;
    // Movement rather than entry, so that a card which slides under a resting pointer stays small.
    root.addEventListener("pointermove", (event) => {
      if (event.pointerType === "mouse" && event.buttons === 0) this.#previewSoon(cardOf(event));
    });
    root.addEventListener("focusin", (event) => {
      const subject = cardOf(event);
      if (subject?.matches(":focus-visible")) this.#previewSoon(subject);
    });
    for (const type of ["pointerleave", "pointerdown", "focusout", "wheel"]) {
      root.addEventListener(type, () => this.hide(), { passive: true });
    }
    onLongPress(root, (press) => this.#openFor(press));
    root.addEventListener("click", (event) => {
      if (cardOf(event)?.hasAttribute("data-opens")) this.#openFor(event);
    });
    root.addEventListener("contextmenu", (event) => this.#openFor(event));
    root.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.hide();
      if (event.key.toLowerCase() === "i" && !event.ctrlKey && !event.metaKey) this.#openFor(event);
    });
  }

  /**
   * Open a card in a dialog.
   *
   * @param {string} about
   * @param {Action[]} [actions]
   */
  open(about, actions) {
    this.hide();
    const found = this.#lookUp(about);
    if (found) openDialog({ ...found, kind: "card", actions });
  }

  /** Remove the preview. A board calls this when it redraws. */
  hide() {
    clearTimeout(this.#hoverTimer);
    this.#preview.remove();
    delete this.#preview.dataset.for;
  }

  /** @param {Event} event */
  #openFor(event) {
    const about = cardOf(event)?.dataset.about;
    if (!about) return;
    event.preventDefault();
    if (!document.querySelector("dialog[open]")) this.open(about);
  }

  /** @param {HTMLElement | null} subject */
  #previewSoon(subject) {
    const about = subject?.dataset.about;
    if (about === this.#preview.dataset.for) return;
    this.hide();
    if (!subject || !about) return;
    this.#preview.dataset.for = about;
    this.#hoverTimer = setTimeout(() => this.#show(about, subject), HOVER_MS);
  }

  /**
   * Show the preview next to its card, inside the window.
   *
   * @param {string} about
   * @param {Element} anchor
   */
  #show(about, anchor) {
    const found = this.#lookUp(about);
    if (!found || !anchor.isConnected) return;
    this.#preview.replaceChildren(found.body);
    this.#root.append(this.#preview);

    const card = anchor.getBoundingClientRect();
    const group = anchor.closest("[data-preview]") ?? anchor;
    const clear = group.getBoundingClientRect();
    const { width, height } = this.#preview.getBoundingClientRect();
    const above = group.getAttribute("data-preview") === "above";
    const fitsRight = clear.right + width + GAP_PX < innerWidth;
    const beside = fitsRight ? clear.right + GAP_PX : clear.left - width - GAP_PX;
    const left = above ? card.left + (card.width - width) / 2 : beside;
    const top = above ? clear.top - height - GAP_PX : card.top + (card.height - height) / 2;
    this.#preview.style.left = `${clamp(left, innerWidth - width)}px`;
    this.#preview.style.top = `${clamp(top, innerHeight - height)}px`;
    keepTooltipOff(this.#preview);
  }
}

/**
 * @param {Event} event
 * @returns {HTMLElement | null}
 */
function cardOf({ target }) {
  return target instanceof Element ? target.closest("[data-about]") : null;
}

/**
 * @param {number} position
 * @param {number} limit
 */
function clamp(position, limit) {
  return Math.max(GAP_PX, Math.min(position, limit - GAP_PX));
}
