/**
 * Lets a mouse or a finger drag a board's pieces. A drag makes the clicks that the board already
 * handles. With `data-drag="pick"` it clicks the piece and then the legal place where it is dropped.
 * With `data-drag="play"` it clicks the piece once it has been dropped far enough away.
 */

import { h } from "/static/lib/dom.js";
import { clickForDrag, DRAG_START_PX, ignoreClickOfThisPress } from "/static/lib/input.js";
import { hideTooltip, pointAt } from "/static/lib/tooltip.js";

const PLAY_DISTANCE_PX = 60;

/**
 * Install the listeners. Call it once.
 *
 * @param {HTMLElement} area The element that holds the board.
 */
export function watchDragging(area) {
  area.addEventListener("pointerdown", (press) => {
    if (press.isPrimary && press.button === 0) followPress(area, press);
  });
  // The browser's own dragging of a card's artwork would cancel the pointer.
  area.addEventListener("dragstart", (event) => event.preventDefault());
}

/**
 * Follow a press until it ends, and drag what lies under it once it has moved.
 *
 * @param {HTMLElement} area
 * @param {PointerEvent} press
 */
function followPress(area, press) {
  const ended = new AbortController();
  /** @type {Drag | undefined} */
  let drag;
  /** @type {(type: "pointermove" | "pointerup" | "pointercancel", handle: (event: PointerEvent) => void) => void} */
  const on = (type, handle) =>
    document.addEventListener(
      type,
      (event) => event.pointerId === press.pointerId && handle(event),
      {
        signal: ended.signal,
      },
    );
  on("pointermove", (move) => {
    if (!drag && distance(press, move) >= DRAG_START_PX) {
      // Looked up only now, since the press may have skipped a playback and so redrawn the board.
      const source = elementAt(press, "[data-drag]");
      if (source) drag = new Drag(area, source, press);
      else ended.abort();
    }
    drag?.moveTo(move);
  });
  on("pointerup", (release) => {
    ended.abort();
    drag?.end(release);
  });
  on("pointercancel", () => {
    ended.abort();
    drag?.end(null);
  });
}

/** One piece on its way, from when it is lifted until it is dropped. */
class Drag {
  #area;
  #source;
  #press;
  #isPick;
  #ghost;

  /**
   * @param {HTMLElement} area
   * @param {Element} source
   * @param {PointerEvent} press
   */
  constructor(area, source, press) {
    this.#area = area;
    this.#source = source;
    this.#press = press;
    this.#isPick = source.getAttribute("data-drag") === "pick";
    this.#ghost = ghostOf(source);
    ignoreClickOfThisPress();
    if (this.#isPick && !this.#isPickedUp()) clickForDrag(source);
  }

  /** @param {PointerEvent} pointer */
  moveTo(pointer) {
    const [ghost, source, press] = [this.#ghost, this.#source, this.#press];
    // A redraw removes it. Beside its original, the board's styles apply to it.
    if (!ghost.isConnected && source.isConnected) {
      (source.closest("svg") ?? source).after(ghost);
      ghost.showPopover();
    }
    const [right, down] = [pointer.clientX - press.clientX, pointer.clientY - press.clientY];
    ghost.style.translate = `${right}px ${down}px`;
    const target = this.#targetAt(pointer);
    ghost.toggleAttribute("data-over-target", target !== null);
    pointAt(target?.closest("[data-outcome]") ?? null);
  }

  /** @param {PointerEvent | null} release Null if the browser has cancelled the pointer. */
  end(release) {
    this.#ghost.remove();
    const target = release && this.#targetAt(release);
    // A finger that slips a little on the piece meant to pick it up.
    const isSlip = release && this.#source.contains(elementAt(release, "*"));
    hideTooltip();
    if (target) clickForDrag(target);
    else if (this.#isPick && this.#isPickedUp() && !isSlip) clickForDrag(this.#source);
  }

  #isPickedUp() {
    return this.#source.getAttribute("aria-pressed") === "true";
  }

  /**
   * What a drop at the pointer would click, if anything.
   *
   * @param {PointerEvent} pointer
   */
  #targetAt(pointer) {
    const source = this.#source;
    // The prompt has changed meanwhile, and the same places may now mean something else.
    if (!source.isConnected || !(source.hasAttribute("data-drag") || this.#isPickedUp()))
      return null;
    if (!this.#area.contains(elementAt(pointer, "*"))) return null;
    if (!this.#isPick) return distance(this.#press, pointer) >= PLAY_DISTANCE_PX ? source : null;
    const target = elementAt(pointer, "[data-legal]");
    return target === source ? null : target;
  }
}

/**
 * A copy of a piece, to follow the pointer. A part of an SVG drawing gets a plain disc.
 *
 * @param {Element} source
 */
function ghostOf(source) {
  const piece = source.querySelector("[data-piece]") ?? source;
  const { x, y, width, height } = piece.getBoundingClientRect();
  const style = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
  const copy = source.closest("svg") ? h("span.drag-disc") : piece.cloneNode(true);
  const ghost = h("div.drag-ghost", { popover: "manual", inert: true, style }, copy);
  ghost.style.fontSize = getComputedStyle(piece.parentElement ?? piece).fontSize;
  for (const part of ghost.querySelectorAll("*")) {
    for (const name of ["id", "data-piece", "data-legal", "data-drag"]) part.removeAttribute(name);
  }
  // With an id of its own, `render` does not reuse it for another element.
  ghost.id = "drag-ghost";
  return ghost;
}

/**
 * @param {PointerEvent} pointer
 * @param {string} selector
 */
function elementAt({ clientX, clientY }, selector) {
  return document.elementFromPoint(clientX, clientY)?.closest(selector) ?? null;
}

/**
 * @param {PointerEvent} from
 * @param {PointerEvent} to
 */
function distance(from, to) {
  return Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);
}
