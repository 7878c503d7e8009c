/** The strip between the mats: both sides' dice, and the slider that compares their totals. */

import { h } from "/static/lib/dom.js";
import { droppedDice } from "./this-turn.js";

/**
 * @import {Reference, View} from "../generated.js"
 * @import {Score} from "./score.js"
 * @import {Context} from "../types.js"
 */

/** For each face, the row and column of each pip in a three by three grid. */
const PIPS = [
  "",
  "2/2",
  "1/3 3/1",
  "1/3 2/2 3/1",
  "1/1 1/3 3/1 3/3",
  "1/1 1/3 2/2 3/1 3/3",
  "1/1 1/3 2/1 2/3 3/1 3/3",
];

/**
 * @param {Context} context
 * @param {Score} score
 */
export function diceStrip(context, score) {
  const { near } = context;
  return h(
    "section.dice-strip",
    { "aria-label": "The battle", "data-stage": score.stage },
    dice(context, score, near),
    slider(context, score),
    dice(context, score, 1 - near),
  );
}

/**
 * The pips of one face of a die.
 *
 * @param {number} face Zero for a die that is yet to be rolled.
 */
export function pips(face) {
  return face ? PIPS[face].split(" ").map((cell) => h("i", { style: `grid-area: ${cell}` })) : [];
}

/**
 * The seat among whose dice the viewer is asked to pick, if any.
 *
 * @param {View} view
 */
export function seatOfPickedDice({ asking, seat }) {
  if (seat === null || asking?.seat !== seat) return undefined;
  return asking.kind === "luck" ? seat : asking.kind === "pick-die" ? asking.owner : undefined;
}

/**
 * Where the pawn stands for the near side's lead, from 0 at the near end to 1 at the far one.
 *
 * @param {Reference} reference
 * @param {number} lead
 */
export function pawnPosition({ slider: end }, lead) {
  return 0.5 - Math.max(-end, Math.min(lead, end)) / (2 * end);
}

/**
 * A side's battle dice. A phone's are too small to tap, so it offers them beside the hand.
 *
 * @param {Context} context
 * @param {Score} score
 * @param {number} seat
 */
export function dice({ view, control, log, isPhone }, score, seat) {
  const { name, dice_due } = view.sides[seat];
  const rolled = score.dice[seat];
  const choosing = !isPhone && seatOfPickedDice(view) === seat;
  const dropped = droppedDice(log, seat);
  const isRolled = rolled.length + dropped > 0 || score.stage !== "forecast";
  const faces = isRolled ? rolled : Array(dice_due).fill(0);
  const label = [
    rolled.length > 0 ? `rolled ${rolled.join(", ")}` : `rolls ${faces.length} dice`,
    ...(dropped > 0 ? [`${dropped} dropped`] : []),
  ].join(", and has ");
  const words = `${name} ${label}`;
  return h(
    "div.dice",
    { role: "group", "aria-label": words, "data-tip": `${words}.`, "data-seat": seat },
    faces.map((face) =>
      choosing
        ? h("button.die", { ...control(`die:${face}`), "aria-label": `Die, ${face}` }, pips(face))
        : h("span.die", { "data-unrolled": face === 0 }, pips(face)),
    ),
    Array.from({ length: dropped }, () => h("span.die", { "data-dropped": true })),
  );
}

/**
 * The track, with its pawn at the difference between the two totals (§6.3).
 *
 * @param {Pick<Context, "view" | "reference" | "near">} context
 * @param {Score} score
 */
export function slider({ view, reference, near }, score) {
  const far = 1 - near;
  const lead = score.totals[near] - score.totals[far];
  const leader = lead === 0 ? null : lead > 0 ? near : far;
  const end = reference.slider;
  const position = pawnPosition(reference, lead);
  /** @param {number} seat */
  const total = (seat) =>
    h("b.total", { "data-seat": seat, "data-decides": true }, score.totals[seat]);
  return h(
    "div.slider",
    { "data-near": near, style: `--position: ${position}; --steps: ${2 * end}` },
    total(near),
    h(
      "div.track",
      { "aria-hidden": true, "data-end": `+${end}` },
      h("span.previewed-pawn"),
      h("span.pawn", { "data-seat": leader }, Math.abs(lead)),
    ),
    total(far),
    h(
      "p.verdict",
      { "data-shortens": true },
      verdict(
        score,
        view.sides.map(({ name }) => name),
        leader,
        lead,
      ),
    ),
  );
}

/**
 * The line under the slider: who leads or has won, or the item being counted.
 *
 * @param {Score} score
 * @param {string[]} names
 * @param {number | null} leader
 * @param {number} lead
 */
function verdict({ stage, sheets, dice, counted, outcome }, names, leader, lead) {
  if (stage === "counting") return sheets[0].items[counted - 1]?.name ?? "The dice are cast";
  if (stage === "decided") {
    const { winner, margin } = outcome ?? { winner: leader, margin: Math.abs(lead) };
    return winner === null ? "A tie" : `${names[winner]} wins by ${margin}`;
  }
  const standing = leader === null ? "Level" : `${names[leader]} leads by ${Math.abs(lead)}`;
  return dice.some((rolled) => rolled.length > 0) ? standing : `${standing} before the dice`;
}
