/** The 36 spaces, with the ships and blockades on them. */

import { h, svg } from "/static/lib/dom.js";
import { counted } from "/static/lib/phrases.js";
import { icon, longship } from "./icons.js";
import { layer } from "./serpent.js";
import { at, GATE, heading, leftOf, point, rowOf, trace } from "./track-geometry.js";

/** @import {Context} from "../types.js" */

/** @param {Context} context */
export function spaces(context) {
  return Array.from({ length: GATE }, (_, index) => space(context, index + 1));
}

/** @param {Context} context */
export function blockades({ view }) {
  const walls = view.sides.flatMap((side, seat) =>
    side.blockades.map((run) => {
      const d = trace(run[0], run[run.length - 1]);
      const strokes = ["rim", "stakes", "wall"].map((name) => svg(`path.${name}`, { d }));
      return svg("g.blockade", { "data-seat": seat, "data-key": `${seat} ${run}` }, strokes);
    }),
  );
  const banners = view.sides.flatMap((side, seat) =>
    side.blockades.map((run) => {
      const middle = run[0] + (run.length - 1) / 2;
      // On a bend the banner lies across the track, and needs more room to clear the ships.
      const style = at(leftOf(middle, 0.66 + 0.45 * Math.abs(Math.sin(heading(middle)))));
      const attributes = { style, "data-seat": seat, "aria-hidden": true };
      return h("p.banner", attributes, icon("blockade"), h("span", {}, "Blockade"));
    }),
  );
  return [layer("blockades", walls), ...banners];
}

/**
 * @param {Context} context
 * @param {number} number
 */
function space(context, number) {
  const { reference, shown, control } = context;
  const kind = reference.spaces.find(({ space }) => space === number)?.kind;
  const ships = number === GATE ? [] : context.ships.filter(({ space }) => space === number);
  const isStack = ships.length > 1 && ships.every(({ seat }) => seat === ships[0].seat);
  return h(
    "button.space",
    {
      ...control(number),
      style: at(point(number)),
      "data-key": number,
      "data-at": number,
      "data-row": rowOf(number),
      "data-kind": kind,
      "data-stack": isStack,
      "data-ghost": shown?.refusal === null && shown.rests === number,
      "aria-label": [`Space ${number}`, kind, contents(context, number)].filter(Boolean).join(", "),
    },
    kind && icon(kind),
    ships.map(longship),
    isStack && h("span.count", { "data-seat": ships[0].seat }, `×${ships.length}`),
    ships.some(({ damaged }) => damaged) && h("span.needs", {}, icon("rune-gebo")),
    h("span.number", {}, number),
  );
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
