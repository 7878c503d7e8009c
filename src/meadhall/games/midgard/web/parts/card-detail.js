/** What the inspector shows for each `data-about`. */

import { printedCard, standInMark } from "/static/board/icons.js";
import { h } from "/static/lib/dom.js";
import { capital, counted } from "/static/lib/phrases.js";
import { fullCard, picture } from "./cards.js";
import { icon } from "./icons.js";
import { legend } from "./introduction.js";
import { amount, amounts, colourOf, names, postOf, sentences, shoreOf } from "./labels.js";
import { diceTable, tallies } from "./pieces.js";
import { scoreSheet } from "./review.js";
import { artwork, cardsAt, siteOutcome } from "./village.js";

/**
 * @import {Child} from "/static/lib/dom.js"
 * @import {Card, LocationState} from "../generated.js"
 * @import {Context} from "../types.js"
 * @typedef {{title: string, body: Node} | null} Detail
 */

/** @type {Record<string, (context: Context, ...names: string[]) => Detail>} */
const SUBJECTS = {
  card: ({ reference }, id) => single(reference.cards[id]),
  key: () => infoSheet("Key", legend()),
  site,
  shore,
  journey,
  rune,
  destiny,
  slain,
  score,
  clan,
  table,
  dice,
  decks,
};

/**
 * The inspector's title and body for a `data-about` value.
 *
 * @param {string} about
 * @param {Context} context
 */
export function lookUp(about, context) {
  const [subject, ...names] = about.split(":");
  return SUBJECTS[subject](context, ...names);
}

/**
 * @param {Card} card
 * @param {Child} [note]
 */
function single(card, note) {
  const printed = printedCard(card);
  const body = printed
    ? h("div.info-sheet", {}, printed, note && h("p", {}, note))
    : h("div.spread", {}, fullCard(card, note));
  return { title: card.name, body };
}

/**
 * @param {string} title
 * @param {...Child} parts
 */
function infoSheet(title, ...parts) {
  return { title, body: h("div.info-sheet", {}, h("h3", {}, title), ...parts) };
}

/** @param {Card[]} cards */
function cardRow(cards) {
  const laid = cards.map((card) => printedCard(card) ?? fullCard(card));
  return cards.length > 0 && h("div.spread", {}, laid);
}

/**
 * @param {Context} context
 * @param {string} id
 */
function site(context, id) {
  const { view, reference } = context;
  const location = reference.locations[id];
  const state = /** @type {LocationState} */ (view.locations.find((each) => each.id === id));
  const { workers, closed, summary } = state;
  const { good } = location;
  const cards = cardsAt(location, context);
  const isStandIn = location.kind === "runesmith" && reference.stand_ins.includes("rune_spaces");
  return infoSheet(
    location.name,
    location.kind !== "fight" &&
      h("span.info-art", { "data-decorative": true }, artwork(location, context)),
    h("p", {}, location.text),
    summary && h("p.forecast-line", {}, siteOutcome(state, context)),
    good && !summary && h("p", {}, `It holds ${amounts({ [good]: view.crafted[good] })}.`),
    id === "troll" && h("p", {}, "If nobody slays the Troll, everyone takes 1 Blame."),
    location.stand_in && h("p.muted", {}, standInMark(), " Its terms are a stand-in."),
    isStandIn && h("p.muted", {}, standInMark(), " The number of face-up Runes is a stand-in."),
    workers.length > 0 && h("p", {}, `Workers here: ${names(view, workers)}.`),
    closed && h("p.warning", {}, icon("lock"), ` ${closed.reason}`),
    cards.length > 2
      ? cardList(
          cards.map(({ id }) => id),
          context,
        )
      : cardRow(cards),
  );
}

/**
 * @param {Context} context
 * @param {string} id
 */
function shore({ view, reference }, id) {
  const post = postOf(view, id);
  const fed = counted(reference.warriors_fed[shoreOf(post) - 1], "warrior");
  const known = post.journey?.card && reference.cards[post.journey.card];
  const note = sentences(
    post.coins > 0 && `Its slayer also takes ${amount("coin", post.coins)}.`,
    `To get here, place a worker on a longship. 1 Food feeds ${fed} on the way.`,
    known && `The Journey there is ${known.name}: ${known.text}`,
    post.seat !== null && `${view.players[post.seat].name} sails here.`,
  );
  if (post.enemy) return single(reference.cards[post.enemy], note);
  return infoSheet(
    `Shore ${shoreOf(post)}`,
    h("p", {}, "A Monster comes as the next round begins."),
  );
}

/**
 * @param {Context} context
 * @param {string} id
 */
function journey({ view, reference }, id) {
  const { journey } = postOf(view, id);
  if (!journey) return null;
  const seen = journey.peeked_by.length > 0 && `Seen by ${names(view, journey.peeked_by)}.`;
  if (journey.card) return single(reference.cards[journey.card], seen);
  const all = Object.values(reference.cards).filter(({ kind }) => kind === "journey");
  return infoSheet(
    "A face-down Journey",
    h("p", {}, sentences("It is turned up when a ship sails here. The Sage can show it.", seen)),
    h(
      "ul.card-list",
      {},
      all.map((card) => h("li", {}, picture(card), h("b", {}, card.name), card.text)),
    ),
  );
}

/**
 * @param {Context} context
 * @param {string} seat
 * @param {string} id
 */
