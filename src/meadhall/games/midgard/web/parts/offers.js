/** The tray's contents for each question that is a choice among cards, goods or rivals. */

import { h } from "/static/lib/dom.js";
import { capital, counted } from "/static/lib/phrases.js";
import { fullCard, picture } from "./cards.js";
import { icon } from "./icons.js";
import { amount, WARES } from "./labels.js";
import { exchange, piece, tally, terms, token } from "./pieces.js";

/**
 * @import {Attributes, Child} from "/static/lib/dom.js"
 * @import {Asking, Player} from "../generated.js"
 * @import {Context} from "../types.js"
 */

/**
 * @typedef {object} Tray
 * @property {string} title
 * @property {Child} body
 * @property {boolean} [isTall] Whether it covers the shores too.
 * @property {boolean} [showsRivals] Whether a small screen keeps the rivals' stock in sight.
 */

/** More cards than this do not fit a phone, and their list scrolls. */
const MOST_CARDS = 5;
/** With more cards than this, a phone has no room for the rivals' stock. */
const MOST_CARDS_WITH_RIVALS = 3;

/** @type {Record<string, (context: Context, own: Player, asking: Asking) => Tray>} */
const OFFERS = {
  leader: (context) => {
    const { view, reference } = context;
    const leaders = Object.values(reference.cards).filter(({ kind }) => kind === "leader");
    const body = leaders.map(({ id }) => {
      const owner = view.players.find(({ leader }) => leader === id);
      return cardChoice("leader", id, context, owner && `Leads ${owner.name}`);
    });
    return { title: "Leaders", body };
  },

  "buy-rune": (context) => {
    const { rune_spaces, decks } = context.view;
    const left = `Unseen, from ${counted(decks.rune, "Rune")}`;
    const unseen = choice(["buy-unseen"], context, {}, icon("rune"), "Top of the deck", left);
    const faceUp = rune_spaces.map((id) => id && cardChoice("buy", id, context));
    return { title: "The Runesmith", body: [...faceUp, unseen] };
  },

  build: (context) => ({
    title: "The Shipwright",
    body: context.view.ships_on_sale.map((id) => cardChoice("build", id, context)),
  }),

  "keep-destiny": (context) => ({
    title: "The Sage's House",
    body: context.view.offer.map((id) => cardChoice("keep", id, context)),
  }),

  "show-destiny": (context, own) => ({
    title: "Your Destinies",
    body: own.destinies.map(({ card, have }) =>
      cardChoice("show", card, context, `You have ${have}.`),
    ),
  }),

  rune: (context) => ({
    title: "Your Runes",
    body: playableRunes(context).map((id) => cardChoice("rune", id, context)),
  }),

  pay: (context, _, { location = "" }) => {
    const { name, trades } = context.reference.locations[location];
    const body = trades.map((trade) => {
      const price = Object.values(trade.pay).reduce((sum, count) => sum + count, 0);
      return choice(["pay", { price }], context, {}, terms(trade));
    });
    return { title: name, body };
  },

  swap: (context, own) => ({
    title: "The Market",
    body: WARES.map((given) => {
      const swaps = WARES.filter((taken) => taken !== given).map((taken) => {
        const label = `Swap ${amount(given, 1)} for ${amount(taken, 1)}`;
        const attributes = { "aria-label": label, "data-tip": `${label}.`, "data-repeats": true };
        return choice(
          ["swap", { give: given, take: taken }],
          context,
          attributes,
          exchange(piece(given), piece(taken)),
        );
      });
      return h("div.counter", {}, h("p", {}, "You have ", tally(given, own.goods[given])), swaps);
    }),
  }),

  gift: (context, own) => ({
    title: "Gifts",
    body: WARES.map((good) => goodChoice(good, `You have ${own.goods[good]}`, context)),
  }),

  "keep-warrior": (context, _, { offered = {} }) => ({
    title: "New warriors",
    body: Object.entries(offered).map(
      ([kind, count]) => count > 0 && goodChoice(kind, `${count} on offer`, context),
    ),
  }),

  blame: (context, own) => ({
    title: "Who is to blame?",
    body: context.view.players.map((rival, seat) => {
      const { blame, glory } = rival.goods;
      const standing = h("span.terms", {}, tally("blame", blame), tally("glory", glory));
      const args = { rival: context.seatKey(seat) };
      const note = h("span.blame-note", {}, standing, blameOutcome(rival, own, context));
      return rival !== own && choice(["blame", args], context, {}, token(seat), rival.name, note);
    }),
  }),
};

/**
 * What naming a rival would do to both final scores.
 *
 * @param {Player} rival
 * @param {Player} own
 * @param {Context} context
 */
function blameOutcome(rival, own, { reference: { blame_penalties: penalties } }) {
  /** @param {number} blame What this much costs more than one less. */
  const step = (blame) => (blame < penalties.length ? penalties[blame] - penalties[blame - 1] : 0);
  const saved = own.goods.blame > 0 ? `, and saves you ${step(own.goods.blame)}` : "";
  return `Costs them ${step(rival.goods.blame + 1)} Glory${saved}.`;
}

/**
 * @param {Context} context
 * @returns {Tray | null}
 */
export function offers(context) {
  const { view, prompt } = context;
  if (!prompt || !view.asking || view.asking.seat === null || !(prompt.kind in OFFERS)) return null;
  const { title, body } = OFFERS[prompt.kind](context, view.players[view.asking.seat], view.asking);
  const count = Array.isArray(body) ? body.length : 1;
  return {
    title,
    body: h("div.offers", { "data-key": prompt.kind, "data-scrolls": count > MOST_CARDS }, body),
    // A Destiny is scored against what the rivals have.
    showsRivals: prompt.kind.endsWith("-destiny") && count <= MOST_CARDS_WITH_RIVALS,
  };
}

/**
 * The Runes that could be played in a fight or on a voyage, each with what it does.
 *
 * @param {Context} context
 */
export function runeButtons(context) {
  return playableRunes(context).map((id) => {
    const card = context.reference.cards[id];
    const words = h("span", {}, h("b", {}, `Play ${card.name}`), ` ${card.text}`);
    return h(
      "button.rune-offer",
      context.optionAttributes("rune", { card: id }),
      picture(card),
      words,
    );
  });
}

/** @param {Context} context */
export function playableRunes({ selector }) {
  return selector.withVerb("rune").map(({ args }) => String(args.card));
}

/**
 * @param {string} verb
 * @param {string} id
 * @param {Context} context
 * @param {string} [note]
 */
function cardChoice(verb, id, { reference, optionAttributes }, note) {
  return h(
    "button.card-choice",
    optionAttributes(verb, { card: id }),
    fullCard(reference.cards[id], note),
  );
}

/**
 * @param {string} good
 * @param {string} note
 * @param {Context} context
 */
function goodChoice(good, note, context) {
  return choice(
    ["take", { good }],
    context,
    { "data-repeats": true },
    piece(good),
    capital(good),
    note,
  );
}

/**
 * @param {Parameters<Context["optionAttributes"]>} option Its verb and arguments.
 * @param {Context} context
 * @param {Attributes} attributes
 * @param {Child} art
 * @param {string} [name]
 * @param {Child} [note]
 */
function choice(option, { optionAttributes }, attributes, art, name, note) {
  return h(
    "button.choice",
    { ...optionAttributes(...option), ...attributes },
    h("span.choice-art", { "data-decorative": true }, art),
    name && h("b", {}, name),
    note && h("span", {}, note),
  );
}
