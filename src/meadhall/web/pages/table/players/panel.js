/** The panel of the people at a table. It also keeps their chat, banners and clocks up to date. */

import { UNREACHABLE } from "/static/api/client.js";
import { commonPrefixLength } from "/static/api/overlap.js";
import { syncClock } from "/static/api/server-clock.js";
import { announce } from "/static/lib/announcer.js";
import { closeDialogs } from "/static/lib/dialog.js";
import { byId, render } from "/static/lib/dom.js";
import { onKey } from "/static/lib/input.js";
import { retractNotice, showNotice } from "/static/lib/notice.js";
import {
  fullName,
  hasRemotePlayers,
  isTimed,
  seatChip,
} from "/static/pages/shared/player-labels.js";
import { Chat } from "/static/pages/table/chat/chat.js";
import { Press } from "/static/pages/table/chat/press.js";
import { TableActions } from "./actions.js";
import { Banners } from "./banners.js";
import { countdown, OwnClock } from "./clock.js";
import { PlayersDialog } from "./dialog.js";
import { openGameMasterPanel } from "./game-master-panel.js";
import { Roster } from "./roster.js";

/**
 * @import {Game, PresenceMessage, Proposal, WholeTable} from "/static/api/generated.js"
 * @import {SeatTokens} from "/static/api/seat-tokens.js"
 * @import {SeatNames} from "/static/board/names.js"
 */

/** A shorter outage than this is not reported. */
const OUTAGE_MS = 1500;
const TICK_MS = 500;
/** A longer roster would crowd out the log, so it is left to the Players dialog. */
const MAX_ROSTER_SEATS = 4;
/** The kinds of event that show that a proposal was carried out. */
const PROPOSAL_EFFECTS = ["take-back", "seat-change", "pause", "resume"];

export class PlayersPanel {
  #game;
  #tokens;
  #chat;
  #clock;
  #banners;
  #dialog;
  /** @type {{since: number, text: string} | null} */
  #outage = null;
  #tick = 0;

