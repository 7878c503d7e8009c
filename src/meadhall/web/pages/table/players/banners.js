/**
 * The banners that stay up while their cause lasts: an outage, a vote, a pause or an empty seat.
 */

import { secondsUntil } from "/static/api/server-clock.js";
import { announce } from "/static/lib/announcer.js";
import { openDialog } from "/static/lib/dialog.js";
import { button, byId, h, render } from "/static/lib/dom.js";
import { restoreFocus } from "/static/lib/input.js";
import { botName, fullName, isTaken, isTimed } from "/static/pages/shared/player-labels.js";
import { takeBackRequest, undoneLines } from "/static/pages/shared/take-back.js";

/**
 * @import {Game, Proposal, Seat, Undone} from "/static/api/generated.js"
 * @import {TableActions} from "./actions.js"
 * @import {Roster} from "./roster.js"
 * @import {SeatTokens} from "/static/api/seat-tokens.js"
 * @import {SeatNames} from "/static/board/names.js"
 * @import {Action} from "/static/board/types.js"
 * @typedef {{key: string, text: string, actions: Action[]}} Banner
 */

const PROPOSAL_TEXTS = {
  pause: "to pause the game",
  resume: "to resume the game",
  cancel: "to cancel the game, as a draw",
};

export class Banners {
  #game;
  #tokens;
  #roster;
  #actions;
  #names;
  #openPlayers;
  /** @type {string | null} */
  #outage = null;
  /** @type {{proposal: number, logLength?: number, undone?: Undone | null} | undefined} */
  #preview;
  /** @type {string[]} */
  #texts = [];

  /**
   * @param {Game} game
   * @param {SeatTokens} tokens
   * @param {Roster} roster
   * @param {TableActions} actions
   * @param {SeatNames} names
   * @param {() => void} openPlayers
   */
  constructor(game, tokens, roster, actions, names, openPlayers) {
    this.#game = game;
    this.#tokens = tokens;
    this.#roster = roster;
    this.#actions = actions;
    this.#names = names;
    this.#openPlayers = openPlayers;
  }

