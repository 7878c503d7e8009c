/** Turning clicks into keys. An action is a verb, and then a key for each slot that is asked. */

import { askWhich, openDialog } from "/static/dialog.js";
import { h } from "/static/dom.js";
import { capital, counted } from "/static/phrases.js";
import { keysAt, named, offersToAnswer, placeName, siteOf } from "./words.js";

/**
 * @import {Context, Unfinished, View} from "./types.js"
 * @typedef {{label: string, warning: string, run: () => void, isUnlit?: boolean}} Gesture
 */

/** The verbs that take a group from one place to another. */
export const MOVES = ["march", "sail", "land", "embark", "dock", "put-out", "deploy"];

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
 * Do something, but ask first if it comes with a warning.
 *
 * @param {Gesture} gesture
 */
export function dare({ label, warning, run }) {
  if (!warning) return run();
  const isWar = warning.includes("Act of War");
  openDialog({
    title: isWar ? "An Act of War" : "A breach",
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
 * Answer the open prompt.
 *
 * @param {Context} context
 * @param {string} key
 * @returns {Gesture}
 */
export function answer({ view, host, labels }, key) {
  const action = view.draft?.under_way;
  const raised = action?.answers[key] ?? "";
  const warning = raised === action?.warning ? "" : raised;
  const label = (labels.get(key) ?? "").replace(` (${warning})`, "");
  return { label, warning, run: () => host.choose(key) };
}

/**
 * Begin an order at its place, and answer its next slot too if a key is given.
 *
 * @param {Context} context
 * @param {Unfinished} opening
 * @param {string} [key]
 */
export function open(context, { verb, picks }, key) {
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
  return openings.filter(({ picks }) => keysAt(site ?? "").includes(picks[0][1]));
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
      Object.entries(opening.answers).map(([key, warning]) => ({
        site: siteOf(named(key)),
        label: `${context.labels.get(opening.verb)}: ${placeName(context.reference, named(key))}`,
        warning,
        run: () => open(context, opening, key),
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
  const { view, reference, labels, focus } = context;
  const controller = view.territories.find(({ id }) => id === site)?.controller ?? null;
  const nation =
    controller === null ? reference.territories[site]?.nation : view.powers[controller].nation;
  const keys = [...keysAt(site), `nation:${nation}`].filter((key) => labels.has(key));
  // All of a nation's land stands for it, but a map that glows everywhere shows nothing.
  const isUnlit = !!nation && reference.nations[nation].lands[0] !== site;
  if (keys.length > 0) {
    return keys.map((key) => ({
      ...answer(context, key),
      isUnlit: isUnlit && !key.startsWith("at:"),
    }));
  }
  return site === focus.place ? [] : moves(context).filter((move) => move.site === site);
}

/**
 * @param {Context} context
 * @param {string} site
 */
export function clickPlace(context, site) {
  const origin = context.focus.place;
  const gestures = gesturesAt(context, site);
  const isAsked = [...context.labels.keys()].some((key) => key.startsWith("at:"));
  if (gestures.length === 1) dare(gestures[0]);
  else if (gestures.length > 1) {
    const actions = gestures.map((each) => ({ label: capital(each.label), run: () => dare(each) }));
    askWhich(placeName(context.reference, site), actions);
  } else if (isAsked) context.host.choose(`at:${site}`);
  else context.look({ place: site === origin ? null : site, origin, power: null });
}
