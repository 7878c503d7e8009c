/** Pointer and keyboard habits that every board shares. */

import { byId, mayAnimate } from "./dom.js";

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 24;

/** @type {Map<string, [number, number]>} */
const ARROWS = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

/** @type {MouseEvent | null} */
let lastClick = null;
let lastClickSpent = false;
let byKeyboard = false;
let byTouch = false;

export function watchInput() {
  document.addEventListener("click", swallowEcho, true);
  document.addEventListener("keydown", steer);
  document.addEventListener("pointerdown", (event) => {
    byKeyboard = false;
    byTouch = event.pointerType === "touch";
  });
}

/** Note that the current click changed what is asked, so that its double must do nothing. */
export function spendClick() {
  lastClickSpent = true;
}

/** Whether the latest input was a finger, which cannot hover to read before it acts. */
export function usingTouch() {
  return byTouch;
}

/** After a redraw, keep a keyboard's place, and on a small screen bring the choices into sight. */
export function settleFocus() {
  if (document.querySelector("dialog[open]")) return;
  const choices = [...legalThings()];
  const lost = [document.body, byId("prompt")].some((place) => place === document.activeElement);
  if (byKeyboard) {
    if (lost) (choices[0] ?? byId("prompt")).focus();
    return;
  }
  const onBoard = choices.filter((choice) => byId("board").contains(choice));
  if (!onBoard.some(inSight)) {
    onBoard[0]?.scrollIntoView({ block: "nearest", behavior: mayAnimate() ? "smooth" : "auto" });
  }
}

/** @param {MouseEvent} click */
function swallowEcho(click) {
  const isMeant = click.target instanceof Element && click.target.closest("[data-repeats]");
  if (lastClickSpent && !isMeant && lastClick && repeats(click, lastClick)) {
    click.preventDefault();
    click.stopPropagation();
    return;
  }
  lastClick = click;
  lastClickSpent = false;
}

/**
 * @param {MouseEvent} click
 * @param {MouseEvent} earlier
 */
function repeats(click, earlier) {
  // Some touch screens do not count taps.
  if (!byTouch) return click.detail > 1;
  const distance = Math.hypot(click.clientX - earlier.clientX, click.clientY - earlier.clientY);
  return click.timeStamp - earlier.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX;
}

/** @param {KeyboardEvent} event */
function steer(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  byKeyboard = true;
  byTouch = false;
  // A key held down would answer one prompt after another.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (document.querySelector("dialog[open]")) return;

  const focused = document.activeElement;
  const direction = ARROWS.get(event.key);
  if (direction && focused && byId("board").contains(focused)) {
    event.preventDefault();
    neighbour(focused, direction)?.focus();
  } else if (event.key.toLowerCase() === "n") {
    const choices = [...legalThings()];
    const index = focused instanceof HTMLElement ? choices.indexOf(focused) : -1;
    choices.at(event.shiftKey ? Math.max(index, 0) - 1 : (index + 1) % choices.length)?.focus();
  }
}

/** @returns {NodeListOf<HTMLElement>} */
function legalThings() {
  return document.querySelectorAll("[data-legal]");
}

/**
 * The nearest control of the board in a direction, favouring those straight ahead.
 *
 * @param {Element} from
 * @param {[number, number]} direction
 */
function neighbour(from, [right, down]) {
  const origin = centre(from);
  /** @type {NodeListOf<HTMLElement>} */
  const controls = byId("board").querySelectorAll("button:not([tabindex='-1']), summary");
  return [...controls]
    .filter((control) => control.checkVisibility() && !control.closest("[inert]"))
    .map((control) => {
      const { x, y } = centre(control);
      const ahead = (x - origin.x) * right + (y - origin.y) * down;
      const aside = Math.abs((x - origin.x) * down + (y - origin.y) * right);
      return { control, ahead, cost: ahead + 3 * aside };
    })
    .filter(({ ahead }) => ahead > 16)
    .sort((a, b) => a.cost - b.cost)[0]?.control;
}

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** @param {Element} element */
function inSight(element) {
  const { x, y } = centre(element);
  return element.contains(document.elementFromPoint(x, y));
}
