/** One point of view's whole log, and the position after any event of it. */

/**
 * @import {SeatApi} from "/static/api/seat-api.js"
 * @import {GameEvent} from "/static/board/types.js"
 * @import {ReplayFrame} from "/static/api/types.js"
 */

const PAGE = 40;
const PAGES_KEPT = 12;

/** Step 1 is the position after the first event. */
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
    /** The steps that have something to tell. */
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
   * The step that best matches one of another point of view: the same turn, and in it the last
   * event that both were told of in the same words.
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
    const page = Math.floor((step - 1) / PAGE);
    return (await this.#page(page))[(step - 1) % PAGE];
  }

  /** @param {number} step */
  async picture(step) {
    return (await this.#api.frames(this.seat, step - 1, 1, true))[0]?.picture ?? "";
  }

  /** @param {number} number */
  #page(number) {
    const pages = this.#pages;
    let page = pages.get(number);
    if (!page) {
      page = this.#api.frames(this.seat, number * PAGE, PAGE);
      page.catch(() => pages.delete(number));
      pages.set(number, page);
      if (pages.size > PAGES_KEPT) pages.delete([...pages.keys()][0]);
    }
    return page;
  }

  /** @param {(event: GameEvent) => boolean} holds */
  #stepsWhere(holds) {
    return this.log.flatMap((event, index) => (holds(event) ? index + 1 : []));
  }
}
