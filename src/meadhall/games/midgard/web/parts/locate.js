/** Finds the controls that make a move, so that a hint or a guided game can mark them. */

import { tallied } from "./labels.js";

/** @import {Context} from "../types.js" */

/**
 * The elements to click for a move.
 *
 * @param {HTMLElement} root
 * @param {string[]} keys The move's picks, in order.
 * @param {Context} context
 * @returns {(Element | null)[]}
 */
export function locate(root, keys, context) {
  const [key] = keys;
  const verb = context.selector.option(key)?.verb;
  if (verb === "send") return orderControls(root, keys, context);
  if (verb === "pick") return rerollControls(root, keys);
  const control = root.querySelector(`[data-key="${key}"], [data-option="${key}"]`);
  // On a small screen, a clan's Runes are shown by a tap on its stock.
  return [control ?? (verb === "rune" ? root.querySelector(".own-goods") : null)];
}

/**
 * For each post and kind, the piece whose click sends them all, or the post if it is closed.
 *
 * @type {typeof locate}
 */
function orderControls(root, keys, { view, selector }) {
  return Object.entries(tallied(keys)).flatMap(([key, count]) => {
    const { post: id, good } = selector.option(key)?.args ?? {};
    const post = view.order?.posts.find((each) => each.id === id);
    if (!post) return [];
    const piece = root.querySelector(`[data-key="${id}:${good}:${post.crew[good] + count}"]`);
    return piece ?? root.querySelector(`.post-order[data-post="${id}"] .post-target`);
  });
}

/**
 * The dice to pick, and the button that rerolls them.
 *
 * @param {HTMLElement} root
 * @param {string[]} keys
 */
function rerollControls(root, keys) {
  const dice = Object.entries(tallied(keys)).flatMap(([key, count]) =>
    [...root.querySelectorAll(`[data-option="${key}"]`)].slice(0, count),
  );
  return [...dice, root.querySelector('[data-key="reroll"]')];
}
