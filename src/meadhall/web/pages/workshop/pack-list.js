/** The workshop's first page: the packs that this browser knows, and ways to start another. */

import { fetchJson } from "/static/api/client.js";
import { defaultPackName, forgetPack, freePackName, knownPacks } from "/static/api/known-packs.js";
import { openDialog } from "/static/lib/dialog.js";
import { button, byId, h, render } from "/static/lib/dom.js";
import { showFailure } from "/static/lib/notice.js";
import { savedDrafts } from "./draft-storage.js";
import { uploadPack } from "./upload.js";

/**
 * @import {Game, SavedVersion} from "/static/api/generated.js"
 * @import {KnownPack} from "/static/api/known-packs.js"
 */

/**
 * Create a pack, and open it in the editor.
 *
 * @param {object} from A game, or files.
 * @param {string} name
 */
async function startPack(from, name) {
  /** @type {SavedVersion} */
  const { id, key } = await fetchJson("/api/packs", null, { ...from, name: freePackName(name) });
  location.assign(`/workshop/${id}#edit=${key}`);
}

/** @param {Game[]} games */
export function showPackList(games) {
  const starts = games
    .filter((game) => game.has_sheets)
    .map(({ id, title }) =>
      button(title, () => startPack({ game: id }, defaultPackName(title)).catch(showFailure)),
    );
  const packs = knownPacks().map((pack) => packRow(games, pack));
  render(
    byId("tool"),
    h("h1.title", {}, "The workshop"),
    h(
      "div.pack-list",
      {},
      h(
        "section.pane",
        {},
        h("h2", {}, "Start a pack"),
        h(
          "p",
          {},
          "A pack is a game's cards and numbers. Ours are largely stand-ins: copy one," +
            " put in the real cards or your own, then play, measure and print them.",
        ),
        h("div.actions", {}, starts),
        h("h3", {}, "Or bring your own"),
        h(
          "p.muted",
          {},
          "A workbook (xlsx, ods or xls), all of a folder's CSV or TOML files, or a zip.",
        ),
        button("Upload a pack", () =>
          uploadPack(null, ({ files, encoding }, name) => startPack({ files, encoding }, name)),
        ),
      ),
      h(
        "section.pane",
        {},
        h("h2", {}, "Your packs"),
        packs.length > 0 ? h("ul.item-list", {}, packs) : h("p", {}, "None yet."),
      ),
    ),
  );
}

/**
 * @param {Game[]} games
 * @param {KnownPack} pack
 */
function packRow(games, { id, game, name, key }) {
  const forget = () => {
    forgetPack(id);
    showPackList(games);
  };
  const confirm = () =>
    openDialog({
      title: "Remove this pack from the list?",
      body: h("p", {}, "It leaves the list on all your devices. Only its link can then find it."),
      actions: [{ label: "Remove", run: forget }],
      dismiss: "Keep it",
    });
  const title = games.find((each) => each.id === game)?.title ?? game;
  return h(
    "li",
    { "data-key": id },
    h("a", { href: `/workshop/${id}` }, h("bdi", {}, name)),
    h(
      "span.muted",
      {},
      title,
      !key && ", read only",
      savedDrafts(id).length > 0 && ", with unsaved changes",
    ),
    button("×", confirm, { "aria-label": `Remove ${name}`, "data-quiet": true }),
  );
}
