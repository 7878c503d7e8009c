import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { SeatNames } from "/static/board/names.js";

const seat = (name, nickname = null, person = null) => ({ name, nickname, person });
const REFERENCE = { cards: { a: { name: "Red Reaver" }, b: [{ name: "Graidon" }] } };
const named = (text, ...seats) => new SeatNames(REFERENCE, seats).inText(text);

describe("people's names", () => {
  const [ada, bot] = [seat("Red", "Ada", 0), seat("Blue")];

  test("replace a seat's name, but not inside a word or a card's name", () => {
    assert.equal(
      named("Red's Red Reaver hits Blue. Reduce it, Red.", ada, bot),
      "Ada's Red Reaver hits Blue. Reduce it, Ada.",
    );
  });

  test("stay as they were typed", () => {
    const text = named("Red hits Blue.", seat("Red", "$& <b>(Blue", 0), seat("Blue", "Bo", 1));
    assert.equal(text, "$& <b>(Blue hits Bo.");
  });

  test("that could mean another seat come with their own", () => {
    const bo = seat("Blue", "Bo", 1);
    assert.equal(named("Red, Blue", seat("Red", "blue", 0), bot), "blue (Red), Blue");
    assert.equal(named("Red, Blue", seat("Red", "Bo", 0), bo), "Bo (Red), Bo (Blue)");
  });

  test("are not used for the seats of one person", () => {
    assert.equal(named("Red, Blue", ada, seat("Blue", "Ada", 0)), "Red, Blue");
  });

  test("go beside a seat that is named after a card, and only where it acts", () => {
    const text = "Turn 2: Graidon. Graidon places Graidon. Graidon (9) falls.";
    assert.equal(
      named(text, bot, seat("Graidon", "Bo", 1)),
      "Turn 2: Bo (Graidon). Bo (Graidon) places Graidon. Graidon (9) falls.",
    );
  });

  test("tell Player 1 from Player 10", () => {
    const seats = [seat("Player 1", "Ada", 0), seat("Player 10")];
    assert.equal(named("Player 10, Player 1", ...seats), "Player 10, Ada");
  });

  test("in a right-to-left script are isolated", () => {
    assert.equal(named("Red: 3", seat("Red", "דנה", 0), bot), "\u2068דנה\u2069: 3");
  });

  test("follow a change of name, but leave the line about a change of player", () => {
    const names = new SeatNames({}, [ada, bot]);
    const renamed = [seat("Red", "Cy", 0), bot];

    assert.deepEqual([names.update([ada, bot]), names.update(renamed)], [false, true]);
    assert.equal(names.inEvent({ kind: "draw", text: "Red draws." }), "Cy draws.");
    assert.equal(names.inEvent({ kind: "seat-change", text: "Red's seat" }), "Red's seat");
  });
});
