/** The side panel's Treaties page: offers to answer, new proposals and signed agreements. */

import { h } from "/static/lib/dom.js";
import { capital, listed } from "/static/lib/phrases.js";
import { picksOf } from "../draft.js";
import { beginOrder, openingsOf, riskOf, runGesture } from "../gestures.js";
import { icon } from "../icons.js";
import { AGREEMENTS, ownFacts, placeName, total } from "../labels.js";
import { amountIcons, caution, choiceButton, powerName, remark, section } from "../widgets.js";
import { neutrals } from "./game-master.js";
import { market, verbs } from "./orders.js";
import { lapsedOffers, lastRoundSummary } from "./report.js";

/**
 * @import {Child} from "/static/lib/dom.js"
 * @import {Agreement, Amounts, Offer, SignedAgreement} from "../../generated.js"
 * @import {Context} from "../../types.js"
 */

/** @type {Record<string, {kind: string, label: string, use: string}>} As a proposer names them. */
export const TERMS = {
  trade: { kind: "trade", label: "Trade", use: "Swap goods each round, and gain Stability" },
  nap: { kind: "nap", label: "Non-aggression", use: "Ends hostility, but gives no passage" },
  alliance: { kind: "alliance", label: "Alliance", use: "Passage, shared sight and joint battles" },
  "grant-passage": { kind: "passage", label: "Grant passage", use: "They may enter your land" },
  "ask-passage": { kind: "passage", label: "Ask passage", use: "You may enter their land" },
  "pay-tribute": { kind: "tribute", label: "Pay tribute", use: "You pay Gold each round" },
  "demand-tribute": { kind: "tribute", label: "Demand tribute", use: "They pay Gold each round" },
};

/** @type {(rates: Amounts) => Record<string, string>} What an agreement of each kind does. */
const effects = (rates) => ({
  trade: `Each delivery gives both sides ${rates.delivery_gain} Stability.`,
  nap: "Neither may attack the other, nor enter its land.",
  alliance: "Allies cross each other's land, share their sight and fight side by side.",
  passage: "Entering is then no Act of War.",
  tribute: "It is paid each round.",
});

/** @param {Context} context */
export function treatiesPage(context) {
  const { view, reference, selector } = context;
  const own = view.agreements.filter(({ seats }) => isParty(seats, view.seat));
  const others = view.agreements.filter((agreement) => !own.includes(agreement));
  const left = reference.numbers.proposals - (ownFacts(view)?.proposals_made ?? 0);
  const isStandIn = Object.values(reference.agreements).some((kind) => kind.stand_in);
  const offers = view.offers.map((each) => offer(each, context));
  const standing = own.map((agreement) =>
    agreementCard(agreement, context, [
      shortage(agreement, context),
      endButtons(agreement, context),
    ]),
  );
  const rest = others.map((agreement) => agreementLine(agreement, context));
  return [
    view.phase === "diplomacy" && lastRoundSummary(context),
    offers.length > 0 && section("Offers", {}, offers),
    view.phase === "diplomacy" && lapsedOffers(context),
    selector.offers("propose") &&
      section("Propose", { isStandIn, aside: `${left} left this round` }, proposals(context)),
    view.seat !== null &&
      section("Your agreements", {}, own.length > 0 ? standing : remark("None.")),
    view.phase === "diplomacy" && market(context),
    neutrals(context),
    view.phase === "diplomacy" && verbs(context, "Other business"),
    section("Among the others", {}, rest.length > 0 ? rest : remark("None that you know of.")),
  ];
}

/**
 * @param {(number | null)[]} seats
 * @param {number | null} viewer
 */
const isParty = (seats, viewer) => viewer !== null && seats.includes(viewer);

/**
 * A button for each kind of agreement.
 *
 * @param {Context} context
 * @param {string} [partner] Its key, if it is known already.
 */
export function proposals(context, partner) {
  const buttons = openingsOf(context, "propose")
    .filter(({ answers }) => !partner || partner in answers)
    .map((opening) => {
      const terms = picksOf(context.view, opening)[0].args.terms;
      const { kind, label, use } = TERMS[terms];
      const attributes = { title: use, "data-key": `propose ${terms}` };
      return choiceButton(
        [icon(kind), label],
        () => beginOrder(context, opening, partner),
        attributes,
      );
    });
  if (buttons.length === 0) return null;
  return h("div.choices", { role: "group", "aria-label": "Propose an agreement" }, buttons);
}

/**
 * @param {Offer} made
 * @param {Context} context
 */
