// Finds what does not fit or read on a table's page. It returns a sentence for each fault.
// `device` is "phone" or "desktop". A desktop may have small text and small targets.
(device) => {
  const MIN_TEXT_PX = 12;
  const MIN_TARGET_PX = 40;
  const SLACK_PX = 1;
  const CONTROLS = "button, a[href], summary, select, textarea, input, [role=button], [data-legal]";
  // These move, or lie over the board for a moment.
  const PASSING = ".floating, .spotlight, .drag-ghost";

  const isPhone = device === "phone";
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const scope = dialog ?? document.body;
  const faults = new Set();
  const all = (selector) => [...scope.querySelectorAll(selector)];
  const describe = (element) => {
    const classes = [...element.classList].map((name) => `.${name}`).join("");
    const words = (element.ariaLabel ?? element.textContent).trim().slice(0, 30);
    return `${element.localName}${classes} "${words}"`;
  };
  const report = (element, fault) => faults.add(`${describe(element)} ${fault}`);

  const styles = new Map();
  const styleOf = (element) =>
    styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const isForScreenReaders = (element) =>
    lineage(element).some((each) => styleOf(each).clipPath === "inset(50%)");
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest(PASSING) &&
    !isForScreenReaders(element);
  const isInside = (inner, outer, slack = SLACK_PX) =>
    Math.min(inner.left - outer.left, outer.right - inner.right) >= -SLACK_PX &&
    Math.min(inner.top - outer.top, outer.bottom - inner.bottom) >= -slack;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const scrolls = (element) =>
    element.scrollWidth > element.clientWidth + SLACK_PX ||
    element.scrollHeight > element.clientHeight + SLACK_PX;
  const hits = (element, x, y) => element.contains(document.elementFromPoint(x, y));

  /** Whether a list that may scroll has this element out of sight just now. */
  function isScrolledAway(element) {
    const list = element.parentElement.closest("[data-scrolls], .dialog-body, #log, #press");
    const box = element.getBoundingClientRect();
    return list && scrolls(list) && !isInside(box, list.getBoundingClientRect());
  }

  /** Whether some part of a control, as large as a fingertip, lies under nothing else. */
  function hasRoomForFinger(control) {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const [half, reach] = [MIN_TARGET_PX / 2, MIN_TARGET_PX / 2 - 2];
    const cross = [[0, 0], [reach, 0], [-reach, 0], [0, reach], [0, -reach]];
    return [(left + right) / 2, left + half, right - half].some((x) =>
      [(top + bottom) / 2, top + half, bottom - half].some((y) =>
        cross.every(([across, down]) => hits(control, x + across, y + down)),
      ),
    );
  }

  function checkInSight(element) {
    if (!isShown(element)) return report(element, "is hidden");
    if (isScrolledAway(element)) return;
    const box = element.getBoundingClientRect();
    if (!isInside(box, screen)) return report(element, "is off the screen");
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const top = document.elementFromPoint(x, y);
    // A notice, such as that another seat was quicker, lies over the page until it is dismissed.
    if (element.contains(top) || top?.closest("#notice")) return;
    // A number may let the pointer through to the piece that it is drawn on.
    const isLabel = styleOf(element).pointerEvents === "none" || element.closest("[inert]");
    if (isLabel && !element.matches("[data-legal]") && top?.closest("#board, dialog")) return;
    if (!(element.matches("[data-legal]") && hasRoomForFinger(element))) {
      report(element, `is covered by ${top ? describe(top) : "nothing"}`);
    }
  }

  function checkTarget(element) {
    const control = (element.matches("input") && element.closest("label")) || element;
    const isInSentence = control.matches("p a") && styleOf(control).display === "inline";
    if (isInSentence || control.closest("[inert]")) return;
    const { width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) < MIN_TARGET_PX - 0.5) {
      report(control, `is a target of ${Math.round(width)} x ${Math.round(height)} px`);
    } else if (control.matches("[data-legal]") && !isScrolledAway(control)) {
      if (!hasRoomForFinger(control)) report(control, "has no free space for a finger");
    }
  }

  /** How much larger than its font size an element's text is drawn. */
  function scaleOf(element) {
    if (element instanceof SVGElement) {
      const { a, b } = element.getScreenCTM();
      return Math.hypot(a, b);
    }
    return lineage(element).reduce((scale, each) => {
      if (each.getAnimations().length > 0) return scale;
      const style = styleOf(each);
      const { a, b } = new DOMMatrix(style.transform);
      return scale * Math.hypot(a, b) * (Number.parseFloat(style.scale) || 1);
    }, 1);
  }

  /** The ancestor that cuts off a box of text, unless the reader can scroll to it. */
  function clipperOf(element, box, lineHeight, fontSize) {
    // A line's box is taller than its letters.
    const slack = Math.max(SLACK_PX, (lineHeight - fontSize) / 2 + fontSize * 0.12);
    for (const each of lineage(element)) {
      const { overflowX, overflowY, display, position } = styleOf(each);
      if (each === document.body) break;
      if (/auto|scroll/.test(overflowX + overflowY) && scrolls(each)) return null;
      const clips = overflowX + overflowY !== "visiblevisible" && !/^inline$|contents/.test(display);
      if (clips && !isInside(box, each.getBoundingClientRect(), slack)) {
        return each.matches("[data-shortens], [data-scrolls]") ? null : each;
      }
      if (position === "fixed") break;
    }
    return isInside(box, screen, slack) ? null : document.documentElement;
  }

  function checkText(text) {
    const element = text.parentElement;
    if (!text.data.trim() || element.matches("option, textarea") || !isShown(element)) return;
    const range = new Range();
    range.selectNodeContents(text);
    const box = range.getBoundingClientRect();
    if (box.width === 0) return;
    const size = Number.parseFloat(styleOf(element).fontSize) * scaleOf(element);
    if (isPhone && size < MIN_TEXT_PX - 0.05) report(element, `has text of ${size.toFixed(1)} px`);
    const clipper = clipperOf(element, box, range.getClientRects()[0].height, size);
    if (clipper) report(element, `is cut off by ${describe(clipper).split(" ")[0]}`);
  }

  function checkIcon(icon) {
    const hasWords = /\p{L}{3}/u.test(icon.parentElement.textContent);
    if (hasWords || icon.closest("[data-tip], [data-about], [data-decorative], .lessons")) return;
    if (icon.closest("button[title]")) return;
    const symbol = icon.querySelector("use")?.getAttribute("href").split("#")[1];
    faults.add(`The icon ${symbol} in ${describe(icon.parentElement)} has no explanation`);
  }

  const board = document.querySelector("#board");
  if (scrolls(document.documentElement) || scrolls(document.body)) faults.add("The page scrolls");
  if (isPhone && !dialog && board && scrolls(board)) {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = board;
    faults.add(`The board is ${scrollWidth} x ${scrollHeight} in ${clientWidth} x ${clientHeight}`);
  }
  // While a hidden board waits behind the drawer or the press, nothing on it is asked for.
  const isBoardAway = board && styleOf(board).visibility === "hidden";
  const wanted = dialog ? ".dialog-actions button, [data-legal]" : "[data-legal], [data-decides]";
  if (!isBoardAway) all(`${wanted}, [data-scrolls]:not(details > *)`).forEach(checkInSight);
  if (isPhone) all(CONTROLS).filter(isShown).forEach(checkTarget);
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT, (text) =>
    // A long log is all in one style, and would make each check slower than the last.
    text.parentElement.matches("#log > :nth-last-child(n + 30)")
      ? NodeFilter.FILTER_SKIP
      : NodeFilter.FILTER_ACCEPT,
  );
  while (texts.nextNode()) checkText(texts.currentNode);
  all(".icon:not(.artwork)").filter(isShown).forEach(checkIcon);
  return [...faults];
}
