import assert from "node:assert/strict";
import { test } from "node:test";
import { SeatNames } from "/static/board/names.js";
import { takeBackRequest } from "/static/pages/shared/take-back.js";

const names = new SeatNames({}, [{ name: "Red", nickname: "Ann", person: 0 }, { name: "Blue" }]);
const draw = { kind: "draw", seat: 0, text: "Red draws a shield." };
const phase = { kind: "phase", seat: null, text: "Movement" };
const reply = { kind: "place", seat: 1, text: "Blue places a shield." };
const request = (...log) => takeBackRequest({ status: "Turn 2: Draw", log }, 0, names);

test("a request names the move, and counts the events after it", () => {
  assert.equal(request(draw, phase), "to take back “Ann draws a shield”");
  assert.equal(request(draw, phase, reply), "to take back “Ann draws a shield” and 1 later event");
});

test("a move that left no line is named by its turn, and not by the reply to it", () => {
  assert.equal(request(phase), "to take back a move in “Turn 2: Draw”");
  assert.equal(request(reply), "to take back a move in “Turn 2: Draw” and 1 later event");
});
