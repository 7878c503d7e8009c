/** The lesson shown before somebody's first game, and the key to the icons. */

import { lesson } from "/static/board/lesson.js";
import { h } from "/static/lib/dom.js";
import { building, figure, icon } from "./icons.js";
import { diceTable, piece } from "./pieces.js";

/** @import {Reference} from "../generated.js" */

const KEY = [
  ["glory", "Glory", "wins the game"],
  ["food", "Food", "feeds crews at sea"],
  ["wood", "Wood", "buys Runes and ships"],
  ["coin", "Coins", "buy most other things"],
  ["favor", "Favor", "rerolls dice"],
  ["blame", "Blame", "costs Glory at the end"],
  ["attack", "Attack", "warriors lost each roll"],
  ["defense", "Defense", "damage needed to win"],
  ["hold", "Room", "for warriors and Food"],
];

export function legend() {
  const entries = KEY.map(([id, name, use]) => h("li", {}, icon(id), h("b", {}, name), use));
  const ban = h("li", {}, h("span.banned", {}, piece("axe")), h("b", {}, "Ban"), "cannot fight it");
  return h("ul.legend", { "aria-label": "Key" }, entries, ban);
}

/** @param {Reference} reference */
export function introduction(reference) {
  const steps = [
    {
      picture: icon("worker"),
      heading: "Place workers",
      text: `The most Glory after ${reference.numbers.rounds} rounds wins. Take turns to put a worker in the village for goods and warriors, or on an enemy or a longship to reserve a fight.`,
    },
    {
      picture: building("longship", "sail"),
      heading: "Send warriors",
      text: "Warriors are dice. Once all workers are placed, share yours among your fights, in secret. Monsters pay best, but a crew needs Food to reach one.",
    },
    {
      picture: figure("troll", "troll"),
      heading: "Roll for Glory",
      text: "Each weapon rolled deals 1 damage, and each shield saves a warrior from the enemy's attack. If nobody slays the Troll, everyone takes Blame.",
    },
  ];
  const key = h("div.lesson-figures", {}, legend(), diceTable(reference));
  return lesson({ steps, figure: key, cards: true, standIns: true });
}
