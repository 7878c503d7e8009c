/** Turns one click on an order into all the pieces that it sends or takes back. */

import { pieces, shoreOf, WARRIORS } from "./labels.js";

/**
 * @import {CrewForecast, Goods, Order, Reference, View} from "../generated.js"
 * @import {OptionSelector} from "/static/board/selector.js"
 * @import {Host} from "/static/board/types.js"
 * @typedef {Pick<CrewForecast, "id" | "crew" | "room">} Load A post, and what it has been sent.
 */

/** Each piece is a move of its own, and this key joins moves in one request. */
const NEXT_MOVE = "&";

/**
 * The pieces that bring a post's count of one kind up to `count`. Warriors take along the Food that
 * their crew needs, as far as there is any and it fits.
 *
 * @param {Load} post
 * @param {Goods} left What has not been sent anywhere.
 * @param {number[]} warriorsFed By 1 Food, at each shore.
 * @param {string} kind
 * @param {number} count
 */
export function piecesUpTo(post, left, warriorsFed, kind, count) {
  const sent = pieces({ [kind]: Math.max(0, count - post.crew[kind]) });
  if (kind === "food" || post.room === null || sent.length === 0) return sent;
  const food = Math.min(foodNeeded(post, warriorsFed, sent), left.food, post.room - sent.length);
  return [...sent, ...pieces({ food: Math.max(0, food) })];
}

/**
 * All the warriors that could fight at a post. A ship takes as many as it can carry and feed, with
 * their Food.
 *
 * @param {Load} post
 * @param {Goods} left
 * @param {number[]} warriorsFed
 * @param {string[]} bans
 */
export function allPieces(post, left, warriorsFed, bans) {
  const able = pieces(left, WARRIORS).filter((kind) => !bans.includes(kind));
  if (post.room === null) return able;
  for (let count = able.length; count > 0; count--) {
    const sent = able.slice(0, count);
    const food = foodNeeded(post, warriorsFed, sent);
    if (food <= left.food && count + food <= post.room) return [...sent, ...pieces({ food })];
  }
  return [];
}

/**
 * How much more Food a ship needs, once these warriors have joined it.
 *
 * @param {Load} post
 * @param {number[]} warriorsFed
 * @param {string[]} joining
 */
function foodNeeded(post, warriorsFed, joining) {
  const mouths = pieces(post.crew, WARRIORS).length + joining.length;
  return Math.max(0, Math.ceil(mouths / warriorsFed[shoreOf(post) - 1]) - post.crew.food);
}

/** The state of the order's controls, and the requests that they make. */
export class Sending {
  /** @type {string | undefined} The kind of piece that has been picked up from home. */
  held;
  /** @type {string | undefined} The post whose pieces show, where there is no room for all. */
  opened;
  /** @type {Order | null} What the order will be, while requests are under way. */
  #expected = null;

  /**
   * Change what a post is sent. Clicks come faster than the server answers, so each is worked out
   * from the order that the earlier ones will leave.
   *
   * @param {{view: View, host: Host<Reference>, selector: OptionSelector}} context
   * @param {string} id
   * @param {(post: Load, left: Goods) => {send?: string[], recall?: string[]}} change
   */
  async change({ view, host, selector }, id, change) {
    const isFirst = this.#expected === null;
    const order = this.#expected ?? structuredClone(view.order);
    const post = order?.posts.find((each) => each.id === id);
    if (!order || !post) return;
    const { send = [], recall = [] } = change(post, order.left);
    /** @type {(kind: string, count: number) => string} */
    const move = (kind, count) => {
      post.crew[kind] += count;
      order.left[kind] -= count;
      if (post.room !== null) post.room -= count;
      return selector.keyFor("send", { post: id, good: kind });
    };
    const keys = send.flatMap((kind) => [NEXT_MOVE, move(kind, 1)]).slice(1);
    this.#expected = order;
    this.held = undefined;
    await Promise.all([
      keys.length > 0 && host.choose(...keys),
      ...recall.map((kind) => host.strike(move(kind, -1))),
    ]);
    // The later requests wait behind the first, which ends only when they all have.
    if (isFirst) this.#expected = null;
  }
}
