/** One tab's work on a pack: its draft is kept in the browser, merged with the latest, and saved. */

import { ApiError, json } from "../api.js";
import { freePackName, packKey, rememberPack, renamePack } from "../known-packs.js";
import { choose } from "./conflicts.js";
import { Draft, editable, text } from "./draft.js";
import { claimDraft, dropDraft, keepDraft, keptDrafts, pointAt } from "./kept-drafts.js";

/**
 * @import {Merged, Pack, Stored} from "../api/generated.js"
 * @import {Choices, KeptDraft, Sheets} from "./types.js"
 */

const MINE = "this tab";

export class Work {
  /** The latest version that this tab has heard of. */
  latest;
  /** Whether an earlier version was asked for, which then stays as it is. */
  isPinned;
  /** How many stand between the draft and the latest version. */
  conflicts = 0;
  /** Whether a reload would lose nothing. */
  isKept = true;
  /** Called when anything but typing has changed the draft or the above. */
  onchange = () => {};
  #slot;
  /** @type {Choices} */
  #choices = {};
  /** Merges and saves take turns. @type {Promise<unknown>} */
  #turn = Promise.resolve();
  /** @type {Stored | null} */
  #copy = null;

  /**
   * @param {Draft} draft
   * @param {string} slot
   * @param {boolean} isPinned
   */
  constructor(draft, slot, isPinned) {
    this.draft = draft;
    this.latest = draft.pack.versions.length;
    this.isPinned = isPinned;
    this.#slot = slot;
  }

  /** @param {Pack} pack The version that the page's address names. */
  static async open(pack) {
    const isPinned = pack.version < pack.versions.length;
    const { slot, kept } = claimDraft(pack.id, isPinned ? pack.version : null);
    const base = kept && kept.version !== pack.version && `/api/packs/${pack.id}.${kept.version}`;
    const own = kept ? { ...kept, sheets: await sheetsOf(pack.id, kept) } : {};
    const work = new Work(new Draft(base ? await json(base) : pack, own), slot, isPinned);
    work.keep();
    return work;
  }

  get pack() {
    return this.draft.pack;
  }

  get name() {
    return `${this.pack.id}.${this.pack.version}`;
  }

  /** It is read each time, since another tab may replace it. */
  get key() {
    return packKey(this.pack.id);
  }

  get isBehind() {
    return this.latest > this.pack.version || !!this.draft.base || !!this.draft.sent;
  }

