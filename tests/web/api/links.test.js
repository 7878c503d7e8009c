import assert from "node:assert/strict";
import { beforeEach, describe, test } from "node:test";
import * as links from "/static/api/links.js";

beforeEach(() => {
  globalThis.location = new URL("http://hall.test/");
});

describe("a link", () => {
  test("keeps its invitation after the #, and gives it back", () => {
    location.href = links.invitationLink("t", "a-1_b");

    assert.equal(location.pathname + location.search, "/tables/t");
    assert.deepEqual(links.invitationInAddress(), { secret: "a-1_b" });
  });

  test("works with a full stop that a chat program has added", () => {
    location.hash = "#join=abc.";

    assert.deepEqual(links.invitationInAddress(), { secret: "abc" });
  });

  test("to a replay gives back its position", () => {
    const position = { step: 12, seat: "0", turn: 3, analysis: true };
    location.href = links.replayLink("t", position);

    assert.deepEqual(links.replayPositionInAddress(), position);
  });

  test("with a garbled step opens the replay at no particular step", () => {
    assert.equal(links.replayPositionInAddress(), null);
    location.search = "?replay=soon";

    assert.equal(links.replayPositionInAddress().step, undefined);
  });
});
