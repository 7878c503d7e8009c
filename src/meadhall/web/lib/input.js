/** Pointer and keyboard handling for all boards: double clicks, shortcuts and focus. */

import { byId, mayAnimate } from "./dom.js";
import { preference } from "./preferences.js";

/** How far a pointer must move before a press becomes a drag. */
export const DRAG_START_PX = 8;
const LONG_PRESS_MS = 500;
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
let isDoubleIgnored = false;
let isPressSpent = false;
let isDragClick = false;
let byKeyboard = false;
let byTouch = false;

/** Install the table page's listeners. Call it once. */
export function watchInput() {
  watchPointer();
  document.addEventListener("keydown", moveFocusByKey);
}

/** Install only the listeners for the pointer, on a page that has no board. */
export function watchPointer() {
  document.addEventListener("click", suppressDoubleClick, true);
  document.addEventListener(
    "pointerdown",
    (event) => {
      isPressSpent = false;
      byKeyboard = false;
      byTouch = event.pointerType === "touch";
    },
    true,
  );
}

/** Ignore the click that ends the present press, which has become a drag or a long press. */
export function ignoreClickOfThisPress() {
  isPressSpent = true;
}

/**
 * Click an element for a drag. It counts as a mouse's click, so that no board asks to confirm it.
 *
 * @param {Element} element
 */
export function clickForDrag(element) {
  const wasTouch = byTouch;
  byTouch = false;
  isDragClick = true;
  element.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
  isDragClick = false;
  byTouch = wasTouch;
}

/** Whether the click that is being handled was made by a drag, at its start or its drop. */
export function isDragging() {
  return isDragClick;
}

/**
 * Call `handler` when a finger rests on something. Some phones send no `contextmenu` event for that.
 *
 * @param {HTMLElement | Document} area
 * @param {(press: PointerEvent) => void} handler
 */
export function onLongPress(area, handler) {
  area.addEventListener("pointerdown", (press) => {
    if (!(press instanceof PointerEvent) || press.pointerType !== "touch") return;
    const timer = setTimeout(() => handler(press), LONG_PRESS_MS);
    const ended = new AbortController();
    const { signal } = ended;
    const cancel = () => {
      clearTimeout(timer);
      ended.abort();
    };
    /** @param {PointerEvent} move */
    const cancelIfMoved = ({ clientX, clientY }) =>
      Math.hypot(clientX - press.clientX, clientY - press.clientY) >= DRAG_START_PX && cancel();
    document.addEventListener("pointermove", cancelIfMoved, { signal });
    document.addEventListener("pointerup", cancel, { signal });
    document.addEventListener("pointercancel", cancel, { signal });
  });
}

/** Ignore a second click after the present one, since it would answer the next prompt. */
export function ignoreDoubleClick() {
  isDoubleIgnored = true;
}

/** Whether the click that is being handled is on a `data-repeats` button, such as a counter's. */
export function isRepeating() {
  return (
    lastClick !== null && lastClick.eventPhase !== Event.NONE && isRepeatButton(lastClick.target)
  );
}

/** Whether the latest input was a touch. A finger cannot hover to preview. */
export function usingTouch() {
  return byTouch;
}

/**
 * Register a single-key shortcut. It does not apply in a field or a dialog, or if shortcuts are
 * off.
 *
 * @param {string} key A letter in lower case, or a key's name.
 * @param {(event: KeyboardEvent) => unknown} handler
 */
export function onKey(key, handler) {
  document.addEventListener("keydown", (event) => {
    const isPressed = event.key === key || event.key.toLowerCase() === key;
    if (!isPressed || event.defaultPrevented || !isShortcut(event)) return;
    event.preventDefault();
    handler(event);
  });
}

/** Move the focus to the first legal choice, if a redraw has taken it from a keyboard user. */
export function restoreFocus() {
  const lost = [document.body, byId("prompt")].some((place) => place === document.activeElement);
  if (byKeyboard && lost) (legalChoices()[0] ?? byId("prompt")).focus();
}

/** Restore a keyboard user's focus, or else scroll the board's legal choices into view. */
export function focusNewPrompt() {
  if (document.querySelector("dialog[open]") || isField(document.activeElement)) return;
  if (byKeyboard) return restoreFocus();
  const onBoard = [...legalChoices()].filter((choice) => byId("board").contains(choice));
  if (!onBoard.some(isVisible)) {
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
function isRepeatButton(target) {
  return target instanceof Element && target.closest("[data-repeats]") !== null;
}

/** @param {MouseEvent} click */
function suppressDoubleClick(click) {
  // A screen reader presses a button with no pointer event and no key event.
  if (click.detail === 0 && click.isTrusted) byKeyboard = true;
  const isSpent = isPressSpent && click.isTrusted && click.detail > 0;
  const isDouble =
    isDoubleIgnored &&
    !isRepeatButton(click.target) &&
    lastClick &&
    isSecondClick(click, lastClick);
  if (isSpent || isDouble) {
    click.preventDefault();
    click.stopPropagation();
    return;
  }
  lastClick = click;
  isDoubleIgnored = false;
}

/**
 * @param {MouseEvent} click
 * @param {MouseEvent} earlier
 */
function isSecondClick(click, earlier) {
  // Some touch screens do not count taps.
  if (!byTouch) return click.detail > 1;
  const distance = Math.hypot(click.clientX - earlier.clientX, click.clientY - earlier.clientY);
  return click.timeStamp - earlier.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX;
}

/**
 * Move the focus: across the board with the arrows, and among the legal choices with N.
 *
 * @param {KeyboardEvent} event
 */
function moveFocusByKey(event) {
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
    const choices = [...legalChoices()];
    const index = focused instanceof HTMLElement ? choices.indexOf(focused) : -1;
    choices.at(event.shiftKey ? Math.max(index, 0) - 1 : (index + 1) % choices.length)?.focus();
  }
}

/** @returns {NodeListOf<HTMLElement>} */
function legalChoices() {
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
function isVisible(element) {
  const { x, y } = centre(element);
  return element.contains(document.elementFromPoint(x, y));
}
