/** The notices that stay up until somebody deals with them: votes, a pause, an empty seat. */

import { announce } from "./announcer.js";
import { secondsUntil } from "./clock.js";
import { button, byId, h, render } from "./dom.js";
import { keepFocus } from "./input.js";
import { botName, fullName } from "./players.js";

/**
 * @import {Company} from "./company.js"
 * @import {Keyring} from "./keyring.js"
 * @import {Action, Game, Proposal} from "./types.js"
 * @typedef {{key: string, text: string, actions: Action[]}} Bulletin
 */

const WISHES = {
  "take-back": "to take back a move, and all that followed it",
  pause: "to pause the game",
  resume: "to resume the game",
  cancel: "to cancel the game, as a draw",
};

export class Bulletins {
  #game;
  #keyring;
  #company;
  /** @type {string[]} */
  #texts = [];

  /**
   * @param {Game} game
   * @param {Keyring} keyring
   * @param {Company} company
   */
  constructor(game, keyring, company) {
    this.#game = game;
    this.#keyring = keyring;
    this.#company = company;
  }

  /** @param {string | null} outage What to say of the connection, if anything. */
  draw(outage) {
    const { proposal, over } = this.#company.table;
    const duringPlay = [this.#pause(), this.#absence(), this.#reminder(), this.#vacancy()];
    const bulletins = [
      outage ? { key: "outage", text: outage, actions: [] } : null,
      proposal && this.#ballot(proposal),
      ...(over ? [] : duringPlay),
    ].filter((bulletin) => bulletin !== null);
    const rows = bulletins.map(({ key, text, actions }) => {
      const buttons = actions.map(({ label, run }) => button(label, run));
      return h("div.bulletin", { "data-key": key }, h("p", {}, text), buttons);
    });
    const hadFocus = byId("banners").contains(document.activeElement);
    render(byId("banners"), rows);
    if (hadFocus) keepFocus();
    const texts = bulletins.map(({ text }) => text);
    announce(...texts.filter((text) => !this.#texts.includes(text)));
    this.#texts = texts;
  }

  /**
   * @param {Proposal} proposal
   * @returns {Bulletin}
   */
  #ballot({ id, kind, by, seat, player, awaited }) {
    const company = this.#company;
    const { seats } = company.table;
    const own = this.#keyring.seats;
    const asks = own.includes(by) ? "You ask" : `${fullName(seats[by])} asks`;
    const heir = player === "invite" ? "somebody new" : botName(this.#game, player ?? "");
    const wish =
      kind === "hand-over" ? `to give ${seats[seat].name}'s seat to ${heir}` : WISHES[kind];
    const voter = own.find((each) => awaited.includes(each));
    /** @type {(label: string, agree: boolean) => Action} */
    const answer = (label, agree) => ({
      label,
      run: () => company.act(() => this.#keyring.api(voter ?? company.seat).vote(id, agree)),
    });
    /** @type {Action[]} */
    let actions = [];
    if (voter !== undefined) actions = [answer("Agree", true), answer("Refuse", false)];
    else if (own.includes(by)) actions = [answer("Withdraw", false)];
    else if (own.includes(seat)) actions = [answer("Keep my seat", false)];
    const undecided = awaited.map((each) => seats[each].name).join(", ");
    const rest = voter === undefined && seats.length > 2 ? ` Yet to answer: ${undecided}.` : "";
    return { key: `proposal ${id}`, text: `${asks} ${wish}.${rest}`, actions };
  }

  /** @returns {Bulletin | null} */
  #pause() {
    const company = this.#company;
    if (!company.table.paused) return null;
    return { key: "pause", text: "The game is paused.", actions: company.motion("resume") };
  }

  /** @returns {Bulletin | null} */
  #absence() {
    const company = this.#company;
    const seat = this.#keyring.seats.find((own) => company.table.seats[own].away);
    if (seat === undefined) return null;
    const run = () => company.act(() => this.#keyring.api(seat).comeBack());
    return {
      key: "absence",
      text: `After two missed deadlines, a caretaker is playing ${company.table.seats[seat].name}.`,
      actions: [{ label: "Take my seat back", run }],
    };
  }

  /** @returns {Bulletin | null} */
  #reminder() {
    const { seats } = this.#company.table;
    const times = this.#keyring.seats.flatMap((own) => seats[own].reminder ?? []);
    if (!times.some((time) => secondsUntil(time) === 0)) return null;
    const text = "Time is running short. At the deadline, what you have done so far stands.";
    return { key: "reminder", text, actions: [] };
  }

  /**
   * A seat that the game cannot do without, and that somebody here can do something about.
   *
   * @returns {Bulletin | null}
   */
  #vacancy() {
    const company = this.#company;
    const { seats, proposal } = company.table;
    /** @type {(text: string, label: string) => Bulletin} */
    const bulletin = (text, label) => ({
      key: "vacancy",
      text,
      actions: [{ label, run: () => company.openPlayers() }],
    });
    const mayInvite = company.seat !== null || seats.some((_, n) => this.#keyring.invitation(n));
    const empty = seats.filter(({ player }) => player === "invite");
    if (empty.length > 0 && mayInvite) {
      const many = `${empty.length} seats are empty.`;
      return bulletin(empty.length > 1 ? many : `${empty[0].name}'s seat is empty.`, "Invite");
    }
    const gone = seats.find(({ player }, seat) => player === "human" && company.isForfeit(seat));
    if (!gone || proposal) return null;
    const delay = gone.arrived ? "is keeping the table waiting" : "has not arrived yet";
    const text = gone.away ? "is away, and a caretaker plays the seat" : delay;
    return bulletin(`${fullName(gone)} ${text}.`, "Replace");
  }
}
