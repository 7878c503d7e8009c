import assert from "node:assert/strict";
import { test } from "node:test";
import { biggestStrokes, worstMistakes } from "/static/pages/replay/findings.js";

const mistake = (seat, lost) => ({ seat, played: { chance: 0 }, better: { chance: lost } });
const turn = (text, ...luck) => ({ luck, stroke: text && { seat: 0, text } });

test("one's own mistakes are listed, however much worse the others' were", () => {
  const [slight, grave] = [mistake(1, 0.02), mistake(1, 0.1)];
  const blunders = Array.from({ length: 9 }, () => mistake(0, 0.5));

  const { own, others } = worstMistakes([slight, ...blunders, grave], [1]);

  assert.deepEqual(own, [grave, slight]);
  assert.deepEqual(others, blunders.slice(0, 5));
});

test("in a duel, each stroke of luck is given as the viewer's gain or loss", () => {
  const turns = [turn("small", 0.1, -0.1), turn(null, 0, 0), turn("large", -0.3, 0.3)];

  const strokes = biggestStrokes(turns, [1]).map(({ text, seat, change }) => [text, seat, change]);

  assert.deepEqual(strokes, [
    ["large", 1, 0.3],
    ["small", 1, -0.1],
  ]);
});
