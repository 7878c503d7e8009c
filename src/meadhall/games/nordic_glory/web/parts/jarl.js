/** A Jarl: its Defense, its Element cards and the abilities that they unlock. */

import { h } from "/static/lib/dom.js";
import { name } from "./cards.js";
import { counterBadge, countersOn, counterWords } from "./counters.js";
import { icon, traitIcon } from "./icons.js";
import { title } from "./labels.js";

/**
 * @import {CounterPile, Jarl, Reference, Side} from "../generated.js"
 * @import {Context} from "../types.js"
 */

/**
 * @param {Context} context
 * @param {number} seat
 */
export function jarlPanel({ view, reference }, seat) {
  const { jarl, name: player } = view.sides[seat];
  const card = /** @type {Jarl} */ (reference.cards[jarl.card]);
  const elements = Object.entries(jarl.elements).map(([each, count]) => `${count} ${title(each)}`);
  const counters = countersOn(view.sides[seat], jarl.card);
  const label = [
    `${player}'s Jarl`,
    card.name,
    `Defense ${jarl.defense}`,
    ...elements,
    ...counters.map(counterWords),
  ].join(", ");
  return h(
    "button.jarl",
    { type: "button", "aria-label": label, "data-about": `jarl:${seat}`, "data-opens": true },
    h(
      "span.jarl-owner",
      {},
      h("b", {}, `${player}'s Jarl`),
      view.first === seat &&
        h("span.first", { title: "Acts first in each phase of this turn" }, "First"),
    ),
    h("span.jarl-helm", {}, icon("jarl")),
    h("span.jarl-defense", {}, h("b", {}, jarl.defense), h("small", {}, `/${jarl.full}`)),
    name(card),
    h("span.health-bar", { style: `--left: ${jarl.defense / jarl.full}` }),
    jarlElements(reference, jarl, counters),
    abilities(reference, card, jarl),
  );
}

/**
 * The Element cards on a Jarl, as an icon and a count for each element.
 *
 * @param {Reference} reference
 * @param {Side["jarl"]} jarl
 * @param {CounterPile[]} [counters] Shown after them.
 */
export function jarlElements(reference, { elements }, counters = []) {
  const held = Object.entries(elements).filter(([, count]) => count > 0);
  const chips = held.map(([element, count]) => {
    const words = `${count} ${title(element)}`;
    return h(
      "span.held",
      { role: "img", "aria-label": words },
      traitIcon(reference, "element", element),
      count,
    );
  });
  return h(
    "span.jarl-elements",
    {},
    chips.length > 0 ? chips : h("i", {}, "No Elements yet"),
    counters.map(counterBadge),
  );
}

/**
 * Each ability, with the elements for which it is unlocked.
 *
 * @param {Reference} reference
 * @param {Jarl} card
 * @param {Side["jarl"]} [jarl]
 */
export function abilities(reference, card, jarl) {
  const rows = card.abilities.map((text, index) => {
    const unlocked = Object.entries(jarl?.elements ?? {}).filter(([, count]) => count > index);
    return h(
      "span.ability",
      { "data-unlocked": unlocked.length > 0 },
      h("b", {}, index + 1),
      h(
        "span",
        {},
        unlocked.map(([element]) => traitIcon(reference, "element", element)),
        text,
      ),
    );
  });
  return h("span.abilities", {}, rows);
}
