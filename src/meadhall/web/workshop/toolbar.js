/** What can be done with a whole pack: save, play, measure, print, download and share it. */

import { ApiError, blob, json } from "../api.js";
import { openDialog } from "../dialog.js";
import { button, download, h, render } from "../dom.js";
import { rememberPack } from "../known-packs.js";
import { showFailure } from "../notice.js";
import { openPrintDialog } from "../print-dialog.js";
import { linkField, reachWarning } from "../share.js";
import { uploadPack } from "./files.js";

import { openTrial } from "./trial.js";

/**
 * @import {Game} from "../types.js"
 * @import {Draft} from "./draft.js"
 * @import {Pack, Stored} from "./types.js"
 */

const SAVED = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const FORMS = { xlsx: "Workbook", csv: "CSV, with artwork", toml: "TOML, with artwork" };

export class Toolbar {
  element = h("div.toolbar");
  /** Whether the page is being left on purpose, with the draft saved or given up. */
  isLeaving = false;
  #game;
  #pack;
  #key;
  #draft;
  #isSound = true;

  /**
   * @param {Game} game
   * @param {Pack} pack
   * @param {string | null} key
   * @param {Draft} draft
   */
  constructor(game, pack, key, draft) {
    this.#game = game;
    this.#pack = pack;
    this.#key = key;
    this.#draft = draft;
  }

