/** The vendored files are those of the packages that package.json pins. To update one, copy it. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const VENDORED = {
  "idiomorph/idiomorph.esm.js": "idiomorph/dist/idiomorph.esm.js",
  "idiomorph/idiomorph.esm.d.ts": "idiomorph/dist/idiomorph.d.ts",
  "idiomorph/LICENSE.txt": "idiomorph/LICENSE",
};

for (const [copy, original] of Object.entries(VENDORED)) {
  test(`vendor/${copy} is unmodified`, () => {
    const vendored = readFileSync(`src/meadhall/web/vendor/${copy}`);
    assert.ok(vendored.equals(readFileSync(`node_modules/${original}`)), `Copy ${original} again.`);
  });
}
