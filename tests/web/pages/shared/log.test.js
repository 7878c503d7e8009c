import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { missedEvents } from "/static/pages/shared/log.js";
import { event } from "../../fakes.js";

const texts = (events) => events.map(({ text }) => text);

describe("what a viewer missed", () => {
  const log = [
    ...[event("deal", 1), event("turn"), event("early", 1), event("own", 0)],
    ...[event("strike", 1), event("seal", 1), event("silent", 1, ""), event("fall", 1)],
    event("draw", 0),
  ];

  test("is every event with text since it last looked", () => {
    assert.deepEqual(texts(missedEvents(log, 0, 4)), ["strike", "fall", "draw"]);
  });

  test("after a reload is the others' latest run", () => {
    assert.deepEqual(texts(missedEvents(log, 0)), ["strike", "fall"]);
  });

  test("never includes the setting up", () => {
    assert.deepEqual(missedEvents(log.slice(0, 2), 0), []);
  });
});
