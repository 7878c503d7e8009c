import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { abilitiesOf, BUTTON, gestureFor, intendedKey } from "/games/jack/gestures.js";
import { Selection } from "/games/jack/selection.js";
import { reachWords } from "/games/jack/words.js";
import { promptOf } from "./fakes.js";

const cards = {
  ...Object.fromEntries(["hero", "recruit", "foe", "imp"].map((id) => [id, { kind: "character" }])),
  ...{ axe: { kind: "item" }, bow: { kind: "item" } },
  ...{ gaze: { kind: "spell", power: "petrify" }, call: { kind: "spell", power: "raise" } },
};
const view = {
  seat: 0,
  line: ["foe", "hero", "imp"].map((card) => ({ card, gear: card === "hero" ? ["axe"] : [] })),
  attack: {
    strikes: [
      { target: "foe", offset: -1 },
      { target: "imp", offset: 1 },
    ],
  },
  sides: [
    { hand: { cards: ["recruit", "bow", "gaze", "call"] }, kills: ["fallen"] },
    { kills: [] },
  ],
};

describe("a key's clicks are understood as that key, even if it is not on offer", () => {
  for (const [question, key, ...spots] of [
    ["turn", "place:recruit:left", "recruit", "end:left"],
    ["turn", "equip:bow:hero", "bow", "hero"],
    ["turn", "petrify:gaze:foe", "gaze", "foe"],
    ["turn", "attack:hero:imp", "hero", "imp"],
    ["turn", "raise:call:fallen:right", "call", "fallen", "end:right"],
    ["turn", "redraw:bow", "bow", "pile:discards"],
    ["arm", "use:axe", "axe"],
    ["arm", "use:axe:left", "axe", "foe"],
    ["arm", "use:axe:right", "axe", "imp"],
    ["defend", "guard:axe", "axe"],
    ["discard", "discard:gaze", "gaze"],
  ]) {
    test(key, () => {
      assert.deepEqual(gestureFor(key, view), spots);
      assert.equal(intendedKey(spots, question, { cards }, view), key);
    });
  }
});

test("clicks that mean no move send nothing", () => {
  for (const [question, ...spots] of [
    ["turn", "hero"],
    ["turn", "recruit", "foe"],
    ["turn", "axe", "pile:discards"],
    ["discard", "axe"],
    ["arm", "bow"],
  ]) {
    assert.equal(intendedKey(spots, question, { cards }, view), undefined, String(spots));
  }
});

test("a move that one stray click could make ends on a button", () => {
  for (const key of ["draw-two", "end", "curse:hex", "move:hero:left"]) {
    assert.equal(gestureFor(key, view).at(-1), BUTTON, key);
  }
});

describe("a selection", () => {
  const keys = ["equip:bow:hero", "redraw:bow", "redraw:gaze", "raise:call:fallen:left", "end"];
  const selection = (...picked) =>
    Object.assign(new Selection(promptOf("turn", ...keys), view), { picked });

  test("completes a key only at its last click", () => {
    assert.equal(selection("call").isLegal("fallen"), true);
    assert.equal(selection("call").completedBy("fallen"), undefined);
    assert.equal(selection("call", "fallen").completedBy("end:left"), "raise:call:fallen:left");
  });

  test("tells a card that can be played from one that can only be traded", () => {
    assert.deepEqual([selection().canPlay("bow"), selection().canPlay("gaze")], [true, false]);
    assert.equal(selection().canStart("gaze"), true);
  });

  test("gives buttons to the few ways that finish a move", () => {
    const buttons = ({ covered }) => keys.filter((key) => !covered.includes(key));

    assert.deepEqual(buttons(selection()), ["end"]);
    assert.deepEqual(buttons(selection("bow")), ["equip:bow:hero"]);
  });
});

test("a card in the hand has none of the abilities that it has in the line", () => {
  const keys = (id) => abilitiesOf({ id, power: "move" }, view).map(([key]) => key);

  assert.deepEqual(keys("hero"), ["move:hero:left", "move:hero:right"]);
  assert.deepEqual(keys("recruit"), []);
});

test("reach is told from the left, nearest first", () => {
  assert.equal(reachWords([1, -2, -1]), "reaches 1 or 2 left, and 1 right");
});
