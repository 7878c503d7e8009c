/** What needs the designer's eye beside their own edit: conflicts, other drafts, a wrong link. */

import { fetchJson } from "/static/api/client.js";
import { openDialog } from "/static/lib/dialog.js";
import { button, h } from "/static/lib/dom.js";
import { showFailure } from "/static/lib/notice.js";
import { counted } from "/static/lib/phrases.js";
import { deleteDraft } from "./draft-storage.js";
import { changeList } from "./status.js";
import { WHEN } from "./versions.js";

/**
 * @import {CheckResult} from "/static/api/generated.js"
 * @import {SavedDraft} from "./types.js"
 * @import {EditingSession} from "./editing-session.js"
 */

/** @param {EditingSession} session */
export function banners(session) {
  const { conflicts, latest, isKept, isPinned, pack } = session;
  const settle = button("Choose", () => session.catchUp(true).catch(showFailure));
  const newest = h("a", { href: `/workshop/${pack.id}` }, "Open the latest");
  const clash = `Version ${latest} has ${counted(conflicts, "conflict")} with your changes.`;
  const old = `This is an earlier version. What you change here is saved into the latest, ${latest}.`;
  const unkept = "This browser has no room to keep your changes. Save before you close the tab.";
  const others = session.otherDrafts.map((draft) => {
    const time = draft.time ? ` (${WHEN.format(draft.time)})` : "";
    const words = `${draft.isOpen ? "Another tab has" : "An earlier visit left"} unsaved changes${time}.`;
    const look = button("See them", () => review(session, draft).catch(showFailure));
    return banner(draft.slot, words, look);
  });
  return [
    conflicts > 0 && banner("conflicts", clash, settle),
    isPinned && banner("old", old, newest),
    !isKept && banner("unkept", unkept),
    ...others,
  ];
}

/**
 * @param {string} key
 * @param {string} words
 * @param {Node} [action]
 */
export function banner(key, words, action) {
  return h("p.banner", { "data-key": key }, h("span", {}, words), action);
}

/**
 * @param {EditingSession} session
 * @param {SavedDraft & {slot: string}} draft
 */
async function review(session, draft) {
  const { version, sheets, slot } = draft;
  /** @type {CheckResult} */
  const verdict = await fetchJson(`/api/packs/${session.pack.id}.${version}/check`, null, {
    sheets,
  });
  const changes = changeList(verdict.changes ?? [], verdict.problems.length);
  const drop = () => {
    // Its tab may have gone on meanwhile.
    if (session.otherDrafts.some((now) => now.slot === slot && now.time === draft.time))
      deleteDraft(slot);
    session.onchange();
  };
  const bring = async () =>
    (await session.bringIn(draft, "the other tab")) && session.isKept && drop();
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
