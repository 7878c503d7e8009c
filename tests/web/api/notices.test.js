import assert from "node:assert/strict";
import { test } from "node:test";
import { reportAttention } from "/static/api/notices.js";
import { syncPlayer } from "/static/api/player-sync.js";
import { installRequests, installStorage, settled } from "../fakes.js";

test("a page says that it is looked at only while it is in view and in use", async (context) => {
  installStorage();
  const requests = installRequests();
  const synced = syncPlayer();
  await settled();
  requests[0].answer(200, { key: "k".repeat(43), tag: "t", name: null, has_notices: true });
  await synced;
  const reports = [];
  context.mock.method(globalThis, "fetch", async (_, { body }) => reports.push(JSON.parse(body)));
  context.mock.timers.enable({ apis: ["setInterval", "Date"] });
  globalThis.document = Object.assign(new EventTarget(), { hidden: false });
  const reportsIn = (minutes) => {
    for (let half = 0; half < 2 * minutes; half++) context.mock.timers.tick(30_000);
    return reports.splice(0).map(({ is_looking }) => is_looking);
  };

  reportAttention(() => ({ id: "t", seat: 0, version: 3, over: false }));
  assert.deepEqual(reportsIn(1), [true, true, true]);
  reportsIn(4);
  assert.deepEqual(reportsIn(60), []);
  document.dispatchEvent(new Event("keydown"));
  assert.deepEqual(reportsIn(1), [true, true]);
  document.hidden = true;
  document.dispatchEvent(new Event("visibilitychange"));
  assert.deepEqual(reportsIn(1), [false]);
});
