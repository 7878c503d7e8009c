/** The desk's page on Ĉiaro: its Nation Card, and what the Game Master alone may see and set. */

import { h } from "/static/lib/dom.js";
import { capital } from "/static/lib/phrases.js";
import { open, openingsOf } from "../gestures.js";
import { icon } from "../icons.js";
import { GOODS, named, total } from "../labels.js";
import { choice, facts, powerName, remark, section, shield, tally } from "./widgets.js";

/**
 * @import {Plot} from "../../generated.js"
 * @import {Context} from "../../types.js"
 */

/** @type {Record<string, string>} What each part of the plot decides. */
const MEANINGS = {
  agenda: "Whom the automatic GM marks: the nearest player, the nearest coast, or the largest.",
  "war-round": "When courting ends, and Ĉiaro's AP and income rise.",
  "last-round": "The players win if they last until its end.",
  target: "Ĉiaro wins once it holds this many territories.",
};

/** @param {Context} context */
export function ciaroPage(context) {
  const { view } = context;
  return [
    secrets(context),
    markChooser(context),
    neutrals(context),
    view.plot && allBooks(context),
    nationCard(context),
    view.corrections.length > 0 && section("Corrections", {}, view.corrections.map(remark)),
  ];
}

/**
 * The agenda and the clock, while they can still be changed.
 *
 * @param {Context} context
 */
export function dials(context) {
  const { plot, draft } = context.view;
  if (!plot) return [];
  return openingsOf(context, "plot").map((opening) => {
    const key = opening.picks[0][1];
    const part = named(key);
    const change = draft?.orders.findLast(({ picks }) => picks[0][1] === key);
    const rolled = plot[/** @type {keyof Plot} */ (part.replace("-", "_"))];
    const set = change ? named(change.picks[1][1]) : String(rolled);
    const title = capital(part.replace("-", " "));
    const buttons = Object.keys(opening.answers).map((value) =>
      choice(capital(named(value)), () => named(value) !== set && open(context, opening, value), {
        "aria-pressed": String(named(value) === set),
        "data-key": `${part} ${named(value)}`,
      }),
    );
    return section(
      title,
      {},
      remark(MEANINGS[part]),
      h("div.choices", { role: "group", "aria-label": title }, buttons),
    );
  });
}

/**
 * What only the Game Master knows, until the end.
 *
 * @param {Context} context
 */
function secrets({ view }) {
  if (!view.plot) return null;
  const { agenda, stage, war_round, last_round, target, mark } = view.plot;
  return section(
    "Ĉiaro's secrets",
    {},
    facts([
      ["Agenda", capital(agenda)],
      ["Mark", mark !== null && powerName(view, mark)],
      ["Stage", capital(stage)],
      ["War round", war_round],
      ["Last round", last_round],
      ["Target", `${target} territories, and it has ${view.powers[view.gm].territories}`],
    ]),
  );
}

/** @param {Context} context */
function markChooser(context) {
  const { view, selector } = context;
  if (!selector.offers("mark")) return null;
  const buttons = view.powers.map(
    ({ name, nation, out }, seat) =>
      seat !== view.gm &&
      !out &&
      choice([shield(view, seat), name], () => context.host.choose("mark", `nation:${nation}`), {
        "aria-pressed": String(seat === view.plot?.mark),
        "data-key": `mark ${nation}`,
      }),
  );
  return section(
    "The mark",
    {},
    remark("The player whom Ĉiaro is after. An Omen card names it."),
    h("div.choices", {}, buttons),
  );
}

/** @param {Context} context */
export function neutrals(context) {
  const label = context.selector.option("neutrals")?.label;
  const now = context.view.gm_speaks
    ? "Offers to neutrals come to you, among your own."
    : "Each neutral accepts the first fair trade of a round.";
  return (
    label &&
    section(
      "Neutrals",
      {},
      remark(now),
      choice(label, () => context.host.choose("neutrals"), { "data-key": "neutrals" }),
    )
  );
}

/** @param {Context} context */
function allBooks({ view }) {
  const heads = [...GOODS, "stability", "prestige"].map((id) =>
    h("th", { scope: "col", title: capital(id) }, icon(id), h("span.unseen", {}, capital(id))),
  );
  const rows = view.powers.map(({ name, out, private: books }, seat) => {
    if (!books || out) return null;
    const { stock, stability, prestige } = books;
    const cells = [...GOODS.map((good) => stock[good]), stability, prestige ? total(prestige) : ""];
    return h(
      "tr",
      {},
      h("th", { scope: "row", title: name }, shield(view, seat), h("span.unseen", {}, name)),
      cells.map((cell) => h("td", {}, cell)),
    );
  });
  const head = h("tr", {}, h("th", { scope: "col" }, h("span.unseen", {}, "Power")), heads);
  return section(
    "Every power's books",
    {},
    h("table.sums.books", {}, h("thead", {}, head), h("tbody", {}, rows)),
  );
}

/** @param {Context} context */
function nationCard({ view, reference }) {
  const { nation, stand_in, goods, armies, ships } = reference.ciaro;
  const { name, lands } = reference.nations[nation];
  const yields = view.territories
    .filter(({ id }) => lands.includes(id))
    .map(({ id, yields }) =>
      h("span", {}, `${reference.territories[id].name} `, yields && tally(reference, yields)),
    );
  return section(
    `Nation Card: ${name}`,
    { isStandIn: stand_in },
    remark("It wins if it reaches a secret size by a secret round, and loses if its home falls."),
    facts([
      ["Holds now", `${view.powers[view.gm].territories} territories`],
      ["First lands", yields],
      ["First stock", tally(reference, goods)],
      ["First armies", tally(reference, armies)],
      ["First ships", tally(reference, ships)],
    ]),
  );
}
