/** The lesson shown before somebody's first game, and the key to the map. */

import { lesson } from "/static/board/lesson.js";
import { h } from "/static/lib/dom.js";
import { capital } from "/static/lib/phrases.js";
import { ICON_TIPS, KEYWORDS } from "./glossary.js";
import { icon, plainIcon } from "./icons.js";
import { GOODS } from "./labels.js";

/** @import {Reference} from "../generated.js" */

const BUILDINGS = [
  ["fort", "Fort: defenders hit on 3"],
  ["citadel", "Citadel: Fort, +1 die"],
  ["port", "Port: builds ships"],
  ["blockade", "Blockade: no sea trade"],
  ["war", "A battle last round"],
];
/** The marks on the strip of powers, which the lesson has no room for. */
const POWER_MARKS = [
  ["land", "Territories held"],
  ["alliance", "Your ally"],
  ["nap", "In a pact with you"],
  ["war", "Hostile to you"],
  ["luxury", "Merchant Power"],
  ["ready", "Ready"],
];
const LINES = [
  ["coast", "Coast"],
  ["cliff", "Cliffs: no landing"],
  ["fog", "Out of sight: dimmed"],
  ["route", "Trade route"],
  ["move", "Your order"],
  ["attack", "An Act of War"],
];

/** @param {string[]} entry */
const pictureLine = ([id, name]) => h("li", {}, icon(id), name);

/** @param {string[]} entry */
const markLine = ([id, name]) => h("li", {}, plainIcon(id), name);

/** @param {Reference} reference */
export function fullKey(reference) {
  return [
    legend(reference),
    h("p", {}, "Forts, Citadels and Ports are destroyed when their land changes hands."),
    h("h3", {}, "Beside each power"),
    h(
      "div.painted.key",
      {},
      h("ul", { "aria-label": "Beside each power" }, POWER_MARKS.map(markLine)),
    ),
    h("h3", {}, "What the words mean"),
    ...[...new Set([...Object.values(KEYWORDS), ...Object.values(ICON_TIPS)])]
      .sort()
      .map((line) => h("p", {}, line)),
  ];
}

/** @param {Reference} reference */
function legend({ units }) {
  const pictured = [
    ...Object.entries(units).map(([id, { name }]) => [id, name]),
    ...[...GOODS, "stability", "prestige"].map((id) => [id, capital(id)]),
    ...BUILDINGS,
  ];
  return h(
    "div.painted.key",
    {},
    h(
      "ul",
      { "aria-label": "Key" },
      pictured.map(pictureLine),
      LINES.map(([kind, name]) => h("li", {}, h("i.swatch", { "data-kind": kind }), name)),
    ),
    h(
      "p",
      {},
      "Drag your forces to move them. Drag anything else to pan the map, and scroll or pinch to zoom. On it, the arrow keys go from place to place, Shift with an arrow pans, and + and − zoom.",
    ),
  );
}

/** @param {Reference} reference */
export function introduction(reference) {
  const steps = [
    {
      picture: icon("emblem-10"),
      heading: "Stop Ĉiaro",
      text: "The dark empire wins if it grows to a secret size in time. If not, every nation left wins, and the one with the most Prestige is Champion. Land earns the most.",
    },
    {
      picture: icon("nap"),
      heading: "Make treaties",
      text: "Each round opens with Diplomacy. Trades bring goods and Stability, and allies share their sight and their battles. Breaking your word costs Stability.",
    },
    {
      picture: icon("infantry"),
      heading: "Give secret orders",
      text: `You have about ${reference.numbers.action_points} Action Points (AP). Click your land to recruit or build, and drag it to a neighbour to march. Neutral land is yours while an army stays in it. Every unit eats 1 Food a round.`,
    },
  ];
  return lesson({ steps, figure: legend(reference), standIns: true });
}
