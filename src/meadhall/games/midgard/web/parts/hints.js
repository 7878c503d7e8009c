/** How to answer each kind of prompt, for somebody who has not read the rules. */

import { pieces, WARRIORS } from "./labels.js";

/** @import {Context} from "../types.js" */

/** @type {Record<string, string>} */
const HINTS = {
  leader: "Click a leader. Its power is yours for the whole game.",
  course: "Click a glowing Monster. You load the ship once all workers are placed.",
  peek: "Click a Journey card beside a shore. Only you will see it.",
  "keep-destiny": "Click one. It stays secret, and scores at the end if you lead in what it names.",
  "show-destiny": "Click one. It scores now, and again at the end.",
  "buy-rune": "Click one. A Rune works once, and is worth its Glory whether played or not.",
  build: "Click a ship. Another worker can sail it, this round or later.",
  pay: "Click a trade.",
  swap: "Each click swaps one. Undo takes a swap back.",
  gift: "Click a good for each gift.",
  "keep-warrior": "Click the kind to keep. The rest go back to the supply.",
  assign: "Click a die to send it and those of its kind before it.",
  lose: "Click what you give up.",
  blame: "Click a rival. Each Blame costs more than the last.",
  rune: "Click a Rune to play it. Its Glory counts either way.",
};

/** @param {Context} context */
export function hint({ view, prompt, selector }) {
  if (!prompt || view.seat === null) return "";
  const { goods } = view.players[view.seat];
  if (prompt.kind === "reroll") {
    return goods.favor > 0
      ? "Reroll the blanks, or first click the dice that you want to reroll."
      : "";
  }
  if (prompt.kind === "lose" && view.fight) return `${HINTS.lose} Its roll has already counted.`;
  if (prompt.kind !== "place") return HINTS[prompt.kind] ?? "";
  const hasRune = selector.withVerb("rune").length > 0;
  if (hasRune) return "Click a glowing sign or enemy. You may play a Rune first.";
  return pieces(goods, WARRIORS).length < 2
    ? "Click a glowing sign. You have few warriors: the smiths have more."
    : "Click a sign for its goods, or an enemy or a longship to fight later. You can also drag a worker there.";
}
