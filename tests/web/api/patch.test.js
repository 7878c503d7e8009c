import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { patched, patchedTable } from "/static/api/patch.js";

describe("`patched`", () => {
  const cases = [
    ["sets a value, null too", { a: 1, b: 2, c: 3 }, { a: 5, b: null }, { a: 5, b: null, c: 3 }],
    ["removes a member", { a: 1, b: 2 }, { a: [] }, { b: 2 }],
    ["replaces with an object or a list", { a: 1 }, { a: [{}], b: [[]] }, { a: {}, b: [] }],
    ["reaches into a list", { a: [{ b: 1 }, 2] }, { a: { 0: { b: 7 } } }, { a: [{ b: 7 }, 2] }],
    ["makes an object where there was none", { a: null }, { a: { b: 1 } }, { a: { b: 1 } }],
    ["builds each item on the last", 0, [{ a: 1 }, { b: 2 }], [{ a: 1 }, { a: 1, b: 2 }]],
    ["appends to a list", [1], { 1: 2, 2: [[3]] }, [1, 2, [3]]],
  ];
  for (const [name, value, change, expected] of cases) {
    test(name, () => {
      const before = structuredClone(value);
      assert.deepEqual(patched(value, change), expected);
      assert.deepEqual(value, before);
    });
  }

  test("takes any name as a member's", () => {
    const change = JSON.parse('{"__proto__": [{"a": 1}]}');
    assert.equal(JSON.stringify(patched({}, change)), '{"__proto__":{"a":1}}');
  });
});

test("`patchedTable` drops undone events before it adds new ones", () => {
  const table = { version: 1, over: false, log: ["a", "b", "c"], chat: ["x"] };
  const patch = { version: 2, changes: { over: true }, dropped: 2, events: ["d"], said: ["y"] };
  const expected = { version: 2, over: true, log: ["a", "d"], chat: ["x", "y"] };
  assert.deepEqual(patchedTable(table, patch), expected);
});

test("the items of a list share no parts, although they were sent as changes of each other", () => {
  const [first, second] = patched(null, [{ id: "a", crew: { axe: 0 } }, { id: "b" }]);

  assert.deepEqual(second, { id: "b", crew: { axe: 0 } });
  assert.notEqual(first.crew, second.crew);
});
