/** The calculator's result: the odds while dice are still to come, and then N and its damage. */

import { h } from "/static/lib/dom.js";
import { labelled, select } from "/static/lib/form-fields.js";
import { faceOf } from "../parts/reference.js";
import { pieceAt, slotWords } from "../parts/slots.js";

/**
 * @import {Item, Reference, View} from "../generated.js"
 * @import {Layout} from "./side-editor.js"
 */

/**
 * @typedef {{slot?: string, defense?: number, has_gem?: boolean, other_dr?: number, cap?: number}} Target
 * @typedef {{items: (number | null)[], dice?: number, doublings?: number, luck?: number, battle_reroll?: boolean}} Entry
 * @typedef {{layout: Layout, sides: Entry[], target: Target}} Query
 * @typedef {{win: number, tie: number, loss: number, mean: number, spread: LeadChance[]}} Odds
 * @typedef {{lead: number, chance: number}} LeadChance
 * @typedef {{defense: number, dr: number, net: number, destroyed: boolean, overflow: number}} Hit
 * @typedef {{winner: number | null, margin: number, targets: string[], hit: Hit | null}} Outcome
 */

/**
 * @typedef {object} Answer
 * @property {View} view
 * @property {string[]} problems
 * @property {Record<string, number>} stand_ins
 * @property {{items: Item[], values: number[], total: number, dice_due: number, luck_due: number}[]} sides
 * @property {number[]} leads Where the pawn stands after each item. Above 0 is the first side's.
 * @property {Odds | null} odds
 * @property {Outcome | null} outcome
 */

export const LARGEST = 9999;

/**
 * The odds, or once both sides have rolled, the winner and the fields for the hit.
 *
 * @param {Reference} reference
 * @param {Query} query
 * @param {Answer} answer
 */
export function resultPane(reference, { target }, { view, odds, outcome }) {
  if (odds) return oddsChart(view, odds);
  if (!outcome || outcome.winner === null) {
    return [h("h2", {}, "A tie"), h("p", {}, "N is 0. Nobody wins, and no damage is dealt.")];
  }
  const { winner, margin, targets, hit } = outcome;
  const loser = view.sides[1 - winner].name;
  const choices = targets.map((slot) => {
    const card = faceOf(reference, pieceAt(view, 1 - winner, slot)?.card ?? "");
    return { value: slot, label: `${card.name} (${slotWords(slot)})` };
  });
  const menu = select(
    "target.slot",
    [{ value: "", label: "Type its Defense" }, ...choices],
    target.slot ?? "",
  );
  const isTyped = !targets.includes(target.slot ?? "");
  const gem = h("input", { type: "checkbox", name: "target.has_gem", checked: target.has_gem });
  return [
    h("h2", {}, `${view.sides[winner].name} wins: N = ${margin}`),
    choices.length > 0 &&
      h(
        "div.fields",
        { "data-key": targets.join() + winner },
        labelled(`${loser}'s shield that is hit`, menu),
      ),
    h(
      "div.fields",
      {},
      isTyped && amount("Defense left", "defense", target, ""),
      amount("Other DR", "other_dr", target, "0"),
      amount("Damage cap", "cap", target, "none"),
    ),
    isTyped && h("label.pill", {}, gem, "It has the matching defense gem (item 6)"),
    h(
      "div.hit-summary",
      { role: "status" },
      hit
        ? hitSummary(hit, margin, loser)
        : h(
            "p.muted",
            {},
            `Name ${loser}'s shield, or give its Defense. Type 0 if Row 1 has no shield.`,
          ),
    ),
  ];
}

/**
 * @param {string} label
 * @param {"defense" | "other_dr" | "cap"} name
 * @param {Target} target
 * @param {string} placeholder
 */
function amount(label, name, target, placeholder) {
  const range = { type: "number", inputmode: "numeric", min: 0, max: LARGEST };
  const field = h("input", { ...range, name: `target.${name}`, value: target[name], placeholder });
  return h("label.labelled", { "data-key": name }, label, field);
}

/**
 * @param {Hit} hit
 * @param {number} margin
 * @param {string} loser
 */
function hitSummary({ defense, dr, net, destroyed, overflow }, margin, loser) {
  const result = destroyed ? "is destroyed" : `has ${defense - net} Defense left`;
  const explanation = `N is ${margin} and DR is ${dr}. The shield ${result}.`;
  return [
    h("div.figures", {}, figure("Net damage", net), figure(`To ${loser}'s Jarl`, overflow)),
    h("p", {}, defense === 0 ? "With no shield to name, all of N hits the Jarl." : explanation),
  ];
}

/**
 * @param {View} view
 * @param {Odds} odds
 */
function oddsChart({ sides }, { win, tie, loss, mean, spread }) {
  const [red, blue] = sides.map(({ name }) => name);
  /** @param {number} lead */
  const words = (lead) => (lead === 0 ? "A tie" : `${lead > 0 ? red : blue} by ${Math.abs(lead)}`);
  const likeliest = Math.max(...spread.map(({ chance }) => chance));
  // The first side is on the left, as it is on the slider.
  const leads = spread.toReversed();
  const bars = leads.map(({ lead, chance }) =>
    h("i", {
      style: `height: ${(100 * chance) / likeliest}%`,
      title: `${words(lead)}: ${percent(chance)}`,
      "data-seat": lead !== 0 && Number(lead < 0),
    }),
  );
  const ends = [leads[0], spread[0]].map(({ lead }) => h("span", {}, words(lead)));
  const rows = leads.map(({ lead, chance }) => h("li", {}, `${words(lead)}: ${percent(chance)}`));
  return [
    h("h2", {}, "Before the dice"),
    h(
      "div.figures",
      { role: "status" },
      figure(`${red} wins`, percent(win), 0),
      figure("A tie", percent(tie)),
      figure(`${blue} wins`, percent(loss), 1),
    ),
    h("div.chart", { "aria-hidden": true }, h("div", {}, bars), h("p.muted", {}, ends)),
    h(
      "details.breakdown",
      {},
      h("summary", {}, `The spread of N. On average: ${words(Number(mean.toFixed(2)))}`),
      h("ul", {}, rows),
    ),
    h(
      "p.muted",
      {},
      "These are exact, if each side re-rolls as well as it can. Type each side's final sum as item 10 to get N.",
    ),
  ];
}

/**
 * @param {string} label
 * @param {string | number} value
 * @param {number} [seat]
 */
function figure(label, value, seat) {
  return h("p", { "data-seat": seat }, h("span", {}, label), " ", h("b", {}, value));
}

/**
 * A chance as a percentage. Only a certain or impossible one shows as 100% or 0%.
 *
 * @param {number} chance
 */
function percent(chance) {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  return chance > 0.999 && chance < 1 ? ">99.9%" : `${(100 * chance).toFixed(1)}%`;
}
