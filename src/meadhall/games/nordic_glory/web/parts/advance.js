/** Works out the view to draw after an event, from the event's data. It holds no rules. */

import { title } from "./labels.js";
import { SLOTS } from "./slots.js";

/**
 * @import {CardMove, GameEvent, Piece, Pile, Sheet, Side, View} from "../generated.js"
 */

/** After these, numbers that only the rules can work out may have changed. */
const CHANGES_NUMBERS = ["turn", "place", "move", "settle", "control", "attach", "effect"];

/**
 * The view to draw after an event. No argument is changed.
 *
 * @param {View} view As drawn before the event.
 * @param {GameEvent} event
 * @param {View} latest The true view after the whole update.
 * @returns {View}
 */
export function advance(view, event, latest) {
  if (event.kind === "end") return latest;
  const next = structuredClone(view);
  if (!apply(next, event)) return view;
  const { data, seat } = event;
  if ("moved" in data && data.moved) moveCard(next, data.moved);
  if ("outcome" in data && data.outcome) next.battle = data.outcome;
  if (seat !== null && "ids" in data && data.ids) arrange(next, seat, data.ids);
  if (seat !== null && "elements" in data && data.elements) {
    const { jarl } = next.sides[seat];
    const counts = Object.entries({ ...jarl.elements, ...data.elements });
    jarl.elements = Object.fromEntries(counts.filter(([, count]) => count > 0));
  }
  if (CHANGES_NUMBERS.includes(event.kind)) borrowNumbers(next, latest);
  return { ...next, asking: null };
}

/**
 * Make the change that is particular to an event's kind. Returns whether the kind is known.
 *
 * @param {View} view
 * @param {GameEvent} event
 */
function apply(view, event) {
  const { kind, data } = event;
  const side = view.sides[event.seat ?? 0];
  const piece = "slot" in data && data.slot ? side.grid[SLOTS.indexOf(data.slot)] : null;
  switch (kind) {
    case "turn":
      beginTurn(view, data.turn, event.seat);
      break;
    case "phase":
      view.phase = data.phase;
      view.status = `Turn ${view.turn}: ${title(data.phase)}`;
      for (const each of view.sides) each.playing = null;
      break;
    case "play":
      if (!data.moved) takeCard(side.hand.rituals, data.card);
      if (!data.elements) side.playing = data.card;
      break;
    case "place":
      if (data.piece) placePiece(side, data.slot, data.card, data.piece);
      break;
    case "leave":
      side.grid[SLOTS.indexOf(data.slot)] = null;
      break;
    case "move":
      swapSlots(side, data.slots);
      break;
    case "damage":
    case "heal":
      if (piece) changeDefense(piece, kind === "heal" ? data.amount : -data.amount);
      break;
    case "jarl":
      side.jarl.defense += data.amount;
      break;
    case "rune":
      view.rune = data;
      break;
    case "dice":
      side.dice = data.dice;
      break;
    case "battle":
      view.battle = { winner: data.winner, margin: data.margin };
      for (const [seat, each] of view.sides.entries()) each.sheet = data.sheets[seat];
      break;
    default:
      return CHANGES_NUMBERS.includes(kind) || ["draw", "cards", "face-down"].includes(kind);
  }
  return true;
}

/**
 * @param {View} view
 * @param {number} turn
 * @param {number | null} first
 */
function beginTurn(view, turn, first) {
  const last_face = view.rune?.face || null;
  Object.assign(view, { turn, first, last_face, rune: null, battle: null, phase: "draw" });
  view.status = `Turn ${turn}: Draw`;
  for (const side of view.sides) {
    side.dice = [];
    side.sheet = withoutDice(side.sheet);
    for (const piece of side.grid) {
      if (piece) Object.assign(piece, { fresh: false, rune_live: false });
    }
  }
}

/**
 * @param {Sheet} sheet Its last item is the dice.
 * @returns {Sheet}
 */
function withoutDice({ total, items }) {
  const dice = items[items.length - 1];
  return { total: total - dice.value, items: items.with(-1, { ...dice, value: 0, lines: [] }) };
}

/**
 * @param {Side} side
 * @param {string} slot
 * @param {string} card
 * @param {{id: number, attack: number, defense: number, fresh: boolean}} printed
 */
