/** The side panel: the current question or details, above a set of tabbed pages. */

import { h } from "/static/lib/dom.js";
import { latestBattles } from "../history.js";
import { icon } from "../icons.js";
import { offersToAnswer } from "../labels.js";
import { scoreSheet } from "../review.js";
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
 * @param {Context} context
 * @param {(place: string) => void} show Bring a place into sight, and open it.
 */
export function sidePanel(context, show) {
  const { view, focus, setFocus } = context;
  /** @type {Record<string, number>} */
  const counts = {
    Orders: view.draft?.orders.length ?? 0,
    Treaties: offersToAnswer(view).length,
    Report: view.phase === "diplomacy" ? latestBattles(context).length : 0,
  };
  const tabs = Object.entries(PAGES).map(([tab, { picture }]) =>
    h(
      "button.tab",
      {
        type: "button",
        "data-key": tab,
        "aria-pressed": String(tab === focus.tab),
        onclick: () => setFocus({ tab }),
      },
      icon(picture),
      tab,
      counts[tab] > 0 && h("b", {}, h("span.unseen", {}, ", "), counts[tab]),
    ),
  );
  return [
    question(context) ?? details(context),
    h("div.tabs", { role: "group", "aria-label": "Pages of the desk" }, tabs),
    h(
      "section.page",
      { "aria-label": focus.tab, "data-key": focus.tab, tabindex: 0 },
      ...PAGES[focus.tab].page(context, show),
    ),
  ];
}
