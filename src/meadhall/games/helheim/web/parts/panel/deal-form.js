/** The form in which a proposal or a counter-offer is put together, and then sent whole. */

import { h } from "/static/lib/dom.js";
import { capital, counted, listed } from "/static/lib/phrases.js";
import {
  brokers,
  canAdd,
  coasts,
  dealKeys,
  exportOf,
  lack,
  lengths,
  openRoutes,
  partnersFor,
  seatOf,
  settled,
  TERMS,
} from "../deal.js";
import { ICON_TIPS, KEYWORDS } from "../glossary.js";
import { icon, plainIcon } from "../icons.js";
import { amountsText, GOODS, placeName, range, unaffordable } from "../labels.js";
import { card, caution, choiceButton, chooser, emblem, remark } from "../widgets.js";

/**
 * @import {Deal} from "../../types.js"
 * @import {Side} from "../deal.js"
 * @import {Context} from "../../types.js"
 */

/** @type {Record<string, {label: string, tip: string}>} */
const ROUTES = {
  land: { label: "Land", tip: "It stays open unless an enemy's land cuts it." },
  sea: { label: "Sea", tip: "A fleet on the way can intercept it, and a blockade stops it." },
  timber: { label: "Timber route", tip: "It is always open, as one side gives Timber alone." },
};

/** @param {Context} context */
export function dealForm(context) {
  const { view, focus, setFocus } = context;
  if (!focus.deal) return null;
  const { kind, label } = TERMS[focus.deal.terms];
  const { partner, replaces } = focus.deal;
  const title = [
    icon(kind),
    replaces?.verb === "decline" ? "Counter" : label,
    partner &&
      choiceButton(
        nationLabel(context, partner),
        () => replaces || change(context, { partner: null, give: {}, take: {} }),
        {
          "data-key": "partner",
          "aria-disabled": !!replaces,
          "data-tip": !replaces && "Choose another partner",
        },
      ),
  ];
  const body = partner
    ? terms(context, settled(context, focus.deal))
    : partners(context, focus.deal);
  const note =
    !partner && view.seat !== null && remark(`${TERMS[focus.deal.terms].use}. With whom?`);
  return card("deal", "Your offer", title, () => setFocus({ deal: null }), note, ...body);
}

/**
 * @param {Context} context
 * @param {Partial<Deal>} changes
 */
function change({ focus, setFocus }, changes) {
  if (focus.deal) setFocus({ deal: { ...focus.deal, ...changes } });
}

/**
 * @param {Context} context
 * @param {string} nation
 */
function nationLabel({ view, reference }, nation) {
  const seat = seatOf(view, nation);
  const name = h(
    "span",
    { "data-shortens": true },
    view.powers[seat]?.name ?? reference.nations[nation].name,
  );
  if (seat >= 0) return [emblem(view, seat), name];
  const sold = view.exports[nation];
  return [sold && icon(sold, `A neutral, which sells ${capital(sold)}.`), name];
}

/**
 * @param {Context} context
 * @param {Deal} deal
 */
function partners(context, deal) {
  const { view } = context;
  const all = partnersFor(view, deal.terms);
  const [powers, neutrals] = [true, false].map((isPower) =>
    all
      .filter((nation) => seatOf(view, nation) >= 0 === isPower)
      .map((partner) =>
        choiceButton(nationLabel(context, partner), () => change(context, { partner }), {
          "data-key": `partner ${partner}`,
          "data-legal": true,
        }),
      ),
  );
  return [
    h("div.choices.nations", {}, powers),
    neutrals.length > 0 && remark("A neutral sells the good that is shown, one for one."),
    h("div.choices.nations", {}, neutrals),
  ];
}

/**
 * @param {Context} context
 * @param {Deal} deal With its defaults filled in.
 */