function placePiece(side, slot, card, printed) {
  if (side.looking.cards.includes(card)) takeCard(side.looking, card);
  else if (printed.fresh) takeCard(side.hand.shields, card);
  side.grid[SLOTS.indexOf(slot)] = {
    ...{ ...printed, card, slot, full: printed.defense, damage: 0, dr: 0, cap: null },
    ...{ troll: false, pinned: false, caged: false, rune_live: false },
    ...{ elements: [], enhancement: null, attachment: null, effects: [] },
  };
}

/**
 * @param {Side} side
 * @param {string[]} slots The two ends of each swap in turn.
 */
function swapSlots(side, slots) {
  const { grid } = side;
  for (let index = 0; index + 1 < slots.length; index += 2) {
    const [one, other] = [SLOTS.indexOf(slots[index]), SLOTS.indexOf(slots[index + 1])];
    [grid[one], grid[other]] = [grid[other], grid[one]];
  }
  side.grid = withSlots(grid);
}

/**
 * Put pieces in a side's slots by their ids. One may come from the other side.
 *
 * @param {View} view
 * @param {number} seat
 * @param {number[]} ids
 */
function arrange({ sides }, seat, ids) {
  const pieces = sides.flatMap(({ grid }) => grid);
  const other = sides[1 - seat];
  other.grid = other.grid.map((piece) => (piece && ids.includes(piece.id) ? null : piece));
  sides[seat].grid = withSlots(ids.map((id) => pieces.find((piece) => piece?.id === id) ?? null));
}

/** @param {(Piece | null)[]} grid */
function withSlots(grid) {
  return grid.map((piece, index) => piece && { ...piece, slot: SLOTS[index] });
}

/**
 * @param {Piece} piece
 * @param {number} amount
 */
function changeDefense(piece, amount) {
  const change = Math.max(amount, -piece.defense);
  piece.defense += change;
  piece.damage -= change;
}

/**
 * @param {View} view
 * @param {CardMove} move
 */
function moveCard({ sides }, { deck, start, end, seats, card }) {
  const [giver, taker] = seats.map((seat) => sides[seat]);
  if (start === "deck") {
    const cards = giver[deck === "shield" ? "shield_deck" : "ritual_deck"];
    cards.count -= 1;
    cards.top = cards.top.slice(1);
  }
  if (end === "deck") taker[deck === "shield" ? "shield_deck" : "ritual_deck"].count += 1;
  if (end === "face_down") taker.face_down ??= { count: 0, cards: [] };
  const [source, target] = [pileOf(giver, start, deck), pileOf(taker, end, deck)];
  if (source) takeCard(source, card);
  if (target) {
    target.count += 1;
    if (card) target.cards.push(card);
  }
}

/**
 * The pile that a zone's name stands for. Decks, the battlefield and the Jarl are not piles.
 *
 * @param {Side} side
 * @param {string} zone
 * @param {string} deck
 * @returns {Pile | undefined}
 */
function pileOf({ hand, looking, valhalla, discard, face_down }, zone, deck) {
  const held = deck === "shield" ? hand.shields : hand.rituals;
  return { hand: held, looking, valhalla, discard, face_down }[zone];
}

/**
 * @param {Pile} pile
 * @param {string} [card] If the viewer sees which it is.
 */
function takeCard(pile, card) {
  pile.count = Math.max(0, pile.count - 1);
  const index = card ? pile.cards.indexOf(card) : -1;
  if (index >= 0) pile.cards.splice(index, 1);
  pile.cards = pile.cards.slice(0, pile.count);
}

/**
 * Take attack, resistance, effects and scores from the latest view, if all that it has in addition
 * is those numbers. Otherwise they would give away a move or a roll that is still to be shown.
 *
 * @param {View} view
 * @param {View} latest
 */
function borrowNumbers(view, latest) {
  if (outline(view) !== outline(latest)) return;
  for (const [seat, side] of view.sides.entries()) {
    const { grid, effects, sheet, dice_due } = structuredClone(latest.sides[seat]);
    Object.assign(side, { grid, effects, sheet, dice_due });
  }
}

/**
 * What events are seen to change, as text that can be compared.
 *
 * @param {View} view
 */
function outline({ turn, rune, sides }) {
  const parts = sides.map(({ grid, dice, hand }) => [
    grid.map((piece) => piece && [piece.id, piece.damage]),
    dice,
    hand.rituals.count,
  ]);
  return JSON.stringify([turn, rune?.rune, parts]);
}