function rune({ view, reference }, seat, id) {
  const spent = view.players[Number(seat)].runes.find(({ card }) => card === id)?.spent;
  const note = spent ? "Played. Its Glory still counts." : "Its Glory counts, played or not.";
  return single(reference.cards[id], note);
}

/**
 * @param {Context} context
 * @param {string} seat
 * @param {string} id
 */
function destiny({ view, reference }, seat, id) {
  const { name, destinies } = view.players[Number(seat)];
  const held = destinies.find(({ card }) => card === id);
  if (!held) return null;
  const secrecy = held.shown ? "Everyone has seen it." : "It is secret until the end.";
  const note = sentences(
    held.have !== null && `${name} has ${held.have}.`,
    held.glory === null ? secrecy : `It scored ${held.glory}.`,
  );
  return single(reference.cards[id], note);
}

/**
 * @param {Context} context
 * @param {string} seat
 */
function slain(context, seat) {
  const { name, defeated } = context.view.players[Number(seat)];
  const glory = context.reference.numbers.set_glory;
  return infoSheet(
    `Slain by ${name}`,
    h("p", {}, `Each set of a red, a yellow and a blue enemy is worth ${glory} Glory at the end.`),
    cardList(defeated ?? [], context),
  );
}

/**
 * @param {Context} context
 * @param {string} seat
 */
function score({ view, reference }, seat) {
  const player = view.players[Number(seat)];
  const { favor_glory, coins_per_glory } = reference.numbers;
  const penalties = reference.blame_penalties.slice(1).join(", ");
  return infoSheet(
    `${player.name}'s goods`,
    h("p.terms", {}, tallies(player.goods)),
    h(
      "p",
      {},
      `At the end, a Favor is worth ${favor_glory} Glory and ${coins_per_glory} Coins are worth 1.`,
      ` Blame costs more as it grows: ${penalties}.`,
    ),
    player.sheet && scoreSheet(view, reference, [Number(seat)]),
  );
}

/**
 * All that a clan has, for a screen with no room for its board.
 *
 * @param {Context} context
 * @param {string} seat
 */
function clan(context, seat) {
  const { view, reference } = context;
  const player = view.players[Number(seat)];
  const { name, goods, leader, ship, runes, destinies, defeated, idle, workers } = player;
  const secret = player.destiny_count - destinies.length;
  /** @param {boolean} isSpent */
  const runesThat = (isSpent) =>
    runes.flatMap(({ card, spent }) => (spent === isSpent ? card : []));
  return infoSheet(
    name,
    h("p.terms", {}, tallies(goods)),
    h(
      "p",
      {},
      sentences(
        `${idle} of ${counted(workers, "worker")} left to place.`,
        view.marker === Number(seat) && "Has the Starting Player marker.",
        secret > 0 && `${counted(secret, "secret Destiny", "secret Destinies")}.`,
      ),
    ),
    ...cardLists(context, {
      Leader: leader ? [leader] : [],
      Destinies: destinies.map(({ card }) => card),
      Runes: runesThat(false),
      "Runes played": runesThat(true),
      Longship: ship ? [ship] : [],
      Slain: defeated ?? [],
    }),
    player.sheet && scoreSheet(view, reference, [Number(seat)]),
  );
}

/**
 * The key, the dice and the decks in one sheet, for a screen with room for one button.
 *
 * @param {Context} context
 */
function table(context) {
  return infoSheet("Key", legend(), dice(context).body, decks(context).body);
}

/** @param {Context} context */
function dice({ view, reference }) {
  return infoSheet(
    "Warriors",
    h("p", {}, "Each weapon shown deals 1 damage, and each shield saves a warrior."),
    diceTable(reference),
    h("p", {}, `A clan has room for ${reference.numbers.warrior_limit} warriors.`),
    h("p.terms", {}, "In the supply:", tallies(view.supply)),
  );
}

/** @param {Context} context */
function decks(context) {
  const { decks, discards, put_back } = context.view;
  const sizes = Object.entries(decks).map(([deck, size]) =>
    h("li", {}, h("b", {}, size), capital(deck)),
  );
  const piles = cardLists(context, {
    "Enemies that got away": discards.enemies,
    "Past Journeys": discards.journeys,
    "Past Merchant Ships": discards.merchants,
    "Destinies that you put back": put_back,
  });
  return infoSheet(
    "Decks and discards",
    h("ul.deck-sizes", { "aria-label": "Cards left in each deck" }, sizes),
    piles,
  );
}

/**
 * A heading and a list for each pile that is not empty.
 *
 * @param {Context} context
 * @param {Record<string, string[]>} piles
 */
function cardLists(context, piles) {
  return Object.entries(piles).flatMap(([name, ids]) =>
    ids.length > 0 ? [h("h4", {}, name), cardList(ids, context)] : [],
  );
}

/**
 * @param {string[]} ids
 * @param {Context} context
 */
function cardList(ids, { reference }) {
  const lines = [...new Set(ids)].map((id) => {
    const card = reference.cards[id];
    const copies = ids.filter((each) => each === id).length;
    const mark = card.stand_in && standInMark();
    const colour = colourOf(card);
    const badge = colour && icon(colour, colour);
    const name = h("b", {}, card.name, copies > 1 && ` ×${copies}`, " ", badge, mark);
    return h("li", {}, picture(card), name, card.text);
  });
  return h("ul.card-list", {}, lines);
}
