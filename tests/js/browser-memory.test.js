import assert from "node:assert/strict";
import { beforeEach, describe, test } from "node:test";
import { Keyring } from "/static/keyring.js";
import * as links from "/static/links.js";
import { forgetTable, keepTable, savedTable, savedTables, saveTable } from "/static/saved.js";
import { installStorage, inTwoTabs } from "./fakes.js";

beforeEach(() => {
  installStorage();
  globalThis.location = new URL("http://hall.test/");
});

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

describe("a keyring", () => {
  function holding(...tokens) {
    keepTable({ id: "t", seats: tokens.map((token) => ({ token })) });
    return new Keyring("t");
  }

  test("opens on its seat's view only if it has just one", () => {
    assert.equal(holding(null, "b").viewer, 1);
    assert.equal(holding("a", "b").viewer, null);
    assert.equal(new Keyring("unknown").viewer, null);
  });

  test("gives a seat its own token, and a spectator none", () => {
    const keyring = holding("a", "b");
    const tokens = [0, 1, null].map((seat) => keyring.api(seat).greeting(false).token);

    assert.deepEqual(tokens, ["a", "b", null]);
  });

  test("keeps what another tab has added", () => {
    const [one, other] = [holding("a", null, null), new Keyring("t")];
    other.keep("tokens", 1, "b");
    one.keep("tokens", 2, "c");

    assert.deepEqual(savedTable("t").tokens, ["a", "b", "c"]);
  });

  test("drops a token in all tabs, until the server gives it again", () => {
    holding("a", "b").drop("a");
    assert.deepEqual(new Keyring("t").seats, [1]);

    new Keyring("t").keep("tokens", 0, "a");
    assert.deepEqual(new Keyring("t").seats, [0, 1]);
  });

  test("does not bring back a table that another tab is removing", async () => {
    const keyring = holding("a");
    await inTwoTabs(
      () => forgetTable("t"),
      () => keyring.drop("a"),
    );
    assert.deepEqual([savedTables(), keyring.seats], [[], []]);

    forgetTable("another");
    assert.deepEqual(Object.keys(localStorage), []);
  });

  test("does not drop the token that another tab has got for the same seat", async () => {
    const [one, other] = [holding("old"), new Keyring("t")];
    await inTwoTabs(
      () => other.keep("tokens", 0, "new"),
      () => one.drop("old"),
    );

    assert.deepEqual(savedTable("t").tokens, ["new"]);
  });

  test("carries its seats to a rematch, but overwrites none that are there", () => {
    saveTable({ id: "joined", tokens: [null, "z"] });
    const keyring = holding("a", null);
    keyring.carryTo("fresh");
    keyring.carryTo("joined");

    assert.deepEqual(savedTable("fresh").tokens, ["a", null]);
    assert.deepEqual(savedTable("joined").tokens, [null, "z"]);
  });
});

describe("a link", () => {
  test("keeps its invitations after the #, and gives them back", () => {
    const invitation = { kind: "carry", secrets: ["a-1", "b_2"] };
    location.href = links.invitationLink("t", invitation);

    assert.equal(location.pathname + location.search, "/tables/t");
    assert.deepEqual(links.invitationInAddress(), invitation);
  });

  test("works with a full stop that a chat program has added", () => {
    location.hash = "#join=abc.";

    assert.deepEqual(links.invitationInAddress(), { kind: "join", secrets: ["abc"] });
  });

  test("to a replay gives back its moment", () => {
    const moment = { step: 12, seat: "0", turn: 3, analysis: true };
    location.href = links.replayLink("t", moment);

    assert.deepEqual(links.momentInAddress(), moment);
  });

  test("with a garbled step opens the replay at no particular step", () => {
    assert.equal(links.momentInAddress(), null);
    location.search = "?replay=soon";

    assert.equal(links.momentInAddress().step, undefined);
  });
});
