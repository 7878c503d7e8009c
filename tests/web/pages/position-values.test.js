import assert from "node:assert/strict";
import { test } from "node:test";
import { nextEntry } from "/static/pages/tools/position/values.js";

test("a new entry of a list names what the others do not, while there is such a name", () => {
  const choices = [{ value: "a" }, { value: "b" }];
  const item = { kind: "table", fields: [{ kind: "name", name: "card", required: true, choices }] };

  assert.deepEqual(nextEntry(item, []), { card: "a" });
  assert.deepEqual(nextEntry(item, [{ card: "a" }]), { card: "b" });
  assert.deepEqual(nextEntry(item, [{ card: "a" }, { card: "b" }]), { card: "a" });
});
