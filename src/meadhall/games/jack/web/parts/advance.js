/** Works out the view to draw after an event, from the event's data. It holds no rules. */

/** @import {After, GameEvent, Piece, View} from "../generated.js" */

/**
 * What an event names, and what it has changed.
 *
 * @typedef {{seat: number, card: string, target: string, points: number, after: After}} Facts
 * @typedef {(view: View, facts: Facts) => void} Change
 */

/** @type {Record<string, Change>} By the event's kind. */
const CHANGES = {
  draw(view, { seat, after }) {
    const { hand } = view.sides[seat];
    hand.count += view.draw_pile - (after.draw_pile ?? view.draw_pile);
    hand.cards = after.hand ?? hand.cards;
  },
  discard: discardFromHand,
  salvage(view, { seat, card }) {
    const { hand } = view.sides[seat];
    view.discards = without(view.discards, card);
    hand.count += 1;
    hand.cards.push(card);
  },
  merge(view) {
    view.draw_pile += view.discards.length;
    view.discards = [];
    view.top_discard = null;
  },
  place(view, facts) {
    takeFromHand(view, facts);
    join(view, facts.card, facts);
  },
  equip(view, facts) {
    takeFromHand(view, facts);
    pieceOf(view, facts.target)?.gear.push(facts.card);
  },
  curse(view, facts) {
    takeFromHand(view, facts);
    view.sides[1 - facts.seat].curse = facts.card;
  },
  banish(view, facts) {
    leave(view, facts.target);
    view.draw_pile += 1;
    discardFromHand(view, facts);
  },
  petrify(view, facts) {
    takeFromHand(view, facts);
    update(view, facts.target, { stone: facts.card });
  },
  transform(view, facts) {
    discardFromHand(view, facts);
    update(view, facts.target, { seat: facts.seat, tokens: facts.after.tokens ?? 0 });
  },
  "turn-back": (view, { seat, target }) => update(view, target, { seat, tokens: 0 }),
  raise(view, facts) {
    discardFromHand(view, facts);
    returnFromKills(view, facts);
    update(view, facts.target, { wraith: true });
  },
  resurrect: returnFromKills,
  destroy: discardFromPlay,
  lift: discardFromPlay,
  spent(view, facts) {
    if (facts.after.draw_pile === undefined) discardFromPlay(view, facts);
    else removeFromPlay(view, facts.card);
  },
  attack(view, { card, after }) {
    view.attack = { attacker: card, cost: null, foiled: false, strikes: after.strikes ?? [] };
  },
  kill(view, { seat, target, points, after }) {
    leave(view, target);
    view.sides[seat].score += points;
    if (after.draw_pile === undefined) view.sides[seat].kills.push(target);
    closeStrike(view);
  },
  withstand: closeStrike,
  foiled: closeStrike,
};

/**
 * The view to draw after an event. No argument is changed.
 *
 * @param {View} view As drawn before the event.
 * @param {GameEvent} event
 * @param {View} latest The true view after the whole update.
 * @returns {View}
 */
export function advance(view, { kind, seat, data }, latest) {
  const facts = { seat: seat ?? 0, card: "", target: "", points: 0, after: {}, ...data };
  if (kind === "end") return latest;
  if (kind !== "turn" && !Object.hasOwn(CHANGES, kind) && !("after" in data)) return view;
  const next = { ...structuredClone(view), asking: null };
  CHANGES[kind]?.(next, structuredClone(facts));
  if (kind === "turn") Object.assign(next, { turn: data.turn, mover: seat, attack: null });
  setValues(next, facts.after);
  borrowNumbers(next, latest);
  return next;
}

/**
 * Set what an event states outright.
 *
 * @param {View} view
 * @param {After} after
 */
