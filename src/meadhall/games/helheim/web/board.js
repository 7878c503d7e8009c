/** The entry point of the Shadow of Helheim board. */

import { OptionSelector } from "/static/board/selector.js";
import { h, render } from "/static/lib/dom.js";
import { animate } from "./parts/events.js";
import { pathsOf, sayReady } from "./parts/gestures.js";
import { hint } from "./parts/hints.js";
import { introduction } from "./parts/introduction.js";
import { siteOf } from "./parts/labels.js";
import { WorldMap } from "./parts/map/map.js";
import { pageFor, sidePanel } from "./parts/panel/panel.js";
import { scoreSheet } from "./parts/review.js";
import { powersBar, topBar } from "./parts/status-bars.js";

export { advance } from "./parts/advance.js";

/**
 * @import {CreateBoard, Guidance, Scene} from "/static/board/types.js"
 * @import {GameEvent, Reference, View} from "./generated.js"
 * @import {Context, Focus} from "./types.js"
 */

/** @type {CreateBoard<View, Reference, GameEvent>} */
export function createBoard(root, host) {
  const { reference } = host;
  const map = new WorldMap(reference);
  const top = h("div.status-bar");
  const side = h("div.side-panel");
  const powers = h("div.powers", { role: "group", "aria-label": "The powers, by initiative" });
  root.append(h("div.helheim", {}, top, map.element, side, powers));
  /** @type {Focus} */
  const focus = { place: null, origin: null, power: null, tab: "Orders", yields: false };
  /** @type {Context} */
  let context;
  let drawnPhase = "";
  let frame = 0;

  root.addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && (focus.place ?? focus.power) !== null)
      setFocus({ place: null, power: null });
  });

  /** @param {Partial<Focus>} change */
  function setFocus(change) {
    Object.assign(focus, { origin: null }, change);
    host.redraw();
  }

  /** @param {string} place */
  function show(place) {
    setFocus({ place: siteOf(place), power: null });
    map.reveal(place);
    map.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {Scene<View, GameEvent>} scene */
  function draw({ view, prompt, log }) {
    cancelAnimationFrame(frame);
    if (drawnPhase === "") paintCiaro(view.gm);
    const now = `${view.round} ${view.phase} ${view.over}`;
    if (now !== drawnPhase) Object.assign(focus, { place: null, power: null, tab: pageFor(view) });
    drawnPhase = now;
    const selector = new OptionSelector(prompt, (option) => pathsOf(option, view, reference));
    context = { view, prompt, log, reference, host, selector, focus, setFocus };
    render(top, topBar(context));
    render(side, sidePanel(context, show));
    render(powers, powersBar(context));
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

    play: (event, scene, pause) =>
      animate(event, { map, pause, draw: () => draw(scene), drawSoon: () => drawSoon(scene) }),

    // The strip of powers shows who is ready, and the side panel reports on each round.
    isRoutine: ({ kind }) => kind === "seal" || kind === "unseal",
    recaps: true,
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

/**
 * What the page should show and do around the board for this prompt.
 *
 * @param {Context} context
 * @returns {Guidance}
 */
function guidance(context) {
  const { view, selector, host } = context;
  const { draft, phase } = view;
  const hasOnlyReady =
    ["convoys", "supply"].includes(phase) &&
    selector.options.length === 1 &&
    draft?.orders.length === 0;
  const mayReopen = draft?.ready && ["diplomacy", "mobilization"].includes(phase);
  return {
    hint: hint(context),
    covered: selector.options.filter(({ verb }) => verb !== "ready").map(({ key }) => key),
    actions: mayReopen ? [{ label: "I am not ready after all", run: host.undo }] : [],
    handlers: { ready: () => sayReady(context) },
    foregone: hasOnlyReady && selector.offers("ready") ? "ready" : undefined,
  };
}
