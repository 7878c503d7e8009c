/** Shrinks the type of a text until it fits its box, whatever fonts the device has. */

const STEP = 0.95;
const SMALLEST = 0.5;

/**
 * Lower the `--fit` factor of each of these boxes until nothing overflows it.
 *
 * @param {Iterable<Element>} boxes Their font size must be a multiple of `--fit`.
 */
export function fitText(boxes) {
  /** @param {Element} box */
  const overflows = (box) => box.scrollHeight > box.clientHeight + 1;
  for (const box of /** @type {HTMLElement[]} */ ([...boxes].filter(overflows))) {
    let fit = Number(getComputedStyle(box).getPropertyValue("--fit"));
    while (fit > SMALLEST && overflows(box)) {
      fit *= STEP;
      box.style.setProperty("--fit", fit.toFixed(3));
    }
  }
}
