/** Removes one order, and reports any later ones that depended on it. */

import { openDialog } from "/static/lib/dialog.js";
import { h } from "/static/lib/dom.js";

/**
 * @import {Order, View} from "../../generated.js"
 * @import {Context} from "../../types.js"
 */

/**
 * @param {Context} context
 * @param {number} index
 */
export async function removeOrder({ view, host }, index) {
  const later = view.draft?.orders.slice(index + 1) ?? [];
  /** @type {View | undefined} */
  const after = await host.strike(`order:${index}`);
  const lost = after?.draft ? missing(later, after.draft.orders.slice(index)) : [];
  if (lost.length === 0) return;
  openDialog({
    title: "Other orders went with it",
    body: [
      h("p", {}, "These could not be given again without it:"),
      h(
        "ul",
        {},
        lost.map(({ text }) => h("li", {}, text)),
      ),
    ],
  });
}

/**
 * The orders that are not among those kept.
 *
 * @param {Order[]} orders
 * @param {Order[]} kept Some of them, in the same sequence.
 */
export function missing(orders, kept) {
  const identity = (/** @type {Order} */ { verb, picks }) => `${verb} ${picks}`;
  const left = kept.map(identity);
  return orders.filter((order) => identity(order) !== left[0] || !left.shift());
}
