import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { isBestRoll } from "/games/midgard/parts/automatic.js";
import { amounts, pieces, shoreOf, WARRIORS } from "/games/midgard/parts/labels.js";
import { piecesAsked, waysToLose } from "/games/midgard/parts/losses.js";
import { dangers } from "/games/midgard/parts/order.js";
import { Picks } from "/games/midgard/parts/picks.js";
import { allPieces, piecesUpTo } from "/games/midgard/parts/sending.js";
import { visitOutcome } from "/games/midgard/parts/visits.js";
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

describe("sending with one click", () => {
  const FED = [2, 2, 1, 1];
  const goods = (some) => ({ sword: 0, spear: 0, axe: 0, food: 0, ...some });
  const ship = (shore, room, crew) => ({ id: `shore-${shore}`, room, crew: goods(crew) });

  test("warriors take along the Food that they need, if there is any and it fits", () => {
    const swords = (post, food) => piecesUpTo(post, goods({ food }), FED, "sword", 3).join(" ");

    assert.equal(swords(ship(1, 10), 9), "sword sword sword food food");
    assert.equal(swords(ship(1, 8, { sword: 1, food: 1 }), 9), "sword sword food");
    assert.equal(swords(ship(3, 5), 9), "sword sword sword food food");
    assert.equal(swords(ship(3, 10), 1), "sword sword sword food");
    assert.equal(swords({ id: "troll", room: null, crew: goods() }, 9), "sword sword sword");
  });

  test("all means those who can fight there, and be carried and fed", () => {
    const left = goods({ sword: 2, axe: 4, food: 3 });
    const all = (post, bans) => allPieces(post, left, FED, bans).join(" ");

    assert.equal(all({ id: "troll", room: null, crew: goods() }, ["axe"]), "sword sword");
    assert.equal(all(ship(1, 5), ["sword"]), "axe axe axe food food");
    assert.equal(all(ship(3, 10), []), "sword sword axe food food food");
  });
});

describe("a loss of several pieces", () => {
  const crew = { sword: 1, spear: 0, axe: 3, food: 2 };

  test("can be taken in each way that the crew allows", () => {
    assert.deepEqual(
      waysToLose(crew, WARRIORS, 2).map((way) => amounts(way)),
      ["1 sword and 1 axe", "2 axes"],
    );
  });

  test("is answered only for as long as there is a choice (R22)", () => {
    assert.deepEqual(piecesAsked(crew, { sword: 1, axe: 1 }), ["sword"]);
    assert.deepEqual(piecesAsked(crew, { sword: 0, axe: 2 }), ["axe", "axe"]);
  });
});

test("dice are kept without asking only if no reroll could do better", () => {
  const reference = {
    numbers: { hunt_limit: 6, favor_glory: 2 },
    faces: { hit: { shields: 0 }, shield: { shields: 1 } },
    dice: { sword: { faces: ["hit", "shield"] }, axe: { faces: ["hit"] } },
    cards: { troll: { defense: 3 }, saint: { kind: "leader", power: "pious", amount: 3 } },
  };
  const isBest = (enemy, kind, damage, losses, leader = null) => {
    const dice = [{ kind, face: "hit" }];
    const fight = { seat: 0, enemy, damage: 1, dice, showing: { damage, losses } };
    const prompt = { kind: "reroll", options: [{ key: "stand" }] };
    return isBestRoll(prompt, { fight, players: [{ leader }] }, reference);
  };

  assert.equal(isBest("troll", "sword", 2, 0), true);
  assert.equal(isBest("troll", "sword", 1, 0), false);
  assert.equal(isBest("troll", "sword", 2, 1), false);
  assert.equal(isBest("troll", "axe", 2, 1), true);
  assert.equal(isBest("troll", "sword", 2, 0, "saint"), false);
  assert.deepEqual([isBest(null, "axe", 5, 0), isBest(null, "axe", 6, 0)], [false, true]);
});

test("a visit's preview keeps to the supply and to a clan's room (R5)", () => {
  const trades = [{ pay: { food: 1 }, gain: { sword: 2 } }];
  const reference = { numbers: { warrior_limit: 8 }, locations: { stall: { trades } } };
  const outcome = (sword, supply) => {
    const view = { seat: 0, supply: { sword: supply }, players: [{ goods: { sword, food: 3 } }] };
    return visitOutcome("stall", { view, reference });
  };

  assert.equal(outcome(1, 9), "You would have 2 Food and 3 swords.");
  assert.equal(outcome(1, 1), "You would have 2 Food and 2 swords.");
  assert.equal(outcome(7, 9), "You would have 2 Food. You have room for 1 of its warriors.");
});
