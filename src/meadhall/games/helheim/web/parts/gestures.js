/** Turns clicks into picks. An action is a verb, and then a pick for each slot that is asked. */

import { askWhich, openDialog } from "/static/lib/dialog.js";
import { h } from "/static/lib/dom.js";
import { capital, counted } from "/static/lib/phrases.js";
import { answersOf, placesOf } from "./draft.js";
import { offersToAnswer, placeName, siteOf } from "./labels.js";

/**
 * @import {Option} from "/static/board/types.js"
 * @import {Reference, Unfinished, View} from "../generated.js"
 * @import {Context} from "../types.js"
 * @typedef {"act-of-war" | "breach" | null} Risk The kind of warning that a verb can have.
 * @typedef {{label: string, warning: string, risk: Risk, run: () => void, hidesGlow?: boolean}} Gesture
 */

/** The verbs that take a group from one place to another. */
export const MOVES = ["march", "sail", "land", "embark", "dock", "put-out", "deploy"];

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
    .filter(({ id, controller }) => {
      const { nation } = controller === null ? reference.territories[id] : view.powers[controller];
      return nation === args.nation;
    })
    .map(({ id }) => [id]);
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
export function runGesture({ label, warning, risk, run }) {
  if (!warning) return run();
  openDialog({
    title: risk === "act-of-war" ? "An Act of War" : "A breach",
    body: [h("p", {}, `${label}?`), h("p.fault", {}, `Warning: ${warning}.`)],
    actions: [{ label: "Go ahead", run }],
    dismiss: "Think again",
    kind: "menu",
  });
}

/**
 * Say that the seat is ready, but ask first if that seals no orders, has a cost or leaves offers
 * unanswered. One phase's Ready lies where the last one's did, so a second tap may not be meant.
 *
 * @param {Context} context
 */
export function sayReady({ view, host }) {
  const run = () => host.choose("ready");
  const { orders = [], warning = "", action_points: points = 0 } = view.draft ?? {};
  const isEmpty = view.phase === "mobilization" && orders.length === 0;
  const offers = offersToAnswer(view).length;
  if (!isEmpty && !warning && offers === 0) return run();
  const idle = `All your units will hold${points ? `, and your ${points} AP will be lost` : ""}.`;
  openDialog({
    title: isEmpty ? "Give no orders this round?" : "Are you ready?",
    body: [
      isEmpty && h("p", {}, idle),
      offers > 0 && h("p", {}, `${counted(offers, "offer")} to you will lapse unanswered.`),
      warning && h("p.fault", {}, `Warning: ${warning}.`),
    ],
    // The harmless answer has the focus, in case Enter is pressed once more.
    actions: [
      { label: "Think again", run() {} },
      { label: isEmpty ? "Give no orders" : "Go ahead", run },
    ],
    dismiss: "",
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
  // Or else the next click on a neighbour would be taken for a march to it.
  context.focus.place = null;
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
  return openingsAt(context, from)
    .filter(({ verb }) => MOVES.includes(verb))
    .flatMap((opening) =>
      answersOf(context.view, opening).map(({ key, args, warning }) => ({
        site: siteOf(String(args.place)),
        label: `${context.selector.find(opening.verb)?.label}: ${placeName(context.reference, String(args.place))}`,
        warning,
        risk: riskOf(context, opening.verb),
        run: () => beginOrder(context, opening, key),
      })),
    );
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
  return site === focus.place ? [] : moves(context).filter((move) => move.site === site);
}

/**
 * Handle a click on the map: answer with the place, move to it, or open its details.
 *
 * @param {Context} context
 * @param {string} site
 */
export function clickPlace(context, site) {
  const origin = context.focus.place;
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
  else context.setFocus({ place: site === origin ? null : site, origin, power: null });
}