  /** @param {boolean} isSound */
  draw(isSound) {
    this.#isSound = isSound;
    const { name, version, versions, printing } = this.#pack;
    const { isChanged } = this.#draft;
    const isOld = version < versions.length;
    const state = isChanged ? "with changes that are not saved" : this.#key ? "saved" : "read only";
    const save = this.#key ? (isOld ? "Save as the latest" : "Save") : "Save a copy";
    const isIdle = !isSound || (!!this.#key && !isChanged && !isOld);
    const tools = this.#game.tools.filter(({ id }) => id !== "position");
    render(
      this.element,
      h("h1.title", {}, h("bdi", {}, name)),
      h("p", {}, `${this.#game.title}, version ${version} of ${versions.length}, ${state}`),
      h(
        "div.actions",
        {},
        button(save, () => isIdle || this.#attempt(async () => this.#open(await this.#save())), {
          "data-primary": true,
          "aria-disabled": isIdle,
        }),
        button("Play", () => this.#visit((pack) => `/?pack=${pack}`)),
        tools.map(({ label, path }) =>
          button(label, () => this.#visit((p) => `${path}?pack=${p}`)),
        ),
        button("Measure the change", () => this.#attempt(async () => this.#measure())),
        printing && button("Print", () => this.#whenSaved(() => this.#print(printing.playmat))),
        button("Download", () => this.#whenSaved(() => this.#download())),
        this.#key &&
          button("Upload", () =>
            uploadPack(async (files) => this.#open(await this.#add({ files }))),
          ),
        button("Versions", () => this.#versions()),
        button("Share", () => this.#share()),
      ),
    );
  }

  /** @param {string} card */
  tryButton(card) {
    const tool = this.#game.tools.find(({ id }) => id === "position");
    const link = (/** @type {string} */ pack) => `${tool?.path}?pack=${pack}&card=${card}`;
    return tool && button("Try this card", () => this.#visit(link));
  }

  /** @param {() => Promise<unknown>} act */
  async #attempt(act) {
    try {
      if (!this.#isSound) throw new ApiError(422, { detail: "Mend the pack's problems first." });
      await act();
    } catch (error) {
      const isOutdated = error instanceof ApiError && error.status === 409;
      if (!isOutdated) return showFailure(error);
      openDialog({
        title: "Not saved",
        body: h("p", {}, error.message, " Your changes are kept, and can be saved after it."),
        actions: [{ label: "Open them again", run: () => this.#open(this.#name) }],
      });
    }
  }

  get #name() {
    return `${this.#pack.id}.${this.#pack.version}`;
  }

  /** Gives the name of the new version. Without the key, that is of a copy. */
  async #save() {
    const { sheets, artwork } = this.#draft;
    if (!this.#key) {
      /** @type {Stored} */
      const copy = await json("/api/packs", null, { copy_of: this.#name });
      rememberPack({ ...this.#pack, id: copy.id, key: copy.key });
      await json(`/api/packs/${copy.id}/versions`, copy.key, { after: 1, sheets, artwork });
      this.#draft.drop();
      return copy.id;
    }
    const name = await this.#add({ sheets, artwork });
    this.#draft.drop();
    return name;
  }

  /** @param {object} contents */
  async #add(contents) {
    const { id, versions } = this.#pack;
    await json(`/api/packs/${id}/versions`, this.#key, { after: versions.length, ...contents });
    return id;
  }

  /** @param {string} name */
  #open(name) {
    this.isLeaving = true;
    location.assign(`/workshop/${name}`);
  }

  /** @param {(pack: string) => string} link Of a page that plays the pack, once it is saved. */
  #visit(link) {
    this.#attempt(async () => {
      const name = this.#draft.isChanged ? await this.#save() : this.#name;
      this.isLeaving = true;
      // So that going back leads to what was saved.
      if (name !== this.#name) history.replaceState(null, "", `/workshop/${name}`);
      location.assign(link(name));
    });
  }

  /** @param {() => unknown} act */
  #whenSaved(act) {
    if (!this.#draft.isChanged) return act();
    openDialog({
      title: "Your changes are not saved",
      body: h("p", {}, "Printing and downloading use the saved version."),
      actions: [
        { label: "Save", run: () => this.#attempt(async () => this.#open(await this.#save())) },
        { label: "Use the saved version", run: act },
      ],
    });
  }

  #measure() {
    const { id, version } = this.#pack;
    const earlier = this.#draft.isChanged ? version : version - 1;
    if (earlier < 1) throw new ApiError(422, { detail: "Change something first." });
    openTrial(this.#game, this.#pack, `${id}.${earlier}`, this.#draft.sheets);
  }

  /** @param {boolean} hasPlaymat */
  #print(hasPlaymat) {
    const { id, game, version, versions, options } = this.#pack;
    const choices = options.flatMap((option) => (option.kind === "per_seat" ? option.choices : []));
    const earlier = versions
      .filter(({ number }) => number < version)
      .map(({ number }) => ({ pack: `${id}.${number}`, label: `version ${number}` }));
    const decks = choices.map(({ value, label }) => ({ id: value, name: label }));
    openPrintDialog({ game, pack: this.#name, decks, versions: earlier.reverse(), hasPlaymat });
  }

  #download() {
    const actions = Object.entries(FORMS).map(([form, label]) => {
      const name = `${this.#pack.game}-v${this.#pack.version}.${form === "xlsx" ? form : "zip"}`;
      const fetched = () => blob(`/api/packs/${this.#name}/download?form=${form}`);
      return { label, run: () => fetched().then((file) => download(file, name), showFailure) };
    });
    const body = h("p", {}, "Edit it in any spreadsheet, and upload it as the next version.");
    openDialog({ title: "Download", body, actions });
  }

  #versions() {
    const { id, versions } = this.#pack;
    const items = versions.map(({ number, saved, fingerprint }) =>
      h(
        "li",
        {},
        h("a", { href: `/workshop/${id}.${number}` }, `Version ${number}`),
        ` ${SAVED.format(saved * 1000)} `,
        h("code", {}, fingerprint.slice(0, 8)),
      ),
    );
    const giveUp = () => {
      this.#draft.drop();
      this.#open(this.#name);
    };
    const actions = this.#draft.isChanged ? [{ label: "Give up my changes", run: giveUp }] : [];
    openDialog({ title: "Versions", body: h("ul", {}, items.reverse()), actions });
  }

  #share() {
    const link = `${location.origin}/workshop/${this.#pack.id}`;
    const edit = this.#key && [
      linkField(
        "To edit it. Keep this safe: it cannot be replaced",
        `${link}#edit=${this.#key}`,
        false,
      ),
    ];
    const body = [linkField("To read it and play with it", link), ...(edit || []), reachWarning()];
    openDialog({ title: "Share this pack", kind: "text", body });
  }
}
