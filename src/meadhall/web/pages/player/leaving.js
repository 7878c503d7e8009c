/** The two ways to leave: forgetting the key on this device, and deleting all that it has. */

import { turnOffNotices } from "/static/api/notices.js";
import { fetchAsPlayer, forgetEverything, playerKey } from "/static/api/player-key.js";
import { syncPlayer, trySync } from "/static/api/player-sync.js";
import { openForm } from "/static/lib/dialog.js";
import { button, h } from "/static/lib/dom.js";
import { showFailure } from "/static/lib/notice.js";
import { listed } from "/static/lib/phrases.js";
import { saveKeyFile } from "/static/pages/shared/key-dialog.js";

/** @import {PlayerOverview} from "/static/api/generated.js" */

export function confirmForgetting() {
  const effect =
    "Your games, decks and packs stay on the server, and only your key brings them back. Unsaved" +
    " edits in the workshop are lost.";
  return openForm({
    title: "Forget your key here?",
    body: [
      h("p", {}, effect),
      button("Save the key first", () => saveKeyFile().catch(showFailure)),
    ],
    submit: "Forget it",
    dismiss: "Keep it",
    send: async () => {
      await syncPlayer();
      await turnOffNotices();
      await forgetEverything();
      location.replace("/");
    },
  });
}

export async function confirmDeletion() {
  await trySync();
  /** @type {PlayerOverview} */
  const own = await fetchAsPlayer("/api/player/overview", { key: playerKey() });
  const packs = own.packs_held_alone.map((name) => `“${name}”`);
  const effects = [
    "Your key, name, decks, history and ratings are deleted, on all your devices.",
    "So is every game in which you were the only person.",
    "In other games, your name and messages are blanked, and a bot plays on for you.",
    packs.length > 0 && `These packs are deleted, and their links stop working: ${listed(packs)}.`,
  ];
  const items = effects.map((effect) => effect && h("li", {}, effect));
  const box = h("input", { type: "checkbox", required: true });
  await openForm({
    title: "Delete everything of yours?",
    body: [h("ul", {}, items), h("label.pill", {}, box, "I know that this cannot be undone")],
    submit: "Delete it all",
    dismiss: "Keep it",
    send: async () => {
      await fetchAsPlayer("/api/player/delete", {});
      await forgetEverything();
      location.replace("/");
    },
  });
}
