import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setPreference } from "/static/lib/preferences.js";
import { Playback } from "/static/pages/shared/playback.js";
import { installStorage, settled } from "../../fakes.js";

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
