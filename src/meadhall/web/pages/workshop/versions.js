/** The dialog that lists a pack's versions, any of which can be opened or restored. */

import { closeDialogs, openDialog } from "/static/lib/dialog.js";
import { button, h } from "/static/lib/dom.js";
import { showFailure } from "/static/lib/notice.js";
import { addVersion } from "./conflicts.js";

/** @import {EditingSession} from "./editing-session.js" */

export const DATE_FORMAT = new Intl.DateTimeFormat(undefined, {
  dateStyle: "medium",
  timeStyle: "short",
});

/** @param {EditingSession} session */
export function openVersions(session) {
  const { id, versions } = session.pack;
  const items = versions.map(({ number, saved, fingerprint }) =>
    h(
      "li",
      {},
      h("span", {}, h("a", { href: `/workshop/${id}.${number}` }, `Version ${number}`)),
      h("span", {}, DATE_FORMAT.format(saved * 1000)),
      h("code", {}, fingerprint.slice(0, 8)),
      session.key &&
        number < versions.length &&
        button("Restore", () => restore(session, number), {
          "aria-label": `Restore version ${number}`,
        }),
    ),
  );
  const body = [
    h("p.muted", {}, "Restoring saves a version again, as the latest. No version is ever removed."),
    h("ul.item-list.versions", {}, items.reverse()),
    session.draft.isChanged && button("Give up my changes", () => confirmDiscard(session)),
  ];
  openDialog({ title: "Versions", body });
}

/**
 * Save an earlier version again, as the latest. Unsaved changes are merged on top of it.
 *
 * @param {EditingSession} session
 * @param {number} number
 */
export async function restore(session, number) {
  const { id, versions } = session.pack;
  closeDialogs();
  try {
    const change = { after: versions.length, restore: number };
    if (await addVersion(id, change, `version ${number}`)) await session.mergeLatest(true);
  } catch (error) {
    showFailure(error, () => restore(session, number));
  }
}

/** @param {EditingSession} session */
function confirmDiscard(session) {
  closeDialogs();
  openDialog({
    title: "Give up your changes?",
    body: h("p", {}, "All that this tab has not saved will be lost."),
    actions: [{ label: "Give them up", run: () => session.discard() }],
    dismiss: "Keep them",
  });
}
