/** The bars above and below the map: the phase and the viewer's stock, and the powers. */

import { h } from "/static/lib/dom.js";
import { capital, counted, signed } from "/static/lib/phrases.js";
import { partnersFor } from "./deal.js";
import { optionGesture, runGesture } from "./gestures.js";
import { ICON_TIPS, KEYWORDS } from "./glossary.js";
import { icon, plainIcon } from "./icons.js";
import { GOODS, ownFacts, relation, total } from "./labels.js";
import { emblem, powerName } from "./widgets.js";

/**
 * @import {Amounts} from "../generated.js"
 * @import {Context} from "../types.js"
 */

/** @type {[string, string[]][]} */
const STEPS = [
  ["Diplomacy", ["intel", "diplomacy"]],
  ["Resources", ["convoys", "supply"]],
  ["Mobilization", ["mobilization"]],
  ["Combat", ["combat", "stability"]],
];

/**
 * @param {Context} context
 * @param {Amounts} [cost] Of the choice that is pointed at, in goods and `points`.
 */
export function topBar({ view, isPhone }, cost = {}) {
  if (isPhone) return [stockBar(view, cost)];
  const steps = STEPS.map(([name, phases]) =>
    h("li", { "aria-current": phases.includes(view.phase) && "step" }, name),
  );
  const own = view.seat !== null && view.powers[view.seat].nation && powerName(view, view.seat);
  return [
    own && h("p.own-power", {}, h("span.unseen", {}, "You govern "), own),
    h("ol.phases", { "aria-label": "Phases" }, steps),
    stockBar(view, cost),
  ];
}

/**
 * @param {Context["view"]} view
 * @param {Amounts} cost
 */
function stockBar(view, cost) {
  const privateFacts = ownFacts(view);
  if (!privateFacts) return null;
  const stock = view.draft?.stock ?? privateFacts.stock;
  const upkeep = view.draft?.upkeep ?? privateFacts.upkeep;
  const points = view.draft?.action_points ?? null;
  /** @type {(id: string, amount: number, change?: number) => HTMLElement} */
  const item = (id, amount, change = 0) => {
    const tip = id === "points" ? KEYWORDS.AP : ICON_TIPS[id];
    return h(
      id === "points" ? "li.points" : "li",
      {
        "data-key": id,
        "data-tip": change ? `${tip} Yours changes by ${signed(change)} a round.` : tip,
        "data-spent": cost[id] > 0,
        tabindex: 0,
      },
      id !== "points" && plainIcon(id),
      h("b", {}, amount - (cost[id] ?? 0)),
      id === "points" ? " AP" : h("span.unseen", {}, ` ${capital(id)} `),
      change !== 0 && h("small", { "data-loss": change < 0 }, signed(change)),
    );
  };
  return h(
    "ul.stock-bar",
    { "aria-label": "Your stock, and its change each round", "data-decides": true },
    points !== null && item("points", points),
    GOODS.map((good) =>
      item(good, stock[good], privateFacts.income[good] - (good === "food" ? upkeep : 0)),
    ),
    item("stability", privateFacts.stability),
    privateFacts.prestige && item("prestige", total(privateFacts.prestige)),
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
    const { deal } = focus;
    const onclick = () => {
      if (option) runGesture(optionGesture(context, option));
      else if (deal && !deal.replaces && partnersFor(view, deal.terms).includes(String(nation)))
        setFocus({ deal: { ...deal, partner: nation } });
      else setFocus({ power: seat === focus.power ? null : seat, place: null, deal: null });
    };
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
        "data-tip": capital(label),
        "aria-label": label,
        "aria-pressed": String(seat === focus.power),
        "data-key": seat,
        "data-seat": seat,
        "data-out": out,
        "data-own": seat === view.seat,
      },
      emblem(view, seat),
      h("b", { "data-shortens": true }, name),
      h(
        "small",
        {},
        out ? "Out" : [icon("land"), territories],
        standing && icon(standing.icon, standing.icon === "war" ? KEYWORDS.hostile : undefined),
        merchant && icon("luxury", KEYWORDS["Merchant Power"]),
        ready && !out && icon("ready"),
      ),
    );
  });
}
