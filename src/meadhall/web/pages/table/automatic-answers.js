/**
 * Answers prompts for the viewer: those with nothing to decide, and those under a standing pass.
 *
 * Another person sees that an answer came, and when. So in front of one, both rest only on public
 * facts and on the viewer's own orders. The time counts from the prompt's arrival, since the length
 * of a playback can depend on the viewer's secrets.
 */

import { preference } from "/static/lib/preferences.js";
import { mayBeAutomatic } from "/static/pages/shared/tutorial.js";

/**
 * @import {WholeTable} from "/static/api/generated.js"
 * @import {Board, GameEvent, Prompt, StandingPass} from "/static/board/types.js"
 */

/**
 * @typedef {object} AnswerHooks
 * @property {() => Pick<Board<any>, "onlyAnswer" | "passes">} board
 * @property {(table: WholeTable, key: string) => Promise<void>} send
 * @property {() => void} refresh Show the table again, since its prompt may now have to be asked.
 */

/** In front of a person, a standing pass takes about as long as a pass that is clicked. */
const PASS_DELAY = { leastMs: 400, spreadMs: 800 };
/** The headings of the log, whose data everybody gets. */
const HEADINGS = ["turn", "phase"];

export class AutomaticAnswers {
  #hasSecrets;
  #hooks;
  /** @type {{rule: StandingPass, seat: number, since: number} | null} `since` is a log's length. */
  #standing = null;
  /** @type {{prompt: Prompt, timer?: number} | null} It has a timer until it is sent. */
  #pending = null;
  /** @type {Prompt | null} Each prompt is considered once, so that a failure cannot loop. */
  #considered = null;
  /** After an undo, an automatic answer would make the same move again at once. */
  #isSuspended = false;

  /**
   * @param {boolean} hasSecrets
   * @param {AnswerHooks} hooks
   */
  constructor(hasSecrets, hooks) {
    this.#hasSecrets = hasSecrets;
    this.#hooks = hooks;
  }

  /** Whether the latest table's prompt is being answered, so that the viewer is not asked. */
  get isAnswering() {
    return this.#pending !== null;
  }

  /** Whether a standing pass is in force. */
  get isPassing() {
    return this.#standing !== null;
  }

  /**
   * Answer the latest table's prompt, if it needs no decision.
   *
   * @param {WholeTable} table
   */
  consider(table) {
    const { prompt, log } = table;
    if (log.at(-1)?.kind === "take-back") this.suspend();
    if (this.#hasPassEnded(table)) this.#standing = null;
    const open = table.paused ? null : prompt;
    if (open === this.#considered) return;
    clearTimeout(this.#pending?.timer);
    this.#pending = null;
    this.#considered = open;
    const answer = open && !this.#isSuspended && this.#answerTo(open, table);
    if (!open || !answer || !mayBeAutomatic(open, answer.key)) return;

    /** @type {{prompt: Prompt, timer?: number}} */
    const pending = { prompt: open };
    this.#pending = pending;
    const send = async () => {
      pending.timer = undefined;
      await this.#hooks.send(table, answer.key);
      if (this.#pending === pending) this.#pending = null;
      this.#hooks.refresh();
    };
    if (answer.delayMs > 0) pending.timer = setTimeout(send, answer.delayMs);
    else send();
  }

  /**
   * The standing passes that could begin at a table's prompt, each with its key. At a shared screen
   * there are none, since the others would watch them.
   *
   * @param {WholeTable} table
   */
  passesAt({ prompt, hot_seat }) {
    if (!prompt || hot_seat || this.#standing) return [];
    return (this.#hooks.board().passes ?? []).flatMap((rule) => {
      const key = passKey(rule, prompt);
      return key ? [{ rule, key }] : [];
    });
  }

  /**
   * Begin a standing pass. The caller answers the table's own prompt.
   *
   * @param {StandingPass} rule
   * @param {WholeTable} table
   */
  startPassing(rule, { seat, log }) {
    this.#standing = seat === null ? null : { rule, seat, since: log.length };
  }

  /** End the standing pass, and withhold an answer that has not been sent yet. */
  stopPassing() {
    this.#standing = null;
    if (this.#pending?.timer === undefined) return;
    clearTimeout(this.#pending.timer);
    this.#pending = null;
  }

  /** Answer nothing until `resume` is called. */
  suspend() {
    this.#isSuspended = true;
    this.stopPassing();
  }

  resume() {
    this.#isSuspended = false;
  }

  /**
   * @param {Prompt} prompt
   * @param {WholeTable} table
   * @returns {{key: string, delayMs: number} | undefined}
   */
  #answerTo(prompt, table) {
    const couldTell = this.#hasSecrets && hasOtherPeople(table);
    // Whoever tries a card must be able to stop right after it, to save that as a check.
    const isWanted = preference("automatic") !== "Off" && !table.tried_pack;
    const only = isWanted ? this.#hooks.board().onlyAnswer?.(prompt, table.view) : undefined;
    if (only && (only.isPublic || !couldTell)) return { key: only.key, delayMs: 0 };
    const key = this.#standing && passKey(this.#standing.rule, prompt);
    if (!key) return undefined;
    const { leastMs, spreadMs } = PASS_DELAY;
    return { key, delayMs: couldTell ? leastMs + Math.random() * spreadMs : 0 };
  }

  /** @param {WholeTable} table */
  #hasPassEnded({ log, seat: viewer, over }) {
    if (!this.#standing) return false;
    const { rule, seat, since } = this.#standing;
    if (over || viewer !== seat || log.length < since) return true;
    return log.slice(since).some((event) => rule.until(publicPart(event), seat));
  }
}

/**
 * The key with which a standing pass answers a prompt, if it covers it.
 *
 * @param {StandingPass} rule
 * @param {Prompt} prompt
 */
function passKey({ answers }, { kind, options }) {
  return options.find(({ key }) => key === answers[kind])?.key;
}

/**
 * Whether a person holds another seat, or has been invited to one.
 *
 * @param {WholeTable} table
 */
function hasOtherPeople({ seats, seat: viewer }) {
  return seats.some(
    ({ person, player }, seat) => seat !== viewer && (person !== null || player === "invite"),
  );
}

/**
 * An event without its text and data, which may differ from one seat to another.
 *
 * @param {GameEvent} event
 */
function publicPart({ kind, seat, data }) {
  return { kind, seat, data: HEADINGS.includes(kind) ? data : {} };
}
