/** Shrinks the type of a text until it fits its box, whatever fonts the device has. */

const STEP = 0.95;
const SMALLEST = 0.5;

/**
 * Lower the `--fit` factor of each of these boxes until nothing overflows it.
 *
 * @param {Iterable<Element>} boxes Their font size must be a multiple of `--fit`.
 * @param {(box: Element) => boolean} overflows
 */
export function fitText(boxes, overflows) {
  for (const box of /** @type {HTMLElement[]} */ ([...boxes].filter(overflows))) {
    let fit = Number(getComputedStyle(box).getPropertyValue("--fit"));
    while (fit > SMALLEST && overflows(box)) {
      fit *= STEP;
      box.style.setProperty("--fit", fit.toFixed(3));
    }
  }
}

/** @param {Element} box */
export function isTooTall(box) {
  return box.scrollHeight > box.clientHeight + 1;
}

/**
 * `scrollWidth` is rounded, but a fraction of a pixel is enough to bring an ellipsis.
 *
 * @param {Element} box
 */
export function isTooWide(box) {
  const text = new Range();
  text.selectNodeContents(box);
  return text.getBoundingClientRect().width > box.getBoundingClientRect().width + 0.05;
}
