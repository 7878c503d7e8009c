/**
 * Folds a board's `advance` over updates, for tests/advancing.py. It reads the updates as JSON from
 * standard input, and prints the view after each event. The game's id is the only argument.
 */

import { json } from "node:stream/consumers";

const { advance } = await import(`/games/${process.argv[2]}/parts/advance.js`);

/** A change to any part of a frozen value throws. */
function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

const drawn = frozen(await json(process.stdin)).flatMap(({ first, events, latest }) => {
  let view = first;
  return events.map((event) => {
    view = frozen(advance(view, event, latest));
    return view;
  });
});
console.log(JSON.stringify(drawn));
