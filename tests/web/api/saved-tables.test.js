import assert from "node:assert/strict";
import { beforeEach, describe, test } from "node:test";
import { savedTables, saveTable } from "/static/api/saved-tables.js";
import { installStorage } from "../fakes.js";

beforeEach(() => installStorage());

describe("saved tables", () => {
  test("are listed newest first, without the damaged ones", () => {
    saveTable({ id: "old", tokens: [], started: 1 });
    saveTable({ id: "new", tokens: [], started: 2 });
    localStorage.setItem("meadhall.table.cut", '{"id": "cut", "tok');
    localStorage.setItem("meadhall.table.odd", "7");
    localStorage.setItem("meadhall.preference.pace", "Calm");

    assert.deepEqual(
      savedTables().map(({ id }) => id),
      ["new", "old"],
    );
  });
});
