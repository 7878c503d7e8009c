/** Pointer and keyboard habits that every board shares. */

import { byId, mayAnimate } from "./dom.js";
import { preference } from "./preferences.js";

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
export function ignoreDoubleClick() {
  lastClickSpent = true;
}

/** Whether the click that is being handled is on a button meant to be pressed again and again. */
export function isRepeating() {
  return lastClick !== null && lastClick.eventPhase !== Event.NONE && isCounter(lastClick.target);
}

/** Whether the latest input was a finger, which cannot hover to read before it acts. */
export function usingTouch() {
  return byTouch;
}

/**
 * Give a key a job anywhere on the page, except where it has one already.
 *
 * @param {string} key A letter in lower case, or a key's name.
 * @param {(event: KeyboardEvent) => unknown} act
 */
export function onKey(key, act) {
  document.addEventListener("keydown", (event) => {
    const isPressed = event.key === key || event.key.toLowerCase() === key;
    if (!isPressed || event.defaultPrevented || !isShortcut(event)) return;
    event.preventDefault();
    act(event);
  });
}

/** After a redraw, give a keyboard that has lost its place a new one. */
export function keepFocus() {
  const lost = [document.body, byId("prompt")].some((place) => place === document.activeElement);
  if (byKeyboard && lost) (legalThings()[0] ?? byId("prompt")).focus();
}

/** At a new question, also bring its choices into sight on a small screen. */
export function settleFocus() {
  if (document.querySelector("dialog[open]") || isField(document.activeElement)) return;
  if (byKeyboard) return keepFocus();
  const onBoard = [...legalThings()].filter((choice) => byId("board").contains(choice));
  if (!onBoard.some(inSight)) {
    onBoard[0]?.scrollIntoView({ block: "nearest", behavior: mayAnimate() ? "smooth" : "auto" });
  }
}

/** @param {KeyboardEvent} event */
function isShortcut({ ctrlKey, metaKey, altKey, target }) {
  const isOff = preference("shortcuts") === "Off";
  const isTaken = ctrlKey || metaKey || altKey || isField(target);
  return !(isOff || isTaken || document.querySelector("dialog[open]"));
}

/** @param {EventTarget | null} target */
function isField(target) {
  return target instanceof Element && target.matches("input, select, textarea");
}

/** @param {EventTarget | null} target */
function isCounter(target) {
  return target instanceof Element && target.closest("[data-repeats]") !== null;
}

/** @param {MouseEvent} click */
function swallowEcho(click) {
  // A screen reader presses a button with neither a pointer nor a key that the page hears of.
  if (click.detail === 0 && click.isTrusted) byKeyboard = true;
  if (lastClickSpent && !isCounter(click.target) && lastClick && repeats(click, lastClick)) {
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
  if (document.querySelector("dialog[open]") || isField(event.target)) return;

  const focused = document.activeElement;
  const direction = ARROWS.get(event.key);
  if (direction && focused && byId("board").contains(focused)) {
    event.preventDefault();
    neighbour(focused, direction)?.focus();
  } else if (event.key.toLowerCase() === "n" && isShortcut(event)) {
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
