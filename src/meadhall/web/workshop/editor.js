/** The card editor: a sheet's rows, one row as a form, its card as printed, and the reference. */

import { json } from "../api.js";
import { cardFace } from "../card-face.js";
import { button, byId, h, render } from "../dom.js";
import { select } from "../fields.js";
import { clearNotice, showFailure } from "../notice.js";
import { counted } from "../phrases.js";
import { Draft } from "./draft.js";
import { uploadPicture } from "./files.js";
import { markProblems, rowForm } from "./form.js";
import { rowList } from "./rows.js";
import { Toolbar } from "./toolbar.js";

/**
 * @import {Game} from "../types.js"
 * @import {Pack, Problem, Verdict} from "./types.js"
 */

const PAUSE_MS = 200;
const MOST_LISTED = 30;

export class Editor {
  #pack;
  #key;
  #draft;
  #toolbar;
  #sheet;
  #index = 1;
  /** @type {Verdict} */
  #verdict = { problems: [], changes: null, card: null, marks: null, flaw: null };
  /** The last card that could be drawn, which stays up, dimmed, while there are problems. */
  #face = h("div");
  #timer = 0;
  #checks = 0;
  #isKept = true;
  #search = /** @type {HTMLInputElement} */ (
    h("input", { type: "text", "aria-label": "Search this sheet", placeholder: "Search" })
  );
  #parts = {
    sheets: h("label.labelled"),
    rows: h("div.rows", { role: "group", "aria-label": "Rows" }),
    form: h("div"),
    preview: h("div.proof"),
    status: h("div.status"),
  };

  /**
   * @param {Game} game
   * @param {Pack} pack
   * @param {string | null} key
   */
  constructor(game, pack, key) {
    this.#pack = pack;
    this.#key = key;
    this.#draft = new Draft(pack);
    const place = new URLSearchParams(sessionStorage.getItem(`meadhall.place.${pack.id}`) ?? "");
    this.#sheet = pack.layout.find(({ title }) => title === place.get("sheet")) ?? pack.layout[0];
    this.#index = Number(place.get("row") ?? 1);
    this.#toolbar = new Toolbar(game, pack, key, this.#draft);
  }

  async start() {
    const { sheets, rows, form, preview, status } = this.#parts;
    // The server renders it from the game's own page, with no raw HTML.
    const guide = new DOMParser().parseFromString(this.#pack.guide, "text/html").body.childNodes;
    const edits = [
      button("Add one like this", () => this.#addRow()),
      button("Delete", () => this.#deleteRow()),
    ];
    document.title = `${this.#pack.name} · Workshop`;
    byId("tool").replaceChildren(
      this.#toolbar.element,
      h(
        "div.editor",
        {},
        h("section.pane", { "aria-label": "Sheets" }, sheets, this.#search, rows),
        h("section.pane", { "aria-label": "Edit" }, form, h("div.actions", {}, edits), status),
        h("section.pane", { "aria-label": "Preview" }, preview),
        h("section.pane.guide", { "aria-label": "Reference", tabindex: 0 }, [...guide]),
      ),
    );
    this.#search.oninput = () => this.#draw();
    addEventListener("beforeunload", (leaving) => {
      if (!this.#isKept && !this.#toolbar.isLeaving) leaving.preventDefault();
    });
    await this.#go(this.#sheet.title, this.#index);
  }

  get #rows() {
    return this.#draft.sheets[this.#sheet.title];
  }

  /**
   * @param {string} title
   * @param {number} index
   */
  #go(title, index) {
    this.#sheet = this.#pack.layout.find((sheet) => sheet.title === title) ?? this.#sheet;
    this.#index = Math.min(Math.max(1, index), this.#rows.length - 1);
    const place = new URLSearchParams({ sheet: this.#sheet.title, row: String(this.#index) });
    sessionStorage.setItem(`meadhall.place.${this.#pack.id}`, String(place));
    const changed = () => this.#changed(PAUSE_MS);
    const row = this.#index > 0 && rowForm(this.#sheet.columns, this.#rows[this.#index], changed);
    this.#parts.form.replaceChildren(row || h("p", {}, "This sheet has no rows yet."));
    const titles = this.#pack.layout.map(({ title }) => ({ value: title, label: title }));
    if (!this.#parts.sheets.hasChildNodes())
      this.#parts.sheets.append("Sheet", select("", titles, ""));
    const menu = /** @type {HTMLSelectElement} */ (this.#parts.sheets.lastChild);
    menu.value = this.#sheet.title;
    menu.onchange = () => {
      this.#search.value = "";
      this.#go(menu.value, 1);
    };
    this.#face = h("div");
    this.#verdict = { ...this.#verdict, card: null, marks: null, flaw: null };
    this.#draw();
    return this.#check();
  }

  #addRow() {
    this.#draft.addRow(this.#sheet.title, this.#index);
    this.#isKept = this.#draft.keep();
    this.#go(this.#sheet.title, this.#index + 1);
    this.#parts.form.querySelector("input")?.select();
  }

  #deleteRow() {
    if (this.#index > 0) this.#rows.splice(this.#index, 1);
    this.#isKept = this.#draft.keep();
    this.#go(this.#sheet.title, this.#index);
  }

  /** @param {number} delay */
  #changed(delay) {
    this.#isKept = this.#draft.keep();
    this.#checks++;
    byId("tool").ariaBusy = "true";
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#check(), delay);
  }

  async #check() {
    const asked = ++this.#checks;
    const { id, version } = this.#pack;
    const { sheets, artwork } = this.#draft;
    const shown = {
      sheet: this.#sheet.title,
      row: this.#index + 1,
      pictured: Object.keys(artwork),
    };
    byId("tool").ariaBusy = "true";
    try {
      const verdict = await json(`/api/packs/${id}.${version}/check`, null, { sheets, ...shown });
      if (asked !== this.#checks) return;
      clearNotice();
      this.#verdict = verdict;
      const picture = artwork[verdict.card] && `/api/pictures/${artwork[verdict.card]}`;
      if (verdict.marks) this.#face = h("div", {}, cardFace(verdict.marks, picture));
      this.#draw();
    } catch (error) {
      showFailure(error, () => this.#check());
    }
    if (asked === this.#checks) byId("tool").ariaBusy = "false";
  }

  #draw() {
    const { rows, form, preview, status } = this.#parts;
    const { problems, changes, card, marks, flaw } = this.#verdict;
    const here = problems.filter(({ sheet }) => sheet === this.#sheet.title);
    const state = { index: this.#index, search: this.#search.value, problems: here };
    const choose = (/** @type {number} */ index) => this.#go(this.#sheet.title, index);
    render(rows, rowList(this.#rows, state, choose));
    markProblems(
      form,
      here.filter(({ row }) => row === this.#index + 1),
    );
    render(status, problems.length > 0 ? this.#problemList(problems) : changeList(changes ?? []));
    this.#face.toggleAttribute("data-stale", !marks);
    const plain = !this.#sheet.has_cards && h("p.muted", {}, "This sheet has no cards to show.");
    const actions = card && h("div.actions", {}, this.#cardActions(card));
    preview.replaceChildren(
      this.#face,
      ...[plain, flaw && h("p.fault", {}, flaw), actions].filter((part) => !!part),
    );
    this.#toolbar.draw(problems.length === 0);
  }

  /** @param {Problem[]} problems */
  #problemList(problems) {
    const items = problems.slice(0, MOST_LISTED).map(({ sheet, row, heading, message }) => {
      const name = sheet && row && this.#draft.sheets[sheet]?.[row - 1]?.[0];
      const place = [sheet, name, heading].filter(Boolean).join(", ");
      const onclick = () => this.#go(sheet ?? "", (row ?? 2) - 1);
      const link = sheet && h("button", { type: "button", onclick }, place);
      return h(
        "li",
        {},
        link,
        " ",
        message
          .split("\n")
          .filter((line) => line[0] !== " ")
          .join(" "),
      );
    });
    const heading = h("h2", { "aria-live": "polite" }, counted(problems.length, "problem"));
    return [heading, h("ul.faults", {}, items)];
  }

  /** @param {string} card */
  #cardActions(card) {
    const { artwork } = this.#draft;
    const send = async (/** @type {File} */ file) => {
      artwork[card] = (await json(`/api/packs/${this.#pack.id}/pictures`, this.#key, file)).digest;
      this.#changed(0);
    };
    const remove = () => {
      delete artwork[card];
      this.#changed(0);
    };
    return [
      this.#toolbar.tryButton(card),
      this.#key &&
        button(card in artwork ? "Change artwork" : "Add artwork", () => uploadPicture(send)),
      card in artwork && button("Remove artwork", remove),
    ];
  }
}

/** @param {string[]} changes */
function changeList(changes) {
  const words = changes.length > 0 ? `, and ${counted(changes.length, "change")}` : "";
  const items = changes.slice(0, MOST_LISTED).map((change) => h("li", {}, change));
  return [h("h2", { "aria-live": "polite" }, `No problems${words}`), h("ul.changes", {}, items)];
}
