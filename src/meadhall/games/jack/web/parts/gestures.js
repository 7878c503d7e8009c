/** Maps options to the clicks that pick them. Only the server knows what is legal. */

/**
 * @import {Option} from "/static/board/types.js"
 * @import {Card, Reference, View} from "../generated.js"
 */

/** The last step of a path that ends on a button in the prompt, not on the board. */
export const BUTTON = "button";

/** Powers that are cast on an enemy. Each is also the verb which plays its card. */
export const CASTS = ["banish", "petrify", "transform"];

/**
 * The spots to click for an option, in order.
 *
 * @param {Option} option
 * @param {View} view
 * @returns {string[]}
 */
export function pathOf({ verb, args }, view) {
  const { card, target, after, way } = /** @type {Record<string, string>} */ (args);
  switch (verb) {
    case "place":
      return [card, after ? `gap:${after}` : `end:${way}`];
    case "raise":
    case "resurrect":
      return [card, target, `end:${way}`];
    case "redraw":
      return [card, "pile:discards"];
    case "draw-two":
      return ["pile:draw", BUTTON];
    case "use": {
      const strike = view.attack?.strikes[way === "left" ? 0 : 1];
      return way && strike ? [card, strike.target] : [card];
    }
    case "guard":
    case "discard":
      return [card];
    case "split":
      return [`split:${args.share}`];
    default:
      return card ? [card, target ?? BUTTON] : [BUTTON];
  }
}

/**
 * The move that these clicks seem to mean, although it is not on offer. The server then says why it
 * is illegal.
 *
 * @param {string[]} spots
 * @param {string} question The kind of the prompt.
 * @param {Reference} reference
 * @param {View} view
 * @returns {{verb: string, key: string} | undefined}
 */
export function intendedMove(spots, question, { cards }, view) {
  const [first, second, third] = spots;
  /** @type {Card | undefined} */
  const card = cards[first];
  const isHeld = view.sides[view.seat ?? 0].hand.cards.includes(first);
  if (!card) return first === "pile:draw" && !second ? move("draw-two") : undefined;
  if (question === "discard") return isHeld ? move("discard", first) : undefined;
  if (["arm", "defend"].includes(question)) {
    if (!view.line.some(({ gear }) => gear.includes(first))) return undefined;
    const strike = view.attack?.strikes.find(({ target }) => target === second);
    if (second && !strike) return undefined;
    const way = strike ? [strike.offset < 0 ? "left" : "right"] : [];
    return question === "defend" ? move("guard", first) : move("use", first, ...way);
  }
  if (!second) return undefined;
  if (second === "pile:discards") return isHeld ? move("redraw", first) : undefined;
  if (view.sides.some(({ kills }) => kills.includes(second))) {
    const verb = isHeld ? "raise" : "resurrect";
    const way = third ? third.match(/^end:(.*)/)?.[1] : "left";
    return card.power === verb && way ? move(verb, first, second, way) : undefined;
  }
  if (second.startsWith("end:")) {
    return isHeld && card.kind === "character" ? move("place", first, second.slice(4)) : undefined;
  }
  if (!view.line.some((piece) => piece.card === second)) return undefined;
  if (card.kind === "character") return isHeld ? undefined : move("attack", first, second);
  if (!isHeld || card.power === "curse") return undefined;
  return move(CASTS.find((verb) => verb === card.power) ?? "equip", first, second);
}

/**
 * The moves that a card could make by a button, so that a player can ask why one is not on offer.
 *
 * @param {Card} card
 * @param {View} view
 * @returns {[key: string, label: string][]}
 */
export function abilitiesOf({ id, power, haste }, view) {
  if (view.sides[view.seat ?? 0].hand.cards.includes(id)) {
    return power === "curse" ? [[`curse:${id}`, "curse"]] : [];
  }
  /** @type {[unknown, string, string][]} */
  const abilities = [
    [haste, `hasten:${id}`, "buy an action"],
    [power === "double", `double:${id}`, "attack both ways"],
    [power === "move", `move:${id}:left`, "move left"],
    [power === "move", `move:${id}:right`, "move right"],
    [power === "shield", `destroy:${id}`, "destroy it"],
    [power === "curse" || power === "petrify", `lift:${id}`, "lift it"],
  ];
  return abilities.filter(([has]) => has).map(([, key, label]) => [key, label]);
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
