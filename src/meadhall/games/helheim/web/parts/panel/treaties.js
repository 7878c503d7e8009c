/** The side panel's Treaties page: offers to answer, new proposals and signed agreements. */

import { h } from "/static/lib/dom.js";
import { capital, listed } from "/static/lib/phrases.js";
import { dealFrom, newDeal, ownTerms, partnersFor, TERMS } from "../deal.js";
import { riskOf, runGesture } from "../gestures.js";
import { icon, plainIcon } from "../icons.js";
import { AGREEMENTS, offersToAnswer, ownFacts, placeName, total, unaffordable } from "../labels.js";
import { amountIcons, caution, choiceButton, powerName, remark, section } from "../widgets.js";
import { neutrals } from "./game-master.js";
import { market, verbs } from "./orders.js";
import { newsDigest } from "./report.js";

/**
 * @import {Attributes, Child} from "/static/lib/dom.js"
 * @import {Agreement, Amounts, Offer, SignedAgreement} from "../../generated.js"
 * @import {Context} from "../../types.js"
 */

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
  const offers = [...new Set([...offersToAnswer(view), ...view.offers])].map((each) =>
    offer(each, context),
  );
  const standing = own.map((agreement) =>
    agreementCard(agreement, context, [
      shortage(agreement, context),
      endButtons(agreement, context),
    ]),
  );
  const rest = others.map((agreement) => agreementLine(agreement, context));
  return [
    offers.length > 0 && section("Offers", {}, offers),
    view.phase === "diplomacy" && newsDigest(context),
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
 * A button for each kind of agreement, which opens the deal form.
 *
 * @param {Context} context
 * @param {string | null} [partner] Its nation, if it is known already.
 */
export function proposals({ view, prompt, setFocus }, partner = null) {
  const buttons = Object.entries(TERMS).flatMap(([terms, { kind, label, use }]) => {
    const partners = prompt ? partnersFor(view, terms) : [];
    if (partner ? !partners.includes(partner) : partners.length === 0) return [];
    const open = () => setFocus({ place: null, power: null, deal: newDeal(view, terms, partner) });
    return choiceButton([plainIcon(kind), label], open, {
      "data-tip": `${use}.`,
      "data-key": `propose ${terms}`,
    });
  });
  if (buttons.length === 0) return null;
  return h("div.choices", { role: "group", "aria-label": "Propose an agreement" }, buttons);
}

/**
 * @param {Offer} made
 * @param {Context} context
 */
function offer(made, context) {
  const { view, reference } = context;
  const { number, proposer, dissolves, awaited, agreement } = made;
  const isAwaited = isParty(awaited, view.seat);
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
  const effect = isAwaited && !dissolves && !neutral ? ` ${consequences}` : "";
  const footer = [
    !dissolves && shortage(agreement, context),
    h("div.choices", {}, replyButtons(made, effect.trim(), context)),
    remark(`${from} ${dissolves ? "to dissolve it" : "it"}. It waits for ${who}.${effect}`),
  ];
  const attributes = { "data-key": `offer ${number}`, "data-awaits": isAwaited };
  return agreementCard(agreement, context, footer, attributes);
}

/**
 * The buttons that answer an offer, take it back, or open it in the deal form.
 *
 * @param {Offer} made
 * @param {string} effect What accepting it would mean.
 * @param {Context} context
 */
function replyButtons(made, effect, { view, selector, host, setFocus }) {
  const { number, proposer, dissolves, awaited, agreement } = made;
  const isAwaited = isParty(awaited, view.seat);
  if (!selector.offers("ready") || !(isAwaited || proposer === view.seat)) return [];
  /** @param {string} verb */
  const reply = (verb) =>
    choiceButton(capital(verb), () => host.choose(verb, selector.keyFor("offer", { number })), {
      "data-key": `${verb} ${number}`,
      "data-legal": isAwaited && selector.offers(verb),
      "data-outcome": verb === "accept" && effect,
    });
  const rework =
    !dissolves &&
    isParty(agreement.seats, view.seat) &&
    selector.offers("propose") &&
    choiceButton(isAwaited ? "Counter" : "Change", () => setFocus({ deal: dealFrom(view, made) }), {
      "data-key": `rework ${number}`,
      "data-tip": "Change its terms, and send that in its place.",
    });
  return isAwaited ? [reply("accept"), rework, reply("decline")] : [rework, reply("withdraw")];
}

/**
 * A caution if the viewer, even with this round's income, holds less than it would owe.
 *
 * @param {Agreement} agreement
 * @param {Context} context
 */
function shortage({ seats, goods }, { view }) {
  const lacking = unaffordable(view, goods[seats.indexOf(view.seat)] ?? {});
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
function endButtons(agreement, context) {
  const { view, selector } = context;
  const { kind, seats, parties, renouncing } = agreement;
  const picks = [
    selector.keyFor("nation", { nation: parties[seats[0] === view.seat ? 1 : 0] }),
    selector.keyFor("terms", { terms: ownTerms(view, agreement) }),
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
 * @param {Attributes} [attributes]
 */
function agreementCard(agreement, { view, reference }, footer, attributes = {}) {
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
    { "data-key": agreement.text, "data-kind": kind, ...attributes },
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
    { "data-key": text, "data-tip": capital(text) },
    icon(kind),
    h("span.unseen", {}, `${AGREEMENTS[kind]}: `),
    seats.map((seat) => seat !== null && powerName(context.view, seat)),
    h("small", {}, `to round ${last_round}`),
  );
}
