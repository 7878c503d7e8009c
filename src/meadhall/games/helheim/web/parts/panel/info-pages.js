/** The side panel's Realm and Intel pages: the viewer's private figures, and its Intel Cards. */

import { h } from "/static/lib/dom.js";
import { capital, signed } from "/static/lib/phrases.js";
import { explained } from "../glossary.js";
import { icon } from "../icons.js";
import { ownFacts, total } from "../labels.js";
import { PRESTIGE } from "../review.js";
import {
  amountIcons,
  choiceButton,
  facts,
  numbersTable,
  powerName,
  remark,
  section,
} from "../widgets.js";

/** @import {Context} from "../../types.js" */

const MOST_STABILITY = 10;

/** @param {Context} context */
export function realmPage({ view, reference }) {
  const privateFacts = ownFacts(view);
  if (!privateFacts) return [remark("Each power keeps its books to itself."), unitTable(reference)];
  const { stability, ledger, prestige, income, upkeep } = privateFacts;
  const { unrest, turmoil } = reference.numbers;
  const pips = Array.from({ length: MOST_STABILITY }, (_, index) =>
    h("i", { "data-lit": index < stability, "data-low": stability <= unrest }),
  );
  return [
    section(
      "Stability",
      { aside: `${stability} of ${MOST_STABILITY}` },
      h("div.meter", {}, pips),
      ledger.length > 0
        ? facts(ledger.map(({ cause, change }) => [capital(cause), signed(change)]))
        : remark("Nothing is in this round's ledger yet."),
      view.seat !== view.gm &&
        remark(
          `The ledger is summed when the round ends. You lose an AP at ${unrest} and another at ${turmoil}, and at 0 there is a revolt.`,
        ),
    ),
    section(
      "Each round",
      {},
      facts([
        ["Income", amountIcons(reference, income)],
        ["Upkeep", amountIcons(reference, { food: upkeep })],
      ]),
    ),
    prestige &&
      section(
        "Prestige",
        { isStandIn: reference.stand_ins.includes("territory_prestige"), aside: total(prestige) },
        facts(Object.entries(PRESTIGE).map(([item, name]) => [name, prestige[item]])),
      ),
    unitTable(reference),
  ];
}

/** @param {Context["reference"]} reference */
function unitTable(reference) {
  const units = Object.entries(reference.units);
  const rows = units.map(([id, { name, cost, dice, carries }]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, icon(id), ` ${name}`),
      [amountIcons(reference, cost), dice, carries || ""].map((cell) => h("td", {}, cell)),
    ),
  );
  return section(
    "Units",
    {
      isStandIn: units.some(([, unit]) => unit.stand_in),
      aside: `${reference.rates.points_per_unit} AP each`,
    },
    numbersTable(["Unit", "Cost", "Dice", "Room"], rows),
  );
}

/**
 * @param {Context} context
 * @param {(place: string) => void} show
 */
export function intelPage(context, show) {
  const cards = context.view.cards.toReversed().map((held) => {
    const { number, kind, round, place, text } = held;
    const share = () => context.host.choose("share", context.selector.keyFor("card", { number }));
    return h(
      "div.intel",
      { "data-key": number },
      h(
        "h4",
        {},
        icon("intel", "An Intel Card: a secret that was true when it was drawn."),
        capital(kind),
        h("small", {}, round ? `round ${round}` : "setup"),
      ),
      h("p", {}, explained(text)),
      ...sharings(held, context),
      h(
        "div.choices.quiet",
        {},
        place && choiceButton("Show on the map", () => show(place)),
        context.selector.offers("share") &&
          choiceButton("Share", share, { "data-key": `share ${number}` }),
      ),
    );
  });
  const note = cards.length > 0 ? "Each was true when it was drawn." : "You hold none.";
  return [section("Intel Cards", {}, remark(note), cards)];
}

/**
 * A line for the powers that showed the viewer a card, and one for those it was shown to.
 *
 * @param {import("../../generated.js").Card} card
 * @param {Context} context
 */
function sharings({ round, text }, { view, log }) {
  const shares = log.flatMap((event) => {
    if (event.kind !== "share") return [];
    const { card, parties = [event.seat] } = event.data;
    // Older logs have only the event's words to go by.
    const isSame = card ? card.round === round && card.text === text : event.text.endsWith(text);
    return isSame ? [parties] : [];
  });
  const senders = shares.map(([giver]) => giver).filter((giver) => giver !== view.seat);
  const readers = shares.filter(([giver]) => giver === view.seat).map(([, reader]) => reader);
  return Object.entries({ From: senders, "Shown to": readers }).map(([label, seats]) => {
    const names = [...new Set(seats)].flatMap((seat) =>
      typeof seat === "number" ? powerName(view, seat) : [],
    );
    return names.length > 0 && h("p.sharing", { "data-key": label }, `${label} `, names);
  });
}
