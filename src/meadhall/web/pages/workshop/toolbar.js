/** The editor's toolbar, which saves, plays, measures, prints, downloads and shares a pack. */

import { ApiError, fetchBlob } from "/static/api/client.js";
import { openDialog, openForm } from "/static/lib/dialog.js";
import { button, download, h, render } from "/static/lib/dom.js";
import { labelled } from "/static/lib/form-fields.js";
import { clearNotice, showFailure, showNotice } from "/static/lib/notice.js";
import { counted } from "/static/lib/phrases.js";
import { openEditComparison } from "./compare.js";
import { addVersion } from "./conflicts.js";
import { openPrintDialog } from "./print-dialog.js";
import { openSharing } from "./sharing.js";
import { openTemplates } from "./templates-dialog.js";
import { uploadPack } from "./upload.js";
import { openVersions, restore } from "./versions.js";

/**
 * @import {Game} from "/static/api/generated.js"
 * @import {EditingSession} from "./editing-session.js"
 */

const DOWNLOAD_FORMATS = { xlsx: "Workbook", csv: "CSV, with artwork", toml: "TOML, with artwork" };
const INVALID_MERGE =
  "Your file is sound, but together with what has been saved since its download, the pack has" +
  " problems. Its changes are in this tab: mend the problems, and save.";

export class Toolbar {
  element = h("div.toolbar");
  #game;
  #session;
  #showProblem;
  #lab;
  #problems = 0;

  /**
   * @param {Game} game
   * @param {EditingSession} session
   * @param {() => void} showProblem Goes to the first.
   * @param {{isOpen: () => boolean, toggle: () => void}} lab
   */
  constructor(game, session, showProblem, lab) {
    this.#game = game;
    this.#session = session;
    this.#showProblem = showProblem;
    this.#lab = lab;
  }

