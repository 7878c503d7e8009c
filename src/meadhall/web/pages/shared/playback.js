/** Plays back events one by one, at the pace that the viewer has chosen. */

import { preference } from "/static/lib/preferences.js";

/** @import {Pause} from "/static/board/types.js" */

/** The factor by which each pace scales a board's pauses. */
export const PACES = new Map([
  ["Calm", 1.7],
  ["Steady", 1],
  ["Brisk", 0.5],
  ["Instant", 0],
]);

export function chosenPace() {
  return preference("pace") ?? "Steady";
}

/** Whether the chosen pace shows events one by one. */
export function playsEvents() {
  return PACES.get(chosenPace()) !== 0;
}

export class Playback {
  /** @type {AbortController | null} */
  #running = null;

  get running() {
    return this.#running !== null;
  }

  /**
   * Show the frames in order. Returns whether they were skipped.
   *
   * @template Frame
   * @param {Frame[]} frames
   * @param {(frame: Frame, pause: Pause, signal: AbortSignal) => Promise<void>} show
   */
  async run(frames, show) {
    const stretch = PACES.get(chosenPace()) ?? 1;
    this.skip();
    this.#running = new AbortController();
    const { signal } = this.#running;
    try {
      for (const frame of frames) {
        if (signal.aborted) break;
        await show(frame, (ms) => sleep(ms * stretch, signal), signal);
      }
      return signal.aborted;
    } finally {
      if (this.#running?.signal === signal) this.#running = null;
    }
  }

  skip() {
    this.#running?.abort();
  }
}

/**
 * @param {number} ms
 * @param {AbortSignal} signal Ends the sleep early.
 * @returns {Promise<void>}
 */
function sleep(ms, signal) {
  return new Promise((wake) => {
    if (signal.aborted) return wake();
    const end = () => {
      signal.removeEventListener("abort", end);
      wake();
    };
    setTimeout(end, ms);
    signal.addEventListener("abort", end);
  });
}
