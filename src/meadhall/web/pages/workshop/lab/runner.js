/** Starts a pack's run of the lab, follows it, and takes it up again after a reload. */

import { ApiError, fetchBlob, fetchJson } from "/static/api/client.js";

/**
 * @import {LabResult, LabRunStatus, NewLabRun} from "/static/api/generated.js"
 * @typedef {{status: LabRunStatus, result: LabResult, page: Blob, address: string}} Finished
 */

const POLL_MS = 700;

export class LabRunner {
  /** The run that is going on. @type {LabRunStatus | null} */
  status = null;
  /** The last run that gave a report. @type {Finished | null} */
  finished = null;
  /** Why the latest run gave none. */
  error = "";
  isStarting = false;
  isStopping = false;
  isOffline = false;
  #path;
  #storageKey;
  #onchange;

  /**
   * @param {string} pack Its id.
   * @param {() => void} onchange
   */
  constructor(pack, onchange) {
    this.#path = `/api/packs/${pack}/lab/runs`;
    this.#storageKey = `meadhall.lab-run.${pack}`;
    this.#onchange = onchange;
  }

  get isBusy() {
    return this.isStarting || !!this.status;
  }

  /** Follow the run that this browser last started for the pack, if the server still has it. */
  async resume() {
    const id = localStorage.getItem(this.#storageKey);
    if (id) await this.#follow(id);
  }

  /** @param {NewLabRun} asked */
  async start(asked) {
    [this.isStarting, this.isStopping, this.error] = [true, false, ""];
    this.#onchange();
    try {
      this.status = /** @type {LabRunStatus} */ (await fetchJson(this.#path, null, asked));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.error = error.message;
    } finally {
      this.isStarting = false;
      this.#onchange();
    }
    if (!this.status) return;
    const following = this.#follow(this.status.id);
    localStorage.setItem(this.#storageKey, this.status.id);
    await following;
  }

  /** Ask for the run to stop. The request is repeated until the server has had it. */
  stop() {
    this.isStopping = true;
    this.#onchange();
  }

  /** @param {string} id */
  async #follow(id) {
    while (await this.#poll(id)) {
      this.#onchange();
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
    [this.status, this.isStopping, this.isOffline] = [null, false, false];
    this.#onchange();
  }

  /**
   * Ask for a run's status, and fetch its report if it has one. Returns whether to ask again.
   *
   * @param {string} id
   */
  async #poll(id) {
    const path = `${this.#path}/${id}`;
    try {
      const mustStop = this.isStopping && !this.status?.stopped_by;
      /** @type {LabRunStatus} */
      const status = await (mustStop ? fetchJson(`${path}/stop`, null, {}) : fetchJson(path));
      [this.status, this.isOffline] = [status, false];
      if (status.state === "running") return true;
      if (status.error) return this.#forget(status.error);
      // The page is kept here, so that it can be downloaded after the server has dropped it.
      const address = `${path}/report`;
      const [result, page] = await Promise.all([fetchJson(`${path}/result`), fetchBlob(address)]);
      this.finished = { status, result, page, address };
      return false;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.isOffline = error.isTransient || error.status === 429;
      // It is no news that an earlier visit's run has gone.
      return this.isOffline || this.#forget(this.status ? error.message : "");
    }
  }

  /** @param {string} error */
  #forget(error) {
    this.error = error;
    localStorage.removeItem(this.#storageKey);
    return false;
  }
}
