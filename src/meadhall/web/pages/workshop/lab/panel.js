/** The workshop's Lab: a form that asks a question of the draft, and the run that answers it. */

import { ApiError, fetchJson } from "/static/api/client.js";
import { announce } from "/static/lib/announcer.js";
import { button, download, h, render } from "/static/lib/dom.js";
import { showFailure } from "/static/lib/notice.js";
import { serialize } from "../draft.js";
import { LabForm } from "./form.js";
import { LabRunner } from "./runner.js";
import { STUDIES } from "./studies.js";

/**
 * @import {Game, LabRunStatus} from "/static/api/generated.js"
 * @import {EditingSession} from "../editing-session.js"
 * @import {Sheets} from "../types.js"
 * @import {Finished} from "./runner.js"
 */

const INTRODUCTION = [
  "Choose a question, and press Start. Bots play this pack as it stands in the editor, saved or" +
    " not, and their report appears here.",
  "You can go on editing meanwhile, or stop early for a report on the games so far. Bots are not" +
    " people: use the lab to find what to playtest.",
];
const OFFLINE = "The server cannot be reached. Trying again…";
const STOPPED = {
  request: "You stopped this run, so its report is partial.",
  time_limit: "This run reached the server's time limit, so its report is partial.",
  unwatched: "This run stopped because no page was following it, so its report is partial.",
};
const NUMBER = new Intl.NumberFormat("en-GB");

export class LabPanel {
  element;
  #session;
  #form;
  #runner;
  #progress = h("div.lab-progress");
  #summary = h("div.lab-summary");
  /** Holds the report's frame, which would load again if it were redrawn. */
  #report = h("div.lab-report");
  /** @type {Finished | null} */
  #shown = null;
  /** What was last done with one of the report's proposals. It is shown until a save. */
  #applied = "";
  #lastRequest = 0;

