import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { onlyAnswer, PASSES } from "/games/nordic-glory/parts/automatic.js";
import { pathsOf } from "/games/nordic-glory/parts/gestures.js";
import { termsIn } from "/games/nordic-glory/parts/glossary.js";
import { hint } from "/games/nordic-glory/parts/hints.js";
import { traitStyle } from "/games/nordic-glory/parts/icons.js";
import { conditions } from "/games/nordic-glory/parts/labels.js";
import { sideNotes } from "/games/nordic-glory/parts/notes.js";
import { outcomeOf } from "/games/nordic-glory/parts/outcomes.js";
import { keywordsOf } from "/games/nordic-glory/parts/reference.js";
import { counting } from "/games/nordic-glory/parts/score.js";
import { matcherOf } from "/games/nordic-glory/parts/search.js";
import { Selection } from "/games/nordic-glory/parts/selection.js";
import { spotOf } from "/games/nordic-glory/parts/slots.js";
import { droppedDice, isRuneSet } from "/games/nordic-glory/parts/this-turn.js";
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
    [spelled("die", { face: 4 }), "die:4"],
    [spelled("name-rune", { rune: "fury" }), "name:fury"],
    [{ ...spelled("ability", { number: 1 }), preview: { card: "a", slot: "r1c2" } }, "use:r1c2"],
    [
      { ...spelled("ability", { number: 2 }), preview: { card: "liza", slot: null } },
      "ability:liza",
    ],
    [
      { ...spelled("card", { card: "ghost" }), preview: { card: "ghost", slot: null } },
      "card:ghost",
    ],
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

  test("places a shield at one click only where it has a single place", () => {
    const two = new Selection(promptOf("movement", place("c1"), place("c2")), view);
    const one = new Selection(prompt, view);

    assert.equal(one.onlyMoveOf("hand:oak-wall").key, "place:oak-wall:c2");
    assert.deepEqual(
      [two.onlyMoveOf("hand:oak-wall"), one.onlyMoveOf("own-r1c2")],
      [undefined, undefined],
    );
    assert.deepEqual([one.dragOf("hand:oak-wall"), two.dragOf("hand:oak-wall")], ["play", "pick"]);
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

describe("a prompt of a card's", () => {
  const cards = (...ids) => ids.map((card) => spelled("card", { card }));
  const selection = (asking, options) =>
    new Selection(promptOf(asking.kind, ...options), { ...view, asking });

  test("has a search box to name a card, or for many from a deck", () => {
    const search = { kind: "pick-card", pile: "deck" };

    assert.equal(selection({ kind: "name" }, cards("a")).isLegal("search"), true);
    assert.equal(selection(search, cards(..."abcdef")).isLegal("search"), true);
    assert.equal(selection(search, cards(..."abcde")).isLegal("offered:e"), true);
  });

  test("does not take a card in one's own hand for its copy in the other", () => {
    const picking = selection({ kind: "pick-card", pile: "hand" }, cards("oak-wall"));

    assert.equal(picking.isLegal("hand:oak-wall"), false);
    assert.equal(picking.intendedMove("hand:oak-wall"), null);
  });

  test("has the same hint for an answer whether or not one is held (R56)", () => {
    const advice = (...options) => hint({}, { asking: { kind: "answer" } }, options, null);

    assert.match(advice(optionOf("done")), /whether or not/);
    assert.equal(
      advice(spelled("play", { card: "a" }), optionOf("done")),
      advice(optionOf("done")),
    );
  });
});

test("a keyword is explained with the number that a card or an effect gives it", () => {
  const reference = { keywords: [{ id: "regenerate", text: "Heal this by N. No more." }] };

  assert.deepEqual(keywordsOf(reference, { keywords: ["Regenerate 2"] }, "has regenerate 4 now"), [
    { term: "Regenerate 2", meaning: "Heal this by 2. No more." },
    { term: "Regenerate 4", meaning: "Heal this by 4. No more." },
  ]);
  assert.deepEqual(keywordsOf(reference, {}, "It regenerates."), []);
});

test("a pack's own element gets a generic icon, even with the name of an enhancement", () => {
  const elements = [...Array(15).fill("other"), "wood", "storm", "ice"];
  const style = (name) => traitStyle({ elements }, "element", name);

  assert.deepEqual(style("wood"), { symbol: "element-wood", tint: "wood" });
  assert.deepEqual(style("ice"), { symbol: "element-added-2", tint: "added-2" });
});

test("a search ignores case, accents and order, and reads keywords", () => {
  const isFound = matcherOf({ name: "Jörmun’s Maw", text: "Draw.", keywords: ["Thorns 2"] });

  assert.deepEqual(["maw JORMUNS", "thorns", "maw heal"].map(isFound), [true, true, false]);
});

test("only this turn's log says that a die was dropped or the rune was set", () => {
  const dice = (seat, ...faces) => ({ kind: "dice", seat, data: { dice: faces } });
  const log = [dice(0, 1, 2, 6), dice(1, 3), dice(0, 1, 2), { kind: "rune", seat: null }];
  const later = [...log, { kind: "turn" }, { kind: "rune", seat: 1 }];

  assert.deepEqual([droppedDice(log, 0), droppedDice(log, 1), isRuneSet(log)], [1, 0, true]);
  assert.deepEqual([droppedDice(later, 0), isRuneSet(later)], [0, false]);
});

test("each face-down card has a note, which names it only if it is known", () => {
  const deck = { top: [], bottom: [] };
  const side = { effects: [], looking: { cards: [] }, shield_deck: deck, ritual_deck: deck };
  const sides = [{ ...side, face_down: { count: 2, cards: ["pit"] } }, side];

  assert.deepEqual(
    sideNotes({ sides, seat: 1 }, 0).map(({ card }) => card),
    ["pit", null],
  );
});

describe("what an option would do", () => {
  const reference = { slider: 26, cards: { oak: { name: "Oak Wall" } } };
  const sides = [20, 17].map((total) => ({ sheet: { total }, grid: [{ card: "oak" }] }));
  const pick = spelled("pick", { side: "enemy", slot: "r1c1" }, "-");
  const outcome = (preview) => outcomeOf(reference, { seat: 1, sides }, { ...pick, preview });

  test("is read from a hit's preview", () => {
    assert.equal(outcome({ damage: 0, destroys: false, to_jarl: 0 }).tag, "0 damage");
    assert.equal(outcome({ damage: 9, destroys: true, to_jarl: 0 }).tag, "Falls");
    assert.equal(outcome({ damage: 12, destroys: true, to_jarl: 3 }).tag, "Falls, Jarl −3");
  });

  test("is measured from the viewer's present lead", () => {
    assert.equal(outcome({ lead: 2 }).text, "+5 in the battle: you lead by 2 before the dice.");
    assert.deepEqual([outcome({ lead: -4 }).tag, outcome({ lead: -4 }).tone], ["−1", "loss"]);
    assert.equal(outcome({ lead: -3 }), undefined);
  });

  test("names the shields and Jarls that it harms", () => {
    const { text, tag } = outcome({ lead: -3, gone: ["enemy-r1c1"], jarls: [0, -2] });

    assert.equal(text, "Oak Wall leaves the battlefield. The enemy Jarl takes 2 damage.");
    assert.equal(tag, "Leaves");
  });
});

test("an only answer is public only if a spectator could tell that there is no other", () => {
  const isPublic = (kind, asking, held = 2) => {
    const sides = [{ hand: { rituals: { count: held } } }];
    return onlyAnswer(promptOf(kind, optionOf("done")), { seat: 0, sides, asking }).isPublic;
  };
  const [spent, unspent] = [0, 1].map((left) => ({ rituals_left: 0, elements_left: left }));

  assert.deepEqual([isPublic("rituals", spent), isPublic("rituals", unspent, 0)], [true, true]);
  assert.equal(isPublic("rituals", unspent), false);
  assert.equal(isPublic("rituals", { ...spent, has_abilities: true }), false);
  assert.deepEqual([isPublic("movement", {}), isPublic("answer", {})], [true, false]);
});

test("a pass for the turn ends when the enemy plays a card", () => {
  const ends = (kind, seat) => PASSES[0].until({ kind, seat }, 0);

  assert.deepEqual([ends("play", 1), ends("turn", 0), ends("move", 1)], [true, true, false]);
});
