import assert from "node:assert/strict";
import { test } from "node:test";
import { capital, counted, listed, percent, signed } from "/static/lib/phrases.js";

test("counts, lists and numbers are formatted in English", () => {
  assert.deepEqual([counted(1, "axe"), counted(0, "die", "dice")], ["1 axe", "0 dice"]);
  assert.equal(capital("red axe"), "Red axe");
  assert.equal(listed(["a", "b", "c"]), "a, b and c");
  assert.deepEqual([signed(-2), signed(0), percent(0.666)], ["−2", "+0", "67%"]);
});
