/**
 * The dice that the viewer has clicked, to reroll or to lose.
 *
 * To the rules, dice of one kind and face are alike, and they take the first of them. To a person,
 * the die that was clicked is the one that must move, so the board keeps an order of its own.
 */

/**
 * @import {Scene} from "/static/board/types.js"
 * @import {Die, GameEvent, View} from "../generated.js"
 */

export class Picks {
  /** @type {Set<number>} Places in the row of dice. */
  marked = new Set();
  /** @type {number[]} Which of the rules' dice lies at each place. */
  #order = [];
  #kinds = "";
  #roll = "";

  /**
   * The view with its dice in the board's order. Marks last until a new roll, or the blows land.
   *
   * @param {Scene<View, GameEvent>} scene
   * @returns {View}
   */
  arrange({ view, log }) {
    const { fight } = view;
    const kinds = fight?.dice.map(({ kind }) => kind).join() ?? "";
    const roll = `${kinds} ${log.findLastIndex(({ kind }) => kind === "roll")} ${fight?.struck}`;
    if (kinds !== this.#kinds) this.#order = [...(fight?.dice.keys() ?? [])];
    if (roll !== this.#roll) this.marked.clear();
    this.#kinds = kinds;
    this.#roll = roll;
    return { ...view, fight: fight && { ...fight, dice: this.#order.map((n) => fight.dice[n]) } };
  }

  /** @param {number} place */
  toggle(place) {
    if (!this.marked.delete(place)) this.marked.add(place);
  }

  /**
   * The arguments of the options that pick the marked dice.
   *
   * Identical dice trade places, so that the rules will take the marked ones.
   *
   * @param {Die[]} dice In the board's order.
   */
  commit(dice) {
    const open = [...dice.keys()].filter((place) => !dice[place].picked);
    const chosen = open.filter((place) => this.marked.has(place));
    const queue = [...chosen, ...open.filter((place) => !this.marked.has(place))];
    const nameOf = (/** @type {Die} */ { kind, face }) => `${kind} ${face}`;
    for (const name of new Set(dice.map(nameOf))) {
      const identical = queue.filter((place) => nameOf(dice[place]) === name);
      const numbers = identical.map((place) => this.#order[place]).sort((a, b) => a - b);
      for (const [n, place] of identical.entries()) this.#order[place] = numbers[n];
    }
    return chosen.map((place) => pickArgs(dice[place]));
  }
}

/**
 * The arguments of the option that picks a die.
 *
 * @param {Die} die
 */
export function pickArgs({ kind, face }) {
  return { warrior: kind, face: String(face) };
}
