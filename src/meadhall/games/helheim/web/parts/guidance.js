/** What the prompt panel says and offers in each phase, and what needs no answer at all. */

import { soleAnswer } from "/static/board/selector.js";
import { openDialog } from "/static/lib/dialog.js";
import { h } from "/static/lib/dom.js";
import { counted, listed } from "/static/lib/phrases.js";
import { moves } from "./gestures.js";
import { offersToAnswer, placeName } from "./labels.js";

/**
 * @import {Guidance, Prompt} from "/static/board/types.js"
 * @import {View} from "../generated.js"
 * @import {Context} from "../types.js"
 */

/** @type {Record<string, string>} */
const HINTS = {
  setup: "To move armies, click their land and then another.",
  convoys: "A Carrack can keep a convoy safe. Any fleet can try to take one.",
  supply: "Buy the Food that you lack, or choose who goes without.",
};

/**
 * @param {Context} context
 * @returns {Guidance}
 */
export function guidance(context) {
  const { view, selector, host } = context;
  const mayReopen = view.draft?.ready && ["diplomacy", "mobilization"].includes(view.phase);
  return {
    hint: hint(context),
    covered: selector.options.filter(({ verb }) => verb !== "ready").map(({ key }) => key),
    actions: mayReopen ? [{ label: "I am not ready after all", run: host.undo }] : [],
    handlers: { ready: () => sayReady(context) },
    outcomes: { ready: readyEffects(view).join(" ") },
  };
}

/**
 * Pass Convoys and Supply where there is nothing to do. Nobody is shown who is awaited in those
 * phases, so the answer may be sent whoever else is playing.
 *
 * @param {Prompt} prompt
 * @param {View} view
 */
export function onlyAnswer(prompt, { phase, draft }) {
  const isIdle = ["convoys", "supply"].includes(phase) && draft?.orders.length === 0;
  return isIdle && !draft.under_way ? soleAnswer(prompt, true) : undefined;
}

/** @param {Context} context */
function hint(context) {
  const { view, prompt, focus } = context;
  const { draft, phase } = view;
  if (prompt?.kind === "nation") return "Click its name, or its land on the map.";
  if (draft?.under_way) return "Answer with whatever glows.";
  if (focus.deal) return "Set the terms, then send them. Nothing is sent before that.";
  if (phase === "diplomacy") {
    const waiting = offersToAnswer(view).length;
    return waiting > 0
      ? `You have ${counted(waiting, "offer")} under Treaties. Unanswered offers lapse.`
      : "Click a place or a power to look, or to make an offer.";
  }
  if (phase !== "mobilization" || !draft) return HINTS[phase] ?? "";
  if (focus.isVoyage) return "Click a glowing coast to embark, sail and land there.";
  if (moves(context).length > 0 && !focus.isBuilding)
    return "Click a glowing place to move there. Red is an Act of War.";
  const warnings = draft.orders.filter(({ warning }) => warning).length + draft.abandoned.length;
  const note = warnings > 0 ? `Orders has ${counted(warnings, "warning")}. ` : "";
  const next = draft.action_points
    ? "Click your land to recruit or build. Drag it to move."
    : "Your AP are spent.";
  return outOfReach(context) || note + next;
}

/**
 * Why a click opened a place, when it may have been meant as a move there.
 *
 * @param {Context} context
 */
function outOfReach(context) {
  const { place, origin } = context.focus;
  if (!place || !origin || moves(context).length > 0) return "";
  /** @param {string} site */
  const name = (site) => placeName(context.reference, site);
  const reach = [...new Set(moves(context, origin).map(({ site }) => name(site)))];
  if (reach.length === 0) return "";
  return `${name(place)} is out of reach. From ${name(origin)}, one move reaches only ${listed(reach)}.`;
}

/**
 * What being ready now would give up, as sentences.
 *
 * @param {View} view
 */
function readyEffects(view) {
  const { warning = "", action_points: points = 0 } = view.draft ?? {};
  const offers = offersToAnswer(view).length;
  return [
    points ? `Your ${points} AP will be lost.` : "",
    offers > 0 ? `${counted(offers, "offer")} to you will lapse unanswered.` : "",
    warning && `Warning: ${warning}.`,
  ].filter(Boolean);
}

/**
 * Say that the seat is ready, but ask first if that seals no orders, has a cost, drops an offer in
 * the making or leaves a person without an answer. One phase's Ready lies where the last one's did,
 * so a second tap may not be meant.
 *
 * @param {Context} context
 */
function sayReady({ view, host, focus }) {
  const run = () => host.choose("ready");
  const isEmpty = view.phase === "mobilization" && view.draft?.orders.length === 0;
  const isAwaited = offersToAnswer(view).some(({ proposer }) => host.isPerson(proposer));
  if (!isEmpty && !view.draft?.warning && !isAwaited && !focus.deal) return run();
  const lines = [
    ...(isEmpty ? ["All your units will hold."] : []),
    ...(focus.deal ? ["The offer in your form has not been sent."] : []),
    ...readyEffects(view),
  ];
  openDialog({
    title: isEmpty ? "Give no orders this round?" : "Are you ready?",
    body: lines.map((line) => h("p", {}, line)),
    // The harmless answer has the focus, in case Enter is pressed once more.
    actions: [
      { label: "Think again", run() {} },
      { label: isEmpty ? "Give no orders" : "Go ahead", run },
    ],
    dismiss: "",
    kind: "menu",
  });
}