  /** Those of other tabs, open or closed. */
  get otherDrafts() {
    return keptDrafts(this.pack.id).filter(({ slot }) => slot !== this.#slot);
  }

  /** @param {boolean} [isOpen] False as the tab closes, so that the next may take the draft up. */
  keep(isOpen = true) {
    const { sheets, base, sent, deletions, isChanged } = this.draft;
    const kept = { version: this.pack.version, sheets, base, sent, deletions, isOpen };
    if (!isChanged) dropDraft(this.#slot);
    this.isKept = !isChanged || keepDraft(this.#slot, { ...kept, time: Date.now() });
  }

  /** Give up the draft's changes. */
  discard() {
    this.draft = new Draft(this.pack);
    this.conflicts = 0;
    this.#changed();
  }

  /**
   * Merge the draft with the latest version. False if conflicts remain, and it is as it was.
   *
   * @param {boolean} mayAsk
   */
  catchUp(mayAsk) {
    return this.#inTurn(() => this.#catchUp(mayAsk));
  }

  /** False if conflicts remain, and nothing was saved. */
  save() {
    return this.#inTurn(async () => {
      do {
        if (this.isBehind && !(await this.#catchUp(true))) return false;
      } while (this.draft.isChanged && !(await this.#send()));
      if (this.isBehind) await this.#catchUp(false);
      return true;
    });
  }

  /** Save the draft in a new pack of one's own, and give its id. */
  saveCopy() {
    return this.#inTurn(async () => {
      const name = freePackName(`${this.pack.name.slice(0, 60)} (copy)`);
      // If the second request fails, the next try goes on with the same copy.
      this.#copy ??= await json("/api/packs", null, { copy_of: this.name, name });
      const { id, key } = /** @type {Stored} */ (this.#copy);
      const copy = await json(`/api/packs/${id}.1`);
      rememberPack({ ...copy, key });
      const sent = text(this.draft.sheets);
      const edit = new Draft(copy, { sheets: JSON.parse(sent) });
      if (edit.nameRow?.[1] === this.pack.name) edit.nameRow[1] = copy.name;
      if (edit.isChanged)
        await json(`/api/packs/${id}/versions`, key, { after: 1, sheets: edit.sheets });
      if (sent === text(this.draft.sheets)) this.discard();
      return id;
    });
  }

  /**
   * Merge another edit into the draft. False if conflicts remain, and the draft is as it was.
   *
   * @param {Partial<KeptDraft> & {version: number, sheets: Sheets}} other
   * @param {string} called
   */
  bringIn(other, called) {
    return this.#inTurn(async () => {
      const onto = await sheetsOf(this.pack.id, other);
      return this.#merge(other.version, { base: other.base, onto }, called);
    });
  }

  /** @param {boolean} mayAsk */
  async #catchUp(mayAsk) {
    const { draft } = this;
    if (draft.sent) {
      const asked = { sheets: draft.sent, base: draft.base };
      /** @type {Merged} */
      const again = await json(`/api/packs/${this.name}/merge`, null, asked);
      // If sending it again would change nothing, the save arrived.
      if (!again.is_changed && again.conflicts.length === 0) draft.base = draft.sent;
      draft.sent = null;
    }
    return this.#merge(this.pack.version, { base: draft.base }, mayAsk && "the latest version");
  }

  /**
   * @param {number} from The version that both sides began from.
   * @param {{base?: Sheets | null, onto?: Sheets}} sides
   * @param {string | false} theirs What to call the other side; false to ask nothing.
   */
  async #merge(from, sides, theirs) {
    const { id } = this.pack;
    for (;;) {
      const sent = text(this.draft.sheets);
      const asked = { ...sides, sheets: this.draft.sheets, choices: this.#choices };
      /** @type {Merged} */
      const merged = await json(`/api/packs/${id}.${from}/merge`, null, asked);
      const { version, conflicts, places } = merged;
      const isNews = version !== this.latest || conflicts.length !== this.conflicts;
      if (version) [this.latest, this.conflicts] = [version, conflicts.length];
      if (conflicts.length > 0) {
        const chosen = theirs && (await choose(conflicts, { mine: MINE, theirs }));
        // Each change is checked and each check merges, so old news would start that again.
        if (!chosen) return isNews && this.#changed(false);
        Object.assign(this.#choices, chosen);
        continue;
      }
      /** @type {Pack} */
      const pack = version ? await json(`/api/packs/${id}.${version}`) : this.pack;
      // What was typed meanwhile is not in the result.
      if (sent !== text(this.draft.sheets)) continue;
      this.draft.rebase(
        pack,
        !version || merged.is_changed ? merged.sheets : editable(pack),
        places,
      );
      this.#choices = {};
      if (version) this.#reachedLatest();
      return this.#changed();
    }
  }

  #reachedLatest() {
    this.draft.base = null;
    this.isPinned = false;
    pointAt(this.pack.id, null, this.#slot);
    // This also tells the other tabs, which listen to the storage.
    renamePack(this.pack);
  }

  /** False if the draft must be merged here first. */
  async #send() {
    const { draft } = this;
    const sheets = structuredClone(draft.sheets);
    draft.sent = sheets;
    this.keep();
    try {
      const change = { after: this.pack.version, sheets };
      this.latest = (await json(`/api/packs/${this.pack.id}/versions`, this.key, change)).version;
      [draft.base, draft.sent] = [sheets, null];
      return true;
    } catch (error) {
      if (!(error instanceof ApiError) || error.passing) throw error;
      draft.sent = null;
      if (!error.body.version) throw error;
      this.latest = error.body.version;
      return false;
    } finally {
      this.keep();
    }
  }

  #changed(result = true) {
    this.keep();
    this.onchange();
    return result;
  }

  /**
   * @template T
   * @param {() => Promise<T>} act
   */
  #inTurn(act) {
    const done = this.#turn.then(act);
    this.#turn = done.catch(() => {});
    return done;
  }
}

/**
 * A draft of the first release lists its artwork by card, and only the server knows which row is
 * which card.
 *
 * @param {string} id
 * @param {Partial<KeptDraft> & {version: number, sheets: Sheets}} kept
 * @returns {Promise<Sheets>}
 */
async function sheetsOf(id, { version, sheets, artwork }) {
  if (!artwork) return sheets;
  const asked = { sheets, artwork, onto: version };
  return (await json(`/api/packs/${id}.${version}/merge`, null, asked)).sheets;
}
