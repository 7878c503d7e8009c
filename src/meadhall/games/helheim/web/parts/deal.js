/**
 * A proposal as the deal form holds it: what may be added to it, what it lacks, and the keys that
 * send it in one request. The server checks it all again.
 */

import { answersOf, picksOf } from "./draft.js";
import { GOODS, NEXT_MOVE, ownFacts, total } from "./labels.js";

/**
 * @import {Amounts, Offer, Reference, View} from "../generated.js"
 * @import {Deal} from "../types.js"
 * @typedef {{view: View, reference: Reference}} Table
 * @typedef {"give" | "take"} Side
 */

/** @type {Record<string, {kind: string, label: string, use: string}>} As a proposer names them. */
export const TERMS = {
  trade: { kind: "trade", label: "Trade", use: "Swap goods each round, and gain Stability" },
  nap: { kind: "nap", label: "Non-aggression", use: "Ends hostility, but gives no passage" },
  alliance: { kind: "alliance", label: "Alliance", use: "Passage, shared sight and joint battles" },
  "grant-passage": { kind: "passage", label: "Grant passage", use: "They may enter your land" },
  "ask-passage": { kind: "passage", label: "Ask passage", use: "You may enter their land" },
  "pay-tribute": { kind: "tribute", label: "Pay tribute", use: "You pay Gold each round" },
  "demand-tribute": { kind: "tribute", label: "Demand tribute", use: "They pay Gold each round" },
};

/**
 * @param {View} view
 * @param {string} terms
 * @param {string | null} partner
 * @returns {Deal}
 */
export function newDeal(view, terms, partner) {
  return {
    ...{ terms, partner, give: {}, take: {}, gold: 1, route: null, zones: [null, null] },
    ...{ rounds: null, broker: "none", replaces: null },
    madeBefore: ownFacts(view)?.proposals_made ?? 0,
  };
}

/**
 * An agreement's terms as the viewer, who is one of its parties, names them.
 *
 * @param {View} view
 * @param {Offer["agreement"]} agreement
 */
export function ownTerms(view, { kind, seats }) {
  const isFirst = seats[0] === view.seat;
  if (kind === "passage") return isFirst ? "grant-passage" : "ask-passage";
  if (kind === "tribute") return isFirst ? "pay-tribute" : "demand-tribute";
  return kind;
}

/**
 * A deal on the terms of an open offer, which it will replace.
 *
 * @param {View} view
 * @param {Offer} offer
 * @returns {Deal}
 */
export function dealFrom(view, { number, proposer, agreement }) {
  const { kind, seats, parties, goods, route, zones, last_round, broker } = agreement;
  const own = seats.indexOf(view.seat);
  const ends = [zones[0] ?? null, zones.at(-1) ?? null];
  return {
    ...newDeal(view, ownTerms(view, agreement), parties[1 - own]),
    ...(kind === "trade" && { give: goods[own], take: goods[1 - own], route }),
    ...(kind === "tribute" && { gold: goods[0].gold }),
    zones: own === 0 ? ends : ends.toReversed(),
    rounds: last_round - view.round + 1,
    broker: broker === null ? "none" : String(view.powers[broker].nation),
    replaces: { verb: proposer === view.seat ? "withdraw" : "decline", number },
  };
}

/**
 * The nations to which these terms can be proposed now.
 *
 * @param {View} view
 * @param {string} terms
 */
export function partnersFor(view, terms) {
  const opening = view.draft?.openings.find(
    (each) => each.verb === "propose" && picksOf(view, each)[0].args.terms === terms,
  );
  return opening ? answersOf(view, opening).map(({ args }) => String(args.nation)) : [];
}

/**
 * The seat that governs a nation, or -1 for a neutral.
 *
 * @param {View} view
 * @param {string | null} nation
 */
export const seatOf = ({ powers }, nation) => powers.findIndex((power) => power.nation === nation);

/**
 * What a neutral partner sells, or undefined for a power.
 *
 * @param {View} view
 * @param {Deal} deal
 */
export const exportOf = (view, { partner }) =>
  partner !== null && seatOf(view, partner) < 0 ? view.exports[partner] : undefined;

/**
 * What the viewer would get. A neutral returns as many of its export as it is given.
 *
 * @param {View} view
 * @param {Deal} deal
 * @returns {Amounts}
 */
export function taken(view, deal) {
  const sold = exportOf(view, deal);
  return sold ? { [sold]: total(deal.give) } : deal.take;
}

/**
 * Whether one more of a good may go into one side of a trade.
 *
 * @param {Table} table
 * @param {Deal} deal
 * @param {Side} side
 * @param {string} good
 */
export function canAdd({ view, reference: { numbers } }, deal, side, good) {
  const sold = exportOf(view, deal);
  if (!sold)
    return total(deal[side]) < numbers.bundle && !deal[side === "give" ? "take" : "give"][good];
  return (
    side === "give" && total(deal.give) < numbers.neutral_bundle && ![sold, "gold"].includes(good)
  );
}

/**
 * A nation's territories. A neutral has those of its own that are free.
 *
 * @param {Table} table
 * @param {string | null} nation
 */
function landsOf({ view, reference }, nation) {
  const seat = seatOf(view, nation);
  return view.territories
    .filter(({ id, controller }) =>
      seat < 0
        ? controller === null && reference.territories[id].nation === nation
        : controller === seat,
    )
    .map(({ id }) => id);
}

