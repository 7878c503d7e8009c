import assert from "node:assert/strict";
import { test } from "node:test";

const handlers = {};
const done = [];
const tab = (url) => ({ url, focus: async () => done.push(["focus", url]) });

globalThis.location = new URL("https://hall.test/service-worker.js");
globalThis.self = {
  addEventListener: (type, handler) => Object.assign(handlers, { [type]: handler }),
  registration: { showNotification: async (title, options) => done.push({ title, ...options }) },
  clients: {
    matchAll: async () => [tab("https://hall.test/"), tab("https://hall.test/tables/open")],
    openWindow: async (url) => done.push(["open", url]),
  },
};
await import("/static/app/service-worker.js");

/** Send the worker an event, and return what it then does. */
async function dispatch(type, event) {
  await new Promise((waitUntil) => handlers[type]({ ...event, waitUntil }));
  return done.splice(0);
}

test("a notice is shown, and a click on it finds its table's tab or opens one", async () => {
  const results = [];
  for (const table of ["open", "closed"]) {
    const data = { json: () => ({ title: "Your move", body: "Jack", table }) };
    const [notice] = await dispatch("push", { data });
    assert.deepEqual([notice.title, notice.body], ["Your move", "Jack"]);
    const notification = { ...notice, close() {} };
    results.push(...(await dispatch("notificationclick", { notification })));
  }

  assert.deepEqual(results, [
    ["focus", "https://hall.test/tables/open"],
    ["open", "https://hall.test/tables/closed"],
  ]);
});
