/** The people at a table: who is there, their clocks and chat, and what they ask of each other. */

import { announce } from "./announcer.js";
import { Chat } from "./chat.js";
import { countdown, secondsUntil, setTime, URGENT_SECONDS } from "./clock.js";
import { button, byId, h, render } from "./dom.js";
import { keepFocus, onKey, spendClick } from "./input.js";
import { tableLink } from "./links.js";
import { commonLength } from "./log.js";
import { clearNotice, showFailure, showNotice } from "./notice.js";
import { botName, fullName, isShared, seatChip } from "./players.js";
import { PlayersDialog } from "./players-dialog.js";
import { savedTable } from "./saved.js";

/**
 * @import {SeatApi} from "./api.js"
 * @import {Keyring} from "./keyring.js"
 * @import {Action, Game, Presence, Proposal, WholeTable} from "./types.js"
 */

/** @typedef {{key: string, text: string, actions: Action[]}} Banner */

/** A connection that comes back sooner than this is not worth a word. */
const OUTAGE_MS = 1500;
const TICK_MS = 500;
/** With more time than this, one's own clock needs no place in the bar. */
const PRESSING_SECONDS = 3600;

export class Company {
  #game;
  #keyring;
  #table;
  #hooks;
  #chat;
  #players;
  /** @type {Presence | null} */
  #presence = null;
  /** @type {{since: number, text: string} | null} */
  #outage = null;
  /** @type {number | null} The last deadline that was warned of. */
  #warnedOf = null;
  /** @type {string[]} */
  #banners = [];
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
    this.#chat = new Chat((text) => this.#api().say(text).then(hooks.acted));
    this.#players = new PlayersDialog(game, keyring, this);
    byId("players").onclick = () => this.openPlayers();
    onKey("c", () => this.#chat.open());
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

  /** @param {WholeTable} table */
  show(table) {
    const before = this.#table;
    this.#table = table;
    table.seats.forEach((seat, index) => {
      const hasJoined = seat.arrived && !before.seats[index].arrived && seat.person !== null;
      if (hasJoined) announce(`${fullName(seat)} has joined.`);
      const isTaken = seat.player !== "invite" && (hasJoined || table === before);
      if (isTaken && this.#keyring.invitation(index))
        this.#keyring.keep("invitations", index, null);
    });
    if (before.proposal && !table.proposal) this.#reportOutcome(before.proposal, before);
    this.#draw();
    this.#chat.show(table.chat, this.#keyring.seats);
  }

  /** @param {Presence} presence */
  showPresence(presence) {
    this.#presence = presence;
    this.#outage = null;
    setTime(presence.now);
    this.#draw();
  }

  /** @param {string} reason The server's, if it turned the connection away. */
  showOutage(reason) {
    this.#presence = null;
    const text = `${reason || "The connection is lost."} Trying again…`;
    this.#outage = { since: this.#outage?.since ?? Date.now(), text };
    this.#draw();
  }

  openPlayers() {
    return this.#players.open();
  }

  /**
   * Whether a seat's person is connected, through any of their seats. Null if that is not known.
   *
   * @param {number} seat
   */
  isHere(seat) {
    const { seats } = this.#table;
    if (!this.#presence || seats[seat].player !== "human") return null;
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
    const isDone = news.some(({ kind }) => kind === "take-back" || kind === "seat-change");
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

  #api() {
    return this.#keyring.api(this.seat);
  }

  #draw() {
    const table = this.#table;
    const own = this.#keyring.seats;
    const isSocial = isShared(table) || table.chat.length > 0 || own.length === 0;
    document.body.dataset.page = isSocial ? "shared" : "table";
    byId("undo").hidden = own.length === 0;
    const isOwnMove = isSocial && own.some((seat) => table.waiting.includes(seat));
    document.title = `${isOwnMove ? "Your move · " : ""}${this.#game.title} · Meadhall`;

    const chips = table.seats.map(({ name, due }, seat) => {
      const clock = due !== null && countdown(due, `${name}'s time`);
      return seatChip(this.#game, table, seat, isSocial && this.presenceMark(seat), clock);
    });
    render(byId("seats"), !isSocial && chips);
    render(byId("roster"), isSocial && chips);
    const watching = this.#presence?.spectators ?? 0;
    byId("watching").textContent = watching > 0 ? `${watching} watching` : "";
    this.#drawOwnClock();
    this.#drawBanners();
    this.#players.draw();

    clearTimeout(this.#tick);
    const isTimed = table.seats.some(({ due, replaceable_at }) => due || replaceable_at);
    if ((isSocial && isTimed) || table.deadline || this.#outage) {
      this.#tick = setTimeout(() => this.#draw(), TICK_MS);
    }
  }

  #drawOwnClock() {
    const dues = this.#keyring.seats.flatMap((seat) => this.#table.seats[seat].due ?? []);
    const due = Math.min(...dues);
    render(byId("clock"), secondsUntil(due) < PRESSING_SECONDS && countdown(due, "Your time"));
    if (due === this.#warnedOf || secondsUntil(due) > URGENT_SECONDS) return;
    this.#warnedOf = due;
    announce(`${secondsUntil(due)} seconds left.`);
    this.#hooks.hurry();
  }

  #drawBanners() {
    const { proposal } = this.#table;
    const outage = this.#outage;
    const isCutOff = outage !== null && Date.now() - outage.since >= OUTAGE_MS;
    /** @type {Banner[]} */
    const banners = [
      ...(isCutOff ? [{ key: "outage", text: outage.text, actions: [] }] : []),
      ...(proposal ? [this.#ballot(proposal)] : []),
      ...this.#vacancies(),
    ];
    const rows = banners.map(({ key, text, actions }) => {
      const buttons = actions.map(({ label, run }) => button(label, run));
      return h("div.bulletin", { "data-key": key }, h("p", {}, text), buttons);
    });
    const hadFocus = byId("banners").contains(document.activeElement);
    render(byId("banners"), rows);
    if (hadFocus) keepFocus();
    const texts = banners.map(({ text }) => text);
    announce(...texts.filter((text) => !this.#banners.includes(text)));
    this.#banners = texts;
  }

  /**
   * @param {Proposal} proposal
   * @returns {Banner}
   */
  #ballot({ id, kind, by, seat, player, awaited }) {
    const { seats } = this.#table;
    const own = this.#keyring.seats;
    const asks = own.includes(by) ? "You ask" : `${fullName(seats[by])} asks`;
    const heir = player === "invite" ? "somebody new" : botName(this.#game, player ?? "");
    const wish =
      kind === "take-back"
        ? "to take back a move, and all that followed it"
        : `to give ${seats[seat].name}'s seat to ${heir}`;
    const voter = own.find((each) => awaited.includes(each));
    /** @type {(label: string, agree: boolean) => Action} */
    const answer = (label, agree) => ({
      label,
      run: () => this.act(() => this.#keyring.api(voter ?? this.seat).vote(id, agree)),
    });
    /** @type {Action[]} */
    let actions = [];
    if (voter !== undefined) actions = [answer("Agree", true), answer("Refuse", false)];
    else if (own.includes(by)) actions = [answer("Withdraw", false)];
    else if (own.includes(seat)) actions = [answer("Keep my seat", false)];
    return { key: `proposal ${id}`, text: `${asks} ${wish}.`, actions };
  }

  /**
   * Seats that the game cannot do without, and that somebody here can do something about.
   *
   * @returns {Banner[]}
   */
  #vacancies() {
    const { seats, over, proposal } = this.#table;
    /** @type {(text: string, label: string) => Banner[]} */
    const banner = (text, label) => [
      { key: "vacancy", text, actions: [{ label, run: () => this.openPlayers() }] },
    ];
    if (over) return [];
    const mayInvite = this.seat !== null || seats.some((_, seat) => this.#keyring.invitation(seat));
    const empty = seats.filter(({ player }) => player === "invite");
    if (empty.length > 0 && mayInvite) {
      const many = `${empty.length} seats are empty.`;
      return banner(empty.length > 1 ? many : `${empty[0].name}'s seat is empty.`, "Invite");
    }
    const gone = seats.find(
      ({ player }, seat) => player === "human" && this.#players.mayReplace(seat),
    );
    if (!gone || proposal) return [];
    const text = gone.arrived ? "is keeping the table waiting" : "has not arrived yet";
    return banner(`${fullName(gone)} ${text}.`, "Replace");
  }
}
