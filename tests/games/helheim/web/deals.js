/** Fills in the deal form for test_deals.py. It reads tables as JSON, and prints the deals. */

import { json } from "node:stream/consumers";
import * as form from "/games/helheim/parts/deal.js";
import { GOODS } from "/games/helheim/parts/labels.js";

const keyFor = (verb, args) => [verb, ...Object.values(args)].join(":");
let clicks = 0;

/** Add a few goods to each side, in a pattern that differs from one deal to the next. */
function filled(table, deal) {
  for (let left = 1 + (clicks % 11); left > 0; left--) {
    const [side, good] = [left % 3 ? "give" : "take", GOODS[((clicks++ * clicks) % 7) % 6]];
    if (form.canAdd(table, deal, side, good)) deal[side][good] = (deal[side][good] ?? 0) + 1;
  }
  return deal;
}

const tables = (await json(process.stdin)).map((table) =>
  Object.keys(form.TERMS).flatMap((terms) =>
    form.partnersFor(table.view, terms).map((partner) => {
      const open = form.newDeal(table.view, terms, partner);
      const broker = form.brokers(table.view, open)[clicks++ % 3];
      const deal = form.settled(table, {
        ...(terms === "trade" ? filled(table, open) : open),
        broker,
      });
      const keys = form.lack(table.view, deal) ? null : form.dealKeys(deal, keyFor);
      return { ...deal, keys, routes: form.openRoutes(table, deal) };
    }),
  ),
);
console.log(JSON.stringify(tables));
