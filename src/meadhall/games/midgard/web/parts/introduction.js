/** The lesson shown before somebody's first game, and the key to the icons. */

import { lesson } from "/static/board/lesson.js";
import { h } from "/static/lib/dom.js";
import { GLOSSARY } from "./glossary.js";
import { building, figure, icon } from "./icons.js";
import { diceTable, piece } from "./pieces.js";

/** @import {Reference} from "../generated.js" */

/** The icons that the lesson has room for. */
const BASICS = 9;

/** @param {number} [length] How many of the glossary's icons to list. */
export function legend(length) {
  /** @type {(mark: Element, name: string, meaning: string) => HTMLElement} */
  const entry = (mark, name, meaning) =>
    h("li", {}, mark, h("span", {}, h("b", {}, `${name}: `), meaning));
  const icons = Object.entries(GLOSSARY).slice(0, length);
  return h(
    "ul.legend",
    { "aria-label": "Key", "data-decorative": true },
    icons.map(([id, [name, meaning]]) => entry(icon(id), name, meaning)),
    entry(h("span.banned", {}, piece("axe")), "Ban", "This kind of warrior cannot fight it."),
  );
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
  const key = h("div.lesson-figures", {}, legend(BASICS), diceTable(reference));
  return lesson({ steps, figure: key, cards: true, standIns: true });
}
