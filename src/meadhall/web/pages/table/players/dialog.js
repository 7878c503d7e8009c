/**
 * The Players dialog. It lists the seats, with their links and the ways to rename or give one away.
 */

import { invitationLink, tableLink } from "/static/api/links.js";
import { closeDialogs, openDialog, openForm } from "/static/lib/dialog.js";
import { button, h, render } from "/static/lib/dom.js";
import { labelled, nameField, select } from "/static/lib/form-fields.js";
import { setPreference } from "/static/lib/preferences.js";
import { linkField, localhostWarning } from "/static/lib/share-link.js";
import { showKeyLink } from "/static/pages/shared/key-dialog.js";
import { noticeSwitch } from "/static/pages/shared/notice-switch.js";
import {
  botChoices,
  describeSettings,
  fullName,
  hasRemotePlayers,
  isTaken,
  seatChip,
} from "/static/pages/shared/player-labels.js";
import { listingSwitches } from "./listing.js";

/**
 * @import {Game, Seat} from "/static/api/generated.js"
 * @import {TableActions} from "./actions.js"
 * @import {Roster} from "./roster.js"
 * @import {SeatTokens} from "/static/api/seat-tokens.js"
 */

export class PlayersDialog {
  #game;
  #tokens;
  #roster;
  #actions;
  #body = h("div.players");

  /**
   * @param {Game} game
   * @param {SeatTokens} tokens
   * @param {Roster} roster
   * @param {TableActions} actions
   */
  constructor(game, tokens, roster, actions) {
    this.#game = game;
    this.#tokens = tokens;
    this.#roster = roster;
    this.#actions = actions;
  }

  /** Open the dialog. Resolves when it is closed. */
  async open() {
    if (this.#body.isConnected) return;
    render(this.#body, this.#content());
    const { table } = this.#roster;
    const waitsForOthers = this.#tokens.seats.length > 0 && hasRemotePlayers(table) && !table.over;
    const body = [
      this.#body,
      listingSwitches(this.#tokens, this.#roster),
      waitsForOthers && noticeSwitch(),
    ];
    await openDialog({ title: "Players", kind: "players", body, dismiss: "Done" });
  }

  /** Update the dialog, if it is open. */
  draw() {
    if (this.#body.isConnected) render(this.#body, this.#content());
  }

  #content() {
    const { table } = this.#roster;
    const { id, seats } = table;
    return [
      h("ul.seat-list", {}, ...seats.map((_, seat) => this.#seatRow(seat))),
      h("p.muted", { "data-key": "deadline" }, describeSettings(this.#game, table)),
      linkField("Link for spectators, who see no secrets", tableLink(id), false),
      localhostWarning(),
    ];
  }

  /** @param {number} seat */
  #seatRow(seat) {
    const { table } = this.#roster;
    const { name, player, away, out } = table.seats[seat];
    const isOwn = this.#tokens.seats.includes(seat);
    const isEmpty = player === "invite" && !table.over;
    const mayDismiss = this.#roster.isGameMaster && !isOwn && !table.over;
    const secret = isEmpty && this.#tokens.invitation(seat);
    /** @type {(label: string, run: () => unknown) => HTMLElement} */
    const offer = (label, run) =>
      button(label, run, { "data-key": label, "aria-label": `${label}: ${name}` });
    const actions = [
      isOwn && offer("Change name", () => this.#rename(seat)),
      isOwn && offer("Use another device", () => this.#linkOtherDevice()),
      isOwn && !table.over && offer("Give up the seat", () => this.#handOver(seat)),
      isEmpty &&
        this.#roster.mayInvite(seat) &&
        offer(secret ? "New link" : "Make a link", () => this.#invite(seat)),
      (mayDismiss || this.#roster.isReplaceable(seat)) &&
        offer("Replace", () => this.#handOver(seat)),
    ];
    const link = secret && invitationLink(table.id, secret);
    return seatChip(
      this.#game,
      table,
      seat,
      hasRemotePlayers(table) && this.#roster.presenceBadge(seat),
      away && h("small.muted", {}, "a bot is minding the seat"),
      out && h("small.muted", {}, "out of the game"),
      h("div.seat-actions", {}, actions),
      link && linkField(`Invitation to ${name}'s seat. It works once`, link),
    );
  }

  /** @param {number} seat */
  #invite(seat) {
    this.#actions.request(async (api) => {
      this.#tokens.save("invitations", seat, await api.invite(seat).catch(closeAndThrow));
      this.draw();
    });
  }

  /** @param {number} seat */
  #rename(seat) {
    const field = nameField(this.#roster.table.seats[seat].nickname ?? undefined);
    field.querySelector("input")?.setAttribute("required", "");
    openForm({
      title: "Your name",
      body: field,
      submit: "Save",
      send: async (fields) => {
        const name = String(fields.get("name")).trim();
        await this.#tokens.api(seat).rename(name);
        setPreference("name", name);
      },
    });
  }

  #linkOtherDevice() {
    this.#actions.request(() => showKeyLink(this.#tokens.id).catch(closeAndThrow));
  }

  /** @param {number} seat */
  #handOver(seat) {
    const occupant = this.#roster.table.seats[seat];
    const isOwn = this.#tokens.seats.includes(seat);
    const mayOpen = isOwn || this.#roster.mayInvite(seat);
    const successors = [
      ...botChoices(this.#game),
      ...(mayOpen ? [{ value: "invite", label: "Somebody new, by link" }] : []),
    ].filter(({ value }) => value !== occupant.player);
    const warning = isOwn
      ? "You will only watch from then on. Your orders for this step are dropped, even if sealed."
      : this.#replacementTerms(occupant, mayOpen);
    openForm({
      title: isOwn ? `Give up ${occupant.name}'s seat?` : `Replace ${fullName(occupant)}?`,
      body: [
        h("p", {}, warning),
        labelled("Give the seat to", select("player", successors, "heuristic")),
      ],
      submit: "Give the seat",
      send: async (fields) => {
        const api = this.#tokens.api(isOwn ? seat : this.#roster.seat);
        const secret = await api.handOver(seat, String(fields.get("player")));
        if (secret) this.#tokens.save("invitations", seat, secret);
        else closeDialogs();
        this.draw();
      },
    });
  }

  /**
   * Explain who must agree to replace another player, and what happens to that player.
   *
   * @param {Seat} occupant
   * @param {boolean} mayOpen
   */
  #replacementTerms(occupant, mayOpen) {
    const barred = mayOpen ? "" : " Nobody new can be invited without a second person's vote.";
    if (this.#roster.isGameMaster) {
      const needsSecondVote = mayOpen && hasRemotePlayers(this.#roster.table);
      const opening = needsSecondVote ? " To invite somebody new, one player must agree." : barred;
      return `A bot takes the seat at once, and for good.${opening}`;
    }
    const temporary = isTaken(occupant)
      ? "A bot only minds the seat, until its player returns. "
      : "";
    return mayOpen
      ? `${temporary}Any other people at the table must agree.`
      : `${temporary}${barred}`.trim();
  }
}

/**
 * Close the dialogs, which would hide the error's notice, and rethrow it.
 *
 * @param {unknown} error
 * @returns {never}
 */
function closeAndThrow(error) {
  closeDialogs();
  throw error;
}
