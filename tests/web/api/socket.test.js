import assert from "node:assert/strict";
import { afterEach, beforeEach, describe, mock, test } from "node:test";
import { ReconnectingSocket } from "/static/api/socket.js";
import { installSockets } from "../fakes.js";

let sockets;
let window;

beforeEach(() => {
  ({ sockets, window } = installSockets());
  mock.timers.enable({ apis: ["setTimeout"] });
});
afterEach(() => mock.timers.reset());

describe("a reconnecting socket", () => {
  function open() {
    const listener = { greeting: () => ({}), receive() {}, drop: mock.fn(), refuse: mock.fn() };
    return { socket: new ReconnectingSocket("/socket", listener), ...listener };
  }

  test("tries again within five seconds, however often it has failed", () => {
    open();
    for (let attempts = 1; attempts <= 12; attempts++) {
      assert.equal(sockets.length, attempts);
      sockets.at(-1).onclose({ code: 1006, reason: "" });
      mock.timers.tick(5000);
    }
  });

  test("finds out that a silent socket has died", () => {
    const { socket, drop } = open();
    sockets[0].push({});
    mock.timers.tick(20_000);
    assert.deepEqual([sockets[0].sent, socket.isLive], [[{}], true]);
    mock.timers.tick(8000);

    assert.deepEqual([sockets[0].isClosed, socket.isLive, drop.mock.callCount()], [true, false, 1]);
  });

  test("stops for good once the seat is no longer ours", () => {
    const { refuse } = open();
    sockets[0].onclose({ code: 4403, reason: "Not yours." });
    mock.timers.tick(60_000);
    window.dispatchEvent(new Event("online"));

    assert.deepEqual(refuse.mock.calls[0].arguments, [403, "Not yours."]);
    assert.equal(sockets.length, 1);
  });

  test("passes on why a full server turned it away, and tries again", () => {
    const { drop } = open();
    sockets[0].onclose({ code: 4503, reason: "Full." });
    mock.timers.tick(250);

    assert.deepEqual([drop.mock.calls[0].arguments, sockets.length], [["Full."], 2]);
  });
});
