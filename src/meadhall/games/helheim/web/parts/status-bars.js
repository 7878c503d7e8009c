/** The bars above and below the map: the phase and the viewer's stock, and the powers. */

import { h } from "/static/lib/dom.js";
import { capital, counted, signed } from "/static/lib/phrases.js";
import { optionGesture, runGesture } from "./gestures.js";
import { icon } from "./icons.js";
import { GOODS, ownFacts, relation, total } from "./labels.js";
import { emblem, powerName } from "./widgets.js";

/** @import {Context} from "../types.js" */

/** @type {[string, string[]][]} */
const STEPS = [
  ["Diplomacy", ["intel", "diplomacy"]],
  ["Resources", ["convoys", "supply"]],
  ["Mobilization", ["mobilization"]],
  ["Combat", ["combat", "stability"]],
];

/** @param {Context} context */
export function topBar({ view }) {
  const steps = STEPS.map(([name, phases]) =>
    h("li", { "aria-current": phases.includes(view.phase) && "step" }, name),
  );
  const own = view.seat !== null && view.powers[view.seat].nation && powerName(view, view.seat);
  return [
    own && h("p.own-power", {}, h("span.unseen", {}, "You govern "), own),
    h("ol.phases", { "aria-label": "Phases" }, steps),
    stockBar(view),
  ];
}

/** @param {Context["view"]} view */
function stockBar(view) {
  const privateFacts = ownFacts(view);
  if (!privateFacts) return null;
  const stock = view.draft?.stock ?? privateFacts.stock;
  const upkeep = view.draft?.upkeep ?? privateFacts.upkeep;
  const points = view.draft?.action_points ?? null;
  /**
   * @param {string} id
   * @param {string} name
   * @param {number} amount
   */
  const item = (id, name, amount, change = 0) =>
    h(
      "li",
      { "data-key": id, title: change ? `${name}: ${signed(change)} a round` : name },
      icon(id),
      h("b", {}, amount),
      h("span.unseen", {}, ` ${name} `),
      change !== 0 && h("small", { "data-loss": change < 0 }, signed(change)),
    );
  return h(
    "ul.stock-bar",
    { "aria-label": "Your stock, and its change each round" },
    points !== null && h("li.points", {}, h("b", {}, points), " AP"),
    GOODS.map((good) => {
      const change = privateFacts.income[good] - (good === "food" ? upkeep : 0);
      return item(good, capital(good), stock[good], change);
    }),
    item("stability", "Stability", privateFacts.stability),
    privateFacts.prestige && item("prestige", "Prestige", total(privateFacts.prestige)),
  );
}

/**
 * The powers, in the order of initiative.
 *
 * @param {Context} context
 */
export function powersBar(context) {
  const { view, selector, focus, setFocus } = context;
  const seats = new Set([...view.initiative, ...view.powers.keys()]);
  return [...seats].map((seat) => {
    const { name, nation, out, merchant, territories, ready } = view.powers[seat];
    const option = selector.withVerb("nation").find(({ args }) => args.nation === nation);
    const standing = relation(view, seat);
    const onclick = () =>
      option
        ? runGesture(optionGesture(context, option))
        : setFocus({ power: seat === focus.power ? null : seat, place: null });
    const notes = [
      name + (seat === view.seat ? " (you)" : ""),
      out ? "out" : counted(territories, "territory", "territories"),
      standing?.name,
      merchant && "Merchant Power",
      !out && ready !== null && (ready ? "ready" : "not ready"),
    ];
    const label = notes.filter(Boolean).join(", ");
    return h(
      "button.power",
      {
        type: "button",
        onclick,
        title: label,
        "aria-label": label,
        "aria-pressed": String(seat === focus.power),
        "data-key": seat,
        "data-seat": seat,
        "data-out": out,
        "data-own": seat === view.seat,
      },
      emblem(view, seat),
      h("b", {}, name),
      h(
        "small",
        {},
        out ? "Out" : [icon("land"), territories],
        standing && icon(standing.icon),
        merchant && icon("luxury"),
        ready && !out && icon("ready"),
      ),
    );
  });
}
