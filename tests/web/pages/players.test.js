import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { newMessages } from "/static/api/overlap.js";
import { secondsUntil, syncClock, timeLeft } from "/static/api/server-clock.js";
import { counted, listed, percent, signed } from "/static/lib/phrases.js";
import { hasRemotePlayers, playerName, resultHeading } from "/static/pages/shared/player-labels.js";
import * as channels from "/static/pages/table/chat/channels.js";
import { seatsOf } from "../fakes.js";

test("phrases", () => {
  assert.deepEqual([counted(1, "axe"), counted(0, "die", "dice")], ["1 axe", "0 dice"]);
  assert.equal(listed(["a", "b", "c"]), "a, b and c");
  assert.deepEqual([signed(-2), signed(0), percent(0.666)], ["−2", "+0", "67%"]);
});

test("a clock counts by the server's time, however wrong this device's is", (context) => {
  context.mock.method(Date, "now", () => 5_000_000);
  syncClock(1000);

  assert.deepEqual([secondsUntil(1000.2), secondsUntil(990)], [1, 0]);
  assert.deepEqual(
    [5, 3599, 3660, 90_000].map((seconds) => timeLeft(1000 + seconds)),
    ["0:05", "59:59", "1 h 1 min", "1 d 1 h"],
  );
});

describe("the verdict", () => {
  for (const [expected, scores, changes] of [
    ["Victory", [1, 0, 0], {}],
    ["Defeat", [0, 0.5, 0.5], {}],
    ["A draw", [0.5, 0.5, 0], {}],
    ["Blue wins", [0, 1, 0], { hot_seat: true }],
    ["A shared victory", [1, 1, 0], { seat: null }],
  ]) {
    test(`is "${expected}" for ${scores}`, () => {
      assert.equal(
        resultHeading({ seats: seatsOf(0, 1, 2), seat: 0, ...changes }, scores),
        expected,
      );
    });
  }
});

test("a table is shared only by people in different places", () => {
  assert.equal(hasRemotePlayers({ seats: seatsOf(0, 0, null) }), false);
  assert.equal(hasRemotePlayers({ seats: seatsOf(0, null, 2) }), true);
});

test("a player without a nickname is named by what they are to the viewer", () => {
  const game = { extra_seats: 0, bots: [{ name: "heuristic", label: "Easy (to learn with)" }] };
  const names = (seats) => seats.map((_, seat) => playerName(game, { seats, seat: 0 }, seat));

  assert.deepEqual(names(seatsOf(0, 1, null)), ["You", "Guest", "Easy"]);
  assert.deepEqual(names(seatsOf(0, 0)), ["Hot-seat", "Hot-seat"]);
});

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

  test("numbers each channel's remarks apart", () => {
    const known = [{ to: null, number: 5 }];
    const fresh = [
      { to: [0, 1], number: 1 },
      { to: null, number: 6 },
    ];

    assert.deepEqual(newMessages(known, [...known, ...fresh]), fresh);
  });

  test("lets no nickname or voice pass for another seat", () => {
    assert.equal(channels.senderLabel(table, { seat: 0, name: "Blue" }), "Blue (Red)");
    assert.equal(channels.senderLabel(table, { seat: 0, voice: "Blue" }), "Blue, through the Red");
  });
});
