/** A landing as one gesture: the orders to embark, sail and land that reach a far coast. */

import { capital } from "/static/lib/phrases.js";
import { answersOf, picksOf, placesOf } from "./draft.js";
import { chosenCounts, groupText, KINDS, within } from "./groups.js";
import { placeName, sum } from "./labels.js";

/**
 * @import {Opening, Reference, View} from "../generated.js"
 * @import {Context, Gesture} from "../types.js"
 * @typedef {{verb: string, from: string, to: string, counts: number[]}} Leg
 */

/** Only the ships that carry armies make the voyage. */
const LOADED = KINDS.ships.map((kind) => (kind.startsWith("loaded-") ? Infinity : 0));

/**
 * A gesture for each coast on which the armies at a place could land this round.
 *
 * @param {Context} context
 * @param {string | null} site
 * @returns {(Gesture & {site: string})[]}
 */
export function voyages(context, site) {
  const { view, reference } = context;
  const start = site && context.prompt && departure(context, site);
  if (!start || !view.draft) return [];
  const { action_points: points, trespass } = view.draft;
  const { points_per_move: perMove, points_per_free_landing: perFreeLanding } = reference.rates;
  const courses = coursesFrom(reference, start.zone);
  return view.territories.flatMap(({ id, controller }) => {
    const course = courses.get(reference.territories[id].coast ?? "");
    if (!course || id === site) return [];
    const sailed = course.slice(1);
    const ashore = controller === null ? "" : trespass[controller];
    const cost = start.points + sailed.length * perMove + (ashore ? perMove : perFreeLanding);
    if (cost > (points ?? 0)) return [];
    const legs = [
      ...start.legs,
      ...sailed.map((to, at) => ({ verb: "sail", from: course[at], to, counts: LOADED })),
      { verb: "land", from: course[course.length - 1], to: id, counts: start.counts },
    ];
    const warnings = [...sailed.map((zone) => zoneWarning(context, zone)), ashore].filter(Boolean);
    const label = `Land ${groupText(reference, start.counts)} in ${placeName(reference, id)}`;
    const way = course.map((zone) => placeName(reference, zone)).join(", ");
    return {
      site: id,
      label,
      outcome: `${capital(label)}, by way of ${way}, for ${cost} AP.`,
      warning: [...new Set(warnings)].join("; and "),
      risk: /** @type {const} */ ("act-of-war"),
      course,
      points: cost,
      run: () => order(context, legs),
    };
  });
}

/**
 * The orders that put a place's armies to sea, if it has armies and ships that can sail.
 *
 * @param {Context} context
 * @param {string} site
 */
function departure(context, site) {
  const { view, reference } = context;
  const zone = reference.territories[site]?.coast ?? site;
  if (zone === site) {
    const landing = openingAt(view, "land", zone);
    if (!landing || !openingAt(view, "sail", zone)) return null;
    return { zone, legs: [], points: 0, counts: chosenCounts(context, landing) };
  }
  const embarking = openingAt(view, "embark", site);
  if (!embarking) return null;
  const berth = String(answersOf(view, embarking)[0].args.place);
  if (!openingAt(view, berth === zone ? "sail" : "put-out", berth)) return null;
  const counts = chosenCounts(context, embarking);
  const legs = [{ verb: "embark", from: site, to: berth, counts }];
  if (berth !== zone) legs.push({ verb: "put-out", from: berth, to: zone, counts: LOADED });
  return { zone, legs, points: reference.rates.points_per_move, counts };
}

/**
 * @param {View} view
 * @param {string} verb
 * @param {string} place
 * @returns {Opening | undefined}
 */
function openingAt(view, verb, place) {
  return view.draft?.openings.find(
    (opening) => opening.verb === verb && placesOf(view, opening)[0] === place,
  );
}

/**
 * The shortest chain of zones to each zone, both ends included.
 *
 * @param {Pick<Reference, "zones">} reference
 * @param {string} start
 */
export function coursesFrom({ zones }, start) {
  const courses = new Map([[start, [start]]]);
  for (const [zone, course] of courses) {
    for (const next of zones[zone].adjacent) {
      if (!courses.has(next)) courses.set(next, [...course, next]);
    }
  }
  return courses;
}

/**
 * The warning for sailing into a zone that another power holds.
 *
 * @param {Context} context
 * @param {string} zone
 */
function zoneWarning({ view, reference }, zone) {
  const holder = view.zones.find(({ id }) => id === zone)?.holder ?? null;
  const hasCoast = view.territories.some(
    ({ id, controller }) => controller === view.seat && reference.territories[id].coast === zone,
  );
  return holder === null || hasCoast ? "" : (view.draft?.trespass[holder] ?? "");
}

/**
 * Give the orders one by one. It stops at the first that the rules do not offer.
 *
 * @param {Context} context
 * @param {Leg[]} legs
 */
function order(context, legs) {
  const left = [...legs];
  context.putDown();
  context.host.pursue((_, /** @type {View} */ view) => {
    const leg = left.shift();
    const opening = leg && openingAt(view, leg.verb, leg.from);
    const goal = opening && answersOf(view, opening).find(({ args }) => args.place === leg.to);
    const counts = opening?.group && leg ? within(leg.counts, opening.group) : [];
    if (!opening || !goal || sum(counts) === 0) return undefined;
    const countKeys = counts.map((count) => context.selector.keyFor("count", { count }));
    return [opening.verb, picksOf(view, opening)[0].key, goal.key, ...countKeys];
  });
}
