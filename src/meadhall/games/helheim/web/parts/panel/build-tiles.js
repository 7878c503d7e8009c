/** The tiles that recruit or build in the open territory, each with its price. */

import { h } from "/static/lib/dom.js";
import { capital } from "/static/lib/phrases.js";
import { answersOf, picksOf, placesOf } from "../draft.js";
import { openingsAt } from "../gestures.js";
import { ICON_TIPS } from "../glossary.js";
import { plainIcon } from "../icons.js";
import { ARMIES, amountsText, NEXT_MOVE, total } from "../labels.js";
import { amountIcons, choiceButton } from "../widgets.js";

/**
 * @import {Amounts, Opening} from "../../generated.js"
 * @import {Context} from "../../types.js"
 * @typedef {{verb: string, id: string, cost: Amounts, keys: string[], bought?: Amounts}} Offer
 */

export const BUILD_VERBS = ["recruit", "build-ship", "fortify", "build-port"];

/** @param {Context} context */
export function buildTiles(context) {
  const offers = openingsAt(context, context.focus.place)
    .filter(({ verb }) => BUILD_VERBS.includes(verb))
    .flatMap((opening) => offersOf(opening, context));
  const armies = ARMIES.flatMap(
    (unit) => offers.find(({ id }) => id === unit) ?? withPurchase(unit, context) ?? [],
  );
  const all = [...armies, ...offers.filter(({ verb }) => verb !== "recruit")];
  return (
    all.length > 0 &&
    h(
      "div.build-tiles",
      { role: "group", "aria-label": "Recruit or build" },
      all.map((offer) => tile(offer, context)),
    )
  );
}

/**
 * @param {Opening} opening
 * @param {Context} context
 * @returns {Offer[]}
 */
function offersOf(opening, { view, reference, focus }) {
  const { verb } = opening;
  const keys = [verb, picksOf(view, opening)[0].key];
  if (verb === "recruit" || verb === "build-ship") {
    return answersOf(view, opening).map(({ key, args: { unit } }) => ({
      ...{ verb, id: String(unit), cost: reference.units[unit].cost },
      keys: [...keys, key],
    }));
  }
  const hasFort =
    view.territories.find(({ id }) => id === focus.place)?.walls === "fort" ||
    view.draft?.orders.some(
      (order) => order.verb === verb && placesOf(view, order)[0] === focus.place,
    );
  const id = verb === "build-port" ? "port" : hasFort ? "citadel" : "fort";
  return [{ verb, id, cost: { stone: reference.numbers.building_stone }, keys }];
}

/**
 * The offer of an army for which Gold would first buy what is lacking, if the Gold is enough.
 *
 * @param {string} unit
 * @param {Context} context
 * @returns {Offer | null}
 */
function withPurchase(unit, { view, reference, selector, focus }) {
  const { draft } = view;
  const land = view.territories.find(({ id }) => id === focus.place);
  if (!draft?.action_points || land?.controller !== view.seat || !selector.offers("buy"))
    return null;
  const cost = { ...reference.units[unit].cost };
  const lacking = Object.entries(cost)
    .map(([good, count]) => /** @type {const} */ ([good, count - draft.stock[good]]))
    .filter(([, count]) => count > 0);
  const bought = Object.fromEntries(lacking);
  for (const [good, count] of lacking) cost[good] -= count;
  cost.gold += total(bought) * reference.rates.gold_per_resource;
  if (bought.gold || cost.gold > draft.stock.gold) return null;
  const keys = [
    ...lacking.flatMap(([good, count]) => [
      ...["buy", selector.keyFor("good", { good }), selector.keyFor("count", { count })],
      NEXT_MOVE,
    ]),
    ...["recruit", selector.keyFor("at", { place: land.id }), selector.keyFor("unit", { unit })],
  ];
  return { verb: "recruit", id: unit, cost, keys, bought };
}

/**
 * @param {Offer} offer
 * @param {Context} context
 */
function tile({ verb, id, cost, keys, bought }, { reference, host, focus }) {
  const name = reference.units[id]?.name ?? capital(id);
  const points = id in reference.units ? reference.rates.points_per_unit : 0;
  const price = amountsText(reference, cost) + (points ? ` and ${points} AP` : "");
  const purchase = bought ? `, buying ${amountsText(reference, bought)} at the market` : "";
  const label = `${verb === "recruit" ? "Recruit" : "Build"} ${name}, for ${price}${purchase}`;
  const build = () => {
    focus.isBuilding = true;
    host.choose(...keys);
  };
  return choiceButton([plainIcon(id), name, amountIcons(reference, cost)], build, {
    "aria-label": label,
    "data-outcome": `${label}.`,
    "data-tip": ICON_TIPS[id],
    "data-cost": JSON.stringify({ ...cost, points }),
    "data-key": `${verb} ${id}`,
    "data-legal": true,
    "data-repeats": verb === "recruit",
  });
}