/**
 * The zones on which the viewer, and then the partner, has a coast.
 *
 * @param {Table} table
 * @param {Deal} deal
 */
export function coasts(table, { partner }) {
  const { view, reference } = table;
  return [view.powers[Number(view.seat)].nation, partner].map((nation) => [
    ...new Set(landsOf(table, nation).flatMap((id) => reference.territories[id].coast ?? [])),
  ]);
}

/**
 * The routes that this trade could take, the safest first.
 *
 * @param {Table} table
 * @param {Deal} deal
 */
export function openRoutes(table, deal) {
  const sides = [deal.give, taken(table.view, deal)];
  const isTimberAlone = sides.some((goods) => goods.timber > 0 && goods.timber === total(goods));
  return [
    ...(hasLandRoute(table, deal) ? ["land"] : []),
    ...(isTimberAlone ? ["timber"] : []),
    ...(coasts(table, deal).every((zones) => zones.length > 0) ? ["sea"] : []),
  ];
}

/**
 * Whether a short path joins the two, through no land of an enemy of either.
 *
 * @param {Table} table
 * @param {Deal} deal
 */
function hasLandRoute(table, { partner }) {
  const { view, reference } = table;
  const parties = [Number(view.seat), seatOf(view, partner)];
  const enemies = parties.flatMap((seat) => view.powers[seat]?.hostile ?? []);
  const closed = view.territories.filter(({ controller }) => enemies.includes(controller ?? -1));
  const goal = landsOf(table, partner);
  let reached = landsOf(table, view.powers[parties[0]].nation);
  for (let between = 0; between <= reference.numbers.land_route; between++) {
    const next = new Set(reached.flatMap((id) => reference.territories[id].borders));
    if (goal.some((id) => next.has(id))) return true;
    reached = [...next].filter((id) => !closed.some((land) => land.id === id));
  }
  return false;
}

/**
 * The Merchant Powers that could broker the deal.
 *
 * @param {View} view
 * @param {Deal} deal
 */
export function brokers(view, deal) {
  if (exportOf(view, deal)) return [];
  return view.powers.flatMap(({ nation, merchant, out }, seat) =>
    merchant && !out && seat !== view.seat && nation !== deal.partner ? String(nation) : [],
  );
}

/**
 * The fewest and the most rounds for which it can be signed.
 *
 * @param {Table} table
 * @param {Deal} deal
 */
export function lengths({ view, reference }, deal) {
  const { shortest, longest } = reference.agreements[TERMS[deal.terms].kind];
  return exportOf(view, deal) ? [1, 1] : [shortest, longest];
}

/**
 * The deal with a default for whatever was left open, or is no longer possible.
 *
 * @param {Table} table
 * @param {Deal} deal
 * @returns {Deal}
 */
export function settled(table, deal) {
  const [fewest, most] = lengths(table, deal);
  /** @type {(wanted: string | null, possible: string[]) => string | null} */
  const oneOf = (wanted, possible) => possible.find((id) => id === wanted) ?? possible[0] ?? null;
  return {
    ...deal,
    take: taken(table.view, deal),
    route: deal.terms === "trade" ? oneOf(deal.route, openRoutes(table, deal)) : null,
    zones: coasts(table, deal).map((zones, end) => oneOf(deal.zones[end], zones)),
    rounds: Math.max(fewest, Math.min(most, deal.rounds ?? most)),
    broker: oneOf(deal.broker, ["none", ...brokers(table.view, deal)]) ?? "none",
  };
}

/**
 * Why a settled deal cannot be sent yet, or "" if it can.
 *
 * @param {View} view
 * @param {Deal} deal
 */
export function lack(view, { terms, partner, give, take, route }) {
  if (partner === null) return "Choose a partner.";
  if (!partnersFor(view, terms).includes(partner)) return "This can no longer be proposed to them.";
  if (terms !== "trade") return "";
  if (total(give) === 0) return "Add what you give.";
  if (total(take) === 0) return "Add what you get.";
  return route ? "" : "No route joins you by land or sea, so one side must give Timber alone.";
}

/**
 * Every pick of a settled deal. The server passes over those that it has filled in itself.
 *
 * @param {Deal} deal
 * @param {(verb: string, args?: Record<string, string | number>) => string} keyFor
 */
export function dealKeys(deal, keyFor) {
  const { terms, partner, route, zones, replaces } = deal;
  /** @param {Amounts} goods */
  const bundle = (goods) => [
    ...GOODS.filter((good) => goods[good] > 0).flatMap((good) => [
      keyFor("good", { good }),
      keyFor("count", { count: goods[good] }),
    ]),
    keyFor("good", { good: "done" }),
  ];
  const trade = () => [
    keyFor("route", { route: String(route) }),
    ...(route === "sea" ? zones.map((place) => keyFor("at", { place: String(place) })) : []),
    ...bundle(deal.give),
    ...bundle(deal.take),
  ];
  return [
    ...(replaces ? [replaces.verb, keyFor("offer", { number: replaces.number }), NEXT_MOVE] : []),
    ...["propose", keyFor("terms", { terms }), keyFor("nation", { nation: String(partner) })],
    ...(terms === "trade" ? trade() : []),
    ...(TERMS[terms].kind === "tribute" ? [keyFor("count", { count: deal.gold })] : []),
    keyFor("count", { count: Number(deal.rounds) }),
    keyFor("nation", { nation: deal.broker }),
    keyFor("send", { what: "offer" }),
  ];
}
