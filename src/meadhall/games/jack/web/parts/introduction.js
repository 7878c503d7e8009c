/** The lesson shown before somebody's first game. */

import { anatomy, lesson } from "/static/board/lesson.js";
import { counted } from "/static/lib/phrases.js";
import { face } from "./cards.js";
import { icon } from "./icons.js";

/** @import {Reference} from "../generated.js" */

/** @param {Reference} reference */
export function introduction({ cards, numbers }) {
  const steps = [
    {
      picture: icon("crown"),
      heading: "Score by kills",
      text: "A kill is worth the victim's rank. Soon after the draw pile runs out, the higher score wins.",
    },
    {
      picture: icon("action"),
      heading: `${counted(numbers.actions, "action")} a turn`,
      text: "Both armies stand in one line. Add a character to an end, give one an item, or attack. Spells are free.",
    },
    {
      picture: icon("attack"),
      heading: "Reach, then strike",
      text: "Beat the defence of an enemy within reach. Your opponent may answer with a spell, and so may you.",
    },
  ];
  const all = Object.values(cards);
  const example = all.find(({ power }) => power === "archer") ?? all[0];
  const figure = anatomy(face("div", example, {}), [
    ["In the corner", "is its rank."],
    ["The arrowheads", "are the places that it reaches. Orange ones need a weapon."],
    ["At the foot", "are its attack, the actions that an attack takes, and its defence."],
    ["Green", "is Jack's and violet Graidon's. Items are red, and spells blue."],
    ["The other side's characters", "are no use in your hand: trade them, or pay with them."],
  ]);
  return lesson({ steps, figure, cards: true, standIns: all.some((card) => card.stand_in) });
}