  /** @param {string | null} outage What to say of the connection, if anything. */
  draw(outage) {
    this.#outage = outage;
    const { proposal, over } = this.#roster.table;
    const duringPlay = [
      this.#pauseBanner(),
      this.#absenceBanner(),
      this.#reminderBanner(),
      this.#vacancyBanner(),
    ];
    const banners = [
      outage ? { key: "outage", text: outage, actions: [] } : null,
      proposal && this.#proposalBanner(proposal),
      ...(over ? [] : duringPlay),
    ].filter((banner) => banner !== null);
    const rows = banners.map(({ key, text, actions }) => {
      const buttons = actions.map(({ label, run }) => button(label, run));
      const group = buttons.length > 0 && h("div", {}, buttons);
      return h("div.table-banner", { "data-key": key }, h("p", {}, text), group);
    });
    const hadFocus = byId("banners").contains(document.activeElement);
    render(byId("banners"), rows);
    if (hadFocus) restoreFocus();
    const texts = banners.map(({ text }) => text);
    announce(...texts.filter((text) => !this.#texts.includes(text)));
    this.#texts = texts;
  }

  /**
   * The banner of an open proposal, with the votes that this browser may cast.
   *
   * @param {Proposal} proposal
   * @returns {Banner | null}
   */
  #proposalBanner({ id, kind, by, seat, player, awaited }) {
    const undone = kind === "take-back" ? this.#whatIsUndone(id) : null;
    // Nobody is asked to agree before they can read to what.
    if (undone === undefined) return null;
    const roster = this.#roster;
    const { seats } = roster.table;
    const own = this.#tokens.seats;
    const asks = own.includes(by) ? "You ask" : `${fullName(seats[by])} asks`;
    const successor = player === "invite" ? "somebody new" : botName(this.#game, player ?? "");
    const change =
      player !== "invite" && isTaken(seats[seat])
        ? `that a bot (${successor}) mind ${seats[seat].name}'s seat until its player returns`
        : `to give ${seats[seat].name}'s seat to ${successor}`;
    const takeBack = undone ? takeBackRequest(undone, seat, this.#names) : "to take back a move";
    const proposed = { ...PROPOSAL_TEXTS, "hand-over": change, "take-back": takeBack }[kind];
    const voter = own.find((each) => awaited.includes(each));
    /** @type {(label: string, agree: boolean) => Action} */
    const answer = (label, agree) => ({
      label,
      run: () =>
        this.#actions.request(() => this.#tokens.api(voter ?? roster.seat).vote(id, agree)),
    });
    /** @type {Action[]} */
    let actions = [];
    if (voter !== undefined) actions = [answer("Agree", true), answer("Refuse", false)];
    else if (own.includes(by)) actions = [answer("Withdraw", false)];
    else if (own.includes(seat)) actions = [answer("Keep my seat", false)];
    // Without this, a proposal whose proposer and last voter have left would block all others.
    else if (roster.hasVote) actions = [answer("Refuse after all", false)];
    if (undone && undone.log.length > 1) {
      const all = { title: "What would be undone", body: undoneLines(undone, this.#names) };
      actions = [{ label: "Details", run: () => openDialog(all) }, ...actions];
    }
    const undecided = awaited.map((each) => fullName(seats[each])).join(", ");
    const rest = voter === undefined && seats.length > 2 ? ` Yet to answer: ${undecided}.` : "";
    return { key: `proposal ${id}`, text: `${asks} ${proposed}.${rest}`, actions };
  }

  /**
   * What a requested take-back would undo: undefined until that has been fetched, and null for a
   * spectator or if the request fails. It is fetched again when bots have moved since.
   *
   * @param {number} proposal
   */
  #whatIsUndone(proposal) {
    const { seat, table } = this.#roster;
    if (seat === null) return null;
    if (this.#preview?.proposal !== proposal) this.#preview = { proposal };
    const preview = this.#preview;
    if (preview.logLength !== table.log.length) {
      preview.logLength = table.log.length;
      const fetched = this.#tokens
        .api(seat)
        .previewTakeBack()
        .catch(() => null);
      fetched.then((undone) => {
        preview.undone = undone;
        this.draw(this.#outage);
      });
    }
    return preview.undone;
  }

  /** @returns {Banner | null} */
  #pauseBanner() {
    const roster = this.#roster;
    if (!roster.table.paused) return null;
    return { key: "pause", text: "The game is paused.", actions: this.#actions.propose("resume") };
  }

  /** @returns {Banner | null} */
  #absenceBanner() {
    const roster = this.#roster;
    const seat = this.#tokens.seats.find((own) => roster.table.seats[own].away);
    if (seat === undefined) return null;
    const run = () => this.#actions.request(() => this.#tokens.api(seat).returnToSeat());
    const { name, player } = roster.table.seats[seat];
    const substitute =
      player === "human" ? "After two missed deadlines, a caretaker" : "For now, a bot";
    return {
      key: "absence",
      text: `${substitute} is playing ${name}.`,
      actions: [{ label: "Take my seat back", run }],
    };
  }

  /** @returns {Banner | null} */
  #reminderBanner() {
    const { seats } = this.#roster.table;
    const times = this.#tokens.seats.flatMap((own) => seats[own].reminder ?? []);
    if (!times.some((time) => secondsUntil(time) === 0)) return null;
    const text = "Time is running short. At the deadline, what you have done so far stands.";
    return { key: "reminder", text, actions: [] };
  }

  /**
   * The banner for a seat that is empty or overdue, if somebody here can do something about it.
   *
   * @returns {Banner | null}
   */
  #vacancyBanner() {
    const roster = this.#roster;
    const { seats, proposal } = roster.table;
    /** @type {(text: string, label: string, more?: Action[]) => Banner} */
    const banner = (text, label, more = []) => ({
      key: "vacancy",
      text,
      actions: [{ label, run: () => this.#openPlayers() }, ...more],
    });
    const needed = [...seats.keys()].filter((seat) => !seats[seat].out);
    const empty = needed.filter((seat) => seats[seat].player === "invite");
    const hasLink = empty.some((seat) => roster.mayInvite(seat) || this.#tokens.invitation(seat));
    if (empty.length > 0 && (hasLink || roster.seat !== null)) {
      const which =
        empty.length > 1 ? `${empty.length} seats are` : `${seats[empty[0]].name}'s seat is`;
      const clocks = isTimed(roster.table) ? ", so no clock runs" : "";
      return banner(`${which} empty${clocks}.`, hasLink ? "Invite" : "Players");
    }
    const overdue = needed.filter((seat) => isTaken(seats[seat]) && roster.isReplaceable(seat));
    // A seat that a bot is playing delays nobody, so it comes last.
    const gone = overdue.find((seat) => !seats[seat].away) ?? overdue.at(0);
    if (gone === undefined || proposal) return null;
    const text = `${fullName(seats[gone])} ${whyOverdue(seats[gone], isTimed(roster.table))}.`;
    return banner(text, "Replace", this.#actions.claimWin(gone));
  }
}

/**
 * @param {Seat} seat
 * @param {boolean} hasDeadlines
 */
function whyOverdue({ arrived, away, replaceable_at }, hasDeadlines) {
  if (away) return "has a bot minding the seat";
  if (!arrived) return "has not arrived yet";
  return hasDeadlines && replaceable_at === 0
    ? "has not moved since missing a deadline"
    : "is keeping the table waiting";
}
