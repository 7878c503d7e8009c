import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

/** What plug-ins have been promised. Nothing may be removed from this. */
const PUBLIC = {
  "dom.js": ["h", "svg", "render"],
  "icons.js": ["sprite", "pictured", "standInMark"],
  "motion.js": ["glide", "flourish", "float", "spotlight", "linger"],
  "inspector.js": ["Inspector", "enlargeButton"],
  "lesson.js": ["lesson", "anatomy"],
  "dialog.js": ["openDialog", "askWhich"],
  "phrases.js": ["listed", "counted", "capital", "signed", "percent"],
  "input.js": ["usingTouch"],
  "selector.js": ["OptionSelector", "soleAnswer"],
  "preview.js": ["onPreview"],
  "sounds.js": ["playSound"],
};

for (const [file, names] of Object.entries(PUBLIC)) {
  test(`/static/${file} exports its public functions, and nothing else`, async () => {
    const exported = Object.entries(await import(`/static/${file}`));

    assert.deepEqual(
      exported.map(([name, value]) => [name, typeof value]),
      names.toSorted().map((name) => [name, "function"]),
    );
  });
}

test("board/types.js documents exactly the public names", () => {
  const types = new URL("../../../src/meadhall/web/board/types.js", import.meta.url);
  const rows = [...readFileSync(types, "utf8").matchAll(/^ \* {3}(\w+\.js) +(.*)/gm)];
  // After ", for" a row says what its names are used for.
  const namesIn = (text) =>
    [...text.split(/,[\w ]* for /)[0].matchAll(/`(\w+)`/g)].map((m) => m[1]);

  assert.deepEqual(Object.fromEntries(rows.map(([, file, text]) => [file, namesIn(text)])), PUBLIC);
});
