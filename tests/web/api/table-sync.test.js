import assert from "node:assert/strict";
import { afterEach, beforeEach, describe, mock, test } from "node:test";
import { TableSync } from "/static/api/table-sync.js";
import { event, installSockets, promptOf, settled } from "../fakes.js";

let sockets;

beforeEach(() => {
  ({ sockets } = installSockets());
  mock.timers.enable({ apis: ["setTimeout"] });
});
afterEach(() => mock.timers.reset());

const kinds = (events) => events.map(({ kind }) => kind).join("");
const events = (letters) => [...letters].map((letter) => event(letter));

function whole(version, letters, prompt = null) {
  return { type: "table", version, log: events(letters), chat: [], prompt };
}

function update(follows, version, letters, prompt = null) {
  return { type: "update", follows, version, events: events(letters), said: [], prompt };
}

function follow(table, stored = table, advance = undefined) {
  const api = { socketPath: "/socket", greeting: () => ({}), table: async () => stored };
  const ignoring = { change() {}, presence() {}, outage() {}, refuse() {} };
  return new TableSync(api, table, { wantsFrames: () => !advance, advance, ...ignoring });
}

describe("`TableSync`", () => {
  const messages = [update(1, 2, "b"), update(2, 3, "cd"), update(1, 3, "bcd")];
  for (const order of ["012", "021", "102", "120", "201", "210"]) {
    test(`applies each event once when the messages come in the order ${order}`, async () => {
      const sync = follow(whole(1, "a"), whole(3, "abcd"));
      for (const index of order) await sync.apply(messages[index]);

      assert.equal(kinds(sync.table.log), "abcd");
      assert.equal(sync.table.version, 3);
    });
  }

  test("applies a patch to the socket's own table, although a response overtook it", async () => {
    const sync = follow({ ...whole(1, "a"), view: { x: 1, y: 1 } });
    const patch = { type: "patch", events: [] };
    await sync.apply({ ...update(1, 2, "b"), view: { x: 2, y: 1 } });
    const changes = { view: { y: 2 } };
    sockets[0].push({ ...patch, follows: 1, version: 3, changes, events: events("bc") });
    assert.deepEqual([sync.table.view, kinds(sync.table.log)], [{ x: 1, y: 2 }, "abc"]);

    sockets[0].push({ ...patch, follows: 3, version: 4, changes: {}, dropped: 1 });
    assert.deepEqual([sync.table.version, kinds(sync.table.log)], [4, "ab"]);
  });

  test("has the board work out each view but the last, which is the true one", async () => {
    const sync = follow({ ...whole(1, "a"), view: "0" }, null, (view, { kind }) => view + kind);
    await sync.apply({ ...update(1, 2, "bcd"), view: "true" });

    const views = sync.takeFrames().map(({ view }) => view);
    assert.deepEqual(views, ["0b", "0bc", "true"]);
  });

  test("fetches the table if the push that a receipt promises does not come", async (t) => {
    t.mock.method(AbortSignal, "timeout", () => AbortSignal.abort());
    const sync = follow(whole(1, "a"), whole(2, "ab"));
    await sync.apply({ version: 2 });

    assert.equal(kinds(sync.table.log), "ab");
  });

  test("gives out each frame once", async () => {
    const sync = follow(whole(1, "a"));
    await sync.apply(update(1, 2, "b"));
    await sync.apply(update(1, 3, "bc"));

    assert.equal(kinds(sync.takeFrames()), "bc");
    assert.deepEqual(sync.takeFrames(), []);
  });

  test("keeps an answer's frames although a new socket's table has overtaken it", async () => {
    const sync = follow(whole(1, "a"));
    const taking = sync.applyBeforePushes(settled().then(() => update(1, 2, "b")));
    sockets[0].onopen();
    sockets[0].push(whole(3, "abc"));
    await taking;
    assert.equal(kinds(sync.takeFrames()), "b");

    mock.timers.tick(1);
    assert.equal(kinds(sync.table.log), "abc");
  });

  test("takes what was pushed while it waited for an answer that failed", async () => {
    const sync = follow(whole(1, "a"));
    const taking = sync.applyBeforePushes(Promise.reject(new Error("Cut off.")));
    sockets[0].push(whole(2, "ab"));
    await assert.rejects(taking, /Cut off/);
    mock.timers.tick(1);

    assert.equal(kinds(sync.table.log), "ab");
  });

  test("drops the frames of a move that is undone before it has been played", async () => {
    const sync = follow(whole(1, "a"));
    await sync.apply(update(1, 2, "b"));
    await sync.apply(whole(3, "a"));

    assert.deepEqual(sync.takeFrames(), []);
    assert.equal(kinds(sync.table.log), "a");
  });

  test("keeps an open prompt as the same object while others move", async () => {
    const sync = follow(whole(1, "", promptOf("orders", "confirm")));
    const { prompt } = sync.table;
    await sync.apply(update(1, 2, "s", promptOf("orders", "confirm")));

    assert.equal(sync.table.prompt, prompt);
  });

  test("sees no change in a new socket's table that is the same as its own", () => {
    const sync = follow(whole(4, "a"));
    const { table } = sync;
    sockets[0].onopen();
    sockets[0].push(whole(4, "a"));

    assert.equal(sync.table, table);
  });

  test("accepts an older table from a server that was restored from a backup", () => {
    const sync = follow(whole(9, "abc"));
    sockets[0].onopen();
    sockets[0].push(whole(4, "a"));

    assert.equal(kinds(sync.table.log), "a");
  });

  test("ignores a socket's first table if a move's answer has overtaken it", async () => {
    const sync = follow(whole(1, "a"));
    sockets[0].onopen();
    await sync.apply(update(1, 2, "b"));
    sockets[0].push(whole(1, "a"));

    assert.equal(kinds(sync.table.log), "ab");
  });

  test("asks for the table when its socket is lost", async () => {
    const sync = follow(whole(1, "a"), whole(2, "ab"));
    sockets[0].onclose({ code: 1006, reason: "" });
    await settled();

    assert.equal(kinds(sync.table.log), "ab");
  });
});
