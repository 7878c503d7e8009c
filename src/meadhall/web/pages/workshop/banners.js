/** What needs the designer's eye beside their own edit: conflicts, other drafts, a wrong link. */

import { json } from "/static/api/client.js";
import { openDialog } from "/static/lib/dialog.js";
import { button, h } from "/static/lib/dom.js";
import { showFailure } from "/static/lib/notice.js";
import { counted } from "/static/lib/phrases.js";
import { dropDraft } from "./draft-storage.js";
import { changeList } from "./status.js";
import { WHEN } from "./versions.js";

/**
 * @import {Verdict} from "/static/api/generated.js"
 * @import {KeptDraft} from "./types.js"
 * @import {Work} from "./editing-session.js"
 */

/** @param {Work} work */
export function banners(work) {
  const { conflicts, latest, isKept, isPinned, pack } = work;
  const settle = button("Choose", () => work.catchUp(true).catch(showFailure));
  const newest = h("a", { href: `/workshop/${pack.id}` }, "Open the latest");
  const clash = `Version ${latest} has ${counted(conflicts, "conflict")} with your changes.`;
  const old = `This is an earlier version. What you change here is saved into the latest, ${latest}.`;
  const unkept = "This browser has no room to keep your changes. Save before you close the tab.";
  const others = work.otherDrafts.map((draft) => {
    const time = draft.time ? ` (${WHEN.format(draft.time)})` : "";
    const words = `${draft.isOpen ? "Another tab has" : "An earlier visit left"} unsaved changes${time}.`;
    const look = button("See them", () => review(work, draft).catch(showFailure));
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
 * @param {Work} work
 * @param {KeptDraft & {slot: string}} draft
 */
async function review(work, draft) {
  const { version, sheets, slot } = draft;
  /** @type {Verdict} */
  const verdict = await json(`/api/packs/${work.pack.id}.${version}/check`, null, { sheets });
  const changes = changeList(verdict.changes ?? [], verdict.problems.length);
  const drop = () => {
    // Its tab may have gone on meanwhile.
    if (work.otherDrafts.some((now) => now.slot === slot && now.time === draft.time))
      dropDraft(slot);
    work.onchange();
  };
  const bring = async () => (await work.bringIn(draft, "the other tab")) && work.isKept && drop();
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
