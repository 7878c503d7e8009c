/** The calculator's result: the odds while dice are still to come, and then N and its damage. */

import { h } from "/static/lib/dom.js";
import { labelled, select } from "/static/lib/form-fields.js";
import { pieceAt, slotWords } from "../parts/slots.js";

/**
 * @import {Item, Reference, View} from "../generated.js"
 * @import {Layout} from "./side-editor.js"
 */

/**
 * @typedef {{slot?: string, defense?: number, has_gem?: boolean, other_dr?: number, cap?: number}} Target
 * @typedef {{items: (number | null)[], dice?: number, doublings?: number}} Entry
 * @typedef {{layout: Layout, sides: Entry[], target: Target}} Query
 * @typedef {{win: number, tie: number, loss: number, mean: number, spread: Share[]}} Odds
 * @typedef {{lead: number, chance: number}} Share
 * @typedef {{defense: number, dr: number, net: number, destroyed: boolean, overflow: number}} Hit
 * @typedef {{winner: number | null, margin: number, targets: string[], hit: Hit | null}} Outcome
 */

/**
 * @typedef {object} Answer
 * @property {View} view
 * @property {string[]} problems
 * @property {Record<string, number>} stand_ins
 * @property {{items: Item[], values: number[], total: number, dice_due: number}[]} sides
 * @property {number[]} leads Where the pawn stands after each item. Above 0 is the first side's.
 * @property {Odds | null} odds
 * @property {Outcome | null} outcome
 */

export const LARGEST = 9999;

/**
 * @param {Reference} reference
 * @param {Query} query
 * @param {Answer} answer
 */
export function reckoning(reference, { target }, { view, odds, outcome }) {
  if (odds) return chances(view, odds);
  if (!outcome || outcome.winner === null) {
    return [h("h2", {}, "A tie"), h("p", {}, "N is 0. Nobody wins, and no damage is dealt.")];
  }
  const { winner, margin, targets, hit } = outcome;
  const loser = view.sides[1 - winner].name;
  const choices = targets.map((slot) => {
    const card = reference.cards[pieceAt(view, 1 - winner, slot)?.card ?? ""];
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
      "div.blow",
      { role: "status" },
      hit
        ? blow(hit, margin, loser)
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
function blow({ defense, dr, net, destroyed, overflow }, margin, loser) {
  const fate = destroyed ? "is destroyed" : `has ${defense - net} Defense left`;
  const working = `N is ${margin} and DR is ${dr}. The shield ${fate}.`;
  return [
    h("div.figures", {}, figure("Net damage", net), figure(`To ${loser}'s Jarl`, overflow)),
    h("p", {}, defense === 0 ? "With no shield to name, all of N hits the Jarl." : working),
  ];
}

/**
 * @param {View} view
 * @param {Odds} odds
 */
function chances({ sides }, { win, tie, loss, mean, spread }) {
  const [red, blue] = sides.map(({ name }) => name);
  /** @param {number} lead */
  const words = (lead) => (lead === 0 ? "A tie" : `${lead > 0 ? red : blue} by ${Math.abs(lead)}`);
  const likeliest = Math.max(...spread.map(({ chance }) => chance));
  // The first side is on the left, as it is on the slider.
  const shares = spread.toReversed();
  const bars = shares.map(({ lead, chance }) =>
    h("i", {
      style: `height: ${(100 * chance) / likeliest}%`,
      title: `${words(lead)}: ${percent(chance)}`,
      "data-seat": lead !== 0 && Number(lead < 0),
    }),
  );
  const ends = [shares[0], spread[0]].map(({ lead }) => h("span", {}, words(lead)));
  const rows = shares.map(({ lead, chance }) => h("li", {}, `${words(lead)}: ${percent(chance)}`));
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
      "details.shares",
      {},
      h("summary", {}, `The spread of N. On average: ${words(mean)}`),
      h("ul", {}, rows),
    ),
    h(
      "p.muted",
      {},
      "These are exact, before any re-roll. Type each side's sum as item 10 to get N.",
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

/** @param {number} chance Only what is certain or impossible may look so. */
function percent(chance) {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  return chance > 0.999 && chance < 1 ? ">99.9%" : `${(100 * chance).toFixed(1)}%`;
}
