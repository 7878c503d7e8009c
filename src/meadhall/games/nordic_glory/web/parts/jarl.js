/** A Jarl: its Defense, its Element cards and the abilities that they unlock. */

import { h } from "/static/lib/dom.js";
import { name } from "./cards.js";
import { elementIcon, icon } from "./icons.js";
import { title } from "./labels.js";

/**
 * @import {Jarl, Side} from "../generated.js"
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
  const label = [`${player}'s Jarl`, card.name, `Defense ${jarl.defense}`, ...elements].join(", ");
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
    jarlElements(jarl),
    abilities(card, jarl),
  );
}

/**
 * The Element cards on a Jarl, as an icon and a count for each element.
 *
 * @param {Side["jarl"]} jarl
 */
export function jarlElements({ elements }) {
  const held = Object.entries(elements).filter(([, count]) => count > 0);
  const chips = held.map(([element, count]) => {
    const words = `${count} ${title(element)}`;
    return h("span.held", { role: "img", "aria-label": words }, elementIcon(element), count);
  });
  return h("span.jarl-elements", {}, chips.length > 0 ? chips : h("i", {}, "No Elements yet"));
}

/**
 * Each ability, with the elements for which it is unlocked.
 *
 * @param {Jarl} card
 * @param {Side["jarl"]} [jarl]
 */
export function abilities(card, jarl) {
  const rows = card.abilities.map((text, index) => {
    const unlocked = Object.entries(jarl?.elements ?? {}).filter(([, count]) => count > index);
    return h(
      "span.ability",
      { "data-unlocked": unlocked.length > 0 },
      h("b", {}, index + 1),
      h(
        "span",
        {},
        unlocked.map(([element]) => elementIcon(element)),
        text,
      ),
    );
  });
  return h("span.abilities", {}, rows);
}
