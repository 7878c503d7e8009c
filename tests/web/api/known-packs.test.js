import assert from "node:assert/strict";
import { test } from "node:test";
import { defaultPackName } from "/static/api/known-packs.js";

test("a pack's default name drops the title's leading article", () => {
  assert.equal(defaultPackName("The Dragon's Barrow"), "My Dragon's Barrow");
  assert.equal(defaultPackName("Thegns of The North"), "My Thegns of The North");
});
