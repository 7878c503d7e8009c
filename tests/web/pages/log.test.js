import assert from "node:assert/strict";
import { describe, mock, test } from "node:test";
import { commonPrefixLength } from "/static/api/overlap.js";
import { setPreference } from "/static/lib/preferences.js";
import { Timeline } from "/static/pages/replay/timeline.js";
import { missedEvents } from "/static/pages/shared/log.js";
import { Playback } from "/static/pages/shared/playback.js";
import { event, installStorage, settled } from "../fakes.js";

const texts = (events) => events.map(({ text }) => text);
const logOf = (words) => words.split(" ").map((word) => event(word));

test("two logs are common up to where a move was taken back", () => {
  assert.equal(commonPrefixLength(logOf("a b c"), logOf("a b x y")), 2);
  assert.equal(commonPrefixLength(logOf("a b c"), logOf("a")), 1);
  assert.equal(commonPrefixLength(logOf("a"), logOf("a b")), 1);
});

describe("what a viewer missed", () => {
  const log = [
    ...[event("deal", 1), event("turn"), event("early", 1), event("own", 0)],
    ...[event("strike", 1), event("seal", 1), event("silent", 1, ""), event("fall", 1)],
    event("draw", 0),
  ];

  test("is all that has words since it last looked", () => {
    assert.deepEqual(texts(missedEvents(log, 0, 4)), ["strike", "fall", "draw"]);
  });

  test("after a reload is the others' latest run", () => {
    assert.deepEqual(texts(missedEvents(log, 0)), ["strike", "fall"]);
  });

  test("never includes the setting up", () => {
    assert.deepEqual(missedEvents(log.slice(0, 2), 0), []);
  });
});

describe("a reel", () => {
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

describe("playback", () => {
  function start(context, pace) {
    installStorage();
    setPreference("pace", pace);
    context.mock.timers.enable({ apis: ["setTimeout"] });
    const [playback, shown] = [new Playback(), []];
    const ended = playback.run([1, 2, 3], (frame, pause) => shown.push(frame) && pause(1000));
    return { playback, shown, ended };
  }

  test("stretches its pauses by the pace", async (context) => {
    const { shown } = start(context, "Brisk");
    for (const [ms, count] of [
      [499, 1],
      [1, 2],
    ]) {
      context.mock.timers.tick(ms);
      await settled();
      assert.equal(shown.length, count);
    }
  });

  test("ends at once when it is skipped, and says so", async (context) => {
    const { playback, shown, ended } = start(context, "Calm");
    playback.skip();

    assert.deepEqual([await ended, shown, playback.running], [true, [1], false]);
  });
});
