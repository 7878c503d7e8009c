import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { fetchJson } from "/static/api/client.js";
import { createTable, openRecord } from "/static/api/lobby.js";
import { SeatApi } from "/static/api/seat-api.js";
import { LARGE_UPLOAD_ANSWER_MS, STALL_MS } from "/static/api/transfer.js";
import { installRequests } from "../fakes.js";

let sent;

beforeEach(() => {
  sent = installRequests();
  mock.timers.enable({ apis: ["setTimeout"] });
});
afterEach(() => mock.timers.reset());

for (const [direction, progress] of [
  ["an upload", (request) => request.upload.onprogress()],
  ["a download", (request) => request.onprogress()],
]) {
  test(`${direction} goes on for as long as it makes progress`, async () => {
    const opened = openRecord(new Blob(["{}"]));
    for (let step = 0; step < 20; step++) {
      mock.timers.tick(STALL_MS - 1);
      progress(sent[0]);
    }
    sent[0].answer(200, { table: null });
    mock.timers.tick(STALL_MS);

    assert.deepEqual(await opened, { table: null });
    assert.equal(sent[0].isAborted, undefined);
  });

  test(`${direction} that stalls is given up, and may be tried again`, async () => {
    const opened = openRecord(new Blob(["{}"]));
    mock.timers.tick(1000);
    progress(sent[0]);
    mock.timers.tick(STALL_MS);

    await assert.rejects(opened, { status: 0, isTransient: true, message: /cannot be reached/ });
  });
}

for (const [what, total, patience] of [
  ["a move", 50, STALL_MS],
  ["a pack", 2_000_000, LARGE_UPLOAD_ANSWER_MS],
]) {
  test(`the answer to ${what} is awaited for ${patience / 1000} seconds`, async () => {
    const asked = fetchJson("/api/somewhere", null, {});
    sent[0].upload.onload({ total });
    mock.timers.tick(patience - 1);
    assert.equal(sent[0].isAborted, undefined);
    mock.timers.tick(1);

    await assert.rejects(asked, { status: 0 });
  });
}

test("a server that never answers is given up", async () => {
  const asked = fetchJson("/api/games");
  mock.timers.tick(STALL_MS);

  await assert.rejects(asked, { status: 0 });
});

test("a seat's token goes in a header, and a spectator sends none", () => {
  new SeatApi("a/b", "secret").table();
  new SeatApi("a/b", null).table();

  assert.deepEqual(
    sent.map(({ method, path, headers }) => [method, path, headers]),
    [
      ["GET", "/api/tables/a%2Fb", { Authorization: "Bearer secret" }],
      ["GET", "/api/tables/a%2Fb", {}],
    ],
  );
});

test("a file is sent as it is, and a record comes back with its long numbers whole", async () => {
  const file = new Blob(["12345678901234567890"]);
  openRecord(file);
  const record = new SeatApi("t", null).record();
  sent[1].answer(200, "12345678901234567890");

  assert.equal(sent[0].body, file);
  assert.equal(await record, "12345678901234567890");
});

test("a table of bots alone is not waited for", () => {
  createTable({ seats: ["random", "random"] });
  createTable({ seats: ["human", "random"] });

  assert.deepEqual(
    sent.map(({ path }) => path),
    ["/api/tables?wait=false", "/api/tables?wait=true"],
  );
});

test("a refusal carries the server's reason and rule, and is not worth repeating", async () => {
  const asked = fetchJson("/api/games");
  sent[0].answer(422, { detail: "That shield is pinned.", rule: "§5.2" });

  await assert.rejects(asked, {
    message: "That shield is pinned.",
    rule: "§5.2",
    isTransient: false,
  });
});

test("a proxy's error page is reported by its status", async () => {
  const asked = fetchJson("/api/games");
  sent[0].answer(502, "<html>Bad Gateway</html>");

  await assert.rejects(asked, {
    message: "The server answered with error 502.",
    isTransient: true,
  });
});
