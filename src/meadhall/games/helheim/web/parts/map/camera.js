/** Panning and zooming. The map's viewport scrolls, so a finger and the focus pan it too. */

/** @import {Point} from "./hexes.js" */

const MOST_ZOOM = 4;
/** On a phone, a hex is 41 px wide at a zoom of 1. Names fit in one from the second of these. */
const MOST_FRAMED_ZOOM = 1.9;
const NAMED_ZOOM = 1.45;
export const ZOOM_STEP = 1.4;
const DRAG_PX = 6;
const PAN_PX = 80;

/** @type {Record<string, [number, number]>} */
const PANS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Camera {
  #viewport;
  #content;
  #zoom = 1;
  #wasDragged = false;
  #pinchSpan = 0;

  /**
   * @param {HTMLElement} viewport
   * @param {HTMLElement} content What scrolls in it.
   */
  constructor(viewport, content) {
    this.#viewport = viewport;
    this.#content = content;
    viewport.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    viewport.addEventListener("pointerdown", (event) => this.#startDrag(event));
    viewport.addEventListener("touchstart", (event) => this.#pinch(event, true), { passive: true });
    viewport.addEventListener("touchmove", (event) => this.#pinch(event, false), {
      passive: false,
    });
    viewport.addEventListener("keydown", (event) => this.#key(event));
    viewport.addEventListener(
      "click",
      (click) => this.#wasDragged && click.stopPropagation(),
      true,
    );
  }

  /**
   * @param {number} factor
   * @param {Point} [fixed] The point on the screen that stays put. By default, the middle.
   */
  zoomBy(factor, fixed = middleOf(this.#viewport)) {
    const before = this.#content.getBoundingClientRect();
    this.#setZoom(this.#zoom * factor);
    const part = {
      x: (fixed.x - before.x) / before.width,
      y: (fixed.y - before.y) / before.height,
    };
    this.bring(part, fixed);
  }

  /**
   * Zoom and scroll so that a box fills the viewport, as far as the limits allow.
   *
   * @param {Point} from Its top left corner, in fractions of the map.
   * @param {Point} to The opposite corner.
   * @param {number} covered How many pixels at the viewport's foot lie under something else.
   */
  frame(from, to, covered) {
    const map = this.#content.getBoundingClientRect();
    const { x, y, width, height } = this.#viewport.getBoundingClientRect();
    if (map.width === 0) return;
    const across = width / ((to.x - from.x) * map.width);
    const down = (height - covered) / ((to.y - from.y) * map.height);
    this.#setZoom(Math.min(MOST_FRAMED_ZOOM, this.#zoom * Math.min(across, down)));
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    this.bring(middle, { x: x + width / 2, y: y + (height - covered) / 2 });
  }

  /** @param {number} zoom */
  #setZoom(zoom) {
    this.#zoom = Math.min(MOST_ZOOM, Math.max(1, zoom));
    this.#content.style.setProperty("--zoom", String(this.#zoom));
    this.#content.toggleAttribute("data-near", this.#zoom >= NAMED_ZOOM);
  }

  /**
   * Scroll a point of the map to a point on the screen.
   *
   * @param {Point} part A point of the map, in fractions.
   * @param {Point} [to] Where on the screen it should be.
   */
  bring(part, to = middleOf(this.#viewport)) {
    const { x, y, width, height } = this.#content.getBoundingClientRect();
    this.#viewport.scrollBy(x + part.x * width - to.x, y + part.y * height - to.y);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const pixels =
      event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
    this.zoomBy(Math.exp(-pixels / 400), { x: event.clientX, y: event.clientY });
  }

  /** @param {PointerEvent} press */
  #startDrag(press) {
    if (press.pointerType === "touch" || press.button !== 0) return;
    if (press.target instanceof Element && press.target.closest("[data-drag]")) return;
    const { scrollLeft, scrollTop } = this.#viewport;
    const holding = new AbortController();
    /** @param {PointerEvent} event */
    const drag = ({ clientX, clientY }) => {
      const [right, down] = [clientX - press.clientX, clientY - press.clientY];
      this.#wasDragged ||= Math.hypot(right, down) > DRAG_PX;
      if (this.#wasDragged) this.#viewport.scrollTo(scrollLeft - right, scrollTop - down);
    };
    const release = () => {
      holding.abort();
      // After the click that ends the drag.
      setTimeout(() => {
        this.#wasDragged = false;
      });
    };
    addEventListener("pointermove", drag, holding);
    addEventListener("pointerup", release, holding);
    addEventListener("pointercancel", release, holding);
  }

  /**
   * @param {TouchEvent} event
   * @param {boolean} isStart
   */
  #pinch(event, isStart) {
    if (event.touches.length !== 2) return;
    const [a, b] = event.touches;
    const pinchSpan = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    if (!isStart && this.#pinchSpan > 0) {
      if (event.cancelable) event.preventDefault();
      const between = { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 };
      this.zoomBy(pinchSpan / this.#pinchSpan, between);
    }
    this.#pinchSpan = pinchSpan;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const pan = event.shiftKey && PANS[event.key];
    const factor = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, 0: 0 }[event.key];
    if (pan) this.#viewport.scrollBy(pan[0] * PAN_PX, pan[1] * PAN_PX);
    else if (factor !== undefined) this.zoomBy(factor);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}

/** @param {Element} element */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
