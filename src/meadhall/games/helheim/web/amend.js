/** Striking out one order. A draft is only ever cut from its end, so later ones are given again. */

import { openDialog } from "/static/dialog.js";
import { h } from "/static/dom.js";

/** @import {Context, Order, View} from "./types.js" */

/**
 * @param {Context} context
 * @param {number} index
 */
export async function strike({ view, host }, index) {
  let isHeard = false;
  await host.retreat((/** @type {View} */ { draft }) => {
    isHeard = true;
    return (draft?.orders.length ?? 0) <= index;
  });
  // The shell ignores a request while it is busy with another.
  if (!isHeard) return;
  const lost = [];
  let kept = index;
  for (const order of view.draft?.orders.slice(index + 1) ?? []) {
    if (await repeat(host, order, kept)) kept += 1;
    else lost.push(order);
  }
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
 * Give exactly this order, or nothing. Says which.
 *
 * @param {Context["host"]} host
 * @param {Order} order
 * @param {number} before How many orders the draft should have so far.
 */
async function repeat(host, { verb, picks }, before) {
  let isBegun = false;
  let isGiven = false;
  await host.pursue(({ options }, /** @type {View} */ { draft }) => {
    let key = draft?.under_way ? picks[draft.under_way.picks.length]?.[1] : undefined;
    if (!isBegun && draft?.orders.length === before) [key, isBegun] = [verb, true];
    // A slot that is left with one answer is filled unasked, and it may be another answer.
    else if (isBegun) isGiven = String(draft?.orders[before]?.picks) === String(picks);
    return options.find((option) => option.key === key)?.key;
  });
  if (isBegun && !isGiven) {
    await host.retreat(
      (/** @type {View} */ { draft }) => !draft?.under_way && (draft?.orders.length ?? 0) <= before,
    );
  }
  return isGiven;
}
