/** The Lab's form: a question, and the settings that it needs. */

import { h, render } from "/static/lib/dom.js";
import { labelled, select } from "/static/lib/form-fields.js";
import { STUDIES } from "./studies.js";
import { TuningFields } from "./tuning-fields.js";

/**
 * @import {Game, LabChoices, LabStudy, NewLabRun, OneOf, PerSeat, Switch, Version} from "/static/api/generated.js"
 * @typedef {Omit<NewLabRun, "sheets">} LabSettings
 */

const MOST_GAMES = 100_000;
const MOST_DECKS = 12;
/** The studies whose reports open with the designer's own changes. */
const LISTING_CHANGES = ["balance", "opinion", "grid"];
/** The studies that choose their own decks. */
const WITHOUT_SEATED_DECKS = ["grid", "deck_search"];

export class LabForm {
  element = /** @type {HTMLFormElement} */ (h("form.pane.lab-form", { "aria-label": "Question" }));
  #game;
  #tuning = new TuningFields(this.element, () => this.#draw());
  /** @type {LabChoices | null} */
  #choices = null;
  /** @type {Version[]} */
  #versions = [];
  /** @type {LabStudy["name"]} */
  #study = "balance";
  #isRunning = false;

  /**
   * @param {Game} game
   * @param {(settings: LabSettings) => void} start
   * @param {() => void} onPlayers Called when their number changes, as the choices may follow it.
   */
  constructor(game, start, onPlayers) {
    this.#game = game;
    this.element.onsubmit = (event) => {
      event.preventDefault();
      if (!this.#isRunning) start(this.#read());
    };
    this.element.onchange = ({ target }) => {
      if (/** @type {HTMLSelectElement} */ (target).name === "players") onPlayers();
    };
    // The browser cannot point at an invalid field that is folded away.
    const unfold = (/** @type {Event} */ { target }) =>
      /** @type {Element} */ (target).closest("details")?.setAttribute("open", "");
    this.element.addEventListener("invalid", unfold, true);
    this.showMessage("Reading the pack…");
  }

  get players() {
    return Number(new FormData(this.element).get("players")) || null;
  }

  /**
   * @param {LabChoices} choices
   * @param {Version[]} versions
   */
  show(choices, versions) {
    [this.#choices, this.#versions] = [choices, versions];
    this.#draw();
  }

  /** @param {import("/static/lib/dom.js").Child} message Shown in place of the fields. */
  showMessage(message) {
    this.#choices = null;
    render(this.element, h("h2", {}, "Lab"), h("p", { role: "status" }, message));
  }

  /** @param {boolean} isRunning */
  setRunning(isRunning) {
    if (isRunning === this.#isRunning) return;
    this.#isRunning = isRunning;
    this.#draw();
  }

  #draw() {
    const choices = this.#choices;
    if (!choices) return;
    const study = choices.studies.find(({ name }) => name === this.#study) ?? choices.studies[0];
    this.#study = study.name;
    const start = { type: "submit", "data-primary": true, "aria-disabled": this.#isRunning };
    const games = numberField("games", study.games, 1, MOST_GAMES);
    render(
      this.element,
      h("h2", {}, "Lab"),
      h(
        "fieldset.lab-questions",
        {},
        h("legend", {}, "What do you want to know?"),
        choices.studies.map(({ name }) => this.#question(name)),
      ),
      ...this.#ownFields(choices),
      this.#seatFields(choices),
      h(
        "div.fields",
        { "data-key": study.name },
        labelled(STUDIES[study.name].games, games),
        labelled("Bot", select("bot", choices.bots, study.bot)),
      ),
      h("details", {}, h("summary", {}, "More settings"), this.#moreFields(choices)),
      h("div.lab-start", {}, h("button.button", start, "Start")),
    );
  }

  /** @param {LabStudy["name"]} name */
  #question(name) {
    const onclick = () => {
      this.#study = name;
      this.#draw();
    };
    const checked = name === this.#study;
    const { question, about } = STUDIES[name];
    return h(
      "label.pill",
      { "data-key": name },
      h("input", { type: "radio", name: "study", value: name, checked, onclick }),
      h("span", {}, h("b", {}, question), h("small", {}, about)),
    );
  }

  /**
   * The fields that only the chosen study has.
   *
   * @param {LabChoices} choices
   */
  #ownFields(choices) {
    if (this.#study === "tuning") return this.#tuning.fields(choices);
    if (this.#study === "opinion") return [labelled("Card", select("card", choices.cards, ""))];
    if (this.#study !== "grid") return [];
    const boxes = perSeat(choices)[0].choices.map(({ value, label }, index) => {
      const box = { type: "checkbox", name: "deck", value, checked: index < MOST_DECKS };
      return h("label.pill", { "data-key": value }, h("input", box), label);
    });
    return [h("fieldset.pills", {}, h("legend", {}, "Decks"), boxes)];
  }

  /** @param {LabChoices} choices */
  #seatFields(choices) {
    const counts = this.#game.players.map((value) => ({ value, label: String(value) }));
    const decks = WITHOUT_SEATED_DECKS.includes(this.#study) ? [] : perSeat(choices);
    const menus = decks.flatMap((option) =>
      option.default.map((chosen, seat) =>
        labelled(seat ? "Against" : "Deck", select(fieldName(option), option.choices, chosen)),
      ),
    );
    if (counts.length > 1) menus.unshift(labelled("Players", select("players", counts, "")));
    return menus.length > 0 && h("div.fields", { "data-key": "seats" }, menus);
  }

  /** @param {LabChoices} choices */
  #moreFields({ options }) {
    const earlier = [
      { value: "", label: "The built-in pack" },
      ...this.#versions.map(({ number }) => ({ value: number, label: `Version ${number}` })),
    ];
    return h(
      "div.lab-group",
      {},
      h(
        "div.fields",
        {},
        labelled("Seed", numberField("seed", 0, 0, 999_999_999)),
        LISTING_CHANGES.includes(this.#study) &&
          labelled("List changes since", select("since", earlier, "")),
        this.#study === "tuning" && labelled("Trials", numberField("trials", 20, 1, 200)),
      ),
      options.map((option) => option.kind !== "per_seat" && ruleField(option)),
    );
  }

  /** @returns {LabSettings} */
  #read() {
    const [fields, study] = [new FormData(this.element), this.#study];
    const all = (/** @type {string} */ name) => fields.getAll(name).map(String);
    /** @type {Record<string, unknown>} */
    const options = {};
    for (const option of this.#choices?.options ?? []) {
      const values = all(fieldName(option));
      const value = { switch: values.length > 0, one_of: values[0], per_seat: values }[option.kind];
      if (option.kind === "switch" || values.length > 0) options[option.name] = value;
    }
    return {
      study,
      games: Number(fields.get("games")),
      bot: String(fields.get("bot")),
      seed: Number(fields.get("seed")),
      players: this.players,
      options,
      ...(fields.get("since") && { since: Number(fields.get("since")) }),
      ...(study === "opinion" && { cards: all("card") }),
      ...(study === "grid" && { decks: all("deck") }),
      ...(study === "tuning" && this.#tuning.read(fields)),
    };
  }
}

/** @param {LabChoices} choices */
function perSeat({ options }) {
  return options.filter((option) => option.kind === "per_seat");
}

/**
 * The field name of a game's option. The prefix avoids clashes with the form's own fields.
 *
 * @param {Switch | OneOf | PerSeat} option
 */
function fieldName({ name }) {
  return `option.${name}`;
}

/** @param {Switch | OneOf} option */
function ruleField(option) {
  const name = fieldName(option);
  if (option.kind === "one_of")
    return labelled(option.label, select(name, option.choices, option.default));
  const box = h("input", { type: "checkbox", name, checked: option.default });
  return h("label.pill", { "data-key": name, title: option.help }, box, option.label);
}

/**
 * @param {string} name
 * @param {number} value
 * @param {number} min
 * @param {number} max
 */
function numberField(name, value, min, max) {
  return h("input", { type: "number", name, value, min, max, required: true });
}
