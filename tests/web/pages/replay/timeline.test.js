import assert from "node:assert/strict";
import { describe, mock, test } from "node:test";
import { Timeline } from "/static/pages/replay/timeline.js";
import { event } from "../../fakes.js";

const logOf = (words) => words.split(" ").map((word) => event(word));

describe("a timeline", () => {
  const own = new Timeline(null, "0", logOf("deal turn axe peek move turn bow move end"));
  const open = new Timeline(null, "spectator", logOf("deal turn card move turn card move end"));

  test("counts the turns that have begun", () => {
    assert.deepEqual(
      [1, 2, 5, 6].map((step) => own.turnAt(step)),
      [0, 1, 1, 2],
    );
  });

  test("finds the same moment in another point of view", () => {
    const steps = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((step) => open.match(own, step));

    assert.deepEqual(steps, [1, 2, 2, 2, 4, 5, 5, 7, 8]);
  });

  test("fetches a page once, and again only if that failed", async () => {
    const frames = mock.fn(async (_, start, count) =>
      Array.from({ length: count }, (_, index) => start + index + 1),
    );
    frames.mock.mockImplementationOnce(() => Promise.reject(new Error("cut")));
    const timeline = new Timeline({ frames }, "0", []);

    await assert.rejects(timeline.frame(41));
    assert.deepEqual([await timeline.frame(41), await timeline.frame(80)], [41, 80]);
    assert.equal(frames.mock.callCount(), 2);
  });
});
