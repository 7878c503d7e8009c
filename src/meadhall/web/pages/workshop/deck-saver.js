/** Saves a deck from a game's deck builder into a pack. */

import { fetchJson } from "/static/api/client.js";
import { defaultPackName, freePackName, packKey, rememberPack } from "/static/api/known-packs.js";
import { openDialog, openForm } from "/static/lib/dialog.js";
import { h } from "/static/lib/dom.js";
import { labelled } from "/static/lib/form-fields.js";
import { addVersion } from "./conflicts.js";

/** @import {Game, Pack, SavedVersion} from "/static/api/generated.js" */

const REPLACES = "It takes the place of any deck there that has its name.";

export class DeckSaver {
  #game;
  /** The version that the last deck went into, or else the one that the page was opened with. */
  #pack;

  /**
   * @param {Game} game
   * @param {string | null} pack
   */
  constructor(game, pack) {
    this.#game = game;
    this.#pack = pack;
  }

  /**
   * Ask for the deck's name, and save it. A pack that cannot be edited is copied first.
   *
   * @param {string} deckName
   * @param {(name: string) => Promise<string>} listOf The deck's list, under this name.
   */
  async open(deckName, listOf) {
    /** @type {Pack | null} */
    const pack =
      this.#pack === null
        ? null
        : await fetchJson(`/api/packs/${this.#pack}`, packKey(this.#pack.split(".")[0]));
    let own = pack?.can_edit ? { id: pack.id, version: pack.version } : null;
    const packName = own ? (pack?.name ?? "") : freePackName(defaultPackName(this.#game.title));
    const where = own
      ? `The deck is saved in a new version of “${packName}”.`
      : `You cannot change these cards' pack, so the deck goes into a copy, “${packName}”.`;
    const field = { type: "text", name: "name", value: deckName, maxlength: 80, required: true };
    const send = async (/** @type {FormData} */ fields) => {
      const list = await listOf(String(fields.get("name")));
      own ??= await this.#copyPack(packName);
      const stored = await addVersion(own.id, { after: own.version, deck_list: list }, "this deck");
      if (stored) this.#confirmSaved(stored, packName);
    };
    const body = [h("p", {}, `${where} ${REPLACES}`), labelled("Deck name", h("input", field))];
    openForm({ title: "Put it into the pack", body, submit: "Save the deck", send, kind: "text" });
  }

  /** @param {string} name */
  async #copyPack(name) {
    const from = this.#pack ? { copy_of: this.#pack } : { game: this.#game.id };
    /** @type {SavedVersion} */
    const stored = await fetchJson("/api/packs", null, { ...from, name });
    rememberPack({ ...stored, game: this.#game.id, name });
    return stored;
  }

  /**
   * @param {SavedVersion} stored
   * @param {string} packName
   */
  #confirmSaved({ id, version }, packName) {
    this.#pack = `${id}.${version}`;
    openDialog({
      title: "The deck is saved",
      body: h("p", {}, `It is in version ${version} of “${packName}”.`),
      actions: [{ label: "Open the pack", run: () => location.assign(`/workshop/${id}`) }],
      dismiss: "Go on building",
    });
  }
}
