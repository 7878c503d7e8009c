import assert from "node:assert/strict";
import { test } from "node:test";
import { OptionSelector } from "/static/board/selector.js";
import { promptOf, spelled } from "../fakes.js";

const [walk, fly, far] = [
  spelled("walk", { from: "a", to: "b" }),
  spelled("fly", { from: "a", to: "b" }),
  spelled("fly", { from: "c", to: "d" }),
];
const prompt = promptOf("move", walk, fly, far, "done");
const pathsOf = ({ verb, args }) => (verb === "done" ? [] : [[args.from, args.to]]);

test("only the next spot of a path is legal, and only its last picks an option", () => {
  const selector = new OptionSelector(prompt, pathsOf);
  const legal = () => [..."abcd"].filter((spot) => selector.isLegal(spot));
  assert.deepEqual([legal(), selector.completedBy("a")], [["a", "c"], []]);

  selector.picked = ["a"];

  assert.deepEqual([legal(), selector.completedBy("b")], [["b"], [walk, fly]]);
  assert.deepEqual([selector.canStart("c"), selector.canStart("b")], [true, false]);
});

test("an option with no path is on offer, but is left to the prompt's buttons", () => {
  const selector = new OptionSelector(prompt, pathsOf);

  assert.equal(selector.offers("done"), true);
  assert.deepEqual(selector.keys, [walk.key, fly.key, far.key]);
  assert.deepEqual(selector.withVerb("fly"), [fly, far]);
});

test("by default an option is one click on its key, and with no prompt nothing is legal", () => {
  assert.deepEqual(new OptionSelector(prompt).completedBy("fly:c:d"), [far]);
  assert.equal(new OptionSelector(null).isLegal("done"), false);
});

test("an option is found by its verb and arguments, and a key is spelled only for one not on offer", () => {
  const sail = { key: "any spelling", label: "", verb: "sail", args: { shore: 2 }, preview: {} };
  const selector = new OptionSelector({ ...prompt, options: [sail] });

  assert.equal(selector.find("sail", { shore: 2 }), sail);
  assert.equal(selector.find("sail", { shore: 3 }), undefined);
  assert.equal(selector.keyFor("sail", { shore: 2 }), "any spelling");
  assert.equal(selector.keyFor("sail", { shore: 3 }), "sail:3");
});
