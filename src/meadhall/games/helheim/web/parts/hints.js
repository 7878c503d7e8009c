/** How to answer in each phase, for somebody who has not read the rules. */

import { counted, listed } from "/static/lib/phrases.js";
import { moves } from "./gestures.js";
import { offersToAnswer, placeName } from "./labels.js";

/** @import {Context} from "../types.js" */

/** @type {Record<string, string>} */
const HINTS = {
  setup: "Set the secrets at the desk. To move armies, click their land and then another.",
  convoys: "A Carrack can keep a convoy safe. Any fleet can try to take one.",
  supply: "Buy the Food that you lack, or choose who goes without.",
};

/** @param {Context} context */
export function hint(context) {
  const { view, prompt } = context;
  const { draft, phase } = view;
  if (prompt?.kind === "nation") return "Click its land on the map.";
  if (draft?.under_way) return "Answer with whatever glows, at the desk or on the map.";
  if (phase === "diplomacy") {
    const waiting = offersToAnswer(view).length;
    return waiting > 0
      ? `You have ${counted(waiting, "offer")} to answer under Treaties. Offers lapse when all are ready.`
      : "Click any place or power to learn about it. Armies move after all are ready.";
  }
  if (phase !== "mobilization" || !draft) return HINTS[phase] ?? "";
  const missed = outOfReach(context);
  if (missed) return missed;
  const warnings = draft.orders.filter(({ warning }) => warning).length + draft.abandoned.length;
  const warningNote =
    warnings > 0
      ? `Mind the ${warnings > 1 ? `${warnings} warnings` : "warning"} under Orders. `
      : "";
  return draft.action_points
    ? `${warningNote}You have ${draft.action_points} AP to spend. Click a glowing place to recruit or build there, or to move from it.`
    : `${warningNote}Your AP are spent. All orders are carried out together, once all are ready.`;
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
