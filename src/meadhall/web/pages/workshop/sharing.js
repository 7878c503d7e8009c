/** The dialog that shows a pack's links, and replaces its edit link. */

import { packKey } from "/static/api/known-packs.js";
import { closeDialogs, openDialog, openForm } from "/static/lib/dialog.js";
import { button, h } from "/static/lib/dom.js";
import { linkField, localhostWarning } from "/static/lib/share-link.js";
import { replaceKey } from "./edit-keys.js";

/** @import {Pack} from "/static/api/generated.js" */

/**
 * @param {Pack} pack
 * @param {string} [news]
 */
export function openSharing(pack, news) {
  const link = `${location.origin}/workshop/${pack.id}`;
  const key = packKey(pack.id);
  const body = [
    news && h("p", {}, news),
    linkField("To read it and play with it", link),
    key && linkField("To edit it. Keep this safe", `${link}#edit=${key}`, false),
    key && button("Replace the edit link", () => confirmReplacing(pack)),
    localhostWarning(),
  ];
  openDialog({ title: "Share this pack", kind: "text", body });
}

/** @param {Pack} pack */
function confirmReplacing(pack) {
  const words =
    "The present link will stop working for everybody who has it, and only this browser will have" +
    " the new one. The link to read the pack stays the same.";
  closeDialogs();
  openForm({
    title: "Replace the edit link?",
    body: h("p", {}, words),
    submit: "Replace it",
    async send() {
      await replaceKey(pack);
      openSharing(pack, "The edit link has been replaced.");
    },
  });
}
