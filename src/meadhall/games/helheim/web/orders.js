/** The desk's page for the phase in hand: the orders so far, what else can be done, the market. */

import { h } from "/static/dom.js";
import { begin } from "./gestures.js";
import { choice, icon, remark, section, warningLine } from "./pieces.js";
import { capital, counted, GOODS, listed, placeName } from "./words.js";

/** @import {Context} from "./types.js" */

/** Verbs that have a place of their own. */
const ELSEWHERE = [
  ...["ready", "buy", "convert", "propose", "accept", "decline", "withdraw", "renounce"],
  ...["dissolve", "share"],
];

/** @param {Context} context */
export function ordersPage(context) {
  const { view } = context;
  if (!view.draft) return [remark("You have no orders to give now.")];
  const { shortfall } = view.draft;
  const hunger = `You have no Food for ${counted(shortfall ?? 0, "unit")}. Hunger costs Stability`;
  return [
    !!shortfall && warningLine(hunger),
    view.convoys.length > 0 && convoys(context),
    view.phase !== "diplomacy" && orderList(context),
    verbs(context, "Give an order"),
    market(context),
  ];
}

/** @param {Context} context */
function orderList({ view: { draft }, host, prompt }) {
  const orders = draft?.orders ?? [];
  const points = draft?.action_points ?? null;
  const items = orders.map(({ text, warning }) => h("li", {}, text, warningLine(warning)));
  return section(
    "Your orders",
    { aside: points !== null && `${points} AP left` },
    items.length > 0 ? h("ol.orders", {}, items) : remark("None yet."),
    items.length > 0 &&
      prompt &&
      !draft?.under_way &&
      h(
        "div.choices.quiet",
        {},
        choice("Drop the last", host.undo),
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
  return section("Convoys that pass your fleets", {}, h("ul.orders", {}, items));
}

/**
 * @param {Context} context
 * @param {string} title
 */
export function verbs(context, title) {
  const offered = [...context.labels].filter(
    ([key]) => !key.includes(":") && key !== "cancel" && !ELSEWHERE.includes(key),
  );
  const buttons = offered.map(([key, label]) =>
    choice(label, () => begin(context, key), { "data-key": key }),
  );
  return buttons.length > 0 && section(title, {}, h("div.choices", {}, buttons));
}

/** @param {Context} context */
export function market(context) {
  const { labels } = context;
  if (!labels.has("buy") && !labels.has("convert")) return null;
  const wares = GOODS.filter((good) => good !== "gold" && labels.has("buy")).map((good) =>
    choice([icon(good), capital(good)], () => begin(context, "buy", { good: `good:${good}` }), {
      "aria-label": `Buy ${capital(good)}`,
      "data-key": `buy ${good}`,
    }),
  );
  const convert = choice(
    [icon("gold"), "Convert 2 Luxury to 1 Gold"],
    () => begin(context, "convert"),
    {
      "data-key": "convert",
    },
  );
  return section(
    "Market",
    { aside: "1 Gold each" },
    h("div.choices", {}, wares, labels.has("convert") && convert),
  );
}
