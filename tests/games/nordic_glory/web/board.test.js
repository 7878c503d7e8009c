import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { pathsOf } from "/games/nordic-glory/parts/gestures.js";
import { termsIn } from "/games/nordic-glory/parts/glossary.js";
import { hint } from "/games/nordic-glory/parts/hints.js";
import { conditions } from "/games/nordic-glory/parts/labels.js";
import { counting } from "/games/nordic-glory/parts/score.js";
import { Selection } from "/games/nordic-glory/parts/selection.js";
import { spotOf } from "/games/nordic-glory/parts/slots.js";
import { setField } from "/games/nordic-glory/tools/side-editor.js";
import { optionOf, promptOf, spelled } from "../../../web/fakes.js";

/** Blue is looking, and has a full Row 1 and one shield behind it on the left. */
const view = {
  seat: 1,
  asking: { zone: "valhalla" },
  sides: [
    {},
    {
      grid: [..."xxxx....."].map((mark) => (mark === "x" ? {} : null)),
      hand: { shields: { cards: ["oak-wall"] } },
    },
  ],
};

const move = (verb, from, to) => spelled(verb, { from, to }, "-");
const place = (column) => spelled("place", { card: "oak-wall", column });

describe("the clicks for an option", () => {
  for (const [option, ...expected] of [
    [spelled("draw", { deck: "shield" }), "deck:shield"],
    [spelled("play", { card: "fire-oath" }), "hand:fire-oath"],
    [spelled("card", { card: "oak-wall" }), "valhalla:oak-wall"],
    [spelled("target", { slot: "r1c3" }), "enemy-r1c3"],
    [spelled("pick", { side: "enemy", slot: "r2c1" }, "-"), "enemy-r2c1"],
    [place("c1"), "hand:oak-wall own-r3c1"],
    [place("c2"), "hand:oak-wall own-r2c2"],
    [move("swap", "r1c1", "r1c2"), "own-r1c1 own-r1c2", "own-r1c2 own-r1c1"],
    [move("swap", "r2c1", "r2c2"), "own-r2c1 own-r2c2"],
    [spelled("fill", { side: "left" }), "own-r2c1"],
    [spelled("rune", { slot: "r1c2" }), "own-r1c2"],
    [move("rune", "r1c2", "r1c3"), "own-r1c2 own-r1c3"],
    [optionOf("reroll:battle", "reroll-battle")],
    [optionOf("done")],
  ]) {
    test(option.key, () => {
      const clicks = pathsOf(option, view).map((spots) => spots.join(" "));
      assert.deepEqual(clicks, expected);
    });
  }
});

describe("a selection", () => {
  const moves = ["swap", "raven"].map((verb) => move(verb, "r1c1", "r1c2"));
  const prompt = promptOf("movement", ...moves, place("c2"));

  test("says what a hit would do from its preview", () => {
    const outcome = (preview) => {
      const target = { ...spelled("target", { slot: "r1c1" }), preview };
      return new Selection(promptOf("target", target), view).outcome("enemy-r1c1");
    };

    assert.equal(outcome({ damage: 0, destroys: false, to_jarl: 0 }), "0 damage");
    assert.equal(outcome({ damage: 9, destroys: true, to_jarl: 0 }), "Destroyed");
    assert.equal(
      outcome({ damage: 12, destroys: true, to_jarl: 3 }),
      "Destroyed, and 3 to the Jarl",
    );
  });

  test("offers both moves that join the same two slots", () => {
    const selection = Object.assign(new Selection(prompt, view), { picked: ["own-r1c1"] });

    assert.deepEqual(
      selection.completedBy("own-r1c2").map(({ key }) => key),
      ["swap:r1c1-r1c2", "raven:r1c1-r1c2"],
    );
  });

  test("with a shield in hand, takes a click on the battlefield as where it should go", () => {
    const selection = new Selection(prompt, view);
    assert.equal(selection.canPickUp("own-r1c2"), true);
    selection.picked = ["hand:oak-wall"];

    assert.equal(selection.canPickUp("own-r1c2"), false);
    assert.equal(selection.intendedMove("own-r1c2").key, "place:oak-wall:c2");
  });

  test("spells an illegal swap as the server does, whichever end was clicked first", () => {
    const selection = Object.assign(new Selection(prompt, view), { picked: ["own-r2c1"] });

    assert.equal(selection.intendedMove("own-r1c3").key, "swap:r1c3-r2c1");
    assert.equal(selection.intendedMove("enemy-r1c3"), null);
  });

  test("sends nothing while there is no question", () => {
    const selection = new Selection(null, view);

    assert.deepEqual([selection.keys, selection.intendedMove("deck:shield")], [[], null]);
  });
});

test("the viewer's side is the near one, and for a spectator Red's is", () => {
  assert.equal(spotOf(view, 0, "r1c1"), "enemy-r1c1");
  assert.equal(spotOf({ seat: null }, 0, "r1c1"), "own-r1c1");
});

test("the running score leaves out the item that is never compared (§6.1)", () => {
  const items = [7, 3, 5].map((value, index) => ({ value, compared: index !== 1 }));
  const totals = [0, 1, 2, 3].map((count) => counting({ sheets: [{ items }] }, count).totals[0]);

  assert.deepEqual(totals, [0, 7, 7, 12]);
});

test("a damage cap that is used up is still listed", () => {
  const piece = { damage: 0, dr: 0, pinned: false, caged: false, fresh: false, rune_live: false };

  assert.deepEqual(conditions({ ...piece, cap: null }), []);
  assert.match(conditions({ ...piece, cap: 0 })[0], /at most 0 more/);
});

test("the hint for Movement names only the moves that are on offer", () => {
  const advice = (...verbs) =>
    hint(
      { cards: {} },
      { asking: { kind: "movement" } },
      verbs.map((verb) => ({ verb })),
      null,
    );

  assert.match(advice("place", "swap"), /To place.*To swap/);
  assert.doesNotMatch(advice("raven", "done"), /To place|To swap|no moves/);
  assert.match(advice("done"), /no moves left/);
});

test("a card's terms are explained only where they stand as words", () => {
  const terms = (text) => termsIn(text).map(({ term }) => term);

  assert.deepEqual(terms("Gain 2 DR until Resolution."), ["DR", "Resolution"]);
  assert.deepEqual(terms("DRAW, and be totally rested."), []);
});

test("an emptied field leaves a layout, but a zero and an empty slot stay", () => {
  const layout = { rune: "luck", red: { defense: 9, row: ["oak-wall", "ash-wall"] } };

  setField(layout, "rune", "");
  setField(layout, "red.defense", 0);
  setField(layout, "red.row.0", "");

  assert.deepEqual(layout, { red: { defense: 0, row: ["", "ash-wall"] } });
});
