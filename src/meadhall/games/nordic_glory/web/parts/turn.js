/** The turn's six phases, and the rune that was rolled. */

import { pictured } from "/static/board/icons.js";
import { h } from "/static/lib/dom.js";
import { traitIcon } from "./icons.js";
import { runeText, title } from "./labels.js";
import { isRuneSet } from "./this-turn.js";

/** @import {Context} from "../types.js" */

export const PHASES = ["draw", "movement", "rituals", "runes", "battle", "resolution"];

/** @param {Context} context */
export function phaseTrack({ view }) {
  const now = PHASES.indexOf(view.phase);
  const steps = PHASES.map((phase, index) =>
    h("li", { "aria-current": index === now && "step", "data-past": index < now }, title(phase)),
  );
  return h("ol.phases", { "aria-label": `Phases of turn ${view.turn}` }, steps);
}

/** @param {Context} context */
export function runePanel(context) {
  const [heading, text] = runeWords(context);
  return h(
    "section.rune",
    { "aria-label": "The rune die", "data-rolled": context.view.rune !== null },
    runeStone(context),
    h("p", {}, h("b", {}, heading), text),
  );
}

/**
 * The rune die, which explains itself.
 *
 * @param {Context} context
 */
export function runeStone(context) {
  const { view, reference } = context;
  const face = view.rune ? traitIcon(reference, "rune", view.rune.rune) : "?";
  return h("span.rune-stone", pictured(runeWords(context).join(". ")), face);
}

/**
 * A heading and a sentence on this turn's rune.
 *
 * @param {Context} context
 */
function runeWords({ view: { rune, last_face }, reference, log }) {
  if (rune) {
    const source = isRuneSet(log) ? "set by a card" : `rolled ${rune.face}`;
    return [`${title(rune.rune)} (${source})`, runeText(reference, rune.rune)];
  }
  const repeat = reference.runes.find(({ face }) => face !== null && face === last_face);
  const waiting = repeat
    ? `If it is ${title(repeat.id)} again, it counts as Luck.`
    : "Before the battle, a die wakes the shields that bear one rune.";
  return ["Rune not yet rolled", waiting];
}
