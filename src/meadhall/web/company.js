/** The people at a table: who is there, their clocks and chat, and what they ask of each other. */

import { announce } from "./announcer.js";
import { Bulletins } from "./bulletins.js";
import { Chat } from "./chat.js";
import { countdown, secondsUntil, setTime, URGENT_SECONDS } from "./clock.js";
import { closeDialogs, openDialog } from "./dialog.js";
import { byId, h, render } from "./dom.js";
import { onKey, spendClick } from "./input.js";
import { tableLink } from "./links.js";
import { commonLength } from "./log.js";
import { openDesk } from "./masters-desk.js";
import { clearNotice, clearUnreachable, showFailure, showNotice } from "./notice.js";
import { fullName, isMaster, isShared, isTaken, isTimed, seatChip } from "./players.js";
import { PlayersDialog } from "./players-dialog.js";
import { Press } from "./press.js";
import { savedTable } from "./saved.js";

/**
 * @import {SeatApi} from "./api.js"
 * @import {Game, Presence, Proposal, WholeTable} from "./api/generated.js"
 * @import {Keyring} from "./keyring.js"
 * @import {Action, Motion} from "./types.js"
 */

/** A connection that comes back sooner than this is not worth a word. */
const OUTAGE_MS = 1500;
const TICK_MS = 500;
/** With more time than this, one's own clock needs no place in the bar. */
const PRESSING_SECONDS = 3600;
/** The share of one's time for a move that the playback of others' moves may take up. */
const PLAYBACK_SHARE = 0.2;
/** A longer roster would crowd out the log, so it is left to the list of players. */
const MOST_IN_ROSTER = 4;
/** The kinds of event by which a proposal is seen to have been carried out. */
const ENACTMENTS = ["take-back", "seat-change", "pause", "resume"];
const VERBS = { pause: "Pause", resume: "Resume", cancel: "Cancel" };

export class Company {
  #game;
  #keyring;
  #table;
  #hooks;
  #talk;
  #bulletins;
  #players;
  /** @type {Presence | null} */
  #presence = null;
  /** @type {{since: number, text: string} | null} */
  #outage = null;
  /** @type {number | null} The last deadline that was warned of. */
  #warnedOf = null;
  /** @type {number | null} The last deadline for which the playback was cut short. */
  #hurriedFor = null;
  #tick = 0;

