/**
 * Enlarging cards. Anything with `data-about` ("card:<id>", "piece:<seat>:<slot>" or
 * "jarl:<seat>") shows its card while hovered or focused, and opens it on a right click or I.
 */

import { openDialog } from "/static/dialog.js";
import { h } from "/static/dom.js";
import { enlarged } from "./enlarged.js";
import { icon } from "./icons.js";
import { pieceAt } from "./slots.js";

/**
 * @import {Action} from "/static/types.js"
 * @import {Reference, View} from "./types.js"
 */

const HOVER_MS = 350;
const GAP_PX = 10;

/**
 * A corner button for touch screens. The keyboard has I instead, so it is no tab stop.
 *
 * @param {string} about
 */
export function enlargeButton(about) {
  const attributes = { type: "button", tabindex: -1, "aria-label": "Enlarge" };
  return h(
    "button.enlarge",
    { ...attributes, "data-about": about, "data-opens": true },
    icon("enlarge"),
  );
}

export class Inspector {
  /** @type {View | null} */
  view = null;
  #root;
  #reference;
  #preview = h("div.preview", { "aria-hidden": true });
  #timer = 0;

  /**
   * @param {HTMLElement} root
   * @param {Reference} reference
   */
  constructor(root, reference) {
    this.#root = root;
    this.#reference = reference;
    // Movement rather than entry, so that a card which slides under a resting pointer stays small.
    root.addEventListener("pointermove", (event) => {
      if (event.pointerType === "mouse") this.#previewSoon(subjectOf(event));
    });
    root.addEventListener("focusin", (event) => {
      const subject = subjectOf(event);
      if (subject?.matches(":focus-visible")) this.#previewSoon(subject);
    });
    for (const type of ["pointerleave", "pointerdown", "focusout", "wheel"]) {
      root.addEventListener(type, () => this.hide(), { passive: true });
    }
    root.addEventListener("click", (event) => {
      if (subjectOf(event)?.hasAttribute("data-opens")) this.#openFor(event);
    });
    root.addEventListener("contextmenu", (event) => this.#openFor(event));
    root.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.hide();
      if (event.key.toLowerCase() === "i" && !event.ctrlKey && !event.metaKey) this.#openFor(event);
    });
  }

  /**
   * @param {string} about
   * @param {Action[]} [actions]
   */
  open(about, actions) {
    this.hide();
    const found = this.#find(about);
    if (!found) return;
    const body = enlarged(this.#reference, found.card, found);
    openDialog({ title: found.card.name, kind: "card", body, actions });
  }

  hide() {
    clearTimeout(this.#timer);
    this.#preview.remove();
    delete this.#preview.dataset.for;
  }

  /** @param {Event} event */
  #openFor(event) {
    const about = subjectOf(event)?.dataset.about;
    if (!about) return;
    event.preventDefault();
    this.open(about);
  }

  /** @param {HTMLElement | null} subject */
  #previewSoon(subject) {
    const about = subject?.dataset.about;
    if (about === this.#preview.dataset.for) return;
    this.hide();
    if (!subject || !about) return;
    this.#preview.dataset.for = about;
    this.#timer = setTimeout(
      () => this.#show(about, subject.closest(".spot") ?? subject),
      HOVER_MS,
    );
  }

  /**
   * @param {string} about
   * @param {Element} anchor
   */
  #show(about, anchor) {
    const found = this.#find(about);
    if (!found || !anchor.isConnected) return;
    this.#preview.replaceChildren(enlarged(this.#reference, found.card, found));
    this.#root.append(this.#preview);

    // Clear of the whole grid or hand, so that it hides nothing the viewer is choosing among.
    const card = anchor.getBoundingClientRect();
    const group = (anchor.closest(".grid") ?? anchor).getBoundingClientRect();
    const { width, height } = this.#preview.getBoundingClientRect();
    const inHand = anchor.closest(".hand") !== null;
    const beside =
      group.right + width + GAP_PX < innerWidth
        ? group.right + GAP_PX
        : group.left - width - GAP_PX;
    const left = inHand ? card.left + (card.width - width) / 2 : beside;
    const top = inHand ? card.top - height - GAP_PX : card.top + (card.height - height) / 2;
    this.#preview.style.left = `${within(left, innerWidth - width)}px`;
    this.#preview.style.top = `${within(top, innerHeight - height)}px`;
  }

  /** @param {string} about */
  #find(about) {
    const { cards } = this.#reference;
    const [kind, name, slot] = about.split(":");
    if (kind === "card") return { card: cards[name], piece: undefined };
    if (!this.view) return null;
    if (kind === "jarl") {
      const { jarl } = this.view.sides[Number(name)];
      return { card: cards[jarl.card], jarl };
    }
    const piece = pieceAt(this.view, Number(name), slot);
    return piece && { card: cards[piece.card], piece };
  }
}

/**
 * @param {Event} event
 * @returns {HTMLElement | null}
 */
function subjectOf({ target }) {
  return target instanceof Element ? target.closest("[data-about]") : null;
}

/**
 * @param {number} position
 * @param {number} limit
 */
function within(position, limit) {
  return Math.max(GAP_PX, Math.min(position, limit - GAP_PX));
}
