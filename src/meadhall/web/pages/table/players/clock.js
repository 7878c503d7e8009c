/** The countdowns on the table page, and the warning when the viewer's time is nearly up. */

import { secondsUntil, timeLeft } from "/static/api/server-clock.js";
import { announce } from "/static/lib/announcer.js";
import { byId, h, render } from "/static/lib/dom.js";

/** @import {Roster} from "./roster.js" */

const URGENT_SECONDS = 10;
/** The share of one's time for a move that the playback of others' moves may take up. */
const PLAYBACK_SHARE = 0.2;

/**
 * An element that shows the time left until a deadline.
 *
 * @param {number} due
 * @param {string} label
 * @param {string} [caption] Shown before the time.
 */
export function countdown(due, label, caption) {
  const isUrgent = secondsUntil(due) <= URGENT_SECONDS;
  const attributes = { role: "timer", "aria-label": label, "data-urgent": isUrgent };
  return h("span.countdown", attributes, caption, timeLeft(due));
}

/** The viewer's own countdown, which is shown in the bar and above any dialog. */
export class OwnClock {
  #roster;
  #skipPlayback;
  /** @type {number | null} The last deadline that was warned of. */
  #warnedOf = null;
  /** @type {number | null} The last deadline for which the playback was cut short. */
  #hurriedFor = null;

  /**
   * @param {Roster} roster
   * @param {() => void} skipPlayback
   */
  constructor(roster, skipPlayback) {
    this.#roster = roster;
    this.#skipPlayback = skipPlayback;
  }

  draw() {
    const { seats, schedule } = this.#roster.table;
    const due = this.#roster.due;
    const own = this.#roster.isShortOfTime && countdown(due, "Your time");
    // A schedule has one deadline for all, which also says how long the others may yet take.
    const common = schedule ? seats.find((seat) => seat.due !== null)?.due : null;
    render(byId("clock"), common ? countdown(common, "Time left for this step") : own);
    for (const place of document.querySelectorAll(".dialog-clock")) {
      render(
        place,
        this.#roster.isShortOfTime && countdown(due, "Time left to move", "Your move: "),
      );
    }
    this.#watchClock(due);
  }

  /**
   * Cut short a playback that is using up the time for a move, and warn of the last seconds.
   *
   * @param {number} due
   */
  #watchClock(due) {
    const allowed = this.#roster.table.deadline?.seconds ?? 0;
    if (due !== this.#hurriedFor && secondsUntil(due) <= allowed * (1 - PLAYBACK_SHARE)) {
      this.#hurriedFor = due;
      this.#skipPlayback();
    }
    if (due === this.#warnedOf || secondsUntil(due) > URGENT_SECONDS) return;
    this.#warnedOf = due;
    announce(`${secondsUntil(due)} seconds left.`);
    this.#skipPlayback();
  }
}
