/** The action under way: what has been picked, and the answers to its next slot. */

import { h } from "/static/dom.js";
import { answer, dare, MOVES, sendAll } from "./gestures.js";
import { choice, icon, shield, tally, warningLine } from "./pieces.js";
import { TERMS } from "./treaties.js";
import { capital, counted, named, placeName } from "./words.js";

/** @import {Context, Picks, View} from "./types.js" */

/** @param {Context} context */
export function question(context) {
  const { view, prompt, host } = context;
  const action = view.draft?.under_way;
  if (!prompt || (!action && prompt.kind !== "nation")) return null;
  const keys = prompt.options.map(({ key }) => key);
  const isCount = keys[0].startsWith("count:");
  const isGroup = isCount && MOVES.includes(action?.verb ?? "");
  const giveUp = () => host.retreat((/** @type {View} */ { draft }) => !draft?.under_way);
  const trail = action ? story(action, context) : [];
  return h(
    "section.slip.question",
    { "aria-label": "The action under way" },
    h("h3", {}, prompt.text),
    trail.length > 0 && h("p.trail", {}, trail.join(" › ")),
    warningLine(action?.warning ?? ""),
    h(
      "div.choices",
      { "data-counts": isCount },
      isGroup && choice("All", () => sendAll(context), { "data-legal": true, "data-key": "all" }),
      keys.map((key) => option(key, context)),
    ),
    action && h("div.choices.quiet", {}, choice("Back", host.undo), choice("Cancel", giveUp)),
  );
}

/**
 * @param {string} key
 * @param {Context} context
 */
function option(key, context) {
  const { view, reference } = context;
  const gesture = answer(context, key);
  const [family, value] = key.split(":");
  const seat = family === "nation" ? view.powers.findIndex(({ nation }) => nation === value) : -1;
  const sold = family === "nation" && seat < 0 && view.exports[value];
  const hasIcon = family === "unit" || (family === "good" && value !== "done");
  const unit = family === "unit" ? reference.units[value] : null;
  const label = [
    seat >= 0 && shield(view, seat),
    hasIcon && icon(value),
    unit?.name ?? gesture.label,
    unit && tally(reference, unit.cost),
    sold && tally(reference, { [sold]: 1 }),
    gesture.warning && h("small", {}, gesture.warning),
  ];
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
