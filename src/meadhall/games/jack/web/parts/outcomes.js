/** Words for what an option would do, from its preview or from the cards that it names. */

import { h } from "/static/lib/dom.js";
import { counted, listed } from "/static/lib/phrases.js";
import { title } from "./labels.js";

/**
 * @import {Option} from "/static/board/types.js"
 * @import {Reference, Strike, View} from "../generated.js"
 */

/** @typedef {{text: string, tag?: string}} Outcome In sentences, and perhaps in one short word. */

/** What would come of a strike, in a phrase and in a word. */
export const OUTLOOKS = {
  kills: ["Enough to kill", "Kill"],
  guardable: ["Its guards can save it", "Guarded"],
  shatters: ["Stone shatters", "Kill"],
  ties: ["A tie: no harm", "Tie"],
  short: ["Not enough", "Short"],
  unarmed: ["Needs a weapon", "Weapon"],
  gone: ["The target is gone", ""],
};

/**
 * @param {Reference} reference
 * @param {View} view
 * @param {Option | undefined} option
 * @returns {Outcome | undefined}
 */
export function outcomeOf(reference, view, option) {
  if (!option) return undefined;
  const { cards } = reference;
  const { verb, args, preview } = option;
  const [card, target] = [cards[args.card], cards[args.target]];
  if (preview.strikes) return strikesOutcome(reference, preview.strikes, preview.ready, verb);
  switch (verb) {
    case "place":
      return { text: placementText(reference, view, option) };
    case "equip":
      return { text: `${target.name} carries it. ${card.text}` };
    case "banish":
      return { text: `${target.name} is shuffled into the draw pile, for no points.`, tag: "Gone" };
    case "petrify":
      return { text: `${target.name} cannot act, and defends with ${target.rank}.`, tag: "Stone" };
    case "transform":
      return { text: `${target.name} fights for you for a while.`, tag: "Yours" };
    case "raise":
    case "resurrect":
      return { text: `${title(target)} joins the ${args.way} end, on your side.` };
    case "redraw":
      return {
        text: `Trade ${card.name} for a new card, for ${counted(reference.actions_per_draw, "action")}.`,
      };
    case "guard": {
      const [strike] = view.attack?.strikes ?? [];
      const defence = (strike.defence ?? 0) + strike.guarded + card.rank;
      return { text: `Defence ${defence} against ${strike.strength}.` };
    }
    default:
      return undefined;
  }
}

/**
 * @param {Reference} reference
 * @param {Strike[]} strikes
 * @param {boolean} isReady Whether the attack could be confirmed with no further card.
 * @param {string} verb
 * @returns {Outcome}
 */
function strikesOutcome({ cards }, strikes, isReady, verb) {
  const outlooks = strikes.map(
    ({ outlook }) => OUTLOOKS[isReady || strikes.length > 1 ? outlook : "unarmed"],
  );
  const sentences = strikes.map(
    ({ target, strength, defence }, index) =>
      `${strength} against the ${defence} of ${cards[target].name}. ${outlooks[index][0]}.`,
  );
  return { text: sentences.join(" "), tag: verb === "attack" ? outlooks[0][1] : undefined };
}

/**
 * Whom a character would reach from its new place, and who would reach it.
 *
 * @param {Reference} reference
 * @param {View} view
 * @param {Option} option
 */
function placementText({ cards }, { line, seat }, { args }) {
  const after = line.findIndex(({ card }) => card === args.after) + 1;
  const place = args.way === "right" ? line.length : after;
  const enemies = line
    .map((piece, index) => ({ piece, offset: index - place + (index < place ? 0 : 1) }))
    .filter(({ piece }) => piece.seat !== seat);
  const reached = enemies
    .filter(({ offset }) => cards[args.card].attack.reach.includes(offset))
    .map(({ piece }) => `${cards[piece.card].name} (defence ${piece.defence})`);
  const reaching = enemies
    .filter(({ piece, offset }) => !piece.stone && piece.reach.includes(-offset))
    .map(({ piece }) => `${cards[piece.card].name} (attack ${piece.attack})`);
  return `It would reach ${listed(reached) || "no enemy"}, and be in reach of ${listed(reaching) || "none"}.`;
}

/**
 * The label that is always drawn on a choice, since a finger cannot hover.
 *
 * @param {Outcome | undefined} outcome
 */
export function outcomeTag(outcome) {
  return outcome?.tag && h("span.outcome", { "aria-hidden": true }, outcome.tag);
}
