/** Turns clicks into picks. An action is a verb, and then a pick for each slot that is asked. */

import { askWhich, openDialog } from "/static/lib/dialog.js";
import { h } from "/static/lib/dom.js";
import { capital } from "/static/lib/phrases.js";
import { partnersFor } from "./deal.js";
import { answersOf, placesOf } from "./draft.js";
import { chosenCounts, groupText } from "./groups.js";
import { placeName, siteOf } from "./labels.js";
import { voyages } from "./voyages.js";

/**
 * @import {Option} from "/static/board/types.js"
 * @import {Reference, Unfinished, View} from "../generated.js"
 * @import {Context, Gesture, Risk} from "../types.js"
 */

/** @type {Record<string, string>} How a move's label begins, and how it leads to its goal. */
const MOVE_PHRASES = {
  march: "March {} to",
  sail: "Sail {} to",
  land: "Land {} in",
  embark: "Embark {} onto ships in",
  dock: "Dock {} in",
  "put-out": "Put {} out to",
  deploy: "Move {} to",
};
/** The verbs that take a group from one place to another. */
export const MOVES = Object.keys(MOVE_PHRASES);

/**
 * The places on the map where an option can be clicked. All of a nation's land stands for it.
 *
 * @param {Option} option
 * @param {View} view
 * @param {Reference} reference
 * @returns {string[][]}
 */
export function pathsOf({ verb, args }, view, reference) {
  if (verb === "at") return [[siteOf(String(args.place))]];
  if (verb !== "nation") return [];
  return view.territories
    .filter(({ id }) => nationAt(id, view, reference) === args.nation)
    .map(({ id }) => [id]);
}

/**
 * The nation that holds a territory, or whose it is while it is neutral.
 *
 * @param {string} site
 * @param {View} view
 * @param {Reference} reference
 */
function nationAt(site, view, reference) {
  const controller = view.territories.find(({ id }) => id === site)?.controller ?? null;
  return (controller === null ? reference.territories[site] : view.powers[controller])?.nation;
}

/**
 * Give the highest count to every slot that is left in the order under way.
 *
 * @param {Context} context
 */
export function sendAll({ host }) {
  host.pursue(({ options }, /** @type {View} */ { draft }) =>
    draft?.under_way ? options.at(-1)?.key : undefined,
  );
}

/**
 * Run a gesture, but ask first if it comes with a warning.
 *
 * @param {Gesture} gesture
 */
export function runGesture({ label, warning, risk, run, isExpected }) {
  if (!warning || isExpected) return run();
  openDialog({
    title: risk === "act-of-war" ? "An Act of War" : "A breach",
    body: [h("p", {}, `${label}?`), h("p.fault", {}, `Warning: ${warning}.`)],
    actions: [{ label: "Go ahead", run }],
    dismiss: "Think again",
    kind: "menu",
  });
}

/**
 * The gesture that picks one of the open prompt's options.
 *
 * @param {Context} context
 * @param {Option} option
 * @returns {Gesture}
 */
export function optionGesture({ host }, { key, label, preview }) {
  const { name = label, warning = "", risk = null } = preview;
  return { label: name, warning, risk, run: () => host.choose(key) };
}

/**
 * The kind of warning that a verb on offer can have.
 *
 * @param {Context} context
 * @param {string} verb
 * @returns {Risk}
 */
export function riskOf({ selector }, verb) {
  return selector.find(verb)?.preview.risk ?? null;
}

/**
 * Begin an order at its place, and answer its next slot too if a key is given.
 *
 * @param {Context} context
 * @param {Unfinished} opening
 * @param {string} [key]
 */
export function beginOrder(context, { verb, picks }, key) {
  context.putDown();
  context.host.choose(verb, ...picks.map(([, pick]) => pick), ...(key ? [key] : []));
}

/**
 * The orders that can begin in a territory, its Port or a zone.
 *
 * @param {Context} context
 * @param {string | null} site
 */
export function openingsAt({ view, prompt }, site) {
  const openings = prompt && site ? (view.draft?.openings ?? []) : [];
  return openings.filter((opening) => placesOf(view, opening).map(siteOf)[0] === site);
}

/**
 * The ways in which a verb can begin.
 *
 * @param {Context} context
 * @param {string} verb
 */
export function openingsOf({ view, prompt }, verb) {
  return prompt ? (view.draft?.openings ?? []).filter((opening) => opening.verb === verb) : [];
}

