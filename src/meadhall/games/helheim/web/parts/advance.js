/** Works out the view to draw after each event of an update, from the event's data. */

import { forcesOf, siteOf } from "./labels.js";

/** @import {GameEvent, Power, Territory, Units, View} from "../generated.js" */

/**
 * The view to draw after an event.
 *
 * @param {View} view As it was drawn before the event.
 * @param {GameEvent} event
 * @param {View} latest The true view after the whole update.
 * @returns {View}
 */
export function advance(view, event, latest) {
  const { seat } = event;
  switch (event.kind) {
    case "turn":
      return inPhase({ ...view, round: event.data.round }, "intel");
    case "phase":
      return inPhase(
        event.data.phase === "stability" ? afterCombat(view, latest) : view,
        event.data.phase,
      );
    case "initiative":
      return view.round === latest.round ? { ...view, initiative: latest.initiative } : view;
    case "nation":
      return withPower(view, seat, (_, at) => ({
        name: latest.powers[at].name,
        nation: latest.powers[at].nation,
      }));
    case "seal":
    case "unseal":
      return withPower(view, seat, () => ({ ready: event.kind === "seal" }));
    case "orders":
      return Object.entries(event.data.built ?? {}).reduce(
        (next, [land, buildings]) => withLand(next, land, () => buildings),
        withDraftSpent(view),
      );
    case "note":
      return event.data.forces
        ? withSight(view, event.data.forces)
        : withStability(view, event.data.stability);
    case "ledger":
      return withStability(view, event.data.stability);
    case "declare":
    case "act-of-war":
      return withWar(view, event.data.parties ?? []);
    case "battle": {
      const { place, start } = event.data;
      if (!start) return view;
      const battle = {
        place,
        landing: start.landing,
        sides: start.sides,
        volley: 0,
        rolls: [[], []],
      };
      return { ...withUnits(view, place, start.units), battle };
    }
    case "volley": {
      const { place, rolls, lost } = event.data;
      if (!rolls || !lost) return view;
      const battle = view.battle && { ...view.battle, rolls };
      return { ...withUnits(view, place, less(unitsAt(view, place), lost)), battle };
    }
    case "outcome": {
      const losers = view.battle?.sides.filter((side) => seat === null || !side.includes(seat));
      return { ...without(view, event.data.place, losers?.flat() ?? []), battle: null };
    }
    case "capture":
      return withController(view, event.data.place, seat);
    case "revert":
    case "revolt":
      return event.data.place ? withController(view, event.data.place, null) : view;
    case "blockade":
      return seat === null ? view : withBlockadeSwitched(view, event.data.place, seat);
    case "eliminate":
      return withPower(view, seat, () => ({ out: true }));
    default:
      return view;
  }
}

/**
 * @param {View} view
 * @param {string} phase
 */
function inPhase(view, phase) {
  const powers = view.powers.map((power) => ({ ...power, ready: null }));
  return { ...view, phase, powers, status: `Round ${view.round}: ${phase}`, draft: null };
}

/**
 * Retreats and the losses in others' battles have no event, so they are shown as Combat ends. Land
 * that is about to revolt keeps what it has.
 *
 * @param {View} view
 * @param {View} latest
 */
function afterCombat(view, latest) {
  if (latest.over || latest.round !== view.round + 1) return view;
  const territories = latest.territories.map((land, index) =>
    land.controller === view.territories[index].controller ? land : view.territories[index],
  );
  return { ...view, territories, zones: latest.zones };
}

/**
 * Close the viewer's draft, and keep the stock that its orders leave.
 *
 * @param {View} view
 */
function withDraftSpent(view) {
  const { draft } = view;
  if (!draft) return view;
  const spent = withPower(view, view.seat, ({ private: facts }) => ({
    private: facts && { ...facts, stock: draft.stock, upkeep: draft.upkeep ?? facts.upkeep },
  }));
  return { ...spent, draft: null };
}

/**
 * @param {View} view
 * @param {number[]} [change] The viewer's Stability before and after.
 */
function withStability(view, change) {
  if (!change) return view;
  return withPower(view, view.seat, ({ private: facts }) => ({
    private: facts && { ...facts, stability: change[1] },
  }));
}

/**
 * @param {View} view
 * @param {number[]} parties
 */
function withWar(view, parties) {
  const powers = view.powers.map((power, seat) => {
    if (!parties.includes(seat)) return power;
    const foes = parties.filter((other) => other !== seat);
    return {
      ...power,
      hostile: [...new Set([...power.hostile, ...foes])].sort((a, b) => a - b),
      allies: power.allies.filter((ally) => !foes.includes(ally)),
    };
  });
  return { ...view, powers };
}

