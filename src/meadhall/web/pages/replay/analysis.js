/** The dialog with a finished game's analysis, which fills in as its pages arrive. */

import { closeDialogs, openDialog } from "/static/lib/dialog.js";
import { h, render, svg } from "/static/lib/dom.js";
import { showFailure } from "/static/lib/notice.js";
import { percent } from "/static/lib/phrases.js";
import { fullName } from "/static/pages/shared/player-labels.js";
import { lineStyle, winChart } from "./win-chart.js";

/**
 * @import {SeatApi} from "/static/api/seat-api.js"
 * @import {Mistake, Seat, TurnSummary} from "/static/api/generated.js"
 * @import {Child} from "/static/lib/dom.js"
 * @typedef {(seat: string, step: number) => void} GoTo
 */

const MISTAKES_LISTED = 6;
const LUCKY_TURNS_LISTED = 3;
/** Less luck than this would be listed as 0 points. */
const MIN_LUCK = 0.005;
const METHOD =
  "Luck is what dice and draws added to a side's chances. A mistake is a move to which the hard " +
  "bot, knowing only what the player knew, finds a clearly better one. All of these are estimates.";

export class Analysis {
  #api;
  #seats;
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
   * @param {GoTo} goTo Go to a moment of the replay.
   */
  constructor(api, seats, goTo) {
    this.#api = api;
    this.#seats = seats;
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
      ? `Next, ${this.#seats[mistake.seat].name} chose ${describeMistake(mistake)}`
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
    const worst = this.#mistakes.toSorted((a, b) => cost(b) - cost(a)).slice(0, MISTAKES_LISTED);
    const swing = (/** @type {TurnSummary} */ { luck }) => Math.max(...luck.map(Math.abs));
    const luckiest = this.#turns
      .filter(({ luck }) => Math.max(...luck) >= MIN_LUCK)
      .toSorted((a, b) => swing(b) - swing(a))
      .slice(0, LUCKY_TURNS_LISTED);
    const none = () => h("p.none", {}, next < length ? "None so far." : "None was found.");
    this.#body.ariaBusy = String(next < length);
    render(
      this.#body,
      next < length && h("progress", { value: next, max: length, "aria-label": "Moves analysed" }),
      winChart(this.#seats, this.#turns, worst, (step) => this.#goTo("all", step)),
      this.#totalsTable(),
      h("h3", {}, "The moves that cost most"),
      worst.length === 0 && none(),
      h(
        "ol.mistakes",
        {},
        worst.map((mistake) => this.#mistakeEntry(mistake)),
      ),
      h("h3", {}, "The biggest strokes of luck"),
      luckiest.length === 0 && none(),
      h(
        "ol.lucky-turns",
        {},
        luckiest.map((turn) => this.#luckEntry(turn)),
      ),
      h("p.muted", {}, METHOD),
    );
  }

  /** The table of each seat's total luck and mistakes, which is also the chart's legend. */
  #totalsTable() {
    const rows = this.#seats.map((each, seat) => {
      const own = this.#mistakes.filter((mistake) => mistake.seat === seat);
      const luck = sum(this.#turns.map((turn) => turn.luck[seat]));
      const lost = `${own.length}, costing ${Math.round(100 * sum(own.map(cost)))}`;
      const sample = svg("path.line", { d: "M0 4H32", ...lineStyle(seat) });
      const key = svg("svg.key", { viewBox: "0 0 32 8", "aria-hidden": true }, sample);
      return h(
        "tr",
        {},
        h("th", { scope: "row" }, key, h("bdi", {}, fullName(each))),
        h("td", {}, formatPoints(luck)),
        h("td", {}, this.#progress.judged.includes(seat) ? lost : "Not judged"),
      );
    });
    const heads = ["In points of chance", "Luck", "Mistakes"].map((text) =>
      h("th", { scope: "col" }, text),
    );
    return h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows));
  }

  /** @param {Mistake} mistake */
  #mistakeEntry(mistake) {
    const { seat, step, status } = mistake;
    const goTo = () => this.#goTo(String(seat), step);
    return this.#entry(seat, -cost(mistake), status, describeMistake(mistake), goTo);
  }

  /** @param {TurnSummary} turn */
  #luckEntry({ luck, status, step }) {
    const seat = luck.indexOf(Math.max(...luck));
    const goTo = () => this.#goTo("all", step);
    return this.#entry(seat, luck[seat], `Just before “${status}”`, null, goTo);
  }

  /**
   * @param {number} seat
   * @param {number} change
   * @param {string} when
   * @param {Child} what
   * @param {() => void} onclick
   */
  #entry(seat, change, when, what, onclick) {
    const who = h("b", {}, `${this.#seats[seat].name} ${formatPoints(change)}`);
    const parts = [who, " ", h("small", {}, when), " ", what && h("span", {}, what)];
    return h("li", { "data-seat": seat }, h("button", { type: "button", onclick }, ...parts));
  }
}

/**
 * How much chance of winning a mistake gave away.
 *
 * @param {Mistake} mistake
 */
function cost({ played, better }) {
  return better.chance - played.chance;
}

/** @param {Mistake} mistake */
function describeMistake({ played, better }) {
  const [made, best] = [played, better].map(
    ({ label, chance }) => `“${label}” (${percent(chance)})`,
  );
  return `${made}. Better: ${best}.`;
}

/**
 * Format a change in probability as signed percentage points.
 *
 * @param {number} change
 */
function formatPoints(change) {
  return (100 * change).toLocaleString("en", {
    maximumFractionDigits: 0,
    signDisplay: "exceptZero",
  });
}

/** @param {number[]} values */
function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}
