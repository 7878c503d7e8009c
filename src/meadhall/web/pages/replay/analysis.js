/** The dialog with a finished game's analysis, which fills in as its pages arrive. */

import { closeDialogs, openDialog } from "/static/lib/dialog.js";
import { h, render, svg } from "/static/lib/dom.js";
import { showFailure } from "/static/lib/notice.js";
import { percent } from "/static/lib/phrases.js";
import { fullName } from "/static/pages/shared/player-labels.js";
import { biggestStrokes, cost, describeMistake, formatPoints, worstMistakes } from "./findings.js";
import { lineStyle, winChart } from "./win-chart.js";

/**
 * @import {SeatApi} from "/static/api/seat-api.js"
 * @import {Mistake, RatedOption, Seat, Stroke, TurnSummary} from "/static/api/generated.js"
 * @import {SeatNames} from "/static/board/names.js"
 * @import {Child} from "/static/lib/dom.js"
 * @typedef {(seat: string, step: number) => void} GoTo
 */

const METHOD =
  "A point is 1% of the chance to win. Luck is what dice and draws added in a turn, and " +
  "the roll or draw that did most is named. A mistake is a move to which the Expert bot, knowing " +
  "only what the player knew, finds a clearly better one. All of these are estimates.";

export class Analysis {
  #api;
  #seats;
  #ownSeats;
  #names;
  #goTo;
  #body = h("div.analysis");
  /** @type {TurnSummary[]} */
  #turns = [];
  /** @type {Mistake[]} */
  #mistakes = [];
  #progress = { next: 0, length: 1, judged: /** @type {number[]} */ ([]) };
  #isLoading = false;

