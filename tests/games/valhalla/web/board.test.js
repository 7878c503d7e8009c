import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { tallies } from "/games/valhalla/parts/review.js";
import { describePosition } from "/games/valhalla/parts/screen-reader.js";
import { Selection } from "/games/valhalla/parts/selection.js";
import { identifyShips } from "/games/valhalla/parts/ship-ids.js";
import { GATE, heading, point, SEA, SHORE } from "/games/valhalla/parts/track-geometry.js";
import { optionOf, promptOf } from "../../../web/fakes.js";

describe("the track", () => {
  const spaces = Array.from({ length: GATE }, (_, index) => index + 1);

  test("has its spaces evenly apart, around the bends too", () => {
    for (const space of spaces) {
      const [from, to] = [point(space - 1), point(space)];
      assert.ok(Math.abs(Math.hypot(to.x - from.x, to.y - from.y) - 1) < 0.05, `space ${space}`);
    }
  });

  test("lies within the sea", () => {
    for (const { x, y } of [SHORE, ...spaces].map(point)) {
      assert.ok(x > 0 && x < SEA.width && y > 0 && y < SEA.height);
    }
  });

  test("runs right, left and right again", () => {
    assert.deepEqual(
      [5, 18, 31].map((space) => Math.round(Math.cos(heading(space)))),
      [1, -1, 1],
    );
  });
});

describe("a selection", () => {
  const course = (start, end, refusal = null) => ({ key: `${start}-${end}`, start, end, refusal });

  function threw3(...courses) {
    const options = courses
      .filter(({ refusal }) => !refusal)
      .map(({ key, start, end }) =>
        optionOf(key, "sail", { from: start, to: end }, { start, end }),
      );
    return new Selection(promptOf("sail", ...options), { courses, asking: { number: 3 } });
  }

  test("lights the ships that can move, and then where the chosen one lands", () => {
    const selection = threw3(course(2, 5), course(7, 10), course(12, 15, "Blockaded."));
    const lit = () => [2, 5, 7, 10, 12, 15].filter((space) => selection.isLit(space));
    assert.deepEqual(lit(), [2, 7]);
    selection.pick(selection.about(7));

    assert.deepEqual(lit(), [10]);
  });

  test("starts with an only move chosen, which either end then makes", () => {
    const selection = threw3(course(2, 5), course(12, 15, "Blockaded."));

    assert.deepEqual([selection.isLit(2), selection.isLit(5)], [true, true]);
  });

  test("sends the move that an illegal click meant, for the server to explain", () => {
    const selection = threw3(course(2, 5), course(7, 10), course(12, 15, "Blockaded."));
    const meant = [12, 15, SHORE, 34].map((space) => selection.intendedKey(space));
    assert.deepEqual(meant, ["12-15", "12-15", "enter", "34-off"]);
    selection.pick(selection.about(2));

    assert.equal(selection.intendedKey(9), "2-9");
  });
});

test("the result screen adds up each side's own events", () => {
  const log = [
    { kind: "turn", seat: 0, data: { face: 4 } },
    { kind: "move", seat: 0, data: { swaps: true, end: 9, rests: 9 } },
    { kind: "turn", seat: 1, data: { face: 2 } },
    { kind: "no-move", seat: 1, data: { number: 2 } },
    { kind: "turn", seat: 0, data: { face: 3 } },
    { kind: "move", seat: 0, data: { swaps: false, end: 12, rests: 8 } },
  ];

  assert.deepEqual(Object.fromEntries(tallies(log, [0, 1])), {
    "Spaces thrown": [7, 2],
    "Spaces lost for want of a move": [0, 2],
    "Swaps made": [1, 0],
    "Times aground": [1, 0],
  });
});

describe("the ships' ids", () => {
  const fleet = (waiting, ...stacks) => {
    const ships = stacks.map(([space, sound, damaged = 0]) => ({ space, sound, damaged }));
    return { sides: [{ waiting, ships, home: 0 }] };
  };
  const at = (ships, space) => ships.filter((ship) => ship.space === space).map(({ id }) => id);

  test("follow the ship that sails past another", () => {
    const before = identifyShips(fleet(1, [2, 1], [4, 1]), []);
    const after = identifyShips(fleet(1, [4, 1], [7, 1]), before);

    assert.deepEqual(
      [SHORE, 4, 7].map((space) => at(after, space)),
      [SHORE, 4, 2].map((space) => at(before, space)),
    );
  });

  test("leave a damaged ship behind when its sound neighbour sails", () => {
    const before = identifyShips(fleet(0, [5, 1, 1]), []);
    const after = identifyShips(fleet(0, [5, 0, 1], [8, 1]), before);

    assert.deepEqual(at(after, 5), [before.find(({ damaged }) => damaged).id]);
    assert.equal(new Set(after.map(({ id }) => id)).size, 2);
  });
});

test("the board in words tells sound ships from damaged ones", () => {
  const ships = [{ space: 9, sound: 2, damaged: 1 }];
  const side = { name: "Red", waiting: 1, home: 0, ships, blockades: [] };
  const words = describePosition({ spaces: [], ships: 4 }, { status: "Turn 3", sides: [side] });

  assert.match(words, /Red has 2 ships and 1 damaged ship on 9\./);
});
