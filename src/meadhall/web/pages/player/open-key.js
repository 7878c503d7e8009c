/** Opening a key from a link, a file or the clipboard. It takes in all that this device has. */

import { fetchAsPlayer, keyIn, playerKey } from "/static/api/player-key.js";
import { syncPlayer } from "/static/api/player-sync.js";
import { openForm } from "/static/lib/dialog.js";
import { button, h } from "/static/lib/dom.js";
import { ReadableError } from "/static/lib/errors.js";
import { labelled } from "/static/lib/form-fields.js";
import { counted } from "/static/lib/phrases.js";

/** @import {PlayerOverview} from "/static/api/generated.js" */

const MAX_FILE_BYTES = 10_000;
const NO_KEY = "There is no key in that. Give the whole link, or the file that you saved.";
const FOR_GOOD = " That cannot be undone, so on somebody else's device, use a private window.";
const WARNING =
  "Go on only if the key is your own. Whoever has it can play every seat that you hold here, now" +
  " or later, and edit your packs.";

/** Ask for a key, and then offer to use it. */
export async function askForKey() {
  const field = /** @type {HTMLInputElement} */ (
    h("input", { type: "text", name: "key", autocomplete: "off", spellcheck: "false" })
  );
  const picker = /** @type {HTMLInputElement} */ (h("input", { type: "file", hidden: true }));
  picker.onchange = async () => {
    const text = (await picker.files?.[0]?.slice(0, MAX_FILE_BYTES).text()) ?? "";
    [field.value, picker.value] = [keyIn(text) ?? "", ""];
    field.form?.requestSubmit();
  };
  await openForm({
    title: "Open a key",
    body: [
      labelled("Paste its link", field),
      button("Choose its file", () => picker.click()),
      picker,
    ],
    submit: "Open",
    send: async () => {
      const key = keyIn(field.value);
      if (!key) throw new ReadableError(NO_KEY, false);
      await offerKey(key, "/");
    },
  });
}

/**
 * Ask whether to use a key on this device. A stranger's link must not take over its seats unasked.
 *
 * @param {string} key
 * @param {string} destination Where to go once it is in use.
 */
export async function offerKey(key, destination) {
  /** @type {PlayerOverview[]} */
  const [theirs, own] = await Promise.all(
    [key, playerKey()].map((each) => fetchAsPlayer("/api/player/overview", { key: each })),
  );
  if (theirs.is_own) return location.replace(destination);
  const owner = theirs.name ? [h("bdi", {}, theirs.name), "'s key"] : "This key";
  const isEmpty = own.tables + own.packs === 0;
  openForm({
    title: "Use this key here?",
    body: [
      h("p", {}, owner, ` has ${contents(theirs)}.`),
      !isEmpty && h("p", {}, `This device has ${contents(own)}, which the key gets too.`, FOR_GOOD),
      // With the focus on the button, an Enter that was meant for the last page would agree.
      h("p.muted", { tabindex: -1, autofocus: true }, WARNING),
    ],
    submit: "Use the key",
    send: async () => {
      await syncPlayer();
      await fetchAsPlayer("/api/player/merge", { key });
      await syncPlayer();
      location.replace(destination);
    },
  });
}

/** @param {PlayerOverview} overview */
function contents({ tables, packs }) {
  return `${counted(tables, "game")} and ${counted(packs, "pack")}`;
}
