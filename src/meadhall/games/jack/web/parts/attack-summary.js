/** The space above the line: an attack's numbers, or else the text of the card that is picked. */

import { standInMark } from "/static/board/icons.js";
import { h } from "/static/lib/dom.js";
import { counted } from "/static/lib/phrases.js";
import { colours } from "./cards.js";
import { art, icon } from "./icons.js";
import { title } from "./labels.js";
import { OUTLOOKS } from "./outcomes.js";

/**
 * @import {Attack, Strike} from "../generated.js"
 * @import {Context} from "../types.js"
 */

/**
 * The summary of the attack under way, or else the text of the picked card.
 *
 * @param {Context} context
 */
export function aboveLine(context) {
  const { view, reference, picked } = context;
  const card = reference.cards[picked[0]];
  if (view.attack) return h("div.above-line", {}, attackSummary(context, view.attack));
  return h(
    "div.above-line",
    {},
    card &&
      h(
        "p.caption",
        colours(card),
        art(card),
        h("span", {}, h("b", {}, title(card), " "), card.stand_in && standInMark(), " ", card.text),
      ),
  );
}

/**
 * @param {Context} context
 * @param {Attack} attack
 */
function attackSummary(context, attack) {
  const { cost, strikes } = attack;
  return h(
    "section.attack-summary",
    { "aria-label": "The attack", "data-decides": true },
    h(
      "div.strikes",
      {},
      strikes.map((each) => strike(context, attack, each)),
    ),
    splitButtons(context, attack),
    cost &&
      h(
        "p.attack-cost",
        {},
        "Costs ",
        h("b", {}, icon("action"), ` ${counted(cost.actions, "action")}`),
        cost.cards > 0 && [" and ", h("b", {}, icon("card"), ` ${counted(cost.cards, "card")}`)],
      ),
  );
}

/**
 * The ways in which a double attack may be split, while that is the question.
 *
 * @param {Context} context
 * @param {Attack} attack
 */
function splitButtons({ reference, isLegal, control }, attack) {
  const whole = reference.cards[attack.attacker].attack.value ?? 0;
  const buttons = Array.from({ length: whole }, (_, left) => left)
    .filter((left) => isLegal(`split:${left}`))
    .map((left) => {
      const label = `${left} left, ${whole - left} right`;
      const attributes = { ...control(`split:${left}`), "aria-label": label };
      return h("button.split", attributes, left, h("i"), whole - left);
    });
  return buttons.length > 0 && h("div.splits", {}, buttons);
}

/**
 * One strike: the attacker's number, the likely result, and the target's defence.
 *
 * @param {Context} context
 * @param {Attack} attack
 * @param {Strike} strike
 */
function strike({ reference: { cards }, isUnarmed }, attack, strike) {
  const { share, arms, defence, guards } = strike;
  const isOutOfReach = isUnarmed && attack.strikes.length === 1 && strike.outlook !== "short";
  const outlook = isOutOfReach ? "unarmed" : strike.outlook;
  /** @param {string} stat @param {string} id @param {number[]} parts @param {number | string} sum */
  const combatant = (stat, id, parts, sum) =>
    h(
      "span.combatant",
      { ...colours(cards[id]), "data-stat": stat },
      h("strong", { "data-tip": `The ${stat} of ${cards[id].name}.` }, icon(stat), sum),
      h("span.combatant-name", {}, cards[id].name),
      parts.length > 1 && h("small", {}, parts.join(" + ")),
    );
  /** @param {string[]} ids */
  const ranks = (ids) => ids.map((id) => cards[id].rank);
  const verdict = attack.foiled
    ? "The attack is foiled"
    : share
      ? OUTLOOKS[outlook][0]
      : "To be split";
  return h(
    "p.strike",
    { "data-outlook": share && !attack.foiled && outlook, "data-leftward": strike.offset < 0 },
    combatant("attack", attack.attacker, [share, ...ranks(arms)], share ? strike.strength : "?"),
    h("span.verdict", {}, verdict),
    combatant(
      "defence",
      strike.target,
      [defence ?? 0, ...ranks(guards)],
      defence === null ? "–" : defence + strike.guarded,
    ),
  );
}
