/**
 * The service worker. It shows "Your move", and a page for when the server cannot be reached.
 * It keeps no copy of the site, so no page outlives an upgrade.
 */

/** The types of a page have no service worker's. */
const worker = /** @type {any} */ (self);

const CACHE = "meadhall";
const OFFLINE_PAGE = "/static/app/offline.html";

worker.addEventListener("install", (/** @type {any} */ event) => {
  worker.skipWaiting();
  event.waitUntil(caches.open(CACHE).then((cache) => cache.add(OFFLINE_PAGE)));
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.mode === "navigate")
    event.respondWith(fetch(event.request).catch(() => caches.match(OFFLINE_PAGE)));
});

worker.addEventListener("push", (/** @type {any} */ event) => {
  const { title, body, table } = event.data.json();
  // With the table as its tag, a notice replaces the last one about the same game.
  const options = { body, tag: table, renotify: true, icon: "/static/app/icon-192.png" };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(showTable(event.notification.tag));
});

/**
 * Bring a table's tab to the front, or open one.
 *
 * @param {string} id
 */
async function showTable(id) {
  const url = `${location.origin}/tables/${encodeURIComponent(id)}`;
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.find((tab) => tab.url === url)?.focus() ?? worker.clients.openWindow(url);
}
