/** The action under way: what has been picked, and the answers to its next slot. */

import { h } from "/static/lib/dom.js";
import { capital, counted } from "/static/lib/phrases.js";
import { TERMS } from "../deal.js";
import { picksOf, soleArgument } from "../draft.js";
import { MOVES, optionGesture, runGesture, sendAll } from "../gestures.js";
import { icon } from "../icons.js";
import { placeName } from "../labels.js";
import { amountIcons, choiceButton, emblem, remark, warningLine } from "../widgets.js";

/**
 * @import {Option} from "/static/board/types.js"
 * @import {Amounts, Order, Unfinished, View} from "../../generated.js"
 * @import {Context} from "../../types.js"
 */

/** @type {(rates: Amounts) => Record<string, string>} What a newcomer needs to answer a slot. */
const adviceFor = (rates) => ({
  route:
    "A sea route can be blockaded or raided. The Timber route is always open, but one side must give Timber alone.",
  give: "Beside each good is how much of it you hold.",
  broker: `A Merchant Power that agrees to broker it gives both sides ${rates.brokered_gain} Stability.`,
  stance: "Land defenders hold unless told otherwise, and all others are cautious.",
});

/** @param {Context} context */
export function question(context) {
  const { view, prompt, host } = context;
  const action = view.draft?.under_way;
  if (!prompt || (!action && prompt.kind !== "nation")) return null;
  const isNeutral = (/** @type {Option} */ option) =>
    action?.slot === "partner" && seatOf(view, option) < 0;
  const neutrals = prompt.options.filter(isNeutral);
  const others = prompt.options.filter((option) => !isNeutral(option));
  const advice = adviceFor(context.reference.rates)[action?.slot ?? ""];
  const isCount = prompt.options[0].verb === "count";
  const isGroup = isCount && MOVES.includes(action?.verb ?? "");
  const cancel = () => host.strike(`order:${view.draft?.orders.length}`);
  const picked = action ? describePicks(action, context) : [];
  return h(
    "section.panel-card.question",
    { "aria-label": "The action under way", "data-key": "question" },
    !context.isPhone && h("h3", {}, prompt.text),
    picked.length > 0 && h("p.picks-so-far", {}, picked.join(" › ")),
    warningLine(action?.warning ?? ""),
    advice && remark(advice),
    h(
      prompt.options[0].verb === "nation" ? "div.choices.nations" : "div.choices",
      { "data-counts": isCount },
      isGroup &&
        choiceButton("All", () => sendAll(context), { "data-legal": true, "data-key": "all" }),
      others.map((option) => optionButton(option, context)),
    ),
    neutrals.length > 0 && [
      remark("A neutral sells the good that is shown, one for one."),
      h(
        "div.choices.nations",
        {},
        neutrals.map((option) => optionButton(option, context)),
      ),
    ],
    action &&
      h("div.choices.quiet", {}, choiceButton("Back", host.undo), choiceButton("Cancel", cancel)),
  );
}

/**
 * @param {View} view
 * @param {Option} option
 */
const seatOf = ({ powers }, { verb, args }) =>
  verb === "nation" ? powers.findIndex(({ nation }) => nation === args.nation) : -1;

/**
 * @param {Option} option
 * @param {Context} context
 */
function optionButton(option, context) {
  const { view, reference } = context;
  const { key, verb, args } = option;
  const gesture = optionGesture(context, option);
  const seat = seatOf(view, option);
  const sold = verb === "nation" && seat < 0 && view.exports[args.nation];
  const pictured = String(args.unit ?? args.good ?? "");
  const hasIcon = pictured !== "" && args.good !== "done";
  const unit = verb === "unit" ? reference.units[args.unit] : null;
  const label = [
    seat >= 0 && emblem(view, seat),
    hasIcon && icon(pictured),
    h(
      "span",
      { "data-shortens": seat >= 0 },
      unit?.name ?? (seat >= 0 ? view.powers[seat].name : gesture.label),
    ),
    unit && amountIcons(reference, unit.cost),
    sold && [icon(sold), h("span.unseen", {}, `, which sells ${capital(sold)}`)],
    hasIcon &&
      view.draft?.under_way?.slot === "give" &&
      h("i", {}, `(${view.draft.stock[pictured]})`),
    gesture.warning && h("small", {}, gesture.warning),
  ].flat();
  const attributes = { "data-key": key, "data-legal": true, "data-war": !!gesture.warning };
  return choiceButton(label, () => runGesture(gesture), attributes);
}

/**
 * The picks so far, in words.
 *
 * @param {Order | Unfinished} action
 * @param {Context} context
 */
function describePicks(action, { view, reference }) {
  const picks = picksOf(view, action);
  return picks.flatMap((pick, index) => {
    const { slot, verb, args } = pick;
    const value = soleArgument(pick);
    const next = picks[index + 1];
    if (value === "done" || value === "none" || args.count === 0 || slot.endsWith("-count")) {
      return [];
    }
    if (slot === "give" || slot === "take") {
      const amount = next ? `${next.args.count} ` : "";
      return `you ${slot === "give" ? "give" : "get"} ${amount}${capital(value)}`;
    }
    if (slot === "rounds") return counted(Number(value), "round");
    if (verb === "at") return placeName(reference, value);
    if (verb === "nation") return reference.nations[value].name;
    if (verb === "terms") return TERMS[value].label;
    if (verb === "route") return value === "timber" ? "by the Timber route" : `by ${value}`;
    if (verb === "card") return `card ${value}`;
    const word = capital((verb === "count" ? slot : value).replace("-", " "));
    return verb === "count" ? `${value} ${word}` : word;
  });
}
