import assert from "node:assert/strict";
import { beforeEach, describe, test } from "node:test";
import {
  forgetTable,
  savedTable,
  savedTables,
  saveNewTable,
  saveTable,
} from "/static/api/saved-tables.js";
import { SeatTokens } from "/static/api/seat-tokens.js";
import { installStorage, inTwoTabs } from "../fakes.js";

beforeEach(() => installStorage());

describe("`SeatTokens`", () => {
  function holding(...tokens) {
    saveNewTable({ id: "t", seats: tokens.map((token) => ({ token })) });
    return new SeatTokens("t");
  }

  test("opens on its seat's view only if it has just one", () => {
    assert.equal(holding(null, "b").viewer, 1);
    assert.equal(holding("a", "b").viewer, null);
    assert.equal(new SeatTokens("unknown").viewer, null);
  });

  test("gives a seat its own token, and a spectator none", () => {
    const tokens = holding("a", "b");
    const sent = [0, 1, null].map((seat) => tokens.api(seat).greeting(false).token);

    assert.deepEqual(sent, ["a", "b", null]);
  });

  test("keeps what another tab has added", () => {
    const [one, other] = [holding("a", null, null), new SeatTokens("t")];
    other.save("tokens", 1, "b");
    one.save("tokens", 2, "c");

    assert.deepEqual(savedTable("t").tokens, ["a", "b", "c"]);
  });

  test("revokes a token in all tabs, until the server gives it again", () => {
    holding("a", "b").revoke("a");
    assert.deepEqual(new SeatTokens("t").seats, [1]);

    new SeatTokens("t").save("tokens", 0, "a");
    assert.deepEqual(new SeatTokens("t").seats, [0, 1]);
  });

  test("does not bring back a table that another tab is removing", async () => {
    const tokens = holding("a");
    await inTwoTabs(
      () => forgetTable("t"),
      () => tokens.revoke("a"),
    );
    assert.deepEqual([savedTables(), tokens.seats], [[], []]);

    forgetTable("another");
    assert.deepEqual(Object.keys(localStorage), ["meadhall.removed.t", "meadhall.removed.another"]);
  });

  test("does not revoke the token that another tab has got for the same seat", async () => {
    const [one, other] = [holding("old"), new SeatTokens("t")];
    await inTwoTabs(
      () => other.save("tokens", 0, "new"),
      () => one.revoke("old"),
    );

    assert.deepEqual(savedTable("t").tokens, ["new"]);
  });

  test("copies its seats to a rematch, but overwrites none that are there", () => {
    saveTable({ id: "joined", tokens: [null, "z"] });
    const tokens = holding("a", null);
    tokens.copyToRematch("fresh");
    tokens.copyToRematch("joined");

    assert.deepEqual(savedTable("fresh").tokens, ["a", null]);
    assert.deepEqual(savedTable("joined").tokens, [null, "z"]);
  });
});
