/** "Your move" by Web Push: this device's subscription, and whether its player is looking. */

import { ReadableError } from "/static/lib/errors.js";
import { fetchAsPlayer, playerKey } from "./player-key.js";
import { lastSync, onSync, syncPlayer } from "./player-sync.js";

/** @import {TableState} from "./types.js" */

/** Set while notices are on here. */
const STORAGE_KEY = "meadhall.notices";
const HEARTBEAT_MS = 30_000;
/** A page that nobody has touched for this long may be on a screen that nobody is at. */
const IDLE_MS = 300_000;
const BLOCKED = "This browser blocks the site's notifications. Allow them in its settings.";
const NO_SERVICE = "This browser could not reach its push service, or has none.";

/** Why this browser cannot get notices, or null if it can. */
export function whyNoNotices() {
  if (!isSecureContext) return "Notices need a server with an https address.";
  if ("PushManager" in window && "serviceWorker" in navigator) return null;
  return "This browser gets no notices. On an iPhone, add Meadhall to the Home Screen first.";
}

export function hasNotices() {
  const isOn = localStorage.getItem(STORAGE_KEY) !== null;
  return isOn && !whyNoNotices() && Notification.permission === "granted";
}

/** Ask for permission, and subscribe. This must be called from a click. */
export async function turnOnNotices() {
  if ((await Notification.requestPermission()) !== "granted")
    throw new ReadableError(BLOCKED, false);
  await syncPlayer();
  await subscribe();
  localStorage.setItem(STORAGE_KEY, "on");
  await syncPlayer();
}

export async function turnOffNotices() {
  const registration = whyNoNotices() ? null : await navigator.serviceWorker.getRegistration();
  const subscription = await registration?.pushManager.getSubscription();
  if (subscription) {
    await fetchAsPlayer("/api/notices/unsubscribe", { endpoint: subscription.endpoint });
    await subscription.unsubscribe();
  }
  localStorage.removeItem(STORAGE_KEY);
}

/** Send the subscription again if notices are on, since a browser may replace it at any time. */
export async function renewNotices() {
  try {
    if (hasNotices()) await subscribe();
  } catch (error) {
    if (!(error instanceof ReadableError)) throw error;
  }
}

/** Start the service worker, which shows notices, and a page for when the server is unreachable. */
export async function startServiceWorker() {
  await navigator.serviceWorker.register("/service-worker.js");
  return navigator.serviceWorker.ready;
}

async function subscribe() {
  const { public_key } = await fetchAsPlayer("/api/notices/key");
  const { endpoint, keys } = (await pushSubscription(public_key).catch(throwNoService)).toJSON();
  await fetchAsPlayer("/api/notices/subscribe", {
    endpoint,
    p256dh: keys?.p256dh,
    auth: keys?.auth,
  });
}

/** @param {string} applicationServerKey */
async function pushSubscription(applicationServerKey) {
  const { pushManager } = await startServiceWorker();
  const options = { userVisibleOnly: true, applicationServerKey };
  try {
    return await pushManager.subscribe(options);
  } catch (error) {
    // It has a subscription with another server's key, as after the database was replaced.
    if (!(error instanceof DOMException && error.name === "InvalidStateError")) throw error;
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  }
}

/** @returns {never} */
function throwNoService() {
  throw new ReadableError(NO_SERVICE, true);
}

/**
 * Keep telling the server that this page is in view and in use, so that no device of its player's
 * is sent a notice meanwhile. A player without notices sends nothing.
 *
 * @param {() => TableState} shown Gives the table as the page has it.
 */
export function reportAttention(shown) {
  const report = () => {
    const { id, seat, version, over } = shown();
    if (over || !lastSync()?.has_notices) return;
    const headers = { Authorization: `Bearer ${playerKey()}`, "Content-Type": "application/json" };
    const body = JSON.stringify({ table: id, is_looking: !document.hidden, seat, version });
    // With `keepalive`, the request outlives a tab that is being closed.
    const request = { method: "POST", headers, body, keepalive: true };
    fetch("/api/notices/attention", request).catch(() => {});
  };
  let usedAt = Date.now();
  const noteUse = () => {
    usedAt = Date.now();
  };
  const reportLooking = () => document.hidden || Date.now() - usedAt > IDLE_MS || report();
  for (const type of ["pointerdown", "pointermove", "keydown", "visibilitychange"])
    document.addEventListener(type, noteUse, { capture: true });
  document.addEventListener("visibilitychange", report);
  setInterval(reportLooking, HEARTBEAT_MS);
  reportLooking();
  onSync(reportLooking);
}
