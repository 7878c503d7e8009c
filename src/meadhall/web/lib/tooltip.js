/**
 * The page's one tooltip. It shows an element's `data-tip` (what it is) and `data-outcome` (what
 * choosing it would do) on hover, keyboard focus or a long press.
 */

import { h } from "./dom.js";
import { ignoreClickOfThisPress, onLongPress, usingTouch } from "./input.js";

/** The event that a board's root gets when another `data-outcome` element is pointed at. */
export const PREVIEW_EVENT = "preview-choice";

/** How long a pointer rests before it is told more. */
export const HOVER_MS = 300;
const GAP_PX = 8;
const CONTROL = "button, a, summary, label, [role=button]";
/** An `Inspector` enlarges these on focus and on a long press. */
const CARD = "[data-about]";

/** @type {HTMLElement | undefined} */
let bubble;
/** @type {{tip: Element | null, choice: Element | null, board: Element | null}} */
let pointed = { tip: null, choice: null, board: null };
/** @type {Element | null} The `data-confirm` control that a finger has tapped once. */
let tappedOnce = null;
/** @type {Element | null} What the tooltip must not cover, while it is on the page. */
let keptClear = null;
let timer = 0;

/** Install the page's listeners. Call it once, after `watchInput` or `watchPointer`. */
export function watchTooltips() {
  // Movement rather than entry, so that nothing opens under a resting pointer.
  document.addEventListener("pointermove", ({ pointerType, buttons, target }) => {
    if (pointerType !== "touch" && buttons === 0) pointAt(target, { delay: HOVER_MS });
  });
  document.documentElement.addEventListener("pointerleave", ({ pointerType }) => {
    if (pointerType !== "touch") hideTooltip();
  });
  document.addEventListener("pointerdown", ({ target }) => {
    if (!tappedOnce || closest(target, "[data-confirm]") !== tappedOnce) hideTooltip();
  });
  document.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof Element) || !target.matches(":focus-visible") || usingTouch()) return;
    const icons = target.matches(CONTROL) && !target.matches(CARD);
    pointAt(target, { more: icons ? tipsIn(target) : [] });
  });
  document.addEventListener("focusout", () => usingTouch() || hideTooltip());
  document.addEventListener("keydown", ({ key }) => key === "Escape" && hideTooltip());
  document.addEventListener("scroll", () => usingTouch() && hideTooltip(), true);
  document.addEventListener("click", handleTap, true);
  document.addEventListener("contextmenu", (event) => {
    if (usingTouch() && closest(event.target, "[data-tip], [data-outcome]")) event.preventDefault();
  });
  onLongPress(document, ({ target }) => {
    if (closest(target, CARD) || !closest(target, "[data-tip], [data-outcome]")) return;
    ignoreClickOfThisPress();
    pointAt(target);
  });
}

/**
 * Explain whatever lies at a target, or hide the tooltip if nothing there has an explanation.
 *
 * @param {EventTarget | null} target
 * @param {{delay?: number, more?: string[]}} [options] `more` has further lines to show.
 */
export function pointAt(target, { delay = 0, more = [] } = {}) {
  const [tip, choice] = [closest(target, "[data-tip]"), closest(target, "[data-outcome]")];
  if (tip === pointed.tip && choice === pointed.choice && more.length === 0) return;
  const before = pointed;
  pointed = { tip, choice, board: choice?.closest(".board") ?? null };
  clearTimeout(timer);
  bubble?.remove();
  document.querySelector("[aria-describedby=tooltip]")?.removeAttribute("aria-describedby");
  const anchor = choice ?? tip ?? (more.length > 0 ? closest(target, "*") : null);
  const outcome = choice?.getAttribute("data-outcome");
  const lines = [...new Set([tip?.getAttribute("data-tip"), ...more])].filter(Boolean);
  if (choice !== before.choice) {
    const board = pointed.board ?? before.board;
    board?.dispatchEvent(new CustomEvent(PREVIEW_EVENT, { detail: pointed.board && choice }));
  }
  if (!anchor || !(outcome || lines.length > 0)) return;
  const content = [outcome && h("b", {}, outcome), ...lines.map((line) => h("p", {}, line))];
  if (delay === 0) show(anchor, content);
  else timer = setTimeout(() => show(anchor, content), delay);
}

/** Hide the tooltip, end any preview, and forget a first tap. */
export function hideTooltip() {
  tappedOnce = null;
  pointAt(null);
  bubble?.remove();
}

/**
 * Keep the tooltip off an element, such as an enlarged card, for as long as that is on the page.
 *
 * @param {Element} element
 */
export function keepTooltipOff(element) {
  keptClear = element;
  const anchor = document.querySelector("[aria-describedby=tooltip]");
  if (anchor && bubble?.isConnected) place(bubble, anchor);
}

/**
 * Make a finger's first tap on a `data-confirm` control preview it, and let a tap explain whatever
 * is not a control.
 *
 * @param {MouseEvent} click
 */
function handleTap(click) {
  if (!usingTouch() || click.defaultPrevented) return;
  const control = closest(click.target, "[data-confirm][data-legal]");
  if (control && control !== tappedOnce) {
    click.stopPropagation();
    pointAt(control, { more: ["Tap again to confirm."] });
    tappedOnce = control;
  } else if (closest(click.target, `${CONTROL}, ${CARD}`)) hideTooltip();
  else pointAt(click.target);
}

/**
 * @param {Element} anchor
 * @param {import("./dom.js").Child[]} content
 */
function show(anchor, content) {
  if (!anchor.isConnected) return;
  bubble = h("div.tooltip", { id: "tooltip", role: "tooltip", popover: "manual" }, ...content);
  // Outside an open dialog it would be inert, and so hidden from screen readers.
  (anchor.closest("dialog") ?? document.body).append(bubble);
  bubble.showPopover();
  anchor.setAttribute("aria-describedby", "tooltip");
  place(bubble, anchor);
}

/**
 * Put the tooltip in the first free place above, below or beside its anchor.
 *
 * @param {HTMLElement} tooltip
 * @param {Element} anchor
 */
function place(tooltip, anchor) {
  const around = anchor.getBoundingClientRect();
  const { width, height } = tooltip.getBoundingClientRect();
  const centred = around.left + (around.width - width) / 2;
  const x = Math.max(GAP_PX, Math.min(centred, innerWidth - width - GAP_PX));
  const places = [
    [x, around.top - height - GAP_PX],
    [x, around.bottom + GAP_PX],
    [around.right + GAP_PX, around.top],
    [around.left - width - GAP_PX, around.top],
  ].map(([left, top]) => new DOMRect(left, top, width, height));
  const { left, top } = places.find(isFree) ?? { left: x, top: innerHeight - height };
  Object.assign(tooltip.style, { top: `${top}px`, left: `${left}px` });
}

/** @param {DOMRect} box */
function isFree({ left, top, right, bottom }) {
  if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < 0) return false;
  if (!keptClear?.isConnected) return true;
  const taken = keptClear.getBoundingClientRect();
  return right <= taken.left || left >= taken.right || bottom <= taken.top || top >= taken.bottom;
}

/** @param {Element} control */
function tipsIn(control) {
  return [...control.querySelectorAll("[data-tip]")].map((el) => el.getAttribute("data-tip") ?? "");
}

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 */
function closest(target, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}
