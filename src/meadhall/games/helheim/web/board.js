/** The Shadow of Helheim board, as the shell sees it. */

import { h, render } from "/static/dom.js";
import { counted } from "/static/phrases.js";
import { desk, pageFor } from "./desk.js";
import { introduction } from "./introduction.js";
import { WorldMap } from "./map.js";
import { powersRail, topRail } from "./rails.js";
import { scoreSheet } from "./review.js";
import { isOver, offersToAnswer, siteOf } from "./words.js";

/**
 * @import {CreateBoard, Guidance, Scene} from "/static/types.js"
 * @import {Context, Focus, Reference, View} from "./types.js"
 */

/** @type {Record<string, number>} How long an event is dwelt on. Any other takes no time. */
const PAUSES = {
  orders: 500,
  declare: 500,
  "act-of-war": 400,
  battle: 500,
  volley: 650,
  board: 600,
  outcome: 450,
  capture: 180,
  revolt: 600,
  eliminate: 900,
};

/** @type {Record<string, string>} */
const HINTS = {
  setup: "Set the secrets at the desk. To move armies, click their land and then another.",
  convoys: "A Carrack can keep a convoy safe. Any fleet can try to take one.",
  supply: "Buy the Food that you lack, or choose who goes without.",
};

/** @type {CreateBoard<View, Reference>} */
export function createBoard(root, host) {
  const { reference } = host;
  const map = new WorldMap(reference);
  const top = h("div.top-rail");
  const side = h("div.desk");
  const powers = h("div.powers", { role: "group", "aria-label": "The powers, by initiative" });
  root.append(h("div.helheim", {}, top, map.element, side, powers));
  /** @type {Focus} */
  const focus = { place: null, power: null, tab: "Orders", yields: false };
  /** @type {Context} */
  let context;
  let stage = "";
  let frame = 0;

  root.addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && (focus.place ?? focus.power) !== null)
      look({ place: null, power: null });
  });

  /** @param {Partial<Focus>} change */
  function look(change) {
    Object.assign(focus, change);
    host.redraw();
  }

  /** @param {string} place */
  function show(place) {
    look({ place: siteOf(place), power: null });
    map.reveal(place);
    map.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {Scene<View>} scene */
  function draw({ view, prompt, log }) {
    cancelAnimationFrame(frame);
    if (stage === "") paintCiaro(view.gm);
    const now = `${view.round} ${view.phase} ${isOver(view)}`;
    if (now !== stage) Object.assign(focus, { place: null, power: null, tab: pageFor(view) });
    stage = now;
    const labels = new Map(prompt?.options.map(({ key, label }) => [key, label]));
    context = { view, prompt, log, reference, host, labels, focus, look };
    render(top, topRail(context));
    render(side, desk(context, show));
    render(powers, powersRail(context));
    map.draw(context);
  }

  return {
    draw(scene) {
      draw(scene);
      return guidance(context);
    },

    async play({ kind, data }, scene, pause) {
      if (!(kind in PAUSES)) {
        // A run of such events is drawn once.
        cancelAnimationFrame(frame);
        frame = requestAnimationFrame(() => draw(scene));
        return;
      }
      draw(scene);
      if (kind === "battle") map.reveal(data.place);
      await (data?.place ? map.flash(data.place, pause(PAUSES[kind])) : pause(PAUSES[kind]));
    },

    // The strip of powers shows who is ready, and the desk reports on each round.
    isRoutine: ({ kind }) => kind === "seal" || kind === "unseal",
    recaps: true,
    introduce: () => introduction(reference),
    review: () => scoreSheet(context.view),
  };
}

/**
 * Ĉiaro has the last seat, whose number varies, and the log is coloured by seat too.
 *
 * @param {number} seat
 */
function paintCiaro(seat) {
  const { style } = document.documentElement;
  style.setProperty(`--seat-${seat}`, "var(--ciaro)");
  style.setProperty(`--seat-${seat}-paint`, "var(--ciaro-paint)");
}

/**
 * @param {Context} context
 * @returns {Guidance}
 */
function guidance({ view, prompt, labels, host }) {
  const { draft, phase } = view;
  const isFormality =
    ["convoys", "supply"].includes(phase) && labels.size === 1 && draft?.orders.length === 0;
  const mayReopen = draft?.ready && ["diplomacy", "mobilization"].includes(phase);
  return {
    hint: prompt?.kind === "nation" ? "Click its land on the map." : hint(view),
    covered: [...labels.keys()].filter((key) => key !== "ready"),
    actions: mayReopen ? [{ label: "I am not ready after all", run: host.undo }] : [],
    foregone: isFormality && labels.has("ready") ? "ready" : undefined,
  };
}

/** @param {View} view */
function hint(view) {
  const { draft, phase } = view;
  if (draft?.under_way) return "Answer with whatever glows, at the desk or on the map.";
  if (phase === "diplomacy") {
    const waiting = offersToAnswer(view).length;
    return waiting > 0
      ? `You have ${counted(waiting, "offer")} to answer under Treaties. Offers lapse when all are ready.`
      : "Click any place or power to learn about it. Armies move after all are ready.";
  }
  if (phase !== "mobilization" || !draft) return HINTS[phase] ?? "";
  const warnings = draft.orders.filter(({ warning }) => warning).length + draft.abandoned.length;
  const heed = warnings > 0 ? `Mind the ${counted(warnings, "warning")} under Orders. ` : "";
  return draft.action_points
    ? `${heed}You have ${draft.action_points} AP to spend. Click a glowing place to recruit or build there, or to move from it.`
    : `${heed}Your AP are spent. All orders are carried out together, once all are ready.`;
}
