import assert from "node:assert/strict";
import { test } from "node:test";
import { secondsUntil, syncClock, timeLeft } from "/static/api/server-clock.js";

test("a clock counts by the server's time, however wrong this device's is", (context) => {
  context.mock.method(Date, "now", () => 5_000_000);
  syncClock(1000);

  assert.deepEqual([secondsUntil(1000.2), secondsUntil(990)], [1, 0]);
  assert.deepEqual(
    [5, 3599, 3660, 90_000].map((seconds) => timeLeft(1000 + seconds)),
    ["0:05", "59:59", "1 h 1 min", "1 d 1 h"],
  );
});
