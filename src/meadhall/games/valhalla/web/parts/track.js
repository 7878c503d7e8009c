/** The 36 spaces, with the ships and blockades on them. */

import { h, svg } from "/static/lib/dom.js";
import { capital, counted } from "/static/lib/phrases.js";
import { icon, longship } from "./icons.js";
import { courseTag, outcome } from "./preview.js";
import { layer } from "./serpent.js";
import { at, FOLDED, GATE, rowOf } from "./track-geometry.js";

/** @import {Context} from "../types.js" */

const BLOCKADE = "A blockade: enemy ships can neither land on these ships nor pass them.";

/** @param {Context} context */
export function spaces(context) {
  return Array.from({ length: GATE }, (_, index) => space(context, index + 1));
}

/** @param {Context} context */
export function blockades({ view, track }) {
  const walls = view.sides.flatMap((side, seat) =>
    side.blockades.map((run) => {
      const d = track.trace(run[0], run[run.length - 1]);
      const strokes = ["rim", "stakes", "wall"].map((name) => svg(`path.${name}`, { d }));
      return svg("g.blockade", { "data-seat": seat, "data-key": `${seat} ${run}` }, strokes);
    }),
  );
  const banners = view.sides.flatMap((side, seat) =>
    side.blockades.map((run) => {
      const middle = run[0] + (run.length - 1) / 2;
      // On a bend the banner lies across the track, and needs more room to clear the ships.
      const distance = 0.66 + 0.45 * Math.abs(Math.sin(track.heading(middle)));
      const style = at(track.leftOf(middle, distance));
      const attributes = { style, "data-seat": seat, "data-tip": BLOCKADE, "aria-hidden": true };
      return h("p.banner", attributes, icon("blockade"), h("span", {}, "Blockade"));
    }),
  );
  return [layer(track, "blockades", walls), ...(track === FOLDED ? [] : banners)];
}

/**
 * @param {Context} context
 * @param {number} number
 */
function space(context, number) {
  const { reference, track, selection, shown, control } = context;
  const kind = reference.spaces.find(({ space }) => space === number)?.kind;
  const ships = number === GATE ? [] : context.ships.filter(({ space }) => space === number);
  const isStack = ships.length > 1 && ships.every(({ seat }) => seat === ships[0].seat);
  return h(
    "button.space",
    {
      ...control(number),
      style: at(track.point(number)),
      "data-key": number,
      "data-at": number,
      "data-row": rowOf(number),
      "data-kind": kind,
      "data-left": track.runsLeft(number),
      "data-outcome": outcome(context, number),
      // On the wide track, a tooltip would cover the bubble that explains the move and its icons.
      ...(track !== FOLDED && selection.about(number)
        ? { "data-decorative": true }
        : { "data-tip": explanation(context, number) }),
      "data-stack": isStack,
      "data-ghost": shown?.refusal === null && shown.rests === number,
      "aria-label": [`Space ${number}`, kind, contents(context, number)].filter(Boolean).join(", "),
    },
    kind && icon(kind),
    ships.map(longship),
    isStack && h("span.count", { "data-seat": ships[0].seat }, `×${ships.length}`),
    ships.some(({ damaged }) => damaged) && h("span.needs", {}, icon("rune-gebo")),
    h("span.number", {}, number),
    courseTag(context, number),
  );
}

/**
 * What a space does, and what is special about the ships on it.
 *
 * @param {Context} context
 * @param {number} number
 */
function explanation({ view, reference }, number) {
  const special = reference.spaces.find(({ space }) => space === number);
  const side = view.sides.find(({ ships }) => ships.some(({ space }) => space === number));
  const stack = side?.ships.find(({ space }) => space === number);
  const sentences = [
    special && `${capital(special.kind)}: ${special.brief}`,
    side && stack && `${side.name} has ${counted(stack.sound + stack.damaged, "ship")} here.`,
    side?.blockades.some((run) => run.includes(number)) && BLOCKADE,
  ];
  return sentences.filter(Boolean).join(" ") || null;
}

/**
 * @param {Context} context
 * @param {number} number
 */
function contents({ view }, number) {
  for (const { name, ships, blockades } of view.sides) {
    const stack = ships.find(({ space }) => space === number);
    if (!stack) continue;
    const count = stack.sound + stack.damaged;
    return [
      counted(count, `${name} ship`),
      stack.damaged > 0 && `${stack.damaged} damaged`,
      blockades.some((run) => run.includes(number)) && "in a blockade",
    ]
      .filter(Boolean)
      .join(", ");
  }
  return "";
}
