import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { hasRemotePlayers, playerName, resultHeading } from "/static/pages/shared/player-labels.js";
import { seatsOf } from "../../fakes.js";

describe("the result's heading", () => {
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

test("a table has remote players only if people are in different places", () => {
  assert.equal(hasRemotePlayers({ seats: seatsOf(0, 0, null) }), false);
  assert.equal(hasRemotePlayers({ seats: seatsOf(0, null, 2) }), true);
});

test("a player without a nickname is named by what they are to the viewer", () => {
  const game = { extra_seats: 0, bots: [{ name: "heuristic", label: "Easy (to learn with)" }] };
  const names = (seats) => seats.map((_, seat) => playerName(game, { seats, seat: 0 }, seat));

  assert.deepEqual(names(seatsOf(0, 1, null)), ["You", "Guest", "Easy"]);
  assert.deepEqual(names(seatsOf(0, 0)), ["Hot-seat", "Hot-seat"]);
});
