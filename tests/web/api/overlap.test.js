import assert from "node:assert/strict";
import { test } from "node:test";
import { commonPrefixLength, newMessages } from "/static/api/overlap.js";
import { event } from "../fakes.js";

const logOf = (words) => words.split(" ").map((word) => event(word));

test("two logs are the same up to where a move was taken back", () => {
  assert.equal(commonPrefixLength(logOf("a b c"), logOf("a b x y")), 2);
  assert.equal(commonPrefixLength(logOf("a b c"), logOf("a")), 1);
  assert.equal(commonPrefixLength(logOf("a"), logOf("a b")), 1);
});

test("each channel numbers its own messages", () => {
  const known = [{ to: null, number: 5 }];
  const fresh = [
    { to: [0, 1], number: 1 },
    { to: null, number: 6 },
  ];

  assert.deepEqual(newMessages(known, [...known, ...fresh]), fresh);
});