  /** @param {number} problems */
  draw(problems) {
    this.#problems = problems;
    const session = this.#session;
    const { pack, draft, key, latest } = session;
    const name = String(draft.nameRow?.[1] ?? pack.name);
    const state = draft.isChanged ? "with changes that are not saved" : key ? "saved" : "read only";
    const tools = this.#game.tools.filter(({ id }) => id !== "position");
    const { printing } = pack;
    document.title = `${name} · Workshop`;
    render(
      this.element,
      h("h1.title", {}, h("bdi", {}, name)),
      button("Rename", () => this.#rename(name), { "data-quiet": true }),
      h("p", {}, `${this.#game.title}, version ${pack.version} of ${latest}, ${state}`),
      h("div.saving", {}, this.#saveButton()),
      h(
        "div.actions",
        {},
        button("Play", () => this.#saveAndOpen((pack) => `/?pack=${pack}`)),
        tools.map(({ label, path }) =>
          button(label, () => this.#saveAndOpen((p) => `${path}?pack=${p}`)),
        ),
        button("Measure the change", () => this.#attempt(async () => this.#measure())),
        button(this.#lab.isOpen() ? "Back to the editor" : "Lab", this.#lab.toggle),
        printing && button("Print", () => this.#whenSaved(() => this.#print(printing))),
        printing?.cards && button("Templates", () => this.#whenSaved(() => openTemplates(session))),
        button("Download", () => this.#whenSaved(() => this.#download())),
        key && button("Upload", () => this.#upload()),
        button("Versions", () => openVersions(session)),
        button("Share", () => openSharing(session.pack)),
      ),
    );
  }

  /**
   * The button that opens a card in the position tool, if the game has one.
   *
   * @param {string} card
   */
  tryButton(card) {
    const tool = this.#game.tools.find(({ id }) => id === "position");
    const link = (/** @type {string} */ pack) => `${tool?.path}?pack=${pack}&card=${card}`;
    return tool && button("Try this card", () => this.#saveAndOpen(link));
  }

  /** The Save button, with the reason if it is disabled. */
  #saveButton() {
    const session = this.#session;
    const isSaved = !!session.key && !session.draft.isChanged;
    if (isSaved && session.isPinned) {
      const run = () => restore(session, session.pack.version);
      return [button("Restore this version", run, { "data-primary": true })];
    }
    const fix = { type: "button", onclick: this.#showProblem };
    const reason =
      this.#problems > 0
        ? h("button", fix, `Mend ${counted(this.#problems, "problem")} to save`)
        : isSaved && "Nothing to save";
    const save = () => reason || this.#attempt(() => this.#save());
    const marks = { "aria-disabled": !!reason, "aria-describedby": "why-not-saved" };
    return [
      h("span", { id: "why-not-saved" }, reason),
      button(session.key ? "Save" : "Save a copy", save, { "data-primary": true, ...marks }),
    ];
  }

  /**
   * Run an action unless the pack has problems, and explain a failure.
   *
   * @param {() => Promise<unknown>} action
   */
  async #attempt(action) {
    try {
      if (this.#problems > 0) showNotice("Mend the pack's problems first.");
      else await action();
    } catch (error) {
      if (!(error instanceof ApiError)) showFailure(error);
      else if (error.status === 403) this.#offerCopy(error.message);
      else if (error.body.problems) showNotice("It was not saved, since the pack has problems.");
      else showFailure(error, () => this.#attempt(action));
    }
  }

  /** Save the draft. Without the edit key, save a copy and open that. */
  async #save() {
    if (this.#session.key) await this.#session.save();
    else await this.#saveCopy();
  }

  async #saveCopy() {
    location.assign(`/workshop/${await this.#session.saveCopy()}`);
  }

  /** @param {string} why */
  #offerCopy(why) {
    openDialog({
      title: "Not saved",
      body: h("p", {}, `${why} Your changes are still in this tab.`),
      actions: [{ label: "Save a copy", run: () => this.#attempt(() => this.#saveCopy()) }],
    });
  }

  /**
   * Save any changes, and go to a page that uses the pack.
   *
   * @param {(pack: string) => string} link Gives the page's URL for the saved pack.
   */
  #saveAndOpen(link) {
    const session = this.#session;
    this.#attempt(async () => {
      if (session.draft.isChanged && !session.key) {
        const copy = await session.saveCopy();
        // So that going back leads to what was saved.
        history.replaceState(null, "", `/workshop/${copy}`);
        location.assign(link(copy));
      } else if (!session.draft.isChanged || (await session.save()))
        location.assign(link(session.name));
    });
  }

  /**
   * Run an action that uses the saved version. With unsaved changes, offer to save them first.
   *
   * @param {() => unknown} action
   */
  #whenSaved(action) {
    const session = this.#session;
    if (!session.draft.isChanged) return action();
    const save = async () => (session.key ? (await session.save()) && action() : this.#saveCopy());
    openDialog({
      title: "Your changes are not saved",
      body: h("p", {}, "Printing, templates and downloads use the saved version."),
      actions: [
        { label: session.key ? "Save" : "Save a copy", run: () => this.#attempt(save) },
        { label: "Use the saved version", run: action },
      ],
    });
  }

  /** @param {string} value */
  #rename(value) {
    const field = { type: "text", name: "name", value, maxlength: 80, required: true };
    const send = async (/** @type {FormData} */ fields) => {
      this.#session.draft.nameRow?.splice(1, 1, String(fields.get("name")));
      this.#session.store();
      this.#session.onchange();
    };
    const body = labelled("The pack's name", h("input", field));
    openForm({ title: "Rename this pack", body, submit: "Rename", send });
  }

  #upload() {
    const session = this.#session;
    clearNotice();
    uploadPack(session.pack.id, async (upload) => {
      try {
        const change = { after: session.latest, ...upload };
        const stored = await addVersion(session.pack.id, change, "your file");
        if (!stored) return;
        showNotice(
          stored.version > change.after
            ? `Your file's changes are in version ${stored.version}.`
            : "Nothing was saved, since your file has no change that the pack lacks.",
        );
        await session.mergeLatest(true);
      } catch (error) {
        if (!(error instanceof ApiError && error.body.sheets)) throw error;
        const { version, sheets } = error.body;
        if (
          (await session.mergeLatest(true)) &&
          (await session.mergeDraft({ version, sheets }, "your file"))
        )
          openDialog({ title: "Uploaded, but not saved", body: h("p", {}, INVALID_MERGE) });
      }
    });
  }

  #measure() {
    const { pack, draft } = this.#session;
    const earlier = draft.isChanged ? pack.version : pack.version - 1;
    if (earlier < 1) showNotice("Change something first.");
    // A copy, since somebody else's save may be merged into the draft while the games are played.
    else openEditComparison(this.#game, `${pack.id}.${earlier}`, structuredClone(draft.sheets));
  }

  /** @param {{cards: boolean, playmat: boolean, box: boolean}} printing */
  #print({ cards: hasCards, playmat: hasPlaymat, box: hasBox }) {
    const { id, game, version, versions, options } = this.#session.pack;
    const choices = options.flatMap((option) => (option.kind === "per_seat" ? option.choices : []));
    const earlier = versions
      .filter(({ number }) => number < version)
      .map(({ number }) => ({ pack: `${id}.${number}`, label: `version ${number}` }));
    const decks = choices.map(({ value, label }) => ({ id: value, name: label }));
    const pack = this.#session.name;
    const offered = { hasCards, hasPlaymat, hasBox };
    openPrintDialog({ game, pack, decks, versions: earlier.reverse(), ...offered });
  }

  #download() {
    const { pack, name } = this.#session;
    const actions = Object.entries(DOWNLOAD_FORMATS).map(([form, label]) => {
      const filename = `${pack.game}-v${pack.version}.${form === "xlsx" ? form : "zip"}`;
      const fetched = () => fetchBlob(`/api/packs/${name}/download?form=${form}`);
      return { label, run: () => fetched().then((file) => download(file, filename), showFailure) };
    });
    const text =
      "Edit it in any spreadsheet. Its upload is merged with whatever is saved meanwhile.";
    openDialog({ title: "Download", body: h("p", {}, text), actions });
  }
}
