/** What lies beside the hand while a card asks something: other cards, or names to pick from. */

import { enlargeButton } from "/static/board/inspector.js";
import { h } from "/static/lib/dom.js";
import { counted } from "/static/lib/phrases.js";
import { abilityButtons } from "./abilities.js";
import { uprightCard } from "./cards.js";
import { pips, seatOfPickedDice } from "./dice-strip.js";
import { needsSearch } from "./gestures.js";
import { icon, traitIcon } from "./icons.js";
import { runeText, title } from "./labels.js";
import { outcomeTag } from "./outcomes.js";

/**
 * @import {Child} from "/static/lib/dom.js"
 * @import {Asking} from "../generated.js"
 * @import {Context} from "../types.js"
 */

const KINDS = ["shield", "element", "troll", "ritual"];

/**
 * @param {Context} context
 * @param {number} seat The viewer's.
 */
export function trays(context, seat) {
  const { sides, asking } = context.view;
  const { looking } = sides[seat];
  const abilities = abilityButtons(context);
  const heading = asking?.kind === "column" ? "To place" : "Looking at";
  return [
    abilities.length > 0 && h("div.tiles", { "data-key": "abilities" }, abilities),
    ...(asking?.seat === seat ? promptTrays(context, seat, asking) : []),
    looking.count > 0 && tray(heading, stacks(context, "looking", looking.cards)),
  ];
}

/**
 * The cards of a zone, sorted by kind. Copies make one stack, since a key names no single copy.
 *
 * @param {Context} context
 * @param {string} zone
 * @param {string[]} ids
 */
export function stacks({ reference, control, outcome, isPhone }, zone, ids) {
  /** @param {string} id */
  const order = (id) => KINDS.indexOf(reference.cards[id].kind);
  const sorted = [...new Set(ids)].sort((a, b) => order(a) - order(b) || a.localeCompare(b));
  return sorted.map((id) => {
    const copies = ids.filter((other) => other === id).length;
    return h(
      "div.spot",
      { "data-key": id, "data-preview": "above", "data-tall": isTall(reference.cards[id]) },
      uprightCard(reference, id, control(`${zone}:${id}`)),
      copies > 1 && h("span.copies", {}, `×${copies}`),
      outcomeTag(outcome(`${zone}:${id}`)),
      !isPhone && enlargeButton(`card:${id}`),
    );
  });
}

/**
 * Whether a card's face has its text, and so needs the whole height of the hand.
 *
 * @param {{kind: string}} card
 */
function isTall({ kind }) {
  return kind === "ritual" || kind === "troll";
}

/**
 * @param {Context} context
 * @param {number} seat
 * @param {Asking} asking
 */
function promptTrays(context, seat, asking) {
  const { view, reference, options } = context;
  const { valhalla, face_down } = view.sides[seat];
  if (asking.kind === "answer") {
    const played = asking.card && uprightCard(reference, asking.card, { "data-opens": true });
    const holder = { "data-preview": "above", "data-tall": true };
    return [
      played && tray("To answer", h("div.spot", holder, played)),
      face_down && tray("Face down", stacks(context, "laid", face_down.cards)),
    ];
  }
  const owner = seatOfPickedDice(view);
  if (owner !== undefined) return context.isPhone ? [diceTray(context, owner)] : [];
  if (needsSearch(asking, options)) return [searchTray(context, asking)];
  if (asking.kind === "name") return [nameTray(context)];
  if (asking.pile) return [otherPileTray(context, asking)];
  return asking.zone === "valhalla"
    ? [tray("Valhalla", stacks(context, "valhalla", valhalla.cards))]
    : [];
}

/**
 * @param {Context} context
 * @param {Asking} asking
 */
function searchTray({ options, control }, { kind }) {
  const count = options.filter(({ verb }) => verb === "card").length;
  const words = `Search ${counted(count, "card")}`;
  const opener = h("button.search-cards", control("search"), icon("search"), words);
  return tray(
    kind === "name" ? "Name a card" : "In the deck",
    h("div.spot", { "data-tall": true }, opener),
  );
}

/**
 * A button for each number that may be picked among a side's dice.
 *
 * @param {Context} context
 * @param {number} owner
 */
function diceTray({ options, control }, owner) {
  const buttons = options
    .filter(({ args }) => "face" in args)
    .map(({ args: { face }, label }) => {
      const attributes = { ...control(`die:${face}`), "aria-label": label, "data-seat": owner };
      return h("button.choice", attributes, h("span.die", {}, pips(Number(face))));
    });
  return tray("Pick a die", buttons);
}

/**
 * A button for each element or rune that may be named.
 *
 * @param {Context} context
 */
function nameTray({ reference, options, control }) {
  const buttons = options.map(({ args }) => {
    const trait = "rune" in args ? "rune" : "element";
    const name = String(args[trait]);
    const attributes = {
      ...control(`name:${name}`),
      "data-tip": trait === "rune" && runeText(reference, name),
    };
    return h("button.choice", attributes, traitIcon(reference, trait, name), title(name));
  });
  return tray("Name one", h("div.names", {}, buttons));
}

/**
 * What a search of a deck has found, or what the viewer sees of a pile of the other seat's.
 *
 * @param {Context} context
 * @param {Asking} asking
 */
function otherPileTray(context, { pile, owner = 0 }) {
  const { name, hand, valhalla, looking } = context.view.sides[owner];
  const found = context.options.flatMap(({ args }) => ("card" in args ? String(args.card) : []));
  /** @type {Record<string, [heading: string, ids: string[]]>} */
  const piles = {
    deck: [`${name}'s deck`, found],
    hand: [`${name}'s hand`, [...hand.shields.cards, ...hand.rituals.cards]],
    valhalla: [`${name}'s Valhalla`, valhalla.cards],
    looking: [`${name}'s cards`, looking.cards],
  };
  const [heading, ids] = piles[String(pile)];
  return ids.length > 0 && tray(heading, stacks(context, "offered", ids));
}

/**
 * @param {string} heading
 * @param {Child} content
 */
function tray(heading, content) {
  const attributes = { role: "group", "aria-label": heading, "data-key": heading };
  return h(
    "div.tray",
    attributes,
    h("h3", { "data-shortens": true }, heading),
    h("div.tiles", {}, content),
  );
}