  /**
   * @param {Game} game
   * @param {EditingSession} session
   */
  constructor(game, session) {
    this.#session = session;
    this.#runner = new LabRunner(session.pack.id, () => this.#draw());
    this.#form = new LabForm(
      game,
      (settings) => this.#start(settings),
      () => this.#loadChoices(),
    );
    const parts = [this.#progress, this.#summary, this.#report];
    const answer = h("section.pane.lab-answer", { "aria-label": "Answer" }, parts);
    this.element = h("div.lab", { hidden: true }, this.#form.element, answer);
    this.#runner.resume();
  }

  get isOpen() {
    return !this.element.hidden;
  }

  /** @param {boolean} isOpen */
  toggle(isOpen) {
    this.element.hidden = !isOpen;
    this.refresh();
  }

  /** Follow a change to the draft. */
  refresh() {
    if (!this.isOpen) return;
    this.#draw();
    this.#loadChoices();
  }

  async #loadChoices() {
    const asked = ++this.#lastRequest;
    const { name, draft, pack } = this.#session;
    try {
      const body = { sheets: draft.sheets, players: this.#form.players };
      const choices = await fetchJson(`/api/packs/${name}/lab/choices`, null, body);
      if (asked === this.#lastRequest) this.#form.show(choices, pack.versions);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (asked !== this.#lastRequest) return;
      if (error.body.problems) this.#form.showMessage("Mend the pack's problems first.");
      else showFailure(error, () => this.#loadChoices());
    }
  }

  /** @param {import("./form.js").LabSettings} settings */
  #start(settings) {
    this.#runner.start({ ...settings, sheets: this.#session.draft.sheets });
    this.#progress.querySelector("button")?.focus();
  }

  #draw() {
    const { finished, error, isBusy } = this.#runner;
    const hadFocus = this.#progress.contains(document.activeElement);
    if (finished && finished !== this.#shown) this.#showReport(finished);
    this.#form.setRunning(isBusy);
    const fault = error && h("p.fault", { role: "alert", tabindex: -1 }, error);
    render(this.#progress, ...(isBusy ? this.#progressParts() : [fault]));
    const introduction = !isBusy && INTRODUCTION.map((text) => h("p.lab-introduction", {}, text));
    render(this.#summary, ...(finished ? this.#summaryParts(finished) : [introduction]));
    // The Stop button has gone.
    if (hadFocus && !isBusy) {
      /** @type {HTMLElement | null} */
      const outcome = this.element.querySelector(".lab-answer [tabindex='-1']");
      outcome?.focus();
    }
  }

  #progressParts() {
    const { status, isStopping, isOffline } = this.#runner;
    const { played = 0, expected = null } = status ?? {};
    const bar = { max: expected, value: played > 0 && expected ? played : null };
    const doing = isStopping ? "Stopping" : (status?.activity ?? "Starting");
    return [
      h("h2", {}, status ? STUDIES[status.study].question : "Starting"),
      button("Stop", () => this.#runner.stop(), { "aria-disabled": isStopping }),
      h("progress", { ...bar, "aria-label": "Games played" }),
      h(
        "p",
        {},
        h("span", { role: "status" }, isOffline ? OFFLINE : `${doing}…`),
        status && played > 0 && h("span.muted", {}, ` ${gamesSoFar(status)}`),
      ),
    ];
  }

  /** @param {Finished} finished */
  #showReport(finished) {
    [this.#shown, this.#applied] = [finished, ""];
    this.#report.replaceChildren(h("iframe", { src: finished.address, title: "The report" }));
    announce("The lab's report is ready.");
  }

  /** @param {Finished} finished */
  #summaryParts({ status, result, page }) {
    const { report, sheets, tuned_sheets, decks } = result;
    const { pack, draft } = this.#session;
    const filename = `${pack.game}-${status.study.replace("_", "-")}.html`;
    const isOutdated = serialize(sheets) !== serialize(draft.sheets);
    const remarks = [
      report.partial && status.stopped_by && STOPPED[status.stopped_by],
      (draft.isChanged && this.#applied) ||
        (isOutdated && "The pack has changed since these games were played."),
    ];
    const question = STUDIES[status.study].question;
    return [
      h(
        "div.lab-row",
        {},
        h("h2", { tabindex: -1 }, this.#runner.isBusy ? `The last report: ${question}` : question),
        button("Download the report", () => download(page, filename)),
      ),
      tuned_sheets && this.#tuningOffer(report, sheets, tuned_sheets),
      decks.map((deck) => this.#deckOffer(deck, sheets)),
      h("p", { role: "status" }, remarks.filter(Boolean).join(" ")),
    ];
  }

  /**
   * @param {Record<string, any>} report
   * @param {Sheets} base
   * @param {Sheets} sheets
   */
  #tuningOffer(report, base, sheets) {
    /** @type {{name: string, now: number, proposed: number}[]} */
    const numbers = report.numbers;
    const moves = numbers
      .filter(({ now, proposed }) => now !== proposed)
      .map(({ name, now, proposed }) => `${name} from ${now} to ${proposed}`);
    const goal = report.verdict === "unconfirmed" ? "not confirmed" : report.verdict;
    const apply = () => this.#merge(base, sheets, "The change");
    return h(
      "div.lab-row.lab-offer",
      {},
      h("p", {}, h("b", {}, `Goal ${goal}`), ` with ${moves.join(", ")}.`),
      button("Apply to the pack", apply, { "data-primary": report.verdict === "reached" }),
    );
  }

  /**
   * @param {import("/static/api/generated.js").FoundDeck} deck
   * @param {Sheets} base
   */
  #deckOffer({ name, text, sheets }, base) {
    const filename = `${name.toLowerCase().replace(" ", "-")}.txt`;
    const save = () => download(new Blob([text], { type: "text/plain" }), filename);
    return h(
      "div.lab-row.lab-offer",
      { role: "group", "aria-label": name },
      h("p", {}, h("b", {}, name)),
      button("Add to the pack", () => this.#merge(base, sheets, name)),
      button("Download the list", save),
    );
  }

  /**
   * Merge a proposal into the draft, which asks about any cell that was edited during the run.
   *
   * @param {Sheets} base The sheets that were played.
   * @param {Sheets} sheets
   * @param {string} name
   */
  async #merge(base, sheets, name) {
    const session = this.#session;
    const before = serialize(session.draft.sheets);
    try {
      const proposal = { version: session.pack.version, base, sheets };
      if (!(await session.mergeDraft(proposal, "the lab's proposal"))) return;
      const isChanged = before !== serialize(session.draft.sheets);
      this.#applied = isChanged
        ? `${name} has been put into your draft. Save to keep it.`
        : "Your draft is unchanged.";
      this.#draw();
    } catch (error) {
      showFailure(error, () => this.#merge(base, sheets, name));
    }
  }
}

/** @param {LabRunStatus} status */
function gamesSoFar({ played, expected }) {
  return `${NUMBER.format(played)}${expected ? ` of ${NUMBER.format(expected)}` : ""} games`;
}