/**
 * The moves from a place.
 *
 * @param {Context} context
 * @param {string | null} from
 * @returns {(Gesture & {site: string})[]}
 */
export function moves(context, from = context.focus.place) {
  const { view, reference, selector, host } = context;
  return openingsAt(context, from)
    .filter(({ group }) => group)
    .flatMap((opening) => {
      const { verb, picks } = opening;
      const counts = chosenCounts(context, opening);
      const countKeys = counts.map((count) => selector.keyFor("count", { count }));
      const phrase = MOVE_PHRASES[verb].replace("{}", groupText(reference, counts));
      return answersOf(view, opening).map(({ key, args, warning }) => {
        const site = siteOf(String(args.place));
        const label = `${phrase} ${placeName(reference, String(args.place))}`;
        const points = pointsFor(reference, verb, warning);
        return {
          ...{ site, label, warning, points, risk: riskOf(context, verb) },
          outcome: `${label}${points ? `, for ${points} AP` : ""}.`,
          isExpected: isExpected(view, site, warning),
          run() {
            context.putDown();
            host.choose(verb, picks[0][1], key, ...countKeys);
          },
        };
      });
    });
}

/**
 * @param {Reference} reference
 * @param {string} verb
 * @param {string} warning
 */
function pointsFor({ rates }, verb, warning) {
  if (verb === "land" && !warning) return rates.points_per_free_landing;
  return ["march", "sail", "embark", "land"].includes(verb) ? rates.points_per_move : 0;
}

/**
 * Whether an attack only carries on a war, or repeats the warning of an order already given.
 *
 * @param {View} view
 * @param {string} site
 * @param {string} warning
 */
function isExpected({ seat, powers, territories, agreements, draft }, site, warning) {
  if (draft?.orders.some((order) => order.warning === warning)) return true;
  const victim = territories.find(({ id }) => id === site)?.controller ?? null;
  if (seat === null || victim === null || !powers[seat].hostile.includes(victim)) return false;
  return !agreements.some(({ seats }) => seats.includes(seat) && seats.includes(victim));
}

/** @type {WeakMap<Context, ReturnType<typeof moves>>} Each place on the map asks for them. */
const movesByContext = new WeakMap();

/**
 * The moves that the open place offers as things are drawn: its voyages, or those next door.
 *
 * @param {Context} context
 */
function offeredMoves(context) {
  const { place, isVoyage } = context.focus;
  const offered =
    movesByContext.get(context) ?? (isVoyage ? voyages(context, place) : moves(context));
  movesByContext.set(context, offered);
  return offered;
}

/**
 * What a click on a place could mean, other than to look at it.
 *
 * @param {Context} context
 * @param {string} site
 * @returns {Gesture[]}
 */
export function gesturesAt(context, site) {
  const { reference, selector, focus } = context;
  const options = selector.completedBy(site);
  if (options.length > 0) {
    return options.map((option) => ({
      ...optionGesture(context, option),
      // A map that glows everywhere shows nothing, so only a nation's first land is lit.
      hidesGlow:
        option.verb === "nation" && reference.nations[option.args.nation].lands[0] !== site,
    }));
  }
  if (site === focus.place) return [];
  if (focus.isBuilding && openingsAt(context, site).length > 0) return [];
  return offeredMoves(context).filter((move) => move.site === site);
}

/**
 * Handle a click on the map: answer with the place, move to it, or open its details.
 *
 * @param {Context} context
 * @param {string} site
 */
export function clickPlace(context, site) {
  const { view, reference, focus, setFocus } = context;
  const { place: origin, deal } = focus;
  if (deal) {
    const partner = nationAt(site, view, reference) ?? "";
    if (
      !deal.replaces &&
      partner !== deal.partner &&
      partnersFor(view, deal.terms).includes(partner)
    )
      setFocus({ deal: { ...deal, partner, give: {}, take: {} } });
    return;
  }
  const gestures = gesturesAt(context, site);
  const isAsked = context.selector.withVerb("at").length > 0;
  if (gestures.length === 1) runGesture(gestures[0]);
  else if (gestures.length > 1) {
    const actions = gestures.map((each) => ({
      label: capital(each.label),
      run: () => runGesture(each),
    }));
    askWhich(placeName(context.reference, site), actions);
  } else if (isAsked) context.host.choose(context.selector.keyFor("at", { place: site }));
  else if (site === origin && focus.isBuilding) setFocus({ isBuilding: false });
  else setFocus({ place: site === origin ? null : site, origin, power: null });
}
