/** The action under way: what has been picked, and the answers to its next slot. */

import { h } from "/static/dom.js";
import { capital, counted } from "/static/phrases.js";
import { answer, dare, MOVES, sendAll } from "./gestures.js";
import { icon } from "./icons.js";
import { choice, remark, shield, tally, warningLine } from "./pieces.js";
import { TERMS } from "./treaties.js";
import { named, placeName } from "./words.js";

/** @import {Amounts, Context, Picks, View} from "./types.js" */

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
  const offered = prompt.options.map(({ key }) => key);
  const isNeutral = (/** @type {string} */ key) =>
    action?.slot === "partner" && seatOf(view, key) < 0;
  const [keys, neutrals] = [offered.filter((key) => !isNeutral(key)), offered.filter(isNeutral)];
  const advice = adviceFor(context.reference.rates)[action?.slot ?? ""];
  const isCount = offered[0].startsWith("count:");
  const isGroup = isCount && MOVES.includes(action?.verb ?? "");
  const giveUp = () => host.strike(`order:${view.draft?.orders.length}`);
  const trail = action ? story(action, context) : [];
  return h(
    "section.slip.question",
    { "aria-label": "The action under way" },
    h("h3", {}, prompt.text),
    trail.length > 0 && h("p.trail", {}, trail.join(" › ")),
    warningLine(action?.warning ?? ""),
    advice && remark(advice),
    h(
      "div.choices",
      { "data-counts": isCount },
      isGroup && choice("All", () => sendAll(context), { "data-legal": true, "data-key": "all" }),
      keys.map((key) => option(key, context)),
    ),
    neutrals.length > 0 && [
      remark("A neutral sells the good that is shown, one for one."),
      h(
        "div.choices.neutrals",
        {},
        neutrals.map((key) => option(key, context)),
      ),
    ],
    action && h("div.choices.quiet", {}, choice("Back", host.undo), choice("Cancel", giveUp)),
  );
}

/**
 * @param {View} view
 * @param {string} key
 */
const seatOf = ({ powers }, key) => powers.findIndex(({ nation }) => key === `nation:${nation}`);

/**
 * @param {string} key
 * @param {Context} context
 */
function option(key, context) {
  const { view, reference } = context;
  const gesture = answer(context, key);
  const [family, value] = key.split(":");
  const seat = seatOf(view, key);
  const sold = family === "nation" && seat < 0 && view.exports[value];
  const hasIcon = family === "unit" || (family === "good" && value !== "done");
  const unit = family === "unit" ? reference.units[value] : null;
  const label = [
    seat >= 0 && shield(view, seat),
    hasIcon && icon(value),
    unit?.name ?? gesture.label,
    unit && tally(reference, unit.cost),
    sold && [icon(sold), h("span.unseen", {}, `, which sells ${capital(sold)}`)],
    hasIcon && view.draft?.under_way?.slot === "give" && h("i", {}, `(${view.draft.stock[value]})`),
    gesture.warning && h("small", {}, gesture.warning),
  ].flat();
  const attributes = { "data-key": key, "data-legal": true, "data-war": !!gesture.warning };
  return choice(label, () => dare(gesture), attributes);
}

/**
 * The picks so far, in words.
 *
 * @param {Picks} action
 * @param {Context} context
 */
function story({ picks }, { reference }) {
  return picks.flatMap(([slot, key], index) => {
    const [family, value] = key.split(":");
    const next = picks[index + 1];
    if (value === "done" || value === "none" || key === "count:0" || slot.endsWith("-count")) {
      return [];
    }
    if (slot === "give" || slot === "take") {
      const amount = next ? `${named(next[1])} ` : "";
      return `you ${slot === "give" ? "give" : "get"} ${amount}${capital(value)}`;
    }
    if (slot === "rounds") return counted(Number(value), "round");
    if (family === "at") return placeName(reference, value);
    if (family === "nation") return reference.nations[value].name;
    if (family === "terms") return TERMS[value].label;
    if (family === "route") return value === "timber" ? "by the Timber route" : `by ${value}`;
    if (family === "card") return `card ${value}`;
    const word = capital((family === "count" ? slot : value).replace("-", " "));
    return family === "count" ? `${value} ${word}` : word;
  });
}