  /**
   * @param {Game} game
   * @param {Keyring} keyring
   * @param {WholeTable} table
   * @param {{acted: () => Promise<void>, hurry: () => void}} hooks
   */
  constructor(game, keyring, table, hooks) {
    this.#game = game;
    this.#keyring = keyring;
    this.#table = table;
    this.#hooks = hooks;
    this.#talk = game.has_press
      ? new Press(keyring, table, hooks.acted)
      : new Chat(keyring, (text) => this.#api().say(text).then(hooks.acted));
    this.#bulletins = new Bulletins(game, keyring, this);
    this.#players = new PlayersDialog(game, keyring, this);
    byId("players").onclick = () => this.openPlayers();
    byId("masters-desk").onclick = () => openDesk(this, this.#api());
    onKey("c", () => this.talk());
    this.show(table);
  }

  /** The table as it now stands, which the board may not show yet. */
  get table() {
    return this.#table;
  }

  /** The seat that speaks for this browser, if it has one. */
  get seat() {
    return this.#table.seat ?? this.#keyring.seats.at(0) ?? null;
  }

  /** Whether the Game Master is looking. At a shared screen, holding that seat is not enough. */
  get isMaster() {
    return isMaster(this.#game, this.#table, this.#table.seat);
  }

  /** Whether a seat here is still in the game, and played by its person. */
  get hasVote() {
    const { seats } = this.#table;
    return this.#keyring.seats.some((own) => !seats[own].out && !seats[own].away);
  }

  /** Whether a clock is running for a seat here, with too little time to be ignored. */
  get isPressed() {
    return secondsUntil(this.#due) < PRESSING_SECONDS;
  }

  /** @param {WholeTable} table */
  show(table) {
    const before = this.#table;
    this.#table = table;
    table.seats.forEach((seat, index) => {
      const hasJoined = seat.arrived && !before.seats[index].arrived && seat.person !== null;
      if (hasJoined) announce(`${fullName(seat)} has joined.`);
      const isFilled = seat.player !== "invite" && (hasJoined || table === before);
      const invitation = this.#keyring.invitation(index);
      if (isFilled && invitation) this.#keyring.drop(invitation);
    });
    // The last arrival starts the clocks, while the host may still be looking at the links.
    if (isTimed(table) && isComplete(table) && !isComplete(before))
      closeDialogs("[data-kind=players]");
    if (before.proposal && !table.proposal) this.#reportOutcome(before.proposal, before);
    this.#draw();
    this.#talk.show(table);
  }

  /** @param {Presence} presence */
  showPresence(presence) {
    this.#presence = presence;
    if (this.#outage) clearUnreachable();
    this.#outage = null;
    setTime(presence.now);
    this.#draw();
  }

  /** @param {string} reason The server's, if it turned the connection away. */
  showOutage(reason) {
    this.#presence = null;
    const clocks = isTimed(this.#table) ? " If the server is down, you get this time back." : "";
    const text = `${reason || `The connection is lost.${clocks}`} Trying again…`;
    this.#outage = { since: this.#outage?.since ?? Date.now(), text };
    this.#draw();
  }

  openPlayers() {
    return this.#players.open();
  }

  /** Go to the chat, or the press. */
  talk() {
    this.#talk.open();
  }

  /**
   * Whether somebody else's seat may be put to the vote.
   *
   * @param {number} seat
   */
  isForfeit(seat) {
    const since = this.#table.seats[seat].replaceable_at;
    const own = this.#keyring.seats;
    if (since === null || !this.hasVote || own.includes(seat)) return false;
    // Somebody who is connected keeps the seat, unless they have missed a deadline.
    return since === 0 || (secondsUntil(since) === 0 && this.isHere(seat) === false);
  }

  /**
   * Whether this browser may make a link to an empty seat, or ask to open a taken one.
   *
   * @param {number} seat
   */
  mayInvite(seat) {
    return this.seat !== null && this.#table.seats[seat].inviters.includes(this.seat);
  }

  /**
   * The way to win against this seat, if the game is a duel and its person has gone.
   *
   * @param {number} seat
   * @returns {Action[]}
   */
  claim(seat) {
    const { seats } = this.#table;
    const isGone = seats[seat].arrived && this.isForfeit(seat) && this.isHere(seat) === false;
    if (seats.length !== 2 || !isGone) return [];
    const win = { label: "Claim the win", run: () => this.act((api) => api.claimWin()) };
    const body = h("p", {}, `The game ends, and ${fullName(seats[seat])} loses by forfeit.`);
    const ask = { title: "Claim the win?", body, actions: [win], dismiss: "Keep waiting" };
    return [{ label: win.label, run: () => openDialog(ask) }];
  }

  /**
   * The way to pause, resume or cancel, if this browser has one now.
   *
   * @param {Motion} motion
   * @returns {Action[]}
   */
  motion(motion) {
    const table = this.#table;
    const isDecree = this.isMaster && motion !== "cancel";
    const hasMotions = Object.keys(this.#game.schedules).length > 0;
    if (!hasMotions || table.over || !this.hasVote || (table.proposal && !isDecree)) return [];
    const verb = isShared(table) && !isDecree ? `Ask to ${motion}` : VERBS[motion];
    return [{ label: `${verb} the game`, run: () => this.act((api) => api.propose(motion)) }];
  }

  /**
   * Whether a seat's person is connected, through any of their seats. Null if that is not known.
   *
   * @param {number} seat
   */
  isHere(seat) {
    const { seats } = this.#table;
    if (!this.#presence || !isTaken(seats[seat])) return null;
    const here = [...this.#presence.seats, ...this.#keyring.seats];
    return here.some((other) => seats[other].person === seats[seat].person);
  }

  /** @param {number} seat */
  presenceMark(seat) {
    const isHere = this.isHere(seat);
    if (isHere === null) return null;
    return h("span.presence", { "data-here": isHere }, isHere ? "here" : "away");
  }

  /**
   * Ask something of the server as this browser's seat. What comes of it is pushed.
   *
   * @param {(api: SeatApi) => Promise<unknown>} request
   */
  async act(request) {
    spendClick();
    clearNotice();
    await request(this.#api()).catch(showFailure);
    await this.#hooks.acted();
  }

  /** The way to a rematch: to offer one, to accept it, or to follow the others there. */
  rematch() {
    const { rematch } = this.#table;
    if (this.seat === null) {
      if (!rematch) return [];
      return [{ label: "Watch the rematch", run: () => location.assign(tableLink(rematch)) }];
    }
    const offered = rematch && (savedTable(rematch) ? "Go to the rematch" : "Accept the rematch");
    return [{ label: offered ?? "Rematch", run: () => this.act(() => this.#playAgain()) }];
  }

  /**
   * One that was carried out shows in the log. One that was not would just vanish.
   *
   * @param {Proposal} proposal
   * @param {WholeTable} before
   */
  #reportOutcome({ by }, before) {
    const { log, over } = this.#table;
    const news = log.slice(commonLength(before.log, log));
    const isDone = news.some(({ kind }) => ENACTMENTS.includes(kind));
    const isShorter = log.length < before.log.length;
    if (isDone || isShorter || over || !this.#keyring.seats.includes(by)) return;
    showNotice("Your request was not agreed to, and play goes on.");
  }

  async #playAgain() {
    let id = "";
    for (const seat of this.#keyring.seats) ({ id } = await this.#keyring.api(seat).rematch());
    this.#keyring.carryTo(id);
    location.assign(tableLink(id));
  }

  /** The first deadline of a seat here, or infinity. */
  get #due() {
    return Math.min(...this.#keyring.seats.flatMap((seat) => this.#table.seats[seat].due ?? []));
  }

  #api() {
    return this.#keyring.api(this.seat);
  }

  #draw() {
    const table = this.#table;
    const own = this.#keyring.seats;
    const hasChat = !this.#game.has_press && table.chat.length > 0;
    const isSocial = isShared(table) || hasChat || own.length === 0 || this.isMaster;
    document.body.dataset.page = isSocial ? "shared" : "table";
    byId("undo").hidden = own.length === 0;
    byId("masters-desk").hidden = !this.isMaster || table.over;
    const isAsked = own.some((seat) => table.waiting.includes(seat) && !table.seats[seat].away);
    const isOwnMove = isSocial && !table.paused && isAsked;
    document.title = `${isOwnMove ? "Your move · " : ""}${this.#game.title} · Meadhall`;

    const chips = table.seats.map(({ name, due }, seat) => {
      const clock = due !== null && countdown(due, `${name}'s time`);
      return seatChip(this.#game, table, seat, isSocial && this.presenceMark(seat), clock);
    });
    render(byId("seats"), !isSocial && chips);
    render(byId("roster"), isSocial && chips.length <= MOST_IN_ROSTER && chips);
    byId("watching").textContent = this.#headCount();
    this.#drawClock();
    const outage = this.#outage;
    this.#bulletins.draw(outage && Date.now() - outage.since >= OUTAGE_MS ? outage.text : null);
    this.#players.draw();

    clearTimeout(this.#tick);
    const isCounting = table.seats.some(({ due, replaceable_at }) => due || replaceable_at);
    if ((isSocial && isCounting) || isTimed(table) || this.#outage) {
      this.#tick = setTimeout(() => this.#draw(), TICK_MS);
    }
  }

  #headCount() {
    const { seats } = this.#table;
    const marks = seats.flatMap((_, seat) => this.isHere(seat) ?? []);
    const isCrowd = seats.length > MOST_IN_ROSTER && marks.length > 1;
    const watching = this.#presence?.spectators ?? 0;
    const here = isCrowd && `${marks.filter(Boolean).length} of ${marks.length} here`;
    return [here, watching > 0 && `${watching} watching`].filter(Boolean).join(", ");
  }

  #drawClock() {
    const { seats, schedule } = this.#table;
    const due = this.#due;
    const own = this.isPressed && countdown(due, "Your time");
    // A schedule has one deadline for all, which also says how long the others may yet take.
    const common = schedule ? seats.find((seat) => seat.due !== null)?.due : null;
    render(byId("clock"), common ? countdown(common, "Time left for this step") : own);
    for (const place of document.querySelectorAll(".dialog-clock")) {
      render(place, this.isPressed && countdown(due, "Time left to move", "Your move: "));
    }
    this.#watchClock(due);
  }

  /**
   * Cut short a playback that is using up the time for a move, and warn of the last seconds.
   *
   * @param {number} due
   */
  #watchClock(due) {
    const allowed = this.#table.deadline?.seconds ?? 0;
    if (due !== this.#hurriedFor && secondsUntil(due) <= allowed * (1 - PLAYBACK_SHARE)) {
      this.#hurriedFor = due;
      this.#hooks.hurry();
    }
    if (due === this.#warnedOf || secondsUntil(due) > URGENT_SECONDS) return;
    this.#warnedOf = due;
    announce(`${secondsUntil(due)} seconds left.`);
    this.#hooks.hurry();
  }
}

/**
 * Whether everybody has arrived.
 *
 * @param {WholeTable} table
 */
function isComplete({ seats }) {
  return seats.every(({ arrived }) => arrived);
}
