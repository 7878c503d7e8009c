import assert from "node:assert/strict";
import { test } from "node:test";
import { SeatNames } from "/static/board/names.js";
import { takeBackRequest } from "/static/pages/shared/take-back.js";

const names = new SeatNames({}, [{ name: "Red", nickname: "Ann", person: 0 }, { name: "Blue" }]);
const line = (text, kind = "draw") => ({ kind, text });

test("a request names the move, and counts the events after it", () => {
  const undone = [line("Red draws a shield."), line("Movement", "phase"), line("Blue passes.")];

  assert.equal(takeBackRequest(undone.slice(0, 2), names), "to take back “Ann draws a shield”");
  assert.equal(
    takeBackRequest(undone, names),
    "to take back “Ann draws a shield” and 1 later event",
  );
});

test("a move that left no line in the viewer's log is not named", () => {
  assert.equal(takeBackRequest([line("Runes", "phase")], names), "to take back a move");
});
