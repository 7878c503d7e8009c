import assert from "node:assert/strict";
import { test } from "node:test";
import { mayBeAutomatic, stepActions } from "/static/pages/shared/tutorial.js";

const at = (number, keys, begun = false) => ({ tutorial: { number, keys, begun } });

test("in a guided game, only the rest of a move that has begun is sent without asking", () => {
  assert.equal(mayBeAutomatic({}, "end"), true);
  assert.equal(mayBeAutomatic(at(1, ["end"]), "end"), false);
  assert.equal(mayBeAutomatic(at(1, ["confirm"], true), "confirm"), true);
  assert.equal(mayBeAutomatic(at(1, ["confirm"], true), "pass"), false);
  assert.equal(mayBeAutomatic(at(9, []), "end"), false);
});

test("a step that is made for the learner stops before the next", () => {
  const prompts = [at(4, ["attack", "confirm"]), at(4, ["confirm"], true), at(5, ["end"]), {}];
  let sent;
  const pursue = (next) => {
    sent = prompts.map((prompt) => next(prompt));
  };

  stepActions(prompts[0].tutorial, { pursue })[0].run();

  assert.deepEqual(sent, ["attack", "confirm", undefined, undefined]);
});