function terms(context, deal) {
  const { view, reference, host, selector } = context;
  const { kind } = TERMS[deal.terms];
  const [fewest, most] = lengths(context, deal);
  const mediators = brokers(view, deal);
  const lacking = lack(view, deal);
  const short = unaffordable(view, deal.terms === "pay-tribute" ? { gold: deal.gold } : deal.give);
  const send = () =>
    lacking || host.choose(...dealKeys(deal, (verb, args) => selector.keyFor(verb, args)));
  /** @param {number} value */
  const number = (value) => ({ value, label: String(value) });
  return [
    h(
      "div.deal-terms",
      { "data-scrolls": true },
      kind === "trade" && [bundle(context, deal, "give"), bundle(context, deal, "take")],
      kind === "trade" && routeChoosers(context, deal),
      kind === "tribute" &&
        chooser("Gold", range(1, reference.numbers.tribute).map(number), deal.gold, (gold) =>
          change(context, { gold }),
        ),
      fewest < most &&
        chooser("Rounds", range(fewest, most).map(number), deal.rounds, (rounds) =>
          change(context, { rounds }),
        ),
      mediators.length > 0 &&
        chooser(
          "Broker",
          [
            { value: "none", label: "None" },
            ...mediators.map((value) => ({
              value,
              label: reference.nations[value].name,
              tip: KEYWORDS.broker,
            })),
          ],
          deal.broker,
          (broker) => change(context, { broker }),
        ),
    ),
    short.length > 0 && caution(`You lack the ${listed(short)}. Failing to pay is a breach.`),
    h(
      "div.deal-foot",
      {},
      h("p.remark", { role: "status", "data-decides": true }, lacking || summary(context, deal)),
      choiceButton("Send", send, {
        "data-key": "send",
        "data-legal": !lacking,
        "aria-disabled": !!lacking,
      }),
    ),
  ];
}

/**
 * One side of a trade: the goods in it, which a click takes out, and a button to add each good.
 *
 * @param {Context} context
 * @param {Deal} deal
 * @param {Side} side
 */
function bundle(context, deal, side) {
  const { view, reference } = context;
  const goods = deal[side];
  const name = side === "give" ? "You give" : "You get";
  if (side === "take" && exportOf(view, deal)) {
    const sold = String(exportOf(view, deal));
    const text = goods[sold] ? amountsText(reference, goods) : `as much ${capital(sold)}`;
    return h("div.chooser", {}, h("span", {}, name), h("b", {}, icon(sold), ` ${text}`));
  }
  /** @type {(good: string, by: number) => void} */
  const add = (good, by) =>
    change(context, { [side]: { ...goods, [good]: (goods[good] ?? 0) + by } });
  const columns = GOODS.map((good) => {
    const [count, isOpen] = [goods[good] ?? 0, canAdd(context, deal, side, good)];
    return choiceButton([plainIcon(good), h("b", {}, count || "+")], () => isOpen && add(good, 1), {
      "aria-label": `${name} ${count} ${capital(good)}: add one`,
      "aria-disabled": !isOpen,
      "data-chosen": count > 0,
      "data-key": `${side} ${good}`,
      "data-repeats": true,
      "data-tip": ICON_TIPS[good],
    });
  });
  const less = GOODS.filter((good) => goods[good] > 0).map((good) =>
    choiceButton(["−", plainIcon(good)], () => add(good, -1), {
      "aria-label": `${name} one less ${capital(good)}`,
      "data-key": `less ${good}`,
      "data-repeats": true,
      "data-tip": `One less ${capital(good)}`,
    }),
  );
  return h(
    "div.deal-bundle",
    { role: "group", "aria-label": name, "data-key": side },
    h("div.chooser", {}, h("span", {}, name), h("div.choices.quiet", {}, less)),
    h("div.deal-goods", {}, columns),
  );
}

/**
 * @param {Context} context
 * @param {Deal} deal
 */
function routeChoosers(context, deal) {
  const routes = openRoutes(context, deal).map((value) => ({ value, ...ROUTES[value] }));
  const ends = coasts(context, deal).map(
    (zones, end) =>
      deal.route === "sea" &&
      zones.length > 1 &&
      chooser(
        end === 0 ? "From" : "To",
        zones.map((value) => ({ value, label: placeName(context.reference, value) })),
        deal.zones[end],
        (zone) => change(context, { zones: deal.zones.with(end, zone) }),
      ),
  );
  return h(
    "div.deal-route",
    {},
    routes.length > 0 &&
      chooser("Route", routes, deal.route, (route) => change(context, { route })),
    ends,
  );
}

/**
 * What sending the deal would do.
 *
 * @param {Context} context
 * @param {Deal} deal
 */
function summary({ view, reference }, deal) {
  const { kind, use } = TERMS[deal.terms];
  const swap = `${amountsText(reference, deal.give)} for ${amountsText(reference, deal.take)}`;
  const what = kind === "trade" ? swap : use.replace("Gold", `${deal.gold} Gold`);
  const length = exportOf(view, deal) ? "once" : `for ${counted(Number(deal.rounds), "round")}`;
  const effect = deal.replaces?.verb === "decline" ? " It declines theirs." : " It replaces yours.";
  return `${what}, ${length}.${deal.replaces ? effect : ""}`;
}
