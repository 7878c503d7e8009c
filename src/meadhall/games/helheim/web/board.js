/** The entry point of the Shadow of Helheim board. */

import { onPreview } from "/static/board/preview.js";
import { OptionSelector } from "/static/board/selector.js";
import { playSound } from "/static/board/sounds.js";
import { h, render } from "/static/lib/dom.js";
import { animate, soundOf } from "./parts/events.js";
import { pathsOf } from "./parts/gestures.js";
import { guidance, onlyAnswer } from "./parts/guidance.js";
import { introduction } from "./parts/introduction.js";
import { offersToAnswer, ownFacts, siteOf } from "./parts/labels.js";
import { WorldMap } from "./parts/map/map.js";
import { concerns, isAmongBots } from "./parts/news.js";
import { opensPage, pageFor, sidePanel } from "./parts/panel/panel.js";
import { scoreSheet } from "./parts/review.js";
import { powersBar, topBar } from "./parts/status-bars.js";
import { locate } from "./parts/suggestions.js";

export { advance } from "./parts/advance.js";

/**
 * @import {CreateBoard, Scene} from "/static/board/types.js"
 * @import {GameEvent, Reference, View} from "./generated.js"
 * @import {Context, Focus} from "./types.js"
 */

const PHONE = "(width < 44rem) and (orientation: portrait)";
/** What is forgotten when another place is opened. */
const FRESH_PLACE = { origin: null, groups: {}, isBuilding: false, isVoyage: false };

/** @type {CreateBoard<View, Reference, GameEvent>} */
export function createBoard(root, host) {
  const { reference } = host;
  const map = new WorldMap(reference);
  const top = h("div.status-bar");
  const side = h("div.side-panel");
  const powers = h("div.powers", { role: "group", "aria-label": "The powers, by initiative" });
  const layout = root.appendChild(h("div.helheim", {}, top, map.element, side, powers));
  /** @type {Focus} */
  const focus = {
    ...{ place: null, power: null, deal: null, tab: "Orders", isPageOpen: false, yields: false },
    ...FRESH_PLACE,
  };
  /** @type {Context} */
  let context;
  let drawnPhase = "";
  let offersSeen = 0;
  let frame = 0;

  root.addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && (focus.place ?? focus.power ?? focus.deal) !== null)
      setFocus({ place: null, power: null, deal: null });
  });
  onPreview(root, (control) => {
    const cost = control?.getAttribute("data-cost");
    render(top, topBar(context, cost ? JSON.parse(cost) : {}));
    map.preview(control?.getAttribute("data-site") ?? null);
  });
  new ResizeObserver(() => {
    if (context && context.isPhone !== matchMedia(PHONE).matches) host.redraw();
  }).observe(root);

  /** @param {Partial<Focus>} change */
  function setFocus(change) {
    Object.assign(focus, "place" in change ? FRESH_PLACE : {}, change);
    host.redraw();
  }

  function putDown() {
    Object.assign(focus, FRESH_PLACE, { place: null });
  }

  /** @param {string} place */
  function show(place) {
    setFocus({ place: siteOf(place), power: null, deal: null });
    map.reveal(place);
  }

  /**
   * Bring the focus in line with a new view.
   *
   * @param {View} view
   */
  function follow(view) {
    if (drawnPhase === "") paintCiaro(view.gm);
    const now = `${view.round} ${view.phase} ${view.over}`;
    const offers = Math.max(0, ...offersToAnswer(view).map(({ number }) => number));
    if (now !== drawnPhase) {
      putDown();
      offersSeen = 0;
      Object.assign(focus, { power: null, deal: null, tab: pageFor(view) });
      focus.isPageOpen = opensPage(view);
    }
    if (offers > offersSeen && !focus.isPageOpen)
      Object.assign(focus, { tab: "Treaties", isPageOpen: true });
    [drawnPhase, offersSeen] = [now, Math.max(offers, offersSeen)];

    // The form stays until its offer is stored, so that a failed request loses nothing.
    const { deal } = focus;
    if (deal && (ownFacts(view)?.proposals_made ?? 0) !== deal.madeBefore)
      Object.assign(focus, { deal: null, tab: "Treaties", isPageOpen: true });
    else if (deal?.replaces && !view.offers.some(({ number }) => number === deal.replaces?.number))
      deal.replaces = null;
  }

  /** @param {Scene<View, GameEvent>} scene */
  function draw({ view: sent, prompt, log }) {
    cancelAnimationFrame(frame);
    const named = sent.powers.map((power) => ({ ...power, name: host.named(power.name) }));
    const view = { ...sent, powers: named };
    follow(view);
    const selector = new OptionSelector(prompt, (option) => pathsOf(option, view, reference));
    const isPhone = matchMedia(PHONE).matches;
    context = { view, prompt, log, reference, host, selector, focus, setFocus, putDown, isPhone };
    layout.toggleAttribute("data-phone", isPhone);
    render(top, topBar(context));
    // On a phone, details that opened under a dragging finger would move the map.
    if (!(isPhone && map.isDragging)) render(side, sidePanel(context, show));
    render(powers, !isPhone && powersBar(context));
    map.draw(context);
  }

  /** @param {Scene<View, GameEvent>} scene */
  function drawSoon(scene) {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => draw(scene));
  }

  return {
    draw(scene) {
      draw(scene);
      return guidance(context);
    },

    play(event, scene, pause) {
      const { seat } = scene.view;
      const isWatched = seat === null || concerns(event, seat, scene.log);
      const redraws = { draw: () => draw(scene), drawSoon: () => drawSoon(scene) };
      if (isWatched) playSound(soundOf(event));
      return animate(event, { map, pause, isWatched, ...redraws });
    },

    // The strip of powers shows who is ready, and the Treaties page lists the bots' agreements.
    isRoutine: (event) =>
      event.kind === "seal" || event.kind === "unseal" || isAmongBots(event, host.isPerson),
    recaps: true,
    onlyAnswer,
    locate: (key, then = []) => locate(root, context, [key, ...then]),
    introduce: () => introduction(reference),
    review: () => scoreSheet(context.view),
  };
}

/**
 * Give Ĉiaro's colours to its seat, whose number varies. The log uses them too.
 *
 * @param {number} seat
 */
function paintCiaro(seat) {
  const { style } = document.documentElement;
  style.setProperty(`--seat-${seat}`, "var(--ciaro)");
  style.setProperty(`--seat-${seat}-paint`, "var(--ciaro-paint)");
}