  /**
   * @param {Game} game
   * @param {SeatTokens} tokens
   * @param {WholeTable} table
   * @param {SeatNames} names
   * @param {{afterRequest: () => Promise<void>, skipPlayback: () => void}} hooks
   */
  constructor(game, tokens, table, names, { afterRequest, skipPlayback }) {
    this.#game = game;
    this.#tokens = tokens;
    this.roster = new Roster(game, tokens, table);
    this.actions = new TableActions(game, tokens, this.roster, afterRequest);
    this.#chat = game.has_press
      ? new Press(tokens, table, afterRequest)
      : new Chat(tokens, (text) => this.#api().say(text).then(afterRequest));
    this.#clock = new OwnClock(this.roster, skipPlayback);
    const openPlayers = () => this.openPlayers();
    const openChat = () => this.#chat.open();
    this.#banners = new Banners(game, tokens, this.roster, this.actions, names, openPlayers);
    this.#dialog = new PlayersDialog(game, tokens, this.roster, this.actions);
    byId("players").onclick = openPlayers;
    byId("game-master").onclick = () =>
      openGameMasterPanel(this.roster.table, this.#api(), this.actions, { openChat, openPlayers });
    onKey("c", openChat);
    this.show(table);
  }

  /**
   * Update everything for a new table, and announce who has joined.
   *
   * @param {WholeTable} table
   */
  show(table) {
    const before = this.roster.table;
    this.roster.table = table;
    table.seats.forEach((seat, index) => {
      const hasJoined = seat.arrived && !before.seats[index].arrived && seat.person !== null;
      if (hasJoined) announce(`${fullName(seat)} has joined.`);
      const isFilled = seat.player !== "invite" && (hasJoined || table === before);
      const invitation = this.#tokens.invitation(index);
      if (isFilled && invitation) this.#tokens.revoke(invitation);
    });
    // The last arrival starts the clocks, while the host may still be looking at the links.
    if (isTimed(table) && haveAllArrived(table) && !haveAllArrived(before))
      closeDialogs("[data-kind=players]");
    if (before.proposal && !table.proposal) this.#reportIfRefused(before.proposal, before);
    this.#draw();
    this.#chat.show(table);
  }

  /** @param {PresenceMessage} presence */
  showPresence(presence) {
    this.roster.presence = presence;
    if (this.#outage) retractNotice(UNREACHABLE);
    this.#outage = null;
    syncClock(presence.now);
    this.#draw();
  }

  /** @param {string} reason The server's, if it turned the connection away. */
  showOutage(reason) {
    this.roster.presence = null;
    const clocks = isTimed(this.roster.table)
      ? " If the server is down, you get this time back."
      : "";
    const text = `${reason || `The connection is lost.${clocks}`} Trying again…`;
    this.#outage = { since: this.#outage?.since ?? Date.now(), text };
    this.#draw();
  }

  openPlayers() {
    return this.#dialog.open();
  }

  /**
   * Tell a proposal's maker if it was refused. Only one that was carried out shows in the log.
   *
   * @param {Proposal} proposal
   * @param {WholeTable} before
   */
  #reportIfRefused({ by }, before) {
    const { log, over } = this.roster.table;
    const news = log.slice(commonPrefixLength(before.log, log));
    const isDone = news.some(({ kind }) => PROPOSAL_EFFECTS.includes(kind));
    const isShorter = log.length < before.log.length;
    if (isDone || isShorter || over || !this.#tokens.seats.includes(by)) return;
    showNotice("Your request was not agreed to, and play goes on.");
  }

  #api() {
    return this.#tokens.api(this.roster.seat);
  }

  #draw() {
    const table = this.roster.table;
    const own = this.#tokens.seats;
    const hasChat = !this.#game.has_press && table.chat.length > 0;
    const showsPanel =
      hasRemotePlayers(table) || hasChat || own.length === 0 || this.roster.isGameMaster;
    document.body.dataset.page = showsPanel ? "shared" : "table";
    byId("undo").hidden = own.length === 0;
    byId("game-master").hidden = !this.roster.isGameMaster || table.over;
    const isAsked = own.some((seat) => table.waiting.includes(seat) && !table.seats[seat].away);
    const isOwnMove = showsPanel && !table.paused && isAsked;
    document.title = `${isOwnMove ? "Your move · " : ""}${this.#game.title} · Meadhall`;

    const chips = () =>
      table.seats.map(({ name, due }, seat) => {
        const clock = due !== null && countdown(due, `${name}'s time`);
        return seatChip(
          this.#game,
          table,
          seat,
          showsPanel && this.roster.presenceBadge(seat),
          clock,
        );
      });
    render(byId("seats"), !showsPanel && chips());
    render(byId("roster"), table.seats.length <= MAX_ROSTER_SEATS && chips());
    byId("watching").textContent = this.#headCount();
    this.#clock.draw();
    const outage = this.#outage;
    this.#banners.draw(outage && Date.now() - outage.since >= OUTAGE_MS ? outage.text : null);
    this.#dialog.draw();

    clearTimeout(this.#tick);
    const isCounting = table.seats.some(({ due, replaceable_at }) => due || replaceable_at);
    if ((showsPanel && isCounting) || isTimed(table) || this.#outage) {
      this.#tick = setTimeout(() => this.#draw(), TICK_MS);
    }
  }

  /** Say how many players are connected, at a large table, and how many people are watching. */
  #headCount() {
    const { seats } = this.roster.table;
    const marks = seats.flatMap((_, seat) => this.roster.isConnected(seat) ?? []);
    const isCrowd = seats.length > MAX_ROSTER_SEATS && marks.length > 1;
    const watching = this.roster.presence?.spectators ?? 0;
    const here = isCrowd && `${marks.filter(Boolean).length} of ${marks.length} here`;
    return [here, watching > 0 && `${watching} watching`].filter(Boolean).join(", ");
  }
}

/**
 * Whether everybody has arrived.
 *
 * @param {WholeTable} table
 */
function haveAllArrived({ seats }) {
  return seats.every(({ arrived }) => arrived);
}
