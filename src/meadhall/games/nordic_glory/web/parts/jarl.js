/** A Jarl: its Defense, its Element cards and the abilities that they unlock. */

import { pictured } from "/static/board/icons.js";
import { h } from "/static/lib/dom.js";
import { name, textScale } from "./cards.js";
import { counterBadge, countersOn, counterWords } from "./counters.js";
import { icon, traitIcon } from "./icons.js";
import { title } from "./labels.js";

/**
 * @import {Attributes, Child} from "/static/lib/dom.js"
 * @import {CounterPile, Jarl, Reference, Side} from "../generated.js"
 * @import {Context} from "../types.js"
 */

/** How many letters the three abilities may have before their type is made smaller. */
const ROOM_FOR_ABILITIES = 200;

/**
 * @param {Context} context
 * @param {number} seat
 */
export function jarlPanel(context, seat) {
  const { view, reference } = context;
  const { jarl } = view.sides[seat];
  const card = /** @type {Jarl} */ (reference.cards[jarl.card]);
  const fit = textScale(card.abilities.join(""), ROOM_FOR_ABILITIES);
  return jarlButton(
    context,
    seat,
    { "data-opens": true, style: `--fit: ${fit}` },
    h("span.jarl-helm", {}, icon("jarl")),
    name(card),
    jarlNumbers(reference, view.sides[seat]),
    abilities(reference, card, jarl),
  );
}

/**
 * The button that stands for a Jarl, headed by its player's name.
 *
 * @param {Context} context
 * @param {number} seat
 * @param {Attributes} attributes
 * @param {...Child} content
 */
export function jarlButton({ view, reference }, seat, attributes, ...content) {
  const side = view.sides[seat];
  const { jarl, name: player } = side;
  const label = [
    `${player}'s Jarl`,
    reference.cards[jarl.card].name,
    `Defense ${jarl.defense}`,
    ...Object.entries(jarl.elements).map(([each, count]) => `${count} ${title(each)}`),
    ...countersOn(side, jarl.card).map(counterWords),
  ].join(", ");
  const first = h("span.first", { "data-tip": "Acts first in each phase of this turn." }, "1st");
  return h(
    "button.jarl",
    { type: "button", "aria-label": label, "data-about": `jarl:${seat}`, ...attributes },
    h(
      "span.jarl-owner",
      {},
      h("b", { "data-shortens": true }, player),
      view.first === seat && first,
    ),
    ...content,
  );
}

/**
 * A Jarl's Defense, Elements and counters.
 *
 * @param {Reference} reference
 * @param {Side} side
 */
export function jarlNumbers(reference, side) {
  const { card, defense, full } = side.jarl;
  return [
    h(
      "span.jarl-defense",
      { "data-decides": true },
      h("b", {}, defense),
      h("small", {}, `/${full}`),
    ),
    h("span.health-bar", { style: `--left: ${defense / full}` }),
    jarlElements(reference, side.jarl, countersOn(side, card)),
  ];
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
    const unlocked = ["ability 1", "abilities 1 and 2"][count - 1] ?? "all three abilities";
    return h(
      "span.held",
      pictured(words, `${words} on the Jarl: its ${title(element)} shields have ${unlocked}.`),
      traitIcon(reference, "element", element),
      count,
    );
  });
  return h(
    "span.jarl-elements",
    {},
    chips.length > 0 ? chips : h("i", {}, "No Elements"),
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
