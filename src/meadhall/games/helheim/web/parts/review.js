/** The result, item by item. */

import { h } from "/static/lib/dom.js";
import { capital } from "/static/lib/phrases.js";
import { icon } from "./icons.js";
import { total } from "./labels.js";
import { numbersTable, powerName } from "./widgets.js";

/** @import {View} from "../generated.js" */

export const PRESTIGE = {
  territories: "Land",
  home: "Home",
  capital: "Ĉiaro's home",
  stability: "Stability",
  gold: "Gold",
  victories: "Victories",
};

/** @param {View} view */
export function scoreSheet(view) {
  const { plot, powers, gm, champions } = view;
  if (!plot) return null;
  const ranked = powers
    .flatMap(({ out, private: privateFacts }, seat) =>
      privateFacts?.prestige
        ? { seat, out, items: privateFacts.prestige, stability: privateFacts.stability }
        : [],
    )
    .sort(
      (a, b) => +a.out - +b.out || total(b.items) - total(a.items) || b.stability - a.stability,
    );
  const rows = ranked.map(({ seat, out, items }) =>
    h(
      "tr",
      { "data-seat": seat },
      h(
        "th",
        { scope: "row" },
        powerName(view, seat),
        champions.includes(seat) && h("small", {}, icon("prestige"), " Champion"),
      ),
      h("td", { "data-item": "total" }, out ? "Out" : total(items)),
      Object.keys(PRESTIGE).map((item) => h("td", {}, out ? "" : items[item])),
    ),
  );
  const clock = `Ĉiaro's agenda was ${capital(plot.agenda)}. Its war was set for round ${plot.war_round}, and it needed ${plot.target} territories by round ${plot.last_round}. It ended with ${powers[gm].territories}.`;
  return h(
    "div.final-result",
    {},
    h("p", {}, clock),
    h(
      "div.wide",
      { tabindex: 0, role: "group", "aria-label": "Prestige" },
      numbersTable(["Nation", "Prestige", ...Object.values(PRESTIGE)], rows),
    ),
  );
}
