import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { tallies } from "/games/valhalla/parts/review.js";
import { describePosition } from "/games/valhalla/parts/screen-reader.js";
import { Selection } from "/games/valhalla/parts/selection.js";
import { identifyShips } from "/games/valhalla/parts/ship-ids.js";
import { FOLDED, GATE, SHORE, WIDE } from "/games/valhalla/parts/track-geometry.js";
import { optionOf, promptOf } from "../../../web/fakes.js";

for (const [name, track, turns] of [
  ["wide", WIDE, { 5: false, 18: true, 31: false }],
  ["folded", FOLDED, { 3: false, 9: true, 15: false, 21: true, 27: false, 33: true }],
]) {
  describe(`the ${name} track`, () => {
    const points = Array.from({ length: GATE + 1 }, (_, space) => track.point(space));
    const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

    test("has each space next to the last, and none on top of another", () => {
      for (const [space, point] of points.entries()) {
        const gaps = points.slice(0, space).map((earlier) => distance(earlier, point));
        assert.ok(space === 0 || (gaps.at(-1) < 1.01 && Math.min(...gaps) > 0.88), `${space}`);
      }
    });

    test("lies within the sea", () => {
      for (const { x, y } of points) {
        assert.ok(x > 0.44 && x < track.width - 0.44 && y > 0.44 && y < track.height - 0.44);
      }
    });

    test("runs right and left by turns", () => {
      for (const [space, isLeft] of Object.entries(turns)) {
        assert.equal(track.runsLeft(Number(space)), isLeft);
      }
    });
  });
}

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

  test("lights the ships that can move, and then where a dragged one lands", () => {
    const selection = threw3(course(2, 5), course(7, 10), course(12, 15, "Blockaded."));
    const lit = () => [2, 5, 7, 10, 12, 15].filter((space) => selection.isLit(space));
    assert.deepEqual(lit(), [2, 7]);
    selection.lifted = 7;

    assert.deepEqual(lit(), [10]);
  });

  test("takes a click on a ship for its own move, and a drop there for the dragged one's", () => {
    const selection = threw3(course(26, 29), course(29, 32));
    const meant = (space) => selection.meantBy(space).map(({ key }) => key);
    assert.deepEqual([26, 29, 32, 27].map(meant), [["26-29"], ["29-32"], ["29-32"], []]);
    selection.lifted = 26;

    assert.deepEqual([29, 32].map(meant), [["26-29"], []]);
  });

  test("sends the move that an illegal click meant, for the server to explain", () => {
    const selection = threw3(course(2, 5), course(7, 10), course(12, 15, "Blockaded."));
    const meant = [12, 15, SHORE, 34].map((space) => selection.intendedKey(space));
    assert.deepEqual(meant, ["12-15", "12-15", "enter", "34-off"]);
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
