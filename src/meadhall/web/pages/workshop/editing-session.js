/**
 * One tab's editing of a pack. Its draft is stored in the browser, merged with newer versions (a
 * three-way merge, on the server) and saved.
 */

import { ApiError, fetchJson } from "/static/api/client.js";
import { freePackName, packKey, rememberPack, renamePack } from "/static/api/known-packs.js";
import { resolveConflicts } from "./conflicts.js";
import { Draft, editableSheets, serialize } from "./draft.js";
import { claimDraft, deleteDraft, saveDraft, savedDrafts, setTabDraft } from "./draft-storage.js";

/**
 * @import {Merged, Pack, SavedVersion} from "/static/api/generated.js"
 * @import {Choices, SavedDraft, Sheets} from "./types.js"
 */

const MINE = "this tab";

export class EditingSession {
  /** The number of the latest version that this tab knows of. */
  latest;
  /** Whether an earlier version was opened on purpose. It is then not merged automatically. */
  isPinned;
  /** How many conflicts the draft has with the latest version. */
  conflicts = 0;
  /** Whether the draft is in the browser's storage, so that a reload would lose nothing. */
  isStored = true;
  /** Called when anything but typing has changed the draft or the above. */
  onchange = () => {};
  #slot;
  /** @type {Choices} */
  #choices = {};
  /**
   * Runs merges and saves one at a time.
   *
   * @type {Promise<unknown>}
   */
  #queue = Promise.resolve();
  /** @type {SavedVersion | null} */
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

  /**
   * Start a session, and resume a stored draft if there is one.
   *
   * @param {Pack} pack The version that the page's address names.
   */
  static async open(pack) {
    const isPinned = pack.version < pack.versions.length;
    const { slot, saved } = claimDraft(pack.id, isPinned ? pack.version : null);
    const base =
      saved && saved.version !== pack.version && `/api/packs/${pack.id}.${saved.version}`;
    const own = saved ? { ...saved, sheets: await sheetsOf(pack, saved) } : {};
    const session = new EditingSession(
      new Draft(base ? await fetchJson(base) : pack, own),
      slot,
      isPinned,
    );
    session.store();
    return session;
  }

  get pack() {
    return this.draft.pack;
  }

  /** The draft's starting version, as "ID.VERSION". */
  get name() {
    return `${this.pack.id}.${this.pack.version}`;
  }

  /** The edit key. It is read each time, since another tab may replace it. */
  get key() {
    return packKey(this.pack.id);
  }

  /** Whether the draft needs a merge with the latest version. */
  get isBehind() {
    return this.latest > this.pack.version || !!this.draft.base || !!this.draft.sent;
  }

