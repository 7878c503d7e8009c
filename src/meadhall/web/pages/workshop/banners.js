/** The editor's banners: merge conflicts, an old version, full storage, and other tabs' drafts. */

import { fetchJson } from "/static/api/client.js";
import { openDialog } from "/static/lib/dialog.js";
import { button, h } from "/static/lib/dom.js";
import { showFailure } from "/static/lib/notice.js";
import { counted } from "/static/lib/phrases.js";
import { deleteDraft } from "./draft-storage.js";
import { changeList } from "./status.js";
import { DATE_FORMAT } from "./versions.js";

/**
 * @import {CheckResult} from "/static/api/generated.js"
 * @import {SavedDraft} from "./types.js"
 * @import {EditingSession} from "./editing-session.js"
 */

/** @param {EditingSession} session */
export function banners(session) {
  const { conflicts, latest, isStored, isPinned, pack } = session;
  const resolve = button("Choose", () => session.mergeLatest(true).catch(showFailure));
  const newest = h("a", { href: `/workshop/${pack.id}` }, "Open the latest");
  const conflictText = `Version ${latest} has ${counted(conflicts, "conflict")} with your changes.`;
  const pinnedText = `This is an earlier version. What you change here is saved into the latest, ${latest}.`;
  const notStoredText =
    "This browser has no room to keep your changes. Save before you close the tab.";
  const others = session.otherDrafts.map((draft) => {
    const time = draft.time ? ` (${DATE_FORMAT.format(draft.time)})` : "";
    const text = `${draft.isOpen ? "Another tab has" : "An earlier visit left"} unsaved changes${time}.`;
    const look = button("See them", () => showOtherDraft(session, draft).catch(showFailure));
    return banner(draft.slot, text, look);
  });
  return [
    conflicts > 0 && banner("conflicts", conflictText, resolve),
    isPinned && banner("old", pinnedText, newest),
    !isStored && banner("unkept", notStoredText),
    ...others,
  ];
}

/**
 * @param {string} key
 * @param {string} text
 * @param {Node} [action]
 */
export function banner(key, text, action) {
  return h("p.banner", { "data-key": key }, h("span", {}, text), action);
}

/**
 * List the changes in another tab's draft, and offer to merge or discard them.
 *
 * @param {EditingSession} session
 * @param {SavedDraft & {slot: string}} draft
 */
async function showOtherDraft(session, draft) {
  const { version, sheets, slot } = draft;
  /** @type {CheckResult} */
  const result = await fetchJson(`/api/packs/${session.pack.id}.${version}/check`, null, {
    sheets,
  });
  const changes = changeList(result.changes ?? [], result.problems.length);
  const drop = () => {
    // A draft that its tab has changed since is not deleted.
    if (session.otherDrafts.some((now) => now.slot === slot && now.time === draft.time))
      deleteDraft(slot);
    session.onchange();
  };
  const bring = async () =>
    (await session.mergeDraft(draft, "the other tab")) && session.isStored && drop();
  openDialog({
    title: `Unsaved changes to version ${version}`,
    kind: "text",
    body: h("div.status", {}, changes),
    actions: [
      { label: "Bring them into this tab", run: () => bring().catch(showFailure) },
      { label: "Discard them", run: drop },
    ],
  });
}
