/** Runs the lab from the browser: bots compare an edit with an earlier version, or two decks. */

import { ApiError, fetchJson } from "/static/api/client.js";
import { openDialog } from "/static/lib/dialog.js";
import { button, h, render } from "/static/lib/dom.js";
import { select } from "/static/lib/form-fields.js";

/**
 * @import {Game} from "/static/api/generated.js"
 * @import {Sheets} from "./types.js"
 * @typedef {{games: number, findings: string[], caveat: string, sums: string}} Progress
 * @typedef {{name: string, picks: string[], choices: Record<string, string>}} Decks
 * @typedef {Progress & {is_played: boolean, decks: Decks[]}} Plan
 */

const LENGTHS = [200, 1000, 5000];
const DEFAULT_LENGTH = 1000;
const UNFINISHED = "These scores may be only luck. They are judged once, after the last game.";

/**
 * Open the dialog that compares a draft's sheets with a saved version.
 *
 * @param {Game} game
 * @param {string} earlier The version to compare with.
 * @param {Sheets} sheets
 */
export function openEditComparison(game, earlier, sheets) {
  const path = `/api/packs/${earlier}/trial`;
  /** @type {Record<string, string[]>} */
  const options = {};
  const text = `Bots play ${game.title} with your edit and with version ${earlier.split(".")[1]}.`;
  const comparison = new ComparisonDialog(path, "games of each", () => ({ sheets, options }));
  const menus = h("div.fields");

  /** Ask the server what has changed. The first time, it also picks decks with those cards. */
  async function plan() {
    const planned = /** @type {Plan | undefined} */ (await comparison.preview());
    if (!planned) return;
    if (!menus.hasChildNodes()) render(menus, planned.decks.flatMap(deckMenus));
    if (planned.is_played) comparison.stop();
  }

  /** @param {Decks} decks */
  function deckMenus({ name, picks, choices }) {
    options[name] = picks;
    const offered = Object.entries(choices).map(([value, label]) => ({ value, label }));
    return picks.map((deck, seat) => {
      const menu = select("", offered, deck);
      menu.addEventListener("change", () => {
        picks[seat] = menu.value;
        plan();
      });
      return h("label.labelled", {}, seat === 0 ? "Play the deck" : "Against", menu);
    });
  }

  comparison.open("Measure the change", [h("p", {}, text), menus]);
  plan();
}

/**
 * Open the dialog that plays a built deck against one of the pack's.
 *
 * @param {Game} game
 * @param {string | null} pack
 * @param {string} deckName
 * @param {string} text The deck's list.
 */
export function openDeckComparison(game, pack, deckName, text) {
  const decks = game.options.find((option) => option.kind === "per_seat");
  if (decks?.kind !== "per_seat") return;
  const menu = select("against", decks.choices, decks.default[1]);
  const readSettings = () => ({ game: game.id, pack, text, against: menu.value });
  const comparison = new ComparisonDialog("/api/deck-trial", "games", readSettings);
  comparison.open("Measure the deck", [
    h("p", {}, `Bots play ${deckName || "your deck"} against one of the pack's, from both seats.`),
    h("div.fields", {}, h("label.labelled", {}, "Against", menu)),
  ]);
  comparison.stop();
}

/** Has the server play games in batches of about a second, and shows the scores so far. */
class ComparisonDialog {
  #path;
  #readSettings;
  #length;
  #progress = h("div.actions");
  #result = h("div.comparison");
  /** Goes up at each start or stop, so that the responses of an earlier run are ignored. */
  #runNumber = 0;

  /**
   * @param {string} path
   * @param {string} unit
   * @param {() => object} readSettings What is to be played, as the controls stand.
   */
  constructor(path, unit, readSettings) {
    this.#path = path;
    this.#readSettings = readSettings;
    const lengths = LENGTHS.map((n) => ({ value: String(n), label: `${n} ${unit}` }));
    this.#length = select("games", lengths, String(DEFAULT_LENGTH));
  }

  /**
   * @param {string} title
   * @param {HTMLElement[]} controls
   */
  open(title, controls) {
    const length = h("div.fields", {}, h("label.labelled", {}, "Length", this.#length));
    const body = [...controls, length, this.#progress, this.#result];
    openDialog({ title, kind: "text", body }).then(() => this.stop());
  }

  /**
   * Show what is known before any game is played. Returns undefined if it fails or is superseded.
   */
  async preview() {
    this.#runNumber++;
    render(this.#progress);
    const answer = await this.#request({ ...this.#readSettings(), games: 0 });
    if (answer) render(this.#result, paragraphs(answer.findings));
    return answer;
  }

  /**
   * Stop any run, and show the Start button.
   *
   * @param {string} [ending]
   */
  stop(ending) {
    this.#runNumber++;
    render(
      this.#progress,
      h("p", { role: "status" }, ending),
      button("Start", () => this.#start(), { "data-primary": true }),
    );
  }

  async #start() {
    this.#runNumber++;
    const games = Number(this.#length.value);
    const settings = { ...this.#readSettings(), games };
    /** @type {Progress | undefined} */
    let latest;
    do {
      this.#showProgress(latest?.games ?? 0, games);
      latest = await this.#request({ ...settings, sums: latest?.sums });
      if (!latest) return;
      const isFinished = latest.games >= games;
      render(
        this.#result,
        h("h3", {}, isFinished ? "The result" : "No result yet"),
        paragraphs(latest.findings),
        h("p.muted", {}, isFinished ? latest.caveat : UNFINISHED),
      );
    } while (latest.games < games);
    this.stop("Finished.");
  }

  /**
   * @param {number} value
   * @param {number} max
   */
  #showProgress(value, max) {
    const bar = h("progress", { value, max, "aria-label": "Games played" });
    render(
      this.#progress,
      h("p", { role: "status" }, bar, `${value} of ${max} games`),
      button("Cancel", () => this.stop(`Cancelled after ${value} of ${max} games.`)),
    );
  }

  /**
   * @param {object} body
   * @returns {Promise<Progress | undefined>}
   */
  async #request(body) {
    const own = this.#runNumber;
    try {
      const answer = await fetchJson(this.#path, null, body);
      return own === this.#runNumber ? answer : undefined;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (own === this.#runNumber) this.stop(error.message);
    }
  }
}

/** @param {string[]} findings */
function paragraphs(findings) {
  return findings.map((finding) => h("p", {}, finding));
}