  /** The drafts of other tabs, whether open or closed. */
  get otherDrafts() {
    return savedDrafts(this.pack.id).filter(({ slot }) => slot !== this.#slot);
  }

  /**
   * Write the draft to the browser's storage.
   *
   * @param {boolean} [isOpen] False as the tab closes, so that another may resume the draft.
   */
  store(isOpen = true) {
    const { sheets, base, sent, deletions, isChanged } = this.draft;
    const saved = { version: this.pack.version, sheets, base, sent, deletions, isOpen };
    if (!isChanged) deleteDraft(this.#slot);
    this.isStored = !isChanged || saveDraft(this.#slot, { ...saved, time: Date.now() });
  }

  /** Give up the draft's changes. */
  discard() {
    this.draft = new Draft(this.pack);
    this.conflicts = 0;
    this.#changed();
  }

  /**
   * Merge the latest version into the draft. Returns false, and changes nothing, if conflicts
   * remain.
   *
   * @param {boolean} mayAsk
   */
  mergeLatest(mayAsk) {
    return this.#enqueue(() => this.#mergeLatest(mayAsk));
  }

  /** Save the draft as a new version. Returns false, and saves nothing, if conflicts remain. */
  save() {
    return this.#enqueue(async () => {
      do {
        if (this.isBehind && !(await this.#mergeLatest(true))) return false;
      } while (this.draft.isChanged && !(await this.#send()));
      if (this.isBehind) await this.#mergeLatest(false);
      return true;
    });
  }

  /** Save the draft in a new pack of one's own, and return its id. */
  saveCopy() {
    return this.#enqueue(async () => {
      const name = freePackName(`${this.pack.name.slice(0, 60)} (copy)`);
      // If the second request fails, the next try goes on with the same copy.
      this.#copy ??= await fetchJson("/api/packs", null, { copy_of: this.name, name });
      const { id, key } = /** @type {SavedVersion} */ (this.#copy);
      const copy = await fetchJson(`/api/packs/${id}.1`);
      rememberPack({ ...copy, key });
      const sent = serialize(this.draft.sheets);
      const edit = new Draft(copy, { sheets: JSON.parse(sent) });
      if (edit.nameRow?.[1] === this.pack.name) edit.nameRow[1] = copy.name;
      if (edit.isChanged)
        await fetchJson(`/api/packs/${id}/versions`, key, { after: 1, sheets: edit.sheets });
      if (sent === serialize(this.draft.sheets)) this.discard();
      return id;
    });
  }

  /**
   * Merge another edit into the draft. Returns false, and changes nothing, if conflicts remain.
   *
   * @param {Partial<SavedDraft> & {version: number, sheets: Sheets}} other
   * @param {string} otherName
   */
  mergeDraft(other, otherName) {
    return this.#enqueue(async () => {
      const onto = await sheetsOf(this.pack, other);
      return this.#merge(other.version, { base: other.base, onto }, otherName);
    });
  }

  /** @param {boolean} mayAsk */
  async #mergeLatest(mayAsk) {
    const { draft } = this;
    if (draft.sent) {
      const asked = { sheets: draft.sent, base: draft.base };
      /** @type {Merged} */
      const again = await fetchJson(`/api/packs/${this.name}/merge`, null, asked);
      // If sending it again would change nothing, the save arrived.
      if (!again.is_changed && again.conflicts.length === 0) draft.base = draft.sent;
      draft.sent = null;
    }
    return this.#merge(this.pack.version, { base: draft.base }, mayAsk && "the latest version");
  }

  /**
   * Have the server merge the draft, and repeat until no conflict is left and nothing was typed
   * meanwhile.
   *
   * @param {number} from The version that both sides began from.
   * @param {{base?: Sheets | null, onto?: Sheets}} sides
   * @param {string | false} theirs What to call the other side; false to ask nothing.
   */
  async #merge(from, sides, theirs) {
    const { id } = this.pack;
    for (;;) {
      const sent = serialize(this.draft.sheets);
      const asked = { ...sides, sheets: this.draft.sheets, choices: this.#choices };
      /** @type {Merged} */
      const merged = await fetchJson(`/api/packs/${id}.${from}/merge`, null, asked);
      const { version, conflicts, places } = merged;
      const hasChanged = version !== this.latest || conflicts.length !== this.conflicts;
      if (version) [this.latest, this.conflicts] = [version, conflicts.length];
      if (conflicts.length > 0) {
        const chosen = theirs && (await resolveConflicts(conflicts, { mine: MINE, theirs }));
        // A change starts a check and a check starts a merge, so reporting no change would loop.
        if (!chosen) return hasChanged && this.#changed(false);
        Object.assign(this.#choices, chosen);
        continue;
      }
      /** @type {Pack} */
      const pack = version ? await fetchJson(`/api/packs/${id}.${version}`) : this.pack;
      // What was typed meanwhile is not in the result.
      if (sent !== serialize(this.draft.sheets)) continue;
      this.draft.rebase(
        pack,
        !version || merged.is_changed ? merged.sheets : editableSheets(pack),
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
    setTabDraft(this.pack.id, null, this.#slot);
    // This also tells the other tabs, which listen to the storage.
    renamePack(this.pack);
  }

  /** Send the draft as a new version. Returns false if it must be merged here first. */
  async #send() {
    const { draft } = this;
    const sheets = structuredClone(draft.sheets);
    draft.sent = sheets;
    this.store();
    try {
      const change = { after: this.pack.version, sheets };
      this.latest = (
        await fetchJson(`/api/packs/${this.pack.id}/versions`, this.key, change)
      ).version;
      [draft.base, draft.sent] = [sheets, null];
      return true;
    } catch (error) {
      if (!(error instanceof ApiError) || error.isTransient) throw error;
      draft.sent = null;
      if (!error.body.version) throw error;
      this.latest = error.body.version;
      return false;
    } finally {
      this.store();
    }
  }

  #changed(result = true) {
    this.store();
    this.onchange();
    return result;
  }

  /**
   * @template T
   * @param {() => Promise<T>} task
   */
  #enqueue(task) {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }
}

/**
 * A stored draft's sheets. One from an earlier release may lack a sheet or a column, or list its
 * artwork by card, and only the server can bring it up to date.
 *
 * @param {Pack} pack
 * @param {Partial<SavedDraft> & {version: number, sheets: Sheets}} saved
 * @returns {Promise<Sheets>}
 */
async function sheetsOf({ id, layout }, { version, sheets, artwork }) {
  const isCurrent = layout.every(({ title, columns }) =>
    columns.every(({ heading }, index) => sheets[title]?.[0][index] === heading),
  );
  if (isCurrent && !artwork) return sheets;
  const asked = { sheets, artwork, onto: version };
  return (await fetchJson(`/api/packs/${id}.${version}/merge`, null, asked)).sheets;
}
