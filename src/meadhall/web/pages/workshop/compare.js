/** The lab in the browser: bots play an edit against the earlier version, or a deck against another. */

import { ApiError, fetchJson } from "/static/api/client.js";
import { openDialog } from "/static/lib/dialog.js";
import { button, h, render } from "/static/lib/dom.js";
import { select } from "/static/lib/form-fields.js";

/**
 * @import {Game} from "/static/api/generated.js"
 * @import {Sheets} from "./types.js"
 * @typedef {{games: number, findings: string[], caveat: string, sums: string}} Instalment
 * @typedef {{name: string, picks: string[], choices: Record<string, string>}} Decks
 * @typedef {Instalment & {is_played: boolean, decks: Decks[]}} Plan
 */

const LENGTHS = [200, 1000, 5000];
const USUAL_LENGTH = 1000;
const UNFINISHED = "These scores may be only luck. They are judged once, after the last game.";

/**
 * @param {Game} game
 * @param {string} earlier The version to compare with.
 * @param {Sheets} sheets
 */
export function openTrial(game, earlier, sheets) {
  const path = `/api/packs/${earlier}/trial`;
  /** @type {Record<string, string[]>} */
  const options = {};
  const words = `Bots play ${game.title} with your edit and with version ${earlier.split(".")[1]}.`;
  const trial = new Trial(path, "games of each", () => ({ sheets, options }));
  const menus = h("div.fields");

  /** The server says what changed, and at first picks decks that hold it. */
  async function plan() {
    const planned = /** @type {Plan | undefined} */ (await trial.preview());
    if (!planned) return;
    if (!menus.hasChildNodes()) render(menus, planned.decks.flatMap(deckMenus));
    if (planned.is_played) trial.rest();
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

  trial.open("Measure the change", [h("p", {}, words), menus]);
  plan();
}

/**
 * @param {Game} game
 * @param {string | null} pack
 * @param {string} deckName
 * @param {string} text The deck's list.
 */
export function openDeckTrial(game, pack, deckName, text) {
  const decks = game.options.find((option) => option.kind === "per_seat");
  if (decks?.kind !== "per_seat") return;
  const menu = select("against", decks.choices, decks.default[1]);
  const asked = () => ({ game: game.id, pack, text, against: menu.value });
  const trial = new Trial("/api/deck-trial", "games", asked);
  trial.open("Measure the deck", [
    h("p", {}, `Bots play ${deckName || "your deck"} against one of the pack's, from both seats.`),
    h("div.fields", {}, h("label.labelled", {}, "Against", menu)),
  ]);
  trial.rest();
}

/** Asks for games a second at a time, and shows the scores meanwhile. */
class Trial {
  #path;
  #asked;
  #length;
  #progress = h("div.actions");
  #result = h("div.trial");
  /** An answer is dropped if this has moved on since its request. */
  #run = 0;

  /**
   * @param {string} path
   * @param {string} unit
   * @param {() => object} asked What is to be played, as the controls stand.
   */
  constructor(path, unit, asked) {
    this.#path = path;
    this.#asked = asked;
    const lengths = LENGTHS.map((n) => ({ value: String(n), label: `${n} ${unit}` }));
    this.#length = select("games", lengths, String(USUAL_LENGTH));
  }

  /**
   * @param {string} title
   * @param {HTMLElement[]} controls
   */
  open(title, controls) {
    const length = h("div.fields", {}, h("label.labelled", {}, "Length", this.#length));
    const body = [...controls, length, this.#progress, this.#result];
    openDialog({ title, kind: "text", body }).then(() => this.rest());
  }

  /** Shows what can be said before any game. It gives nothing if it fails or is overtaken. */
  async preview() {
    this.#run++;
    render(this.#progress);
    const answer = await this.#ask({ ...this.#asked(), games: 0 });
    if (answer) render(this.#result, paragraphs(answer.findings));
    return answer;
  }

  /** @param {string} [ending] */
  rest(ending) {
    this.#run++;
    render(
      this.#progress,
      h("p", { role: "status" }, ending),
      button("Start", () => this.#start(), { "data-primary": true }),
    );
  }

  async #start() {
    this.#run++;
    const games = Number(this.#length.value);
    const asked = { ...this.#asked(), games };
    /** @type {Instalment | undefined} */
    let latest;
    do {
      this.#showProgress(latest?.games ?? 0, games);
      latest = await this.#ask({ ...asked, sums: latest?.sums });
      if (!latest) return;
      const isFinished = latest.games >= games;
      render(
        this.#result,
        h("h3", {}, isFinished ? "The result" : "No result yet"),
        paragraphs(latest.findings),
        h("p.muted", {}, isFinished ? latest.caveat : UNFINISHED),
      );
    } while (latest.games < games);
    this.rest("Finished.");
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
      button("Cancel", () => this.rest(`Cancelled after ${value} of ${max} games.`)),
    );
  }

  /**
   * @param {object} body
   * @returns {Promise<Instalment | undefined>}
   */
  async #ask(body) {
    const own = this.#run;
    try {
      const answer = await fetchJson(this.#path, null, body);
      return own === this.#run ? answer : undefined;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (own === this.#run) this.rest(error.message);
    }
  }
}

/** @param {string[]} findings */
function paragraphs(findings) {
  return findings.map((finding) => h("p", {}, finding));
}
