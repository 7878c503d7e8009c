/** The side panel's page on Ĉiaro: its Nation Card, and what only the Game Master may see and set. */

import { h } from "/static/lib/dom.js";
import { capital } from "/static/lib/phrases.js";
import { answersOf, picksOf, soleArgument } from "../draft.js";
import { beginOrder, openingsOf } from "../gestures.js";
import { icon } from "../icons.js";
import { GOODS, total } from "../labels.js";
import {
  amountIcons,
  choiceButton,
  emblem,
  facts,
  powerName,
  remark,
  section,
} from "../widgets.js";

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
    view.corrections.length > 0 && section("Corrections", {}, view.corrections.map(remark)),
    secrets(context),
    markChooser(context),
    neutrals(context),
    view.plot && powersTable(context),
    nationCard(context),
  ];
}

/**
 * The buttons that set the agenda and the clock, while those can still be changed.
 *
 * @param {Context} context
 */
export function plotControls(context) {
  const { view } = context;
  const { plot, draft } = view;
  if (!plot) return [];
  return openingsOf(context, "plot").map((opening) => {
    const part = String(picksOf(view, opening)[0].args.secret);
    const change = draft?.orders
      .map((order) => picksOf(view, order))
      .findLast(([first]) => first.args.secret === part);
    const rolled = plot[/** @type {keyof Plot} */ (part.replace("-", "_"))];
    const set = change ? soleArgument(change[1]) : String(rolled);
    const title = capital(part.replace("-", " "));
    const buttons = answersOf(view, opening).map((answer) => {
      const value = soleArgument(answer);
      return choiceButton(
        capital(value),
        () => value !== set && beginOrder(context, opening, answer.key),
        {
          "aria-pressed": String(value === set),
          "data-key": `${part} ${value}`,
        },
      );
    });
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
      choiceButton(
        [emblem(view, seat), name],
        () => context.host.choose("mark", selector.keyFor("nation", { nation: String(nation) })),
        {
          "aria-pressed": String(seat === view.plot?.mark),
          "data-key": `mark ${nation}`,
        },
      ),
  );
  return section(
    "The mark",
    {},
    remark("The player whom Ĉiaro is after. An Omen card names it."),
    h("div.choices", {}, buttons),
  );
}

/**
 * The switch for whether the Game Master answers for the neutrals.
 *
 * @param {Context} context
 */
export function neutrals(context) {
  const label = context.selector.find("neutrals")?.label;
  const now = context.view.gm_speaks
    ? "Offers to neutrals come to you, among your own."
    : "Each neutral accepts the first fair trade of a round.";
  return (
    label &&
    section(
      "Neutrals",
      {},
      remark(now),
      choiceButton(label, () => context.host.choose("neutrals"), { "data-key": "neutrals" }),
    )
  );
}

/** @param {Context} context */
function powersTable({ view }) {
  const heads = [...GOODS, "stability", "prestige"].map((id) =>
    h("th", { scope: "col" }, icon(id), h("span.unseen", {}, capital(id))),
  );
  const rows = view.powers.map(({ name, out, private: privateFacts }, seat) => {
    if (!privateFacts || out) return null;
    const { stock, stability, prestige } = privateFacts;
    const cells = [...GOODS.map((good) => stock[good]), stability, prestige ? total(prestige) : ""];
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, emblem(view, seat), h("span.unseen", {}, name)),
      cells.map((cell) => h("td", {}, cell)),
    );
  });
  const head = h("tr", {}, h("th", { scope: "col" }, h("span.unseen", {}, "Power")), heads);
  return section(
    "Every power's books",
    {},
    h("table.numbers-table.powers-table", {}, h("thead", {}, head), h("tbody", {}, rows)),
  );
}

/** @param {Context} context */
function nationCard({ view, reference }) {
  const { nation, stand_in, goods, armies, ships } = reference.ciaro;
  const { name, lands } = reference.nations[nation];
  const yields = view.territories
    .filter(({ id }) => lands.includes(id))
    .map(({ id, yields }) =>
      h("span", {}, `${reference.territories[id].name} `, yields && amountIcons(reference, yields)),
    );
  return section(
    `Nation Card: ${name}`,
    { isStandIn: stand_in },
    remark("It wins if it reaches a secret size by a secret round, and loses if its home falls."),
    facts([
      ["Holds now", `${view.powers[view.gm].territories} territories`],
      ["First lands", yields],
      ["First stock", amountIcons(reference, goods)],
      ["First armies", amountIcons(reference, armies)],
      ["First ships", amountIcons(reference, ships)],
    ]),
  );
}
