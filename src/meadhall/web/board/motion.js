/** Animations for boards. They do nothing if the viewer prefers reduced motion. */

import { h, mayAnimate } from "/static/lib/dom.js";

const GLIDE = { duration: 320, easing: "ease-out" };

/** @type {Record<"pulse" | "shake" | "tumble" | "land", Keyframe[]>} */
const FLOURISHES = {
  pulse: [{}, { filter: "brightness(1.9)", scale: 1.06 }, {}],
  shake: [0, -7, 7, -4, 3, 0].map((x) => ({ translate: `${x}px` })),
  tumble: [{ rotate: "-400deg", scale: 0.3 }, { scale: 1.25 }, { rotate: "0deg", scale: 1 }],
  land: [{ opacity: 0, scale: 1.4 }, {}],
};

/**
 * Redraw, and animate each piece from its old place to its new one (the FLIP technique). A piece
 * has a lasting id in `data-piece`. Its place is the nearest element with a name in `data-at`.
 *
 * @param {HTMLElement} root
 * @param {() => void} redraw
 */
export function glide(root, redraw) {
  const before = measurePieces(root);
  redraw();
  if (before.size === 0 || !mayAnimate()) return;
  for (const [id, { piece, at, box }] of measurePieces(root)) {
    const origin = before.get(id);
    if (!origin) flourish(piece, "land");
    else if (origin.at !== at) {
      const translate = `${origin.box.x - box.x}px ${origin.box.y - box.y}px`;
      piece.animate([{ translate, zIndex: 2 }, { zIndex: 2 }], GLIDE);
    }
  }
}

/**
 * Play a short animation on an element.
 *
 * @param {Element | null} element
 * @param {keyof typeof FLOURISHES} kind
 */
export function flourish(element, kind) {
  if (mayAnimate()) element?.animate(FLOURISHES[kind], { duration: 420, easing: "ease-out" });
}

/**
 * A wait for `float` or `spotlight` that holds up nothing, so that the effect overlaps what follows
 * it. The viewer's next press or key ends it.
 *
 * @param {number} ms
 * @returns {Promise<void>}
 */
export function linger(ms) {
  const signal = AbortSignal.timeout(ms);
  return new Promise((wake) => {
    signal.onabort = () => wake();
    for (const type of ["pointerdown", "keydown"]) {
      document.addEventListener(type, () => wake(), { signal });
    }
  });
}

/**
 * Show a rising number over an element until `wait` resolves.
 *
 * @param {HTMLElement} root
 * @param {Element | null} over
 * @param {string} text
 * @param {"harm" | "heal"} tone
 * @param {Promise<void>} wait
 */
export async function float(root, over, text, tone, wait) {
  const number = h("span.floating", { "data-tone": tone, "aria-hidden": true }, text);
  if (over) {
    const { x, y, width, height } = over.getBoundingClientRect();
    Object.assign(number.style, { left: `${x + width / 2}px`, top: `${y + height / 2}px` });
    root.append(number);
  }
  await wait;
  number.remove();
}

/**
 * Show an element in the middle of the window until `wait` resolves, in place of any other.
 *
 * @param {HTMLElement} root
 * @param {HTMLElement} content
 * @param {Promise<void>} wait
 */
export async function spotlight(root, content, wait) {
  root.querySelector(":scope > .spotlight")?.remove();
  const holder = root.appendChild(h("div.spotlight", { "aria-hidden": true }, content));
  await wait;
  holder.remove();
}

/** @param {HTMLElement} root */
function measurePieces(root) {
  return new Map(
    [...root.querySelectorAll("[data-piece]")].map((piece) => {
      const at = piece.closest("[data-at]")?.getAttribute("data-at");
      return [piece.getAttribute("data-piece"), { piece, at, box: piece.getBoundingClientRect() }];
    }),
  );
}
