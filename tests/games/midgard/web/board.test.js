import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { amounts, pieces, shoreOf, WARRIORS } from "/games/midgard/parts/labels.js";
import { dangers } from "/games/midgard/parts/order.js";
import { Picks } from "/games/midgard/parts/picks.js";
import { event } from "../../../web/fakes.js";

/** A fight after some rolls. Each die is a kind and a face, such as "sword:hit". */
function fight(rolls, ...thrown) {
  const dice = thrown.map((die) => ({ kind: die.split(":")[0], face: die.split(":")[1] }));
  return { view: { fight: { dice, struck: false } }, log: Array(rolls).fill(event("roll")) };
}

describe("picking dice", () => {
  test("the die that was clicked is rerolled, although the rules take the first like it", () => {
    const picks = new Picks();
    const { dice } = picks.arrange(fight(1, "sword:blank", "sword:blank", "axe:blank")).fight;
    picks.toggle(1);

    assert.deepEqual(picks.commit(dice), [{ warrior: "sword", face: "blank" }]);
    const after = picks.arrange(fight(2, "sword:hit", "sword:blank", "axe:blank")).fight;
    assert.deepEqual(
      after.dice.map(({ face }) => face),
      ["blank", "hit", "blank"],
    );
  });

  test("a second click puts a die back", () => {
    const picks = new Picks();
    const { dice } = picks.arrange(fight(1, "sword:blank", "axe:hit")).fight;
    for (const place of [0, 1, 0]) picks.toggle(place);

    assert.deepEqual(picks.commit(dice), [{ warrior: "axe", face: "hit" }]);
  });

  test("marks outlast a redraw, but not a roll that shows the same faces", () => {
    const picks = new Picks();
    picks.arrange(fight(1, "axe:blank"));
    picks.toggle(0);
    picks.arrange(fight(1, "axe:blank"));
    assert.equal(picks.marked.size, 1);
    picks.arrange(fight(2, "axe:blank"));

    assert.equal(picks.marked.size, 0);
  });
});

test("an order's warning counts the Food that its shore needs (§5)", () => {
  const context = { reference: { warriors_fed: [2, 2, 1, 1] } };
  const at = (id, unfed) => dangers({ id, unfed, banned: 0 }, context);

  assert.deepEqual(at("shore-2", 3), ["3 warriors will starve without 2 more Food."]);
  assert.deepEqual(at("shore-3", 3), ["3 warriors will starve without 3 more Food."]);
  assert.deepEqual(at("troll", 0), []);
});

test("goods in words", () => {
  assert.equal(amounts({ sword: 2, wood: 0, food: 2, coin: 1 }), "2 swords, 2 Food and 1 Coin");
  assert.equal(amounts({ axe: 0 }), "nothing");
});

test("a crew as pieces", () => {
  const crew = { food: 1, axe: 1, sword: 2 };

  assert.deepEqual(pieces(crew), ["sword", "sword", "axe", "food"]);
  assert.deepEqual(pieces(crew, WARRIORS), ["sword", "sword", "axe"]);
});

test("a post on land has no shore", () => {
  assert.deepEqual([{ id: "shore-4" }, { id: "draugr-left" }].map(shoreOf), [4, 0]);
});
