/** The browser code's imports go one way. Imports of types, in JSDoc comments, count too. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const PACKAGE = new URL("../../src/meadhall/", import.meta.url);

/** A folder may import from those in earlier rows, and not from the others in its own. */
const LAYERS = [
  ["web/vendor/", "web/app/"],
  ["web/lib/"],
  ["web/api/"],
  ["web/board/"],
  ["web/pages/shared/", "web/plugin/"],
  ["web/pages/lobby/", "web/pages/player/", "web/pages/replay/", "web/pages/rules/"],
  ["web/pages/table/", "web/pages/tools/", "web/pages/workshop/"],
  ["games/"],
];

/** Each module's path in the package, with the paths that it imports. */
const imports = new Map(
  readdirSync(PACKAGE, { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.endsWith(".js"))
    .map((path) => [path, importsOf(path)]),
);

function importsOf(path) {
  const source = readFileSync(new URL(path, PACKAGE), "utf8");
  return [...source.matchAll(/(?:from |import ?\(?)"(\/static\/|\.)([^"]+)"/g)].map(
    ([, start, rest]) =>
      start === "." ? posix.join(posix.dirname(path), `.${rest}`) : `web/${rest}`,
  );
}

function folderOf(path) {
  return (
    LAYERS.flat().find((folder) => path.startsWith(folder)) ?? assert.fail(`No layer: ${path}`)
  );
}

test("a folder imports only from the layers below it", () => {
  const layerOf = (path) => LAYERS.findIndex((layer) => layer.includes(folderOf(path)));
  const upward = [...imports].flatMap(([path, targets]) =>
    targets
      .filter((target) => folderOf(target) !== folderOf(path) && layerOf(target) >= layerOf(path))
      .map((target) => `${path} imports ${target}`),
  );

  assert.deepEqual(upward, []);
});

test("no module imports itself through others", () => {
  const finished = new Set();
  const visit = (path, trail) => {
    if (trail.includes(path)) assert.fail([...trail.slice(trail.indexOf(path)), path].join(" > "));
    if (finished.has(path)) return;
    for (const target of imports.get(path) ?? []) visit(target, [...trail, path]);
    finished.add(path);
  };

  for (const path of imports.keys()) visit(path, []);
});
