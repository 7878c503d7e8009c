import assert from "node:assert/strict";
import { describe, test } from "node:test";
import * as screen from "/static/pages/shared/shared-screen.js";
import { event, promptOf, seatsOf } from "../../fakes.js";

/** Red and Blue share the screen, Green is a bot, and Gold is far away. Red is looking. */
const HELD = [0, 1];
const table = (changes) => ({ seats: seatsOf(0, 0, null, 3), seat: 0, prompt: null, ...changes });
const minded = seatsOf(0, 0, null, 3).map((seat, index) => ({ ...seat, away: index === 1 }));

describe("the viewer's turn at a shared screen", () => {
  for (const [when, changes, isOver, next] of [
    ["it is asked, and so is the other seat", { prompt: promptOf(""), waiting: [0, 1] }, false],
    ["the other seat is asked", { waiting: [1] }, true, 1],
    ["the other seat is asked along with a friend", { waiting: [3, 1] }, true, 1],
    ["a bot is asked", { waiting: [2] }, true],
    ["a bot is asked for the other seat, which it minds", { waiting: [1], seats: minded }, true],
    ["a bot is asked, but the game is paused", { waiting: [2], paused: true }, false],
    ["a friend far away is asked", { waiting: [2, 3] }, false],
    ["the game is over", { waiting: [], over: true }, true],
  ]) {
    test(`${isOver ? "is over" : "goes on"} when ${when}`, () => {
      assert.equal(screen.isTurnOver(table(changes), HELD), isOver);
      assert.equal(screen.nextSeat(table(changes), HELD), next);
    });
  }
});

test("only several seats with secrets need a screen between them", () => {
  assert.equal(screen.sharesSecrets({ has_secrets: true }, [0, 1]), true);
  assert.equal(screen.sharesSecrets({ has_secrets: true }, [1]), false);
  assert.equal(screen.sharesSecrets({ has_secrets: false }, [0, 1]), false);
});

test("where it is secret who is awaited, bots are awaited only if all the others are bots", () => {
  assert.equal(screen.awaitsBots(table({ waiting: [] })), false);
  assert.equal(screen.awaitsBots(table({ waiting: [], seats: seatsOf(0, null, null) })), true);
});

describe("a seat's place in the spectator's log", () => {
  const log = (words) => words.split(" ").map((text) => event("line", null, text));
  const open = log("turn draws pass turn draws pass kill");

  for (const [seen, length] of [
    ["turn", 1],
    ["turn draws-axe pass", 3],
    ["turn draws-axe private pass turn", 4],
    ["turn draws-axe pass turn draws-bow pass private", 6],
    ["private", 0],
  ]) {
    test(`is ${length} after "${seen}"`, () => {
      assert.equal(screen.publicLength(open, log(seen)), length);
    });
  }
});
