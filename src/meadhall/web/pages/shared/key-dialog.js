/** The dialog that carries this browser's player key to another device, and the key's file. */

import { fetchAsPlayer, keyLink } from "/static/api/player-key.js";
import { syncPlayer } from "/static/api/player-sync.js";
import { openDialog } from "/static/lib/dialog.js";
import { download, h } from "/static/lib/dom.js";
import { linkField, localhostWarning } from "/static/lib/share-link.js";

/**
 * Show the key as a QR code and a link.
 *
 * @param {string} [table] The id of the table that the link should lead to.
 */
export async function showKeyLink(table) {
  const { link, image } = await storedKeyLink(table);
  openDialog({
    title: "Use another device",
    kind: "key",
    body: [
      h("p", {}, "Scan this there, or open the link. Both devices then have all your games."),
      h("img.qr-code", { src: image, alt: "The link as a QR code", width: 220, height: 220 }),
      linkField("Keep it to yourself: it gives your seats, decks and packs", link),
      localhostWarning(),
    ],
  });
}

export async function saveKeyFile() {
  const { link } = await storedKeyLink();
  const lines = [
    "This is your player key for Meadhall. Whoever has it can play your seats and edit your packs.",
    'Open the link, or choose this file under "Open a key".',
    link,
  ];
  download(new Blob([`${lines.join("\r\n")}\r\n`], { type: "text/plain" }), "meadhall-key.txt");
}

/**
 * Make sure that the server has the key with all that is here, and return its link and QR code.
 *
 * @param {string} [table]
 * @returns {Promise<{link: string, image: string}>}
 */
async function storedKeyLink(table) {
  await syncPlayer();
  const link = keyLink(table);
  return { link, ...(await fetchAsPlayer("/api/player/qr", { link })) };
}
