/** The side panel's page for the current phase: the orders so far, the other verbs and the market. */

import { h } from "/static/lib/dom.js";
import { capital, listed } from "/static/lib/phrases.js";
import { explained } from "../glossary.js";
import { icon } from "../icons.js";
import { GOODS, NEXT_MOVE, placeName } from "../labels.js";
import { caution, choiceButton, remark, section, warningLine } from "../widgets.js";
import { removeOrder } from "./remove-order.js";
import { resourceReport } from "./report.js";

/** @import {Context} from "../../types.js" */

/** Verbs that have a place of their own. */
const VERBS_WITH_CONTROLS = [
  ...["ready", "buy", "convert", "propose", "accept", "decline", "withdraw", "renounce"],
  ...["dissolve", "share", "plot", "mark", "neutrals"],
];

/**
 * Whether the phase is put to a seat only when it has a choice, and has no other way to act.
 *
 * @param {Context["view"]} view
 */
const isUrgent = ({ phase }) => ["convoys", "supply"].includes(phase);

/** @param {Context} context */
export function ordersPage(context) {
  const { view } = context;
  if (!view.draft) return [remark("You have no orders to give now.")];
  return [
    warningLine(view.draft.warning),
    view.convoys.length > 0 && convoys(context),
    isUrgent(view) && verbs(context, "Give an order"),
    view.phase !== "diplomacy" && orderList(context),
    !isUrgent(view) && verbs(context, "Give an order"),
    market(context),
    resourceReport(context),
  ];
}

/** @param {Context} context */
function orderList(context) {
  const { view, reference, host, prompt } = context;
  const { orders = [], abandoned = [], action_points: points = null } = view.draft ?? {};
  const mayEdit = prompt !== null && !view.draft?.under_way;
  const items = orders.map(({ text, warning }, index) =>
    h(
      "li",
      {},
      h("div", {}, h("p", {}, explained(text)), warningLine(warning)),
      mayEdit &&
        choiceButton(icon("cross"), () => removeOrder(context, index), {
          "aria-label": `Drop: ${text}`,
          "data-tip": "Drop this order",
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
      mayEdit &&
      h(
        "div.choices.quiet",
        {},
        choiceButton("Clear all", () => host.clear()),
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
 * A button for each verb on offer that has no control of its own.
 *
 * @param {Context} context
 * @param {string} title
 */
export function verbs(context, title) {
  const offered = context.selector.options.filter(
    ({ verb, args }) =>
      Object.keys(args).length === 0 && verb !== "cancel" && !VERBS_WITH_CONTROLS.includes(verb),
  );
  const buttons = offered.map(({ key, label }) => {
    const isLast = key === "provision" && canFeedAll(context);
    const keys = isLast ? [key, NEXT_MOVE, "ready"] : [key];
    const text = isLast ? `Buy ${context.view.draft?.shortfall} Food, and go on` : label;
    return choiceButton(text, () => context.host.choose(...keys), {
      "data-key": key,
      "data-legal": isUrgent(context.view),
      "data-outcome": isLast && `${label}. Nobody goes hungry.`,
    });
  });
  return buttons.length > 0 && section(title, {}, h("div.choices", {}, buttons));
}

/**
 * Whether the viewer's Gold and Luxury would buy all the Food that it lacks.
 *
 * @param {Context} context
 */
function canFeedAll({ view: { draft }, reference: { rates } }) {
  if (!draft?.shortfall) return false;
  const gold = draft.stock.gold + Math.floor(draft.stock.luxury / rates.luxury_per_gold);
  return gold >= draft.shortfall * rates.gold_per_resource;
}

/** @param {Context} context */
export function market(context) {
  const { selector, reference } = context;
  const { luxury_per_gold: luxury, gold_per_resource: price } = reference.rates;
  if (!selector.offers("buy") && !selector.offers("convert")) return null;
  const buyButtons = GOODS.filter((good) => good !== "gold" && selector.offers("buy")).map((good) =>
    choiceButton(
      [icon(good), capital(good)],
      () => context.host.choose("buy", selector.keyFor("good", { good })),
      {
        "aria-label": `Buy ${capital(good)}`,
        "data-key": `buy ${good}`,
      },
    ),
  );
  const convert = choiceButton(
    [icon("gold"), `Convert Luxury, ${luxury} for each Gold`],
    () => context.host.choose("convert"),
    {
      "data-key": "convert",
    },
  );
  return section(
    "Market",
    { aside: `${price} Gold each` },
    h("div.choices", {}, buyButtons, selector.offers("convert") && convert),
  );
}
