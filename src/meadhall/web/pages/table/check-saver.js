/** Saves a game from "Try a card" as a check in its pack. */

import { fetchJson } from "/static/api/client.js";
import { packKey } from "/static/api/known-packs.js";
import { openDialog } from "/static/lib/dialog.js";
import { h } from "/static/lib/dom.js";
import { showFailure } from "/static/lib/notice.js";

/**
 * @import {SavedCheck, WholeTable} from "/static/api/generated.js"
 * @import {SeatApi} from "/static/api/seat-api.js"
 */

/**
 * The id of the pack that this game can be saved in, if this browser has its edit key.
 *
 * @param {WholeTable} table
 */
export function editablePack({ tried_pack }) {
  const id = tried_pack?.split(".")[0];
  return id && packKey(id) ? id : null;
}

/**
 * Save the game so far, and show what the check expects.
 *
 * @param {SeatApi} api
 * @param {string} pack Its id.
 */
export async function saveCheck(api, pack) {
  try {
    const check = await api.check();
    /** @type {SavedCheck} */
    const { version, id } = await fetchJson(`/api/packs/${pack}/checks`, packKey(pack), check);
    const lines = (check.expect ?? "").split("\n").map((line) => h("li", {}, line));
    const open = () => location.assign(`/workshop/${pack}?${new URLSearchParams({ check: id })}`);
    openDialog({
      title: "The check is saved",
      body: [
        h("p", {}, `It is in version ${version} of your pack, and expects what has changed:`),
        h("ul", {}, lines),
        h(
          "p",
          {},
          "Correct any line that is not what you meant, and delete any that you do not need.",
        ),
      ],
      actions: [{ label: "Open the check", run: open }],
      dismiss: "Go on playing",
    });
  } catch (error) {
    showFailure(error, () => saveCheck(api, pack));
  }
}
