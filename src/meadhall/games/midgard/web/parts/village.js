/** The village: every location that takes a worker, with what it costs and gives. */

import { standInMark } from "/static/board/icons.js";
import { h } from "/static/lib/dom.js";
import { capital } from "/static/lib/phrases.js";
import { enemyCard, enemyFace, picture, room } from "./cards.js";
import { iconButton } from "./icon-button.js";
import { building, icon } from "./icons.js";
import { amounts, describeCard, names, pieces, postOf, sentences, WARES } from "./labels.js";
import { crew, exchange, piece, tallies, tally, terms, token } from "./pieces.js";
import { visitOutcome } from "./visits.js";

/**
 * @import {Child} from "/static/lib/dom.js"
 * @import {Location, LocationState} from "../generated.js"
 * @import {Context} from "../types.js"
 */

/** @type {Record<string, string>} The kinds of location that stand outside the village itself. */
const DISTRICTS = {
  merchant: "harbour",
  shipwright: "harbour",
  "public ship": "harbour",
  "own ship": "harbour",
  fight: "wilds",
  hunt: "wilds",
};

/** The kinds of location that have room for more than one worker. */
const SHARED = ["hunt", "begging", "own ship"];

/** More than this many goods on a crafter are shown as a number. */
const MOST_LAID_OUT = 4;

/** @param {Context} context */
export function village(context) {
  const { view, reference } = context;
  /** @type {(district: string, label: string) => HTMLElement} */
  const group = (district, label) => {
    const sites = view.locations.filter(
      ({ id }) => (DISTRICTS[reference.locations[id].kind] ?? "lanes") === district,
    );
    const tiles = sites.map((site) => tile(site, context));
    return h(`section.${district}`, { "aria-label": label }, tiles);
  };
  return [
    group("harbour", "The harbour"),
    group("lanes", "The village"),
    group("wilds", "Beyond the gates"),
  ];
}

/**
 * @param {LocationState} site
 * @param {Context} context
 */
function tile(site, context) {
  const { reference, prompt, worker, isCompact, optionAttributes } = context;
  const location = reference.locations[site.id];
  const isFight = location.kind === "fight";
  const isOpen = context.allows("place", { location: site.id });
  const isTaken = site.workers.length > 0 && !SHARED.includes(location.kind);
  const isLocked = site.closed !== null && site.workers.length === 0;
  return iconButton(
    "site",
    describe(site, context),
    {
      "data-at": site.id,
      "data-about": `site:${site.id}`,
      "data-kind": location.kind,
      "data-closed": site.closed !== null,
      "data-taken": isTaken,
      // On hover, the inspector says it.
      "data-outcome": isOpen && (worker.isHeld ? siteOutcome(site, context) : ""),
      ...(prompt?.kind === "place"
        ? optionAttributes("place", { location: site.id })
        : { "data-opens": true }),
      "data-key": context.selector.keyFor("place", { location: site.id }),
    },
    isFight ? enemyTile(location, context) : buildingTile(location, context),
    h("span.visitors", {}, workers(site, context)),
    isLocked &&
      (isCompact ? icon("lock") : h("span.closed-tag", {}, icon("lock"), site.closed?.brief)),
  );
}

/**
 * What a visit would do for the viewer now, or an empty string if it cannot be made.
 *
 * @param {LocationState} site
 * @param {Context} context
 */
export function siteOutcome({ id, summary }, context) {
  return summary ? sentences(`${capital(summary)}.`, visitOutcome(id, context)) : "";
}

/**
 * @param {Location} location
 * @param {Context} context
 */
function buildingTile(location, context) {
  return [
    h("span.site-art", {}, artwork(location, context)),
    !context.isCompact && h("span.stock", {}, stock(location, context)),
    h(
      "span.sign",
      {},
      h("b", {}, location.name, location.stand_in && standInMark()),
      visitTerms(location, context),
    ),
  ];
}

/**
 * @param {Location} location
 * @param {Context} context
 */
function enemyTile({ id, name }, { view, reference, isCompact }) {
  const post = postOf(view, id);
  const isPlayed = view.phase === "resolution" || view.phase === "assignment";
  const card = post.enemy && enemyCard(reference, post.enemy);
  return [
    card
      ? enemyFace(card, 0, isCompact ? capital(card.kind) : undefined)
      : h("span.vacant", {}, isPlayed ? `${name} slain` : name),
    crew(post.crew),
  ];
}

/**
 * @param {Location} location
 * @param {Context} context
 */
export function artwork({ id, kind, good }, { reference }) {
  if (kind === "trader") return building(reference.cards[id]?.kind.replace(" ", "-") ?? id);
  if (kind.endsWith(" ship")) return building("longship", kind === "own ship" ? "own" : "sail");
  return building(good ?? kind);
}

/**
 * The cards that lie at a location.
 *
 * @param {Location} location
 * @param {Context} context
 */
