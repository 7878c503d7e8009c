import assert from "node:assert/strict";
import { describe, test } from "node:test";
import * as channels from "/static/pages/table/chat/channels.js";
import { seatsOf } from "../../fakes.js";

describe("the press", () => {
  const table = { seats: seatsOf(0, 1, null, null), seat: 1 };

  test("lists everybody, groups, people, and the bots that have written", () => {
    const chat = [{ to: [1, 3] }, { to: [0, 1, 2] }, { to: null }];

    assert.deepEqual(channels.channelsAt({ ...table, chat }), [null, [0, 1, 2], [0, 1], [1, 3]]);
    assert.deepEqual(channels.channelsAt({ ...table, chat, seat: null }), [null]);
  });

  test("sorts a channel's seats as numbers", () => {
    assert.deepEqual(channels.channelOf([10, 2, 2]), [2, 10]);
  });

  test("lets no nickname or voice pass for another seat", () => {
    assert.equal(channels.senderLabel(table, { seat: 0, name: "Blue" }), "Blue (Red)");
    assert.equal(channels.senderLabel(table, { seat: 0, voice: "Blue" }), "Blue, through the Red");
  });
});
