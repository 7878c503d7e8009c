import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { onlyAnswer } from "/games/jack/parts/automatic.js";
import { phoneGrid } from "/games/jack/parts/battle-line.js";
import { abilitiesOf, BUTTON, intendedMove, pathOf } from "/games/jack/parts/gestures.js";
import { hint } from "/games/jack/parts/hints.js";
import { reachWords } from "/games/jack/parts/labels.js";
import { outcomeOf } from "/games/jack/parts/outcomes.js";
import { Selection } from "/games/jack/parts/selection.js";
import { optionOf, promptOf, spelled } from "../../../web/fakes.js";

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

describe("an option's clicks are understood as its key, even if it is not on offer", () => {
  for (const [question, option, ...spots] of [
    ["turn", spelled("place", { card: "recruit", way: "left" }), "recruit", "end:left"],
    ["turn", spelled("equip", { card: "bow", target: "hero" }), "bow", "hero"],
    ["turn", spelled("petrify", { card: "gaze", target: "foe" }), "gaze", "foe"],
    ["turn", spelled("attack", { card: "hero", target: "imp" }), "hero", "imp"],
    [
      "turn",
      spelled("raise", { card: "call", target: "fallen", way: "right" }),
      "call",
      "fallen",
      "end:right",
    ],
    ["turn", spelled("redraw", { card: "bow" }), "bow", "pile:discards"],
    ["arm", spelled("use", { card: "axe" }), "axe"],
    ["arm", spelled("use", { card: "axe", way: "left" }), "axe", "foe"],
    ["arm", spelled("use", { card: "axe", way: "right" }), "axe", "imp"],
    ["defend", spelled("guard", { card: "axe" }), "axe"],
    ["discard", spelled("discard", { card: "gaze" }), "gaze"],
  ]) {
    test(option.key, () => {
      assert.deepEqual(pathOf(option, view), spots);
      assert.equal(intendedMove(spots, question, { cards }, view).key, option.key);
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
    assert.equal(intendedMove(spots, question, { cards }, view), undefined, String(spots));
  }
});

test("the hint speaks of trading a card only while one can be traded", () => {
  const cast = spelled("petrify", { card: "gaze", target: "foe" });
  const isGaze = (spot) => spot === "gaze";
  const context = { view, reference: { cards }, picked: [], isLegal: isGaze, canPlay: isGaze };

  assert.equal(hint("turn", { ...context, options: [cast] }), "Click a glowing card to play it.");
  const options = [cast, spelled("redraw", { card: "gaze" })];
  assert.match(hint("turn", { ...context, options }), /to trade it/);
});

test("a move that one stray click could make ends on a button", () => {
  const [curse, move] = [
    spelled("curse", { card: "hex" }),
    spelled("move", { card: "hero", way: "left" }),
  ];
  for (const option of [optionOf("draw-two"), optionOf("end"), curse, move]) {
    assert.equal(pathOf(option, view).at(-1), BUTTON, option.key);
  }
});

describe("a selection", () => {
  const options = [
    spelled("equip", { card: "bow", target: "hero" }),
    ...["bow", "gaze"].map((card) => spelled("redraw", { card })),
    spelled("raise", { card: "call", target: "fallen", way: "left" }),
    optionOf("end"),
  ];
  const keys = options.map(({ key }) => key);
  const selection = (...picked) =>
    Object.assign(new Selection(promptOf("turn", ...options), view), { picked });

  test("completes a key only at its last click", () => {
    assert.equal(selection("call").isLegal("fallen"), true);
    assert.deepEqual(selection("call").completedBy("fallen"), []);
    assert.deepEqual(selection("call", "fallen").completedBy("end:left"), [options[3]]);
  });

  test("distinguishes a card that can be played from one that can only be traded", () => {
    assert.deepEqual([selection().canPlay("bow"), selection().canPlay("gaze")], [true, false]);
    assert.equal(selection().canStart("gaze"), true);
  });

  test("gives a button only to a move that has no place on the board", () => {
    const buttons = ({ covered }) => keys.filter((key) => !covered.includes(key));

    assert.deepEqual(buttons(selection()), ["end"]);
    assert.deepEqual(buttons(selection("bow")), []);
  });
});

test("a card in the hand has none of the abilities that it has in the line", () => {
  const keys = (id) => abilitiesOf({ id, power: "move" }, view).map(([key]) => key);

  assert.deepEqual(keys("hero"), ["move:hero:left", "move:hero:right"]);
  assert.deepEqual(keys("recruit"), []);
});

test("reach is described from the left, nearest first", () => {
  assert.equal(reachWords([1, -2, -1]), "reaches 1 or 2 left, and 1 right");
});

test("a lone pass is public only with an empty hand, since any card might be a spell", () => {
  const isPublic = (kind, count) =>
    onlyAnswer(promptOf(kind, optionOf("pass")), { seat: 0, sides: [{ hand: { count } }] })
      .isPublic;

  assert.deepEqual([isPublic("react", 0), isPublic("arm", 5)], [true, true]);
  assert.deepEqual([isPublic("react", 1), isPublic("turn", 1)], [false, false]);
});

test("a placement says whom it would reach, and who would reach it", () => {
  const named = {
    archer: { attack: { reach: [-3, -2] } },
    foe: { name: "Foe" },
    imp: { name: "Imp" },
  };
  const line = [
    { card: "foe", seat: 1, attack: 4, defence: 5, reach: [1] },
    { card: "imp", seat: 1, attack: 6, defence: 2, reach: [1] },
  ];
  const text = (way) =>
    outcomeOf({ cards: named }, { seat: 0, line }, spelled("place", { card: "archer", way })).text;

  assert.equal(text("right"), "It would reach Foe (defence 5), and be in reach of Imp (attack 6).");
  assert.equal(text("left"), "It would reach no enemy, and be in reach of none.");
});

test("a phone has a cell for each character and end, at most 8 abreast", () => {
  for (let length = 1; length <= 26; length++) {
    const { rows, columns } = phoneGrid(length);
    assert.ok(rows * columns >= length + 2 && columns <= 8 && rows <= 4, String(length));
  }
});
