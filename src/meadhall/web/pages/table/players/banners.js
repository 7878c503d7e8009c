/** The notices that stay up until somebody deals with them: votes, a pause, an empty seat. */

import { secondsUntil } from "/static/api/server-clock.js";
import { announce } from "/static/lib/announcer.js";
import { button, byId, h, render } from "/static/lib/dom.js";
import { keepFocus } from "/static/lib/input.js";
import { botName, fullName, isTaken, isTimed } from "/static/pages/shared/player-labels.js";

/**
 * @import {Game, Proposal, Seat} from "/static/api/generated.js"
 * @import {Company} from "./panel.js"
 * @import {SeatTokens} from "/static/api/seat-tokens.js"
 * @import {Action} from "/static/board/types.js"
 * @typedef {{key: string, text: string, actions: Action[]}} Banner
 */

const WISHES = {
  "take-back": "to take back a move, and all that followed it",
  pause: "to pause the game",
  resume: "to resume the game",
  cancel: "to cancel the game, as a draw",
};

export class Banners {
  #game;
  #tokens;
  #company;
  /** @type {string[]} */
  #texts = [];

  /**
   * @param {Game} game
   * @param {SeatTokens} tokens
   * @param {Company} company
   */
  constructor(game, tokens, company) {
    this.#game = game;
    this.#tokens = tokens;
    this.#company = company;
  }

  /** @param {string | null} outage What to say of the connection, if anything. */
  draw(outage) {
    const { proposal, over } = this.#company.table;
    const duringPlay = [this.#pause(), this.#absence(), this.#reminder(), this.#vacancy()];
    const banners = [
      outage ? { key: "outage", text: outage, actions: [] } : null,
      proposal && this.#ballot(proposal),
      ...(over ? [] : duringPlay),
    ].filter((banner) => banner !== null);
    const rows = banners.map(({ key, text, actions }) => {
      const buttons = actions.map(({ label, run }) => button(label, run));
      return h("div.bulletin", { "data-key": key }, h("p", {}, text), buttons);
    });
    const hadFocus = byId("banners").contains(document.activeElement);
    render(byId("banners"), rows);
    if (hadFocus) keepFocus();
    const texts = banners.map(({ text }) => text);
    announce(...texts.filter((text) => !this.#texts.includes(text)));
    this.#texts = texts;
  }

  /**
   * @param {Proposal} proposal
   * @returns {Banner}
   */
  #ballot({ id, kind, by, seat, player, awaited }) {
    const company = this.#company;
    const { seats } = company.table;
    const own = this.#tokens.seats;
    const asks = own.includes(by) ? "You ask" : `${fullName(seats[by])} asks`;
    const heir = player === "invite" ? "somebody new" : botName(this.#game, player ?? "");
    const change =
      player !== "invite" && isTaken(seats[seat])
        ? `that a bot (${heir}) mind ${seats[seat].name}'s seat until its player returns`
        : `to give ${seats[seat].name}'s seat to ${heir}`;
    const wish = kind === "hand-over" ? change : WISHES[kind];
    const voter = own.find((each) => awaited.includes(each));
    /** @type {(label: string, agree: boolean) => Action} */
    const answer = (label, agree) => ({
      label,
      run: () => company.act(() => this.#tokens.api(voter ?? company.seat).vote(id, agree)),
    });
    /** @type {Action[]} */
    let actions = [];
    if (voter !== undefined) actions = [answer("Agree", true), answer("Refuse", false)];
    else if (own.includes(by)) actions = [answer("Withdraw", false)];
    else if (own.includes(seat)) actions = [answer("Keep my seat", false)];
    // Or a proposal whose maker and last voter have both left would block every other.
    else if (company.hasVote) actions = [answer("Refuse after all", false)];
    const undecided = awaited.map((each) => seats[each].name).join(", ");
    const rest = voter === undefined && seats.length > 2 ? ` Yet to answer: ${undecided}.` : "";
    return { key: `proposal ${id}`, text: `${asks} ${wish}.${rest}`, actions };
  }

  /** @returns {Banner | null} */
  #pause() {
    const company = this.#company;
    if (!company.table.paused) return null;
    return { key: "pause", text: "The game is paused.", actions: company.motion("resume") };
  }

  /** @returns {Banner | null} */
  #absence() {
    const company = this.#company;
    const seat = this.#tokens.seats.find((own) => company.table.seats[own].away);
    if (seat === undefined) return null;
    const run = () => company.act(() => this.#tokens.api(seat).returnToSeat());
    const { name, player } = company.table.seats[seat];
    const minder =
      player === "human" ? "After two missed deadlines, a caretaker" : "For now, a bot";
    return {
      key: "absence",
      text: `${minder} is playing ${name}.`,
      actions: [{ label: "Take my seat back", run }],
    };
  }

  /** @returns {Banner | null} */
  #reminder() {
    const { seats } = this.#company.table;
    const times = this.#tokens.seats.flatMap((own) => seats[own].reminder ?? []);
    if (!times.some((time) => secondsUntil(time) === 0)) return null;
    const text = "Time is running short. At the deadline, what you have done so far stands.";
    return { key: "reminder", text, actions: [] };
  }

  /**
   * A seat that the game cannot do without, and that somebody here can do something about.
   *
   * @returns {Banner | null}
   */
  #vacancy() {
    const company = this.#company;
    const { seats, proposal } = company.table;
    /** @type {(text: string, label: string, more?: Action[]) => Banner} */
    const banner = (text, label, more = []) => ({
      key: "vacancy",
      text,
      actions: [{ label, run: () => company.openPlayers() }, ...more],
    });
    const needed = [...seats.keys()].filter((seat) => !seats[seat].out);
    const empty = needed.filter((seat) => seats[seat].player === "invite");
    const hasLink = empty.some((seat) => company.mayInvite(seat) || this.#tokens.invitation(seat));
    if (empty.length > 0 && (hasLink || company.seat !== null)) {
      const which =
        empty.length > 1 ? `${empty.length} seats are` : `${seats[empty[0]].name}'s seat is`;
      const clocks = isTimed(company.table) ? ", so no clock runs" : "";
      return banner(`${which} empty${clocks}.`, hasLink ? "Invite" : "Players");
    }
    const overdue = needed.filter((seat) => isTaken(seats[seat]) && company.isForfeit(seat));
    // Somebody whose seat is being minded holds nobody up, and so comes last.
    const gone = overdue.find((seat) => !seats[seat].away) ?? overdue.at(0);
    if (gone === undefined || proposal) return null;
    const text = `${fullName(seats[gone])} ${whyOverdue(seats[gone], isTimed(company.table))}.`;
    return banner(text, "Replace", company.claim(gone));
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
