/** Maps options to the clicks that pick them. Only the server knows what is legal. */

import { nearSeat, pieceAt, SLOTS } from "./slots.js";

/**
 * @import {Option, Prompt} from "/static/board/types.js"
 * @import {Asking, View} from "../generated.js"
 */

/** More cards than this from a deck are offered in a dialog, and not beside the hand. */
const MOST_IN_TRAY = 5;

/**
 * Whether a prompt's cards are picked in a dialog with a search box.
 *
 * @param {Asking | null} asking
 * @param {Option[]} options
 */
export function needsSearch(asking, options) {
  const count = options.filter(({ verb }) => verb === "card").length;
  return asking?.kind === "name" ? count > 0 : asking?.pile === "deck" && count > MOST_IN_TRAY;
}

/**
 * The spot of the button that activates an ability, or null if the option is not one.
 *
 * @param {Option} option
 */
export function abilitySpot({ verb, preview }) {
  if (!preview?.card) return null;
  return preview.slot ? `use:${preview.slot}` : `${verb}:${preview.card}`;
}

/**
 * The move that a click seems to mean, although no option matches. The server then says why it is
 * illegal; but a click anywhere in a column may be a legal placement.
 *
 * @param {Prompt} prompt
 * @param {View} view
 * @param {string | null} selected
 * @param {string} spot
 * @returns {{verb: string, key: string} | null}
 */
export function intendedMove({ kind }, view, selected, spot) {
  const [place, name] = parse(spot);
  const seat = nearSeat(view);
  if (place === "deck") return move("draw", name);
  if (place === "die") return kind === "luck" ? move("reroll", name) : null;
  if (place !== "own" && place !== "enemy") {
    // The same card may lie both in the hand and in the pile that is being picked from.
    if (kind === "pick-card") {
      return place === "hand" && view.asking?.zone !== "hand" ? null : move("card", name);
    }
    if (place !== "hand") return null;
    return view.sides[seat].hand.shields.cards.includes(name)
      ? move("place", name, "c1")
      : move("play", name);
  }
  if (kind.startsWith("pick-") || kind === "troll-slot" || kind === "destination") {
    return ["pick-card", "pick-die", "pick-deck"].includes(kind) ? null : move("pick", spot);
  }
  if (place === "enemy") return kind === "target" ? move("target", name) : null;

  if (selected) {
    const [origin, first] = parse(selected);
    if (origin === "hand") return move("place", first, name.slice(2));
    return kind === "runes" ? move("rune", `${first}-${name}`) : swapMove(first, name);
  }
  if (kind === "column" || kind === "control") return move("column", name.slice(2));
  if (!pieceAt(view, seat, name)) return null;
  if (kind === "movement") return swapMove(name, `${name.slice(0, 3)}${name[3] === "2" ? 1 : 2}`);
  const verb = { runes: "rune", protection: "protect", upkeep: "upkeep" }[kind];
  return verb ? move(verb, name) : null;
}

/**
 * Split a spot into its place and name: "own-r1c2" gives own and r1c2, and "hand:a-b" gives hand
 * and a-b.
 *
 * @param {string} spot
 */
function parse(spot) {
  const end = spot.search(/[:-]/);
  return [spot.slice(0, end), spot.slice(end + 1)];
}

/**
 * Each way to click an option: one spot, or one to pick up and one where it goes.
 *
 * @param {Option} option
 * @param {View} view
 * @param {boolean} [isSearched] Whether the prompt's cards are picked in a dialog.
 * @returns {string[][]}
 */
export function pathsOf(option, view, isSearched = false) {
  const { verb, args } = option;
  const ability = abilitySpot(option);
  if (ability) return [[ability]];
  const seat = nearSeat(view);
  /** @param {string | number} column */
  const slotsIn = (column) => SLOTS.filter((slot) => slot.endsWith(String(column)));
  /** @param {string | number} slot */
  const isTaken = (slot) => Boolean(pieceAt(view, seat, String(slot)));
  /** @param {string | number | undefined} slot */
  const own = (slot) => `own-${slot}`;
  const landing = () => own(slotsIn(args.column).find((slot) => !isTaken(slot)));

  switch (verb) {
    case "draw":
      return [[`deck:${args.deck}`]];
    case "play": {
      const laid = view.asking?.kind === "answer" ? view.sides[seat].face_down?.cards : [];
      return [[`${laid?.includes(String(args.card)) ? "laid" : "hand"}:${args.card}`]];
    }
    case "card":
      return [[isSearched ? "search" : `${view.asking?.zone ?? "offered"}:${args.card}`]];
    case "name-element":
    case "name-rune":
      return [[`name:${args.element ?? args.rune}`]];
    case "target":
      return [[`enemy-${args.slot}`]];
    case "pick":
      return [[`${args.side}-${args.slot}`]];
    case "protect":
    case "upkeep":
      return [[own(args.slot)]];
    case "reroll":
    case "die":
      return [[`die:${args.face}`]];
    case "fill":
      return [[own(slotsIn(args.side === "left" ? "c1" : "c3").findLast(isTaken))]];
    case "column":
      return [[landing()]];
    case "place":
      return [[`hand:${args.card}`, landing()]];
    case "swap": {
      const ends = [args.from, args.to];
      return [ends, ends.toReversed()].filter(([from]) => isTaken(from)).map((way) => way.map(own));
    }
    case "raven":
    case "granted":
    case "rune":
      return ["slot" in args ? [own(args.slot)] : [own(args.from), own(args.to)]];
    default:
      return [];
  }
}

/** @param {...string} slots */
function swapMove(...slots) {
  return move("swap", slots.sort().join("-"));
}

/**
 * A move that is not on offer, with its key as the server spells it.
 *
 * @param {string} verb
 * @param {...string} parts
 */
function move(verb, ...parts) {
  return { verb, key: [verb, ...parts].join(":") };
}