  /**
   * @param {SeatApi} api
   * @param {Seat[]} seats
   * @param {number[]} ownSeats Those that were played at this browser.
   * @param {SeatNames} names
   * @param {GoTo} goTo Go to a moment of the replay.
   */
  constructor(api, seats, ownSeats, names, goTo) {
    this.#api = api;
    this.#seats = seats;
    this.#ownSeats = ownSeats;
    this.#names = names;
    /** @type {GoTo} */
    this.#goTo = (seat, step) => {
      closeDialogs();
      goTo(seat, step);
    };
  }

  open() {
    this.#draw();
    openDialog({ title: "Analysis", kind: "analysis", body: this.#body, dismiss: "To the replay" });
    this.#load();
  }

  /**
   * A note on the next move if it is a mistake, or else an empty string.
   *
   * @param {string} viewpoint
   * @param {number} step
   */
  noteAt(viewpoint, step) {
    const mistake = this.#mistakes.find((each) =>
      viewpoint === "all"
        ? each.turn_step === step
        : String(each.seat) === viewpoint && each.step === step,
    );
    return mistake
      ? this.#names.inText(
          `Next, ${this.#seats[mistake.seat].name} chose ${describeMistake(mistake)}`,
        )
      : "";
  }

  async #load() {
    if (this.#isLoading) return;
    this.#isLoading = true;
    try {
      while (this.#progress.next < this.#progress.length) {
        const { turns, mistakes, ...progress } = await this.#api.analysis(this.#progress.next);
        this.#turns.push(...turns);
        this.#mistakes.push(...mistakes);
        this.#progress = progress;
        this.#draw();
      }
    } catch (error) {
      closeDialogs("[data-kind=analysis]");
      showFailure(error, () => this.open());
    } finally {
      this.#isLoading = false;
    }
  }

  #draw() {
    const { next, length } = this.#progress;
    const { own, others } = worstMistakes(this.#mistakes, this.#ownSeats);
    const strokes = biggestStrokes(this.#turns, this.#ownSeats);
    const none = next < length ? "None so far." : "None was found.";
    /** @type {(kind: string, title: string, entries: HTMLElement[]) => Child} */
    const list = (kind, title, entries) => [
      h("h3", {}, title),
      entries.length > 0 ? h(`ol.${kind}`, {}, entries) : h("p.none", {}, none),
    ];
    /** @type {(title: string, mistakes: Mistake[]) => Child} */
    const mistakeList = (title, mistakes) =>
      list(
        "mistakes",
        title,
        mistakes.map((mistake) => this.#mistakeEntry(mistake)),
      );
    const hasPlayed = this.#ownSeats.length > 0;
    const hasOthers = this.#progress.judged.some((seat) => !this.#ownSeats.includes(seat));
    this.#body.ariaBusy = String(next < length);
    render(
      this.#body,
      next < length && h("progress", { value: next, max: length, "aria-label": "Moves analysed" }),
      hasPlayed && mistakeList("Your mistakes", own),
      h("h3", {}, "Chances to win"),
      winChart(this.#seats, this.#turns, [...own, ...others], (step) => this.#goTo("all", step)),
      this.#totalsTable(),
      list(
        "strokes",
        "Strokes of luck",
        strokes.map((stroke) => this.#strokeEntry(stroke)),
      ),
      hasOthers && mistakeList(hasPlayed ? "Other players' mistakes" : "Mistakes", others),
      h("p.muted", {}, METHOD),
    );
  }

  /** The table of each seat's total luck and mistakes, which is also the chart's legend. */
  #totalsTable() {
    const rows = this.#seats.map((each, seat) => {
      const own = this.#mistakes.filter((mistake) => mistake.seat === seat);
      const luck = sum(this.#turns.map((turn) => turn.luck[seat]));
      const points = Math.round(100 * sum(own.map(cost)));
      const lost = own.length > 0 ? `${own.length}, costing ${points}` : "None";
      const sample = svg("path.line", { d: "M0 4H32", ...lineStyle(seat) });
      const key = svg("svg.line-sample", { viewBox: "0 0 32 8", "aria-hidden": true }, sample);
      return h(
        "tr",
        {},
        h("th", { scope: "row" }, key, h("bdi", {}, fullName(each))),
        h("td", {}, formatPoints(luck)),
        h("td", {}, this.#progress.judged.includes(seat) ? lost : "Not judged"),
      );
    });
    const heads = ["In points", "Luck", "Mistakes"].map((text) => h("th", { scope: "col" }, text));
    return h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows));
  }

  /** @param {Mistake} mistake */
  #mistakeEntry(mistake) {
    const { seat, step, status, question, played, better } = mistake;
    /** @type {(heading: string, option: RatedOption) => HTMLElement} */
    const row = (heading, { label, chance }) =>
      h(
        "span.option",
        {},
        h("small", {}, heading),
        " ",
        h("span", {}, this.#names.inText(label)),
        " ",
        h("small", {}, percent(chance)),
      );
    const asked = h("small", {}, this.#names.inText(question));
    const what = [asked, " ", row("Played", played), " ", row("Better", better)];
    return this.#entry(seat, -cost(mistake), status, what, () => this.#goTo(String(seat), step));
  }

  /** @param {Stroke & {change: number}} stroke */
  #strokeEntry({ seat, change, status, text, step }) {
    const what = h("span", {}, this.#names.inText(text));
    return this.#entry(seat, change, status, what, () => this.#goTo("all", step));
  }

  /**
   * @param {number} seat
   * @param {number} change
   * @param {string} status
   * @param {Child} what
   * @param {() => void} onclick
   */
  #entry(seat, change, status, what, onclick) {
    const isViewer = this.#ownSeats.length === 1 && this.#ownSeats[0] === seat;
    const who = h("b", {}, `${isViewer ? "You" : this.#names.of(seat)} ${formatPoints(change)}`);
    const heading = h("span.heading", {}, h("b", {}, this.#names.inText(status)), " ", who);
    const entry = h("button", { type: "button", onclick }, heading, " ", what);
    return h("li", { "data-seat": seat }, entry);
  }
}

/** @param {number[]} values */
function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}
