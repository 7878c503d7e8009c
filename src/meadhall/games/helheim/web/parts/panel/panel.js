/** The side panel: the current question or details, above a set of tabbed pages. */

import { h } from "/static/lib/dom.js";
import { latestBattles } from "../history.js";
import { plainIcon } from "../icons.js";
import { offersToAnswer } from "../labels.js";
import { scoreSheet } from "../review.js";
import { powersBar } from "../status-bars.js";
import { dealForm } from "./deal-form.js";
import { details } from "./details.js";
import { ciaroPage, plotControls } from "./game-master.js";
import { intelPage, realmPage } from "./info-pages.js";
import { ordersPage } from "./orders.js";
import { question } from "./question.js";
import { reportPage } from "./report.js";
import { treatiesPage } from "./treaties.js";

/**
 * @import {Child} from "/static/lib/dom.js"
 * @import {View} from "../../generated.js"
 * @import {Context} from "../../types.js"
 */

/** @type {Record<string, {picture: string, page: (context: Context, show: (place: string) => void) => Child[]}>} */
const PAGES = {
  Orders: {
    picture: "orders",
    page: (context) => [...plotControls(context), ...ordersPage(context)],
  },
  Treaties: { picture: "nap", page: treatiesPage },
  Powers: { picture: "land", page: (context) => [h("div.powers", {}, powersBar(context))] },
  Intel: { picture: "intel", page: intelPage },
  Realm: { picture: "stability", page: realmPage },
  Report: {
    picture: "war",
    page: (context, show) => [
      context.view.over && scoreSheet(context.view),
      ...reportPage(context, show),
    ],
  },
  Ĉiaro: { picture: "emblem-10", page: ciaroPage },
};

/**
 * The page that a phase opens on.
 *
 * @param {View} view
 */
export function pageFor(view) {
  if (view.over || ["combat", "stability"].includes(view.phase)) return "Report";
  return view.seat === null || ["intel", "diplomacy"].includes(view.phase) ? "Treaties" : "Orders";
}

/**
 * Whether a phase opens with its page up over a phone's map. Orders are given on the map itself.
 *
 * @param {View} view
 */
export function opensPage({ seat, gm, phase, over }) {
  const hasPage = ["diplomacy", "convoys", "supply"].includes(phase);
  return over || (seat !== null && hasPage) || (phase === "setup" && seat === gm);
}

/**
 * @param {Context} context
 * @param {(place: string) => void} show Bring a place into sight, and open it.
 */
export function sidePanel(context, show) {
  const { view, prompt, focus, setFocus, isPhone } = context;
  const card = question(context) ?? (prompt && dealForm(context)) ?? details(context);
  if (card && (isPhone || focus.deal)) return [card];
  // A wide screen has the strip of powers under the map.
  const pages = Object.entries(PAGES).filter(([tab]) => isPhone || tab !== "Powers");
  const current = pages.some(([tab]) => tab === focus.tab) ? focus.tab : pageFor(view);
  const open = !isPhone || focus.isPageOpen ? current : null;
  /** @type {Record<string, number>} */
  const counts = {
    Orders: view.draft?.orders.length ?? 0,
    Treaties: offersToAnswer(view).length,
    Report: view.phase === "diplomacy" ? latestBattles(context).length : 0,
  };
  const tabs = pages.map(([tab, { picture }]) =>
    h(
      "button.tab",
      {
        type: "button",
        "data-key": tab,
        "aria-pressed": String(tab === open),
        onclick: () => setFocus({ tab, isPageOpen: tab !== open }),
      },
      plainIcon(picture),
      tab,
      counts[tab] > 0 && h("b", {}, h("span.unseen", {}, ", "), counts[tab]),
    ),
  );
  return [
    card,
    h("div.tabs", { role: "group", "aria-label": "Pages of the desk" }, tabs),
    open &&
      h(
        "section.page",
        { "aria-label": open, "data-key": open, "data-scrolls": true, tabindex: 0 },
        ...PAGES[open].page(context, show),
      ),
  ];
}