/**
 * @param {View} view
 * @param {string} id
 * @param {number | null} controller
 */
function withController(view, id, controller) {
  const before = view.territories.find((land) => land.id === id)?.controller ?? null;
  const emptied = before === null || before === controller ? view : without(view, id, [before]);
  const next = withLand(emptied, id, ({ docked }) => ({
    ...{ controller, walls: "open", port: false },
    docked: docked && [],
  }));
  const powers = next.powers.map((power, seat) => ({
    ...power,
    territories: next.territories.filter((land) => land.controller === seat).length,
  }));
  return { ...next, powers };
}

/**
 * @param {View} view
 * @param {string} id
 * @param {number} seat
 */
function withBlockadeSwitched(view, id, seat) {
  const zones = view.zones.map((zone) => {
    if (zone.id !== id) return zone;
    const others = zone.blockaders.filter((each) => each !== seat);
    return { ...zone, blockaders: zone.blockaders.includes(seat) ? others : [...others, seat] };
  });
  return { ...view, zones };
}

/**
 * Show these units, and put every other place out of sight.
 *
 * @param {View} view
 * @param {Record<string, Units>} forces
 */
function withSight(view, forces) {
  /** @type {View} */
  const fogged = {
    ...view,
    territories: view.territories.map((land) => ({ ...land, armies: null, docked: null })),
    zones: view.zones.map((zone) => ({ ...zone, ships: null })),
  };
  return Object.entries(forces).reduce(
    (next, [place, units]) => withUnits(next, place, units),
    fogged,
  );
}

/**
 * Take these seats' units away from a place, if it is in sight.
 *
 * @param {View} view
 * @param {string} place
 * @param {number[]} seats
 */
function without(view, place, seats) {
  const present = Object.entries(unitsAt(view, place));
  const kept = present.filter(([seat]) => !seats.includes(Number(seat)));
  return kept.length === present.length ? view : withUnits(view, place, Object.fromEntries(kept));
}

/**
 * The units in a territory or zone.
 *
 * @param {View} view
 * @param {string} place
 * @returns {Units}
 */
function unitsAt({ territories, zones }, place) {
  const armies = territories.find(({ id }) => id === place)?.armies ?? null;
  const ships = zones.find(({ id }) => id === place)?.ships ?? null;
  return Object.fromEntries(forcesOf(armies, ships).map(({ seat, units }) => [seat, units]));
}

/**
 * @param {Units} units
 * @param {Units} lost
 * @returns {Units}
 */
function less(units, lost) {
  return Object.fromEntries(
    Object.entries(units).flatMap(([seat, own]) => {
      const left = Object.entries(own)
        .map(([kind, count]) => /** @type {const} */ ([kind, count - (lost[seat]?.[kind] ?? 0)]))
        .filter(([, count]) => count > 0);
      return left.length > 0 ? [[seat, Object.fromEntries(left)]] : [];
    }),
  );
}

/**
 * Replace the units in a territory, a zone or a Port.
 *
 * @param {View} view
 * @param {string} place
 * @param {Units} units
 * @returns {View}
 */
function withUnits(view, place, units) {
  const owners = Object.entries(units).map(([seat, own]) => ({ seat: Number(seat), own }));
  const ships = owners.flatMap(({ seat, own }) =>
    Object.entries(own).flatMap(([kind, count]) =>
      Array(count).fill({ seat, kind, cargo: null, damaged: null, unfed: null }),
    ),
  );
  if (view.zones.some(({ id }) => id === place)) {
    const zones = view.zones.map((zone) => (zone.id === place ? { ...zone, ships } : zone));
    return { ...view, zones };
  }
  if (siteOf(place) !== place) return withLand(view, siteOf(place), () => ({ docked: ships }));
  const armies = owners.map(({ seat, own: { infantry = 0, cavalry = 0, siege = 0 } }) => ({
    ...{ seat, unfed: null },
    ...{ infantry, cavalry, siege },
  }));
  return withLand(view, place, () => ({ armies }));
}

/**
 * @param {View} view
 * @param {string} id
 * @param {(land: Territory) => Partial<Territory>} change
 * @returns {View}
 */
function withLand(view, id, change) {
  const territories = view.territories.map((land) =>
    land.id === id ? { ...land, ...change(land) } : land,
  );
  return { ...view, territories };
}

/**
 * @param {View} view
 * @param {number | null} seat
 * @param {(power: Power, seat: number) => Partial<Power>} change
 * @returns {View}
 */
function withPower(view, seat, change) {
  const powers = view.powers.map((power, each) =>
    each === seat ? { ...power, ...change(power, each) } : power,
  );
  return { ...view, powers };
}
