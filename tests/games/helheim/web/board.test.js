import assert from "node:assert/strict";
import { describe, mock, test } from "node:test";
import { gesturesAt, moves, pathsOf } from "/games/helheim/parts/gestures.js";
import { amountsText, forcesOf, placeName, relation } from "/games/helheim/parts/labels.js";
import { MapGeometry, touch } from "/games/helheim/parts/map/hexes.js";
import { concerns, isAmongBots } from "/games/helheim/parts/news.js";
import { rebalanced } from "/games/helheim/parts/panel/group-picker.js";
import { missing } from "/games/helheim/parts/panel/remove-order.js";
import { countsOf } from "/games/helheim/parts/suggestions.js";
import { OptionSelector } from "/static/board/selector.js";
import { promptOf, spelled } from "../../../web/fakes.js";

/** Two coasts and a wall between them, with a bay that goes round it. */
const reference = {
  territories: {
    west: { name: "Westmark", at: [0, 0] },
    wall: { name: "The Wall", at: [1, 0] },
    east: { name: "Eastmark", at: [2, 0] },
  },
  zones: { bay: { name: "The Bay", waters: [0, 1].map((column) => [column, 1]) } },
  rates: { points_per_move: 1 },
  units: {
    cavalry: { name: "Cavalry" },
    infantry: { name: "Infantry" },
    galley: { name: "Galley" },
  },
};

describe("the map's geometry", () => {
  const geometry = new MapGeometry(reference);

  test("draws a shared border as one line from both sides", () => {
    const line = (site, beyond) =>
      geometry.edges
        .find((edge) => edge.site === site && edge.beyond === beyond)
        .line.map(({ x, y }) => [x, y].map((number) => Math.round(number * 100)));

    assert.deepEqual(line("west", "wall"), line("wall", "west").toReversed());
  });

  test("plots a course by water, from hex to touching hex", () => {
    const course = geometry.course(geometry.at("west"), ["bay"], geometry.at("east"));

    assert.deepEqual(course.slice(1, -1), geometry.cells.get("bay"));
    assert.ok(course.slice(1).every((cell, index) => touch(course[index], cell)));
  });

  test("sends a route between neighbours out to sea", () => {
    assert.equal(geometry.course(geometry.at("west"), ["bay"], geometry.at("wall")).length, 3);
  });

  test("puts a Port with its territory", () => {
    assert.equal(geometry.at("port-east"), geometry.at("east"));
    assert.equal(placeName(reference, "port-east"), "the Port of Eastmark");
  });
});

test("a click from one place to another is one request, however the keys are spelled", () => {
  const choose = mock.fn();
  const at = (place) => ({ verb: "at", args: { place } });
  const group = { counts: [2, 1, 0], room: 3 };
  const opening = { verb: "march", picks: [["from", "first"]], answers: { second: "" }, group };
  const context = {
    ...{
      reference,
      prompt: {},
      host: { choose },
      focus: { place: "west", groups: { armies: [1, 5, 0] } },
      putDown() {},
      selector: new OptionSelector(null),
    },
    view: {
      territories: [],
      draft: { orders: [], openings: [opening, { ...opening, picks: [["from", "third"]] }] },
      draft_keys: { first: at("west"), second: at("wall"), third: at("east") },
    },
  };

  for (const move of moves(context)) move.run();

  assert.deepEqual(
    choose.mock.calls.map((call) => call.arguments),
    [["march", "first", "second", "count:1", "count:1", "count:0"]],
  );
});

test("a place's option is read from its arguments and preview, whatever its label says", () => {
  const preview = { name: "Eastmark", warning: "costly", risk: "act-of-war" };
  const prompt = promptOf("action", { ...spelled("at", { place: "port-east" }), preview });
  const selector = new OptionSelector(prompt, (option) => pathsOf(option, {}, reference));

  const [{ label, warning, risk }] = gesturesAt({ reference, selector }, "east");

  assert.deepEqual([label, warning, risk], ["Eastmark", "costly", "act-of-war"]);
});

test("a nation is clicked on the land that it holds now", () => {
  const territories = { west: { nation: "wes" }, east: { nation: "eas" }, wall: { nation: "eas" } };
  const controllers = Object.entries({ west: 0, east: 0, wall: null });
  const view = {
    powers: [{ nation: "wes" }],
    territories: controllers.map(([id, controller]) => ({ id, controller })),
  };
  const lands = (nation) => pathsOf(spelled("nation", { nation }), view, { territories }).flat();

  assert.deepEqual([lands("wes"), lands("eas")], [["west", "east"], ["wall"]]);
});

test("of two like orders, only the one that was lost is reported", () => {
  const [recruit, march] = ["recruit", "march"].map((verb) => ({ verb, picks: [["at", "west"]] }));

  assert.deepEqual(missing([recruit, march, recruit], [recruit, march]), [recruit]);
  assert.deepEqual(missing([recruit, march], [march]), [recruit]);
  assert.deepEqual(missing([march], [march]), []);
});

test("each power's ships at a place are counted by kind", () => {
  const ships = [0, 1, 0].map((seat) => ({ seat, kind: "galley" }));
  const forces = forcesOf([{ seat: 1, infantry: 2, cavalry: 0, siege: 0 }], ships);

  assert.deepEqual(
    forces.map(({ seat, units }) => `${seat}: ${amountsText(reference, units)}`),
    ["1: 2 Infantry", "0: 2 Galleys", "1: 1 Galley"],
  );
});

test("a pact between two other powers is not shown as the viewer's", () => {
  const agreements = [0, 3].map((seat) => ({ kind: "nap", seats: [seat, seat + 1] }));
  const view = { seat: 0, powers: [{ hostile: [2], allies: [] }], agreements };
  const names = [0, 1, 2, 3].map((seat) => relation(view, seat)?.name);

  assert.deepEqual(names, [undefined, "Pact", "Hostile", undefined]);
});

test("a suggested group gets back the counts that the rules would fill in", () => {
  assert.deepEqual(countsOf({ counts: [3, 0, 1], room: 4 }, ["count:0"]), [0, 0, 1]);
  assert.deepEqual(countsOf({ counts: [3, 2, 0], room: 3 }, ["count:3"]), [3, 0, 0]);
  assert.deepEqual(countsOf({ counts: [0, 2, 0], room: 2 }, ["count:1"]), [0, 1, 0]);
});

test("a group is never empty, nor larger than its room", () => {
  assert.deepEqual(rebalanced([3, 0, 0], 1, 2, [3, 2, 0], 3), [1, 2, 0]);
  assert.deepEqual(rebalanced([3, 0, 0], 0, 0, [3, 2, 0], 5), [0, 1, 0]);
});

test("a battle's outcome is the news of its two sides, and of nobody else", () => {
  const event = (kind, seat, data) => ({ kind, seat, data });
  const own = [event("battle", null, { start: { sides: [[1], [0]] } }), event("outcome", 1, {})];
  const log = [...own, event("outcome", 2, {}), event("capture", 2, { parties: [2, 0] })];

  assert.deepEqual(
    log.map((each) => concerns(each, 0, log)),
    [true, true, false, true],
  );
});

test("only an agreement that names no person is the bots' own affair", () => {
  const signed = [{ parties: [1, 2] }, { parties: [0, 2] }, {}].map((data) =>
    isAmongBots({ kind: "sign", data }, (seat) => seat === 0),
  );

  assert.deepEqual(signed, [true, false, false]);
});
