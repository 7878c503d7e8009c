/** The ways to take a loss of several pieces, so that one click can pick all of them. */

import { h } from "/static/lib/dom.js";
import { iconButton } from "./icon-button.js";
import { amounts, pieces, postOf, WARRIORS } from "./labels.js";
import { tallies } from "./pieces.js";

/**
 * @import {Goods} from "../generated.js"
 * @import {Context} from "../types.js"
 */

/** With more ways than this, they are not offered until the dice have been kept. */
const MOST_BEFORE_KEEPING = 6;

/**
 * Every way to lose `count` pieces of these kinds from a crew.
 *
 * @param {Goods} crew
 * @param {string[]} kinds
 * @param {number} count
 * @returns {Goods[]}
 */
export function waysToLose(crew, [kind, ...others], count) {
  if (kind === undefined) return count === 0 ? [{}] : [];
  const most = Math.min(count, crew[kind]);
  return Array.from({ length: most + 1 }, (_, fewer) => most - fewer).flatMap((lost) =>
    waysToLose(crew, others, count - lost).map((rest) => ({ [kind]: lost, ...rest })),
  );
}

/**
 * The pieces of a loss that the player is asked for. Once the crew has only one of the kinds left,
 * the server takes the rest, and a further answer would go to the next question.
 *
 * @param {Goods} crew
 * @param {Goods} way It has an entry for each kind that may be lost.
 */
export function piecesAsked(crew, way) {
  const left = { ...crew };
  return pieces(way).filter((lost) => {
    const isAsked = Object.keys(way).filter((kind) => left[kind] > 0).length > 1;
    left[lost]--;
    return isAsked;
  });
}

/**
 * A button for each way to take the loss that is asked for, or that keeping the dice would bring.
 *
 * @param {Context} context
 */
export function lossButtons({ view, prompt, selector, picks, host }) {
  const { asking, fight } = view;
  const isKeeping = prompt?.kind === "reroll" && selector.offers("stand") && !picks.marked.size;
  const post = isKeeping ? fight?.post : prompt?.kind === "lose" && asking?.post;
  const count = (isKeeping ? fight?.showing?.losses : asking?.count) ?? 0;
  // A single piece is picked by a click on itself.
  if (!post || (count === 1 && !isKeeping)) return null;
  const { crew } = postOf(view, post);
  const kinds = isKeeping ? WARRIORS : selector.withVerb("lose").map(({ args }) => `${args.good}`);
  const ways = waysToLose(crew, kinds, count);
  if (ways.length < 2 || (isKeeping && ways.length > MOST_BEFORE_KEEPING)) return null;
  const buttons = ways.map((way) => {
    const keys = piecesAsked(crew, way).map((good) => selector.keyFor("lose", { good }));
    const kept = Object.fromEntries(kinds.map((kind) => [kind, crew[kind] - way[kind]]));
    const onclick = () => {
      if (!isKeeping) return host.choose(...keys);
      const steps = [["reroll", "stand"], ...keys.map((key) => ["lose", key])];
      // A Rune may be offered in between, and the loss is then asked for as usual.
      host.pursue(({ kind }) => (steps[0]?.[0] === kind ? steps.shift()?.[1] : undefined));
    };
    return iconButton(
      "loss",
      `${isKeeping ? "Keep these dice, and lose" : "Lose"} ${amounts(way)}`,
      {
        "data-key": `loss:${pieces(way)}`,
        "data-keys": [...(isKeeping ? ["stand"] : []), ...keys].join(" "),
        "data-legal": true,
        "data-outcome": `Leaves ${amounts(kept)}.`,
        onclick,
      },
      tallies(way),
    );
  });
  return h("div.losses", {}, h("span", {}, isKeeping ? "Keep, and lose:" : "Lose:"), buttons);
}