function offer({ number, proposer, dissolves, awaited, agreement }, context) {
  const { view, reference, selector } = context;
  const isAwaited = isParty(awaited, view.seat);
  const replies = isAwaited ? ["accept", "decline"] : proposer === view.seat ? ["withdraw"] : [];
  const buttons = (selector.offers("ready") ? replies : []).map((verb) =>
    choiceButton(
      capital(verb),
      () => context.host.choose(verb, selector.keyFor("offer", { number })),
      {
        "data-key": `${verb} ${number}`,
        "data-legal": isAwaited && selector.offers(verb),
      },
    ),
  );
  const { kind, seats, parties, broker } = agreement;
  const neutral =
    seats.includes(null) && reference.nations[parties[seats.indexOf(null)] ?? ""].name;
  const you = neutral && view.seat === view.gm ? `you, for ${neutral}` : "you";
  const who = listed(awaited.map((seat) => (seat === view.seat ? you : view.powers[seat].name)));
  const from = proposer === view.seat ? "You offer" : `${view.powers[proposer].name} offers`;
  const consequences =
    broker === view.seat
      ? `As its broker, you lose ${reference.rates.broker_loss} Stability if it is broken.`
      : `${effects(reference.rates)[kind]} A breach costs ${reference.agreements[kind].penalty} Stability.`;
  const footer = [
    remark(`${from} ${dissolves ? "to dissolve it" : "it"}. It waits for ${who}.`),
    isAwaited && !dissolves && !neutral && remark(consequences),
    !dissolves && shortage(agreement, context),
    h("div.choices", {}, buttons),
  ];
  return agreementCard(agreement, context, footer, `offer ${number}`);
}

/**
 * A caution if the viewer, even with this round's income, holds less than it would owe.
 *
 * @param {Agreement} agreement
 * @param {Context} context
 */
function shortage({ seats, goods }, { view }) {
  const privateFacts = ownFacts(view);
  if (!privateFacts || view.phase !== "diplomacy") return null;
  const lacking = Object.entries(goods[seats.indexOf(view.seat)] ?? {})
    .filter(([good, owed]) => owed > privateFacts.stock[good] + privateFacts.income[good])
    .map(([good]) => capital(good));
  return (
    lacking.length > 0 && caution(`You lack the ${listed(lacking)}. Failing to pay is a breach.`)
  );
}

/**
 * The buttons that dissolve or renounce one of the viewer's agreements.
 *
 * @param {SignedAgreement} agreement
 * @param {Context} context
 */
function endButtons({ kind, seats, parties, renouncing }, context) {
  const { view, selector } = context;
  const isFirst = seats[0] === view.seat;
  const ownTerms = {
    passage: isFirst ? "grant-passage" : "ask-passage",
    tribute: isFirst ? "pay-tribute" : "demand-tribute",
  }[kind];
  const picks = [
    selector.keyFor("nation", { nation: parties[isFirst ? 1 : 0] }),
    selector.keyFor("terms", { terms: ownTerms ?? kind }),
  ];
  const renounce = () =>
    runGesture({
      label: `Renounce the ${AGREEMENTS[kind].toLowerCase()}`,
      warning: renouncing ?? "",
      risk: riskOf(context, "renounce"),
      run: () => context.host.choose("renounce", ...picks),
    });
  return h(
    "div.choices.quiet",
    {},
    selector.offers("dissolve") &&
      !seats.includes(null) &&
      choiceButton("Ask to dissolve", () => context.host.choose("dissolve", ...picks)),
    selector.offers("renounce") && choiceButton("Renounce", renounce),
  );
}

/**
 * An agreement in full, as a card.
 *
 * @param {Agreement} agreement
 * @param {Context} context
 * @param {Child} [footer]
 */
function agreementCard(agreement, { view, reference }, footer, key = agreement.text) {
  const { kind, seats, parties, goods, route, zones, last_round, broker } = agreement;
  const sides = seats.map((seat, side) =>
    h(
      "p",
      {},
      seat === null ? `${reference.nations[parties[side]].name} (neutral)` : powerName(view, seat),
      total(goods[side]) > 0 && [" gives ", amountIcons(reference, goods[side])],
      kind === "passage" && (side === 0 ? " opens its land" : " may enter"),
    ),
  );
  const way = zones.length > 0 ? `: ${listed(zones.map((id) => placeName(reference, id)))}` : "";
  return h(
    "div.treaty",
    { "data-key": key, "data-kind": kind },
    h("h4", {}, icon(kind), AGREEMENTS[kind], h("small", {}, `to round ${last_round}`)),
    h("div.parties", {}, sides),
    route && remark(route === "timber" ? "By the Timber route" : `By ${route}${way}`),
    broker !== null && remark(`Brokered by ${view.powers[broker].name}`),
    footer,
  );
}

/**
 * An agreement between others, on one line unless it has goods to show.
 *
 * @param {Agreement} agreement
 * @param {Context} context
 */
function agreementLine(agreement, context) {
  const { kind, seats, text, last_round } = agreement;
  if (kind !== "nap" && kind !== "alliance") return agreementCard(agreement, context);
  return h(
    "p.agreement-line",
    { "data-key": text, title: capital(text) },
    icon(kind),
    h("span.unseen", {}, `${AGREEMENTS[kind]}: `),
    seats.map((seat) => seat !== null && powerName(context.view, seat)),
    h("small", {}, `to round ${last_round}`),
  );
}