function setValues(view, { actions, draw_pile, last_turn, line, scores, strikes }) {
  view.actions = actions ?? view.actions;
  view.draw_pile = draw_pile ?? view.draw_pile;
  if (last_turn !== undefined) Object.assign(view, { last_turn, closing: true });
  if (line) view.line = line.flatMap((card) => pieceOf(view, card) ?? []);
  for (const [seat, score] of (scores ?? []).entries()) view.sides[seat].score = score;
  if (strikes?.length === 0) view.attack = null;
  if (view.mover === null) return;
  const limit = view.closing ? ` of ${view.last_turn}` : "";
  view.status = `Turn ${view.turn}${limit}: ${view.sides[view.mover].name}`;
}

/**
 * Take from the latest view what only the rules can work out about each character who is
 * equipped there as it is here. For any other, that would give away an event that is still to come.
 *
 * @param {View} view
 * @param {View} latest
 */
function borrowNumbers(view, latest) {
  /** @type {(of: View, piece: Piece) => string} */
  const outline = ({ turn, sides }, { seat, stone, gear }) =>
    JSON.stringify([turn, seat, stone, gear.toSorted(), sides[seat].curse]);
  view.line = view.line.map((piece) => {
    const now = pieceOf(latest, piece.card);
    return now && outline(latest, now) === outline(view, piece) ? structuredClone(now) : piece;
  });
}

/**
 * @param {View} view
 * @param {string} card
 */
function pieceOf({ line }, card) {
  return line.find((piece) => piece.card === card);
}

/**
 * @param {View} view
 * @param {string} card
 * @param {Partial<Piece>} fields
 */
function update(view, card, fields) {
  Object.assign(pieceOf(view, card) ?? {}, fields);
}

/**
 * Add a character to the line. The event's `line` then puts it in its place.
 *
 * @param {View} view
 * @param {string} card
 * @param {Facts} facts
 */
function join(view, card, { seat, after: { joined } }) {
  if (!joined) return;
  view.line.push({
    ...{ ...joined, card, seat, own_reach: joined.reach, gear: [], stone: null, tokens: 0 },
    ...{ wraith: false, shielded: false, defenceless: false, actions: 0, rests_until: null },
  });
}

/**
 * Take a character out of the line, and discard the cards on it.
 *
 * @param {View} view
 * @param {string} card
 */
function leave(view, card) {
  const piece = pieceOf(view, card);
  if (!piece) return;
  view.line = view.line.filter((each) => each !== piece);
  for (const carried of [...piece.gear, ...(piece.stone ? [piece.stone] : [])]) {
    discard(view, carried);
  }
}

/** @type {Change} */
function returnFromKills(view, facts) {
  for (const side of view.sides) side.kills = without(side.kills, facts.target);
  join(view, facts.target, facts);
}

/** @type {Change} */
function takeFromHand(view, { seat, card }) {
  const { hand } = view.sides[seat];
  hand.count -= 1;
  hand.cards = without(hand.cards, card);
}

/** @type {Change} */
function discardFromHand(view, facts) {
  takeFromHand(view, facts);
  discard(view, facts.card);
}

/** @type {Change} */
function discardFromPlay(view, { card }) {
  removeFromPlay(view, card);
  discard(view, card);
}

/**
 * Take a card off whichever character or player it lies on.
 *
 * @param {View} view
 * @param {string} card
 */
function removeFromPlay({ line, sides }, card) {
  for (const piece of line) {
    piece.gear = without(piece.gear, card);
    if (piece.stone === card) piece.stone = null;
  }
  for (const side of sides) if (side.curse === card) side.curse = null;
}

/**
 * @param {View} view
 * @param {string} card
 */
function discard(view, card) {
  view.discards.push(card);
  view.top_discard = card;
}

/** @param {View} view */
function closeStrike(view) {
  view.attack?.strikes.shift();
  if (view.attack?.strikes.length === 0) view.attack = null;
}

/**
 * @param {string[]} cards
 * @param {string} card
 */
function without(cards, card) {
  return cards.filter((each) => each !== card);
}
