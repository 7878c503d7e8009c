/** The lesson shown before somebody's first game. */

import { lesson } from "/static/board/lesson.js";
import { sides } from "./die.js";
import { icon } from "./icons.js";

/** @import {Reference} from "../generated.js" */

/** @param {Reference} reference */
export function introduction(reference) {
  const steps = [
    {
      picture: icon("gate"),
      heading: "Race to Valhalla",
      text: "Each throw enters a ship or moves one. Be first to bring all six through the gate, which opens once your fleet has left the first row.",
    },
    {
      picture: icon("swap"),
      heading: "Swap and block",
      text: "Land on a lone enemy and you change places. In the last row, an even number of ships side by side is a blockade that the enemy cannot pass.",
    },
    {
      picture: icon("shoal"),
      heading: "Mind the shoal",
      text: "It sends a ship back to the shipyard to wait for Gebo. You must move if you can, so keep a safe move in hand.",
    },
  ];
  return lesson({ steps, figure: sides(reference), standIns: reference.stand_in });
}
