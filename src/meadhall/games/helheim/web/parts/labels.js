/** Names and phrases, and queries on a view. */

import { capital, counted, listed } from "/static/lib/phrases.js";

/**
 * @import {Amounts, Reference, Ship, Stack, View} from "../generated.js"
 * @import {Context} from "../types.js"
 */

export const GOODS = ["food", "iron", "stone", "timber", "luxury", "gold"];
export const ARMIES = /** @type {const} */ (["infantry", "cavalry", "siege"]);
export const SHIPS = ["galley", "carrack", "warship"];

/** @type {Record<string, string>} */
export const AGREEMENTS = {
  trade: "Trade",
  nap: "Non-aggression pact",
  alliance: "Alliance",
  passage: "Passage",
  tribute: "Tribute",
};

const PORT = "port-";

/** Among the keys of one request, this ends a move and begins another. */
export const NEXT_MOVE = "&";

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((all, each) => all + each, 0);

/** @param {Amounts} amounts */
export const total = (amounts) => sum(Object.values(amounts));

/**
 * The whole numbers between two, both included.
 *
 * @param {number} least
 * @param {number} most
 */
export const range = (least, most) => Array.from({ length: most - least + 1 }, (_, n) => least + n);

/**
 * The territory or zone where a place is drawn and clicked. A Port's site is its territory.
 *
 * @param {string} place
 */
export const siteOf = (place) => (place.startsWith(PORT) ? place.slice(PORT.length) : place);

/**
 * @param {Reference} reference
 * @param {string} place
 */
export function placeName({ territories, zones }, place) {
  const site = siteOf(place);
  const { name } = territories[site] ?? zones[site];
  return site === place ? name : `the Port of ${name}`;
}

/**
 * @param {Reference} reference
 * @param {Amounts} amounts Of goods or of units.
 */
export function amountsText({ units }, amounts) {
  const parts = Object.entries(amounts)
    .filter(([, count]) => count > 0)
    .map(([id, count]) => {
      const name = units[id]?.name ?? capital(id);
      return id === "siege" || SHIPS.includes(id) ? counted(count, name) : `${count} ${name}`;
    });
  return listed(parts) || "nothing";
}

/**
 * Each power's units at one place, by kind.
 *
 * @param {Stack[] | null} stacks
 * @param {Ship[] | null} ships
 * @returns {{seat: number, units: Amounts}[]}
 */
export function forcesOf(stacks, ships) {
  const armies = (stacks ?? []).map((stack) => ({
    seat: stack.seat,
    units: Object.fromEntries(ARMIES.map((kind) => [kind, stack[kind]])),
  }));
  const fleets = [...new Set(ships?.map(({ seat }) => seat))].map((seat) => {
    const kinds = (ships ?? []).filter((ship) => ship.seat === seat).map(({ kind }) => kind);
    const counts = SHIPS.map((kind) => [kind, kinds.filter((each) => each === kind).length]);
    return { seat, units: Object.fromEntries(counts) };
  });
  return [...armies, ...fleets];
}

/** @param {View} view */
export const ownFacts = ({ seat: viewer, powers }) =>
  viewer === null ? null : powers[viewer].private;

/** @param {View} view */
export const offersToAnswer = ({ seat, offers }) =>
  offers.filter(({ awaited }) => seat !== null && awaited.includes(seat));

/**
 * Name the goods of which the viewer, even with this round's income, holds less than it would owe.
 *
 * @param {View} view
 * @param {Amounts} owed
 */
export function unaffordable(view, owed) {
  const facts = ownFacts(view);
  if (!facts || view.phase !== "diplomacy") return [];
  return Object.keys(owed)
    .filter((good) => owed[good] > facts.stock[good] + facts.income[good])
    .map(capital);
}

/**
 * How another power stands toward the viewer.
 *
 * @param {View} view
 * @param {number} seat
 */
export function relation({ seat: viewer, powers, agreements }, seat) {
  if (viewer === null || seat === viewer) return null;
  if (powers[viewer].hostile.includes(seat)) return { icon: "war", name: "Hostile" };
  if (powers[viewer].allies.includes(seat)) return { icon: "alliance", name: "Ally" };
  const hasPact = agreements.some(
    ({ kind, seats }) => kind === "nap" && seats.includes(seat) && seats.includes(viewer),
  );
  return hasPact ? { icon: "nap", name: "Pact" } : null;
}

/**
 * Describe all that the map shows of a place, for screen readers.
 *
 * @param {string} site
 * @param {Context} context
 */
export function placeText(site, { view, reference, focus }) {
  /** @param {number} seat */
  const name = (seat) => view.powers[seat].name;
  /** @param {ReturnType<typeof forcesOf>} forces */
  const describeForces = (forces, where = "") =>
    forces.map(({ seat, units }) => `${name(seat)} has ${amountsText(reference, units)}${where}`);
  const land = view.territories.find(({ id }) => id === site);
  const zone = view.zones.find(({ id }) => id === site);
  const facts = [placeName(reference, site)];
  if (land) {
    facts.push(land.controller === null ? "Neutral" : `Held by ${name(land.controller)}`);
    if (land.walls !== "open") facts.push(capital(land.walls));
    if (land.port) facts.push("Port");
    facts.push(...(land.armies ? describeForces(forcesOf(land.armies, null)) : ["Out of sight"]));
    facts.push(...describeForces(forcesOf(null, land.docked), " in Port"));
    if (focus.yields && land.yields) facts.push(`Yields ${amountsText(reference, land.yields)}`);
  } else if (zone) {
    if (zone.holder !== null) facts.push(`Held by ${name(zone.holder)}`);
    if (zone.blockaders.length > 0) facts.push(`Blockaded by ${listed(zone.blockaders.map(name))}`);
    facts.push(...(zone.ships ? describeForces(forcesOf(null, zone.ships)) : ["Out of sight"]));
  }
  return `${facts.join(". ")}.`;
}
