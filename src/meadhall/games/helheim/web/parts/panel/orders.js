/** The desk's page for the phase in hand: the orders so far, what else can be done, the market. */

import { h } from "/static/lib/dom.js";
import { capital, listed } from "/static/lib/phrases.js";
import { icon } from "../icons.js";
import { GOODS, placeName } from "../labels.js";
import { strike } from "./remove-order.js";
import { resourceNews } from "./report.js";
import { caution, choice, remark, section, warningLine } from "./widgets.js";

/** @import {Context} from "../../types.js" */

/** Verbs that have a place of their own. */
const ELSEWHERE = [
  ...["ready", "buy", "convert", "propose", "accept", "decline", "withdraw", "renounce"],
  ...["dissolve", "share", "plot", "mark", "neutrals"],
];

/** @param {Context} context */
export function ordersPage(context) {
  const { view } = context;
  if (!view.draft) return [remark("You have no orders to give now.")];
  return [
    warningLine(view.draft.warning),
    view.convoys.length > 0 && convoys(context),
    view.phase !== "diplomacy" && orderList(context),
    verbs(context, "Give an order"),
    market(context),
    resourceNews(context),
  ];
}

/** @param {Context} context */
function orderList(context) {
  const { view, reference, host, prompt } = context;
  const { orders = [], abandoned = [], action_points: points = null } = view.draft ?? {};
  const mayAmend = prompt !== null && !view.draft?.under_way;
  const items = orders.map(({ text, warning }, index) =>
    h(
      "li",
      {},
      h("div", {}, h("p", {}, text), warningLine(warning)),
      mayAmend &&
        choice(icon("cross"), () => strike(context, index), {
          "aria-label": `Drop: ${text}`,
          title: "Drop this order",
        }),
    ),
  );
  const left = listed(abandoned.map((land) => placeName(reference, land)));
  return section(
    "Your orders",
    { aside: points !== null && `${points} AP left` },
    items.length > 0 ? h("ol.orders", {}, items) : remark("None yet."),
    left && caution(`With no army left there, ${left} will turn neutral again.`),
    items.length > 1 &&
      mayAmend &&
      h(
        "div.choices.quiet",
        {},
        choice("Clear all", () => host.clear()),
      ),
  );
}

/** @param {Context} context */
function convoys({ view, reference }) {
  const items = view.convoys.map(({ parties, zones }) => {
    const who = listed(parties.map((nation) => reference.nations[nation].name));
    return h("li", {}, `${who}, through ${listed(zones.map((id) => placeName(reference, id)))}`);
  });
  return section("Convoys that pass your fleets", {}, h("ul.convoys", {}, items));
}

/**
 * @param {Context} context
 * @param {string} title
 */
export function verbs(context, title) {
  const offered = context.selector.options.filter(
    ({ verb, args }) =>
      Object.keys(args).length === 0 && verb !== "cancel" && !ELSEWHERE.includes(verb),
  );
  // These phases have no other way to act, and are put to a seat only when it has a choice.
  const isUrgent = ["convoys", "supply"].includes(context.view.phase);
  const buttons = offered.map(({ key, label }) =>
    choice(label, () => context.host.choose(key), { "data-key": key, "data-legal": isUrgent }),
  );
  return buttons.length > 0 && section(title, {}, h("div.choices", {}, buttons));
}

/** @param {Context} context */
export function market(context) {
  const { selector, reference } = context;
  const { luxury_per_gold: luxury, gold_per_resource: price } = reference.rates;
  if (!selector.offers("buy") && !selector.offers("convert")) return null;
  const wares = GOODS.filter((good) => good !== "gold" && selector.offers("buy")).map((good) =>
    choice([icon(good), capital(good)], () => context.host.choose("buy", `good:${good}`), {
      "aria-label": `Buy ${capital(good)}`,
      "data-key": `buy ${good}`,
    }),
  );
  const convert = choice(
    [icon("gold"), `Convert Luxury, ${luxury} for each Gold`],
    () => context.host.choose("convert"),
    {
      "data-key": "convert",
    },
  );
  return section(
    "Market",
    { aside: `${price} Gold each` },
    h("div.choices", {}, wares, selector.offers("convert") && convert),
  );
}