export function cardsAt({ id, kind }, { view, reference }) {
  /** @type {Record<string, (string | null)[]>} */
  const ids = {
    runesmith: view.rune_spaces,
    merchant: [view.merchant],
    shipwright: view.ships_on_sale,
    "public ship": [id],
    "own ship": [view.seat === null ? null : view.players[view.seat].ship],
    fight: [postOf(view, id)?.enemy],
  };
  return (ids[kind] ?? []).flatMap((card) => (card ? reference.cards[card] : []));
}

/**
 * What lies beside the building.
 *
 * @param {Location} location
 * @param {Context} context
 * @returns {Child}
 */
function stock(location, context) {
  const { kind, good } = location;
  const cards = cardsAt(location, context);
  if (good) {
    const count = context.view.crafted[good];
    return count > MOST_LAID_OUT ? tally(good, count) : pieces({ [good]: count }).map(piece);
  }
  if (kind !== "runesmith" && kind !== "merchant") return null;
  return cards.map((card) =>
    h(
      "span.label",
      {},
      kind === "runesmith" && picture(card),
      card.name,
      card.stand_in && standInMark(),
    ),
  );
}

/**
 * What a visit costs and gives, in icons.
 *
 * @param {Location} location
 * @param {Context} context
 */
function visitTerms(location, context) {
  const { view, reference } = context;
  const { numbers } = reference;
  const { kind, good, trades } = location;
  const cards = cardsAt(location, context);
  const [card] = cards;
  if (good) {
    const count = view.crafted[good];
    return exchange([], count > 0 ? ["Take", tally(good, count)] : "Empty");
  }
  switch (kind) {
    case "longhouse":
      return exchange([], [...tallies(trades[0].gain), icon("marker"), "go first"]);
    case "runesmith":
      return exchange(tallies({ wood: numbers.rune_price }), [icon("rune"), "a Rune"]);
    case "sage":
      return exchange([], [labelled("eye", "Journey"), labelled("destiny", "Destiny")]);
    case "market":
      return exchange([], [...WARES.map(piece), icon("swap"), "1 for 1"]);
    case "merchant":
      if (card?.kind !== "merchant ship") return exchange([], "Not in yet");
      return exchange(tallies({ coin: view.merchant_price }), tallies(card.goods));
    case "huts":
      return exchange(tallies({ coin: view.worker_price }), [icon("worker"), "a worker"]);
    case "shipwright":
      return exchange([piece("wood"), piece("coin")], `${cards.length} on sale`);
    case "public ship":
      return (
        "cost" in card && exchange(tallies(card.cost), h("span.terms", {}, "Holds", room(card)))
      );
    case "own ship":
      return exchange(
        [],
        card?.kind === "private longship" ? ["Holds", room(card)] : "Build one first",
      );
    case "hunt":
      return exchange([], ["Up to", tally("food", numbers.hunt_limit)]);
    default:
      return trades.length > 1 ? tradeScale(location) : terms(trades[0]);
  }
}

/**
 * An icon and its word, which stay on one line.
 *
 * @param {string} id
 * @param {string} word
 */
function labelled(id, word) {
  return h("span.terms", {}, icon(id), word);
}

/**
 * Several trades of one good for another, as "1/3/6 for 1/2/3".
 *
 * @param {Location} location
 */
function tradeScale({ trades }) {
  /** @param {"pay" | "gain"} side */
  const steps = (side) =>
    Object.keys(trades[0][side]).map((good) =>
      h("span.tally", {}, trades.map((trade) => trade[side][good] ?? 0).join("/"), piece(good)),
    );
  return h("span.scale", {}, exchange(steps("pay"), steps("gain")));
}

/**
 * The tokens at a location. A clan's are numbered in the order that it placed them this round.
 *
 * @param {LocationState} site
 * @param {Context} context
 */
function workers(site, { log }) {
  const round = log.slice(log.findLastIndex(({ kind }) => kind === "turn") + 1);
  return site.workers.map((seat, index) => {
    const placed = round
      .filter((event) => event.kind === "place")
      .filter((event) => event.seat === seat);
    const here = placed.flatMap(({ data }, number) => (data.location === site.id ? number : []));
    return token(seat, here[index - site.workers.indexOf(seat)]);
  });
}

/**
 * @param {LocationState} site
 * @param {Context} context
 */
function describe(site, context) {
  const { view, reference } = context;
  const location = reference.locations[site.id];
  const { name, kind, good, text, stand_in } = location;
  const cards = cardsAt(location, context);
  const sent = kind === "fight" ? postOf(view, site.id).crew : {};
  return sentences(
    `${name}${stand_in ? ", a stand-in" : ""}.`,
    site.summary ? `${capital(site.summary)}.` : text,
    good && !site.summary && `It holds ${amounts({ [good]: view.crafted[good] })}.`,
    ...cards.map((card) => (cards.length > 1 ? `${card.name}.` : describeCard(card))),
    site.workers.length > 0 && `Workers here: ${names(view, site.workers)}.`,
    pieces(sent).length > 0 && `Sent here: ${amounts(sent)}.`,
    site.closed && `Closed: ${site.closed.reason}`,
  );
}
