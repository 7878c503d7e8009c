/** The whole log from one point of view, with a cache of the positions after its events. */

/**
 * @import {SeatApi} from "/static/api/seat-api.js"
 * @import {GameEvent} from "/static/board/types.js"
 * @import {ReplayFrame} from "/static/api/types.js"
 */

const PAGE_SIZE = 40;
const MAX_CACHED_PAGES = 12;

/** A place in a timeline is a step. Step 1 is the position after the first event. */
export class Timeline {
  #api;
  /** @type {Map<number, Promise<ReplayFrame[]>>} */
  #pages = new Map();

  /**
   * @param {SeatApi} api
   * @param {string} seat A seat's number, "spectator" or "all".
   * @param {GameEvent[]} log
   */
  constructor(api, seat, log) {
    this.#api = api;
    this.seat = seat;
    this.log = log;
    /** The steps at which a turn begins. */
    this.turns = this.#stepsWhere(({ kind }) => kind === "turn");
    /** The steps whose event has text, apart from the headings of phases. */
    this.moves = this.#stepsWhere(({ kind, text }) => text !== "" && kind !== "phase");
  }

  /** @param {number} step */
  clamp(step) {
    return Math.max(1, Math.min(step, this.log.length));
  }

  /**
   * How many turns have begun by a step.
   *
   * @param {number} step
   */
  turnAt(step) {
    return this.turns.findLastIndex((start) => start <= step) + 1;
  }

  /**
   * Find the step that best matches a step of another timeline. It is in the same turn, at the last
   * event that both logs have with the same text.
   *
   * @param {Timeline} other
   * @param {number} step
   */
  match(other, step) {
    if (step === other.log.length) return this.log.length;
    const turn = other.turnAt(step);
    const end = (this.turns[turn] ?? this.log.length + 1) - 1;
    let found = this.turns[turn - 1] ?? 0;
    for (const { kind, text } of other.log.slice(other.turns[turn - 1] ?? 0, step)) {
      const later = this.log.slice(found, end);
      found += later.findIndex((event) => event.kind === kind && event.text === text) + 1;
    }
    return this.clamp(found);
  }

  /**
   * @param {number} step
   * @returns {Promise<ReplayFrame | undefined>} Nothing, if the move has since been taken back.
   */
  async frame(step) {
    const page = Math.floor((step - 1) / PAGE_SIZE);
    return (await this.#page(page))[(step - 1) % PAGE_SIZE];
  }

  /**
   * Fetch the position at a step, as text.
   *
   * @param {number} step
   */
  async picture(step) {
    return (await this.#api.frames(this.seat, step - 1, 1, true))[0]?.picture ?? "";
  }

  /**
   * Fetch a position from which to play on after a step.
   *
   * @param {number} step
   */
  position(step) {
    return this.#api.position(this.seat, step);
  }

  /** @param {number} number */
  #page(number) {
    const pages = this.#pages;
    let page = pages.get(number);
    if (!page) {
      page = this.#api.frames(this.seat, number * PAGE_SIZE, PAGE_SIZE);
      page.catch(() => pages.delete(number));
      pages.set(number, page);
      if (pages.size > MAX_CACHED_PAGES) pages.delete([...pages.keys()][0]);
    }
    return page;
  }

  /** @param {(event: GameEvent) => boolean} matches */
  #stepsWhere(matches) {
    return this.log.flatMap((event, index) => (matches(event) ? index + 1 : []));
  }
}
