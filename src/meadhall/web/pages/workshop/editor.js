/** The card editor: a sheet's rows, one row as a form, its card as printed, and the reference. */

import { fetchJson } from "/static/api/client.js";
import { button, byId, h, render } from "/static/lib/dom.js";
import { select } from "/static/lib/form-fields.js";
import { clearNotice, showFailure } from "/static/lib/notice.js";
import { banner, banners } from "./banners.js";
import { CHECKS, checkSummary, checkVerdict } from "./checks.js";
import { CompletionList } from "./completion.js";
import { ARTWORK } from "./draft.js";
import { pickPicture } from "./files.js";
import { addChoices, markProblems, replaceForm, rowForm } from "./form.js";
import { LabPanel } from "./lab/panel.js";
import { askForColumn, formColumns } from "./own-columns.js";
import { rowLabel, rowList } from "./rows.js";
import { changeList, noteList, problemList } from "./status.js";
import { Toolbar } from "./toolbar.js";

/**
 * @import {CheckResult, Game, PackProblem} from "/static/api/generated.js"
 * @import {Draft} from "./draft.js"
 * @import {Cell} from "./types.js"
 * @import {EditingSession} from "./editing-session.js"
 */

const TYPING_PAUSE_MS = 200;
const TABLE_ONLY = "Table only";

export class Editor {
  #session;
  #warning;
  #toolbar;
  #lab;
  #panes = h("div.editor");
  #sheet;
  #index = 1;
  /** The row in the form, which a merge may move. @type {Cell[] | undefined} */
  #row;
  /** The cells that refer to that row, found when its name or id is first edited. */
  #references = /** @type {ReturnType<Draft["references"]> | null} */ (null);
  /** @type {CheckResult} */
  #checked = {
    problems: [],
    checks: [],
    notes: [],
    changes: null,
    choices: {},
    wording: [],
    card: null,
    face: null,
    flaw: null,
    latest: 0,
  };
  /** The last card that could be drawn, which stays up, dimmed, while there are problems. */
  #face = h("div");
  /** Those of the form's fields, to which an edit or a merge may add. */
  #headings = "";
  #timer = 0;
  #lastCheck = 0;
  #hasFailed = false;
  #search = /** @type {HTMLInputElement} */ (
    h("input", { type: "text", "aria-label": "Search this sheet", placeholder: "Search" })
  );
  #menu;
  #parts = {
    banners: h("div.banners", { role: "status" }),
    rows: h("div.rows", { role: "group", "aria-label": "Rows" }),
    edits: h("div.actions"),
    form: h("div.form"),
    preview: h("div.card-preview"),
    status: h("div.status", { tabindex: 0 }),
  };

  /**
   * @param {Game} game
   * @param {EditingSession} session
   * @param {string | null} warning About the link that it was opened by.
   */
  constructor(game, session, warning) {
    const { id, layout } = session.pack;
    const place = new URLSearchParams(sessionStorage.getItem(`meadhall.place.${id}`) ?? "");
    const titles = layout.map(({ title }) => ({ value: title, label: title }));
    this.#session = session;
    this.#warning = warning;
    this.#sheet = layout.find(({ title }) => title === place.get("sheet")) ?? layout[0];
    this.#index = Number(place.get("row") ?? 1);
    this.#menu = select("", titles, "");
    this.#lab = new LabPanel(game, session);
    this.#toolbar = new Toolbar(game, session, () => this.#goToProblem(this.#checked.problems[0]), {
      isOpen: () => this.#lab.isOpen,
      toggle: () => this.#showLab(!this.#lab.isOpen),
    });
  }

  /** @param {string | null} check The id of a check to start at. */
  async start(check) {
    const { banners, rows, edits, form, preview, status } = this.#parts;
    // The server renders it from the game's own page, with no raw HTML.
    const guide = new DOMParser().parseFromString(this.#session.pack.guide, "text/html").body;
    const sheets = h("label.labelled", {}, "Sheet", this.#menu);
    this.#panes.append(
      h("section.pane", { "aria-label": "Sheets" }, sheets, this.#search, rows),
      h("section.pane.edit", { "aria-label": "Edit" }, edits, form, status),
      h("section.pane", { "aria-label": "Preview" }, preview),
    );
    if (guide.hasChildNodes()) {
      const marks = { "aria-label": "Reference", tabindex: 0 };
      this.#panes.append(h("section.pane.guide", marks, [...guide.childNodes]));
    }
    byId("tool").replaceChildren(this.#toolbar.element, banners, this.#panes, this.#lab.element);
    this.#search.oninput = () => this.#draw();
    this.#menu.onchange = () => {
      this.#search.value = "";
      this.#selectRow(this.#menu.value, 1);
    };
    this.#listen();
    new CompletionList((heading, before) => {
      const cell = { sheet: this.#sheet.title, row: this.#index + 1, heading, before };
      const url = `/api/packs/${this.#session.name}/complete`;
      return fetchJson(url, null, { sheets: this.#draft.sheets, ...cell });
    }).watch(form);
    if (check !== null && this.#checksSheet) {
      this.#sheet = this.#checksSheet;
      this.#index = this.#rows.findIndex((row) => row[1] === check);
    }
    if (check === null && sessionStorage.getItem(this.#labKey)) this.#showLab(true);
    await this.#selectRow(this.#sheet.title, this.#index);
  }

  /** Where the tab remembers that the Lab is open. */
  get #labKey() {
    return `meadhall.lab-open.${this.#session.pack.id}`;
  }

  /** @param {boolean} isOpen Whether the Lab is shown, in place of the editor's panes. */
  #showLab(isOpen) {
    sessionStorage.setItem(this.#labKey, isOpen ? "yes" : "");
    this.#panes.hidden = isOpen;
    this.#lab.toggle(isOpen);
    this.#toolbar.draw(this.#checked.problems.length);
  }

  get #checksSheet() {
    return this.#session.pack.layout.find(({ file }) => file === CHECKS);
  }

  #listen() {
    const session = this.#session;
    session.onchange = () => this.#followDraft();
    addEventListener("beforeunload", (leaving) => session.isStored || leaving.preventDefault());
    addEventListener("pagehide", () => session.store(false), { once: true });
    // Another tab may have resumed the draft while this page was in the back/forward cache.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    // A check also finds whether a later version has been saved.
    for (const event of ["focus", "online"]) addEventListener(event, () => this.#scheduleCheck(0));
    addEventListener("storage", ({ key, newValue }) => {
      if (key?.includes(session.pack.id)) newValue === null ? this.#scheduleCheck(0) : this.#draw();
    });
  }

  get #draft() {
    return this.#session.draft;
  }

  get #rows() {
    return this.#draft.sheets[this.#sheet.title];
  }

  /**
   * @param {string} title
   * @param {number} index
   */
  #selectRow(title, index) {
    this.#sheet = this.#session.pack.layout.find((sheet) => sheet.title === title) ?? this.#sheet;
    this.#index = Math.min(Math.max(1, index), this.#rows.length - 1);
    const place = new URLSearchParams({ sheet: this.#sheet.title, row: String(this.#index) });
    sessionStorage.setItem(`meadhall.place.${this.#session.pack.id}`, String(place));
    const row = this.#index > 0 ? this.#rows[this.#index] : undefined;
    const isSame = row === this.#row;
    const columns = formColumns(this.#sheet, this.#rows[0]);
    const form = row && rowForm(columns, row, (...typed) => this.#editCell(row, ...typed));
    const isSameForm = isSame && String(this.#rows[0]) === this.#headings;
    replaceForm(this.#parts.form, form ?? h("p", {}, "This sheet has no rows yet."), isSameForm);
    this.#headings = String(this.#rows[0]);
    this.#row = row;
    this.#references = null;
    this.#menu.value = this.#sheet.title;
    if (!isSame) {
      this.#face = h("div");
      this.#checked = { ...this.#checked, card: null, face: null, flaw: null, wording: [] };
    }
    this.#draw();
    return this.#check();
  }

  /**
   * Select the row of a problem, and focus its field.
   *
   * @param {PackProblem} problem
   */
  #goToProblem({ sheet, row, heading }) {
    this.#showLab(false);
    this.#selectRow(sheet ?? "", (row ?? 2) - 1);
    const column = this.#sheet.columns.findIndex((each) => each.heading === heading);
    (document.getElementById(`field-${column}`) ?? this.#parts.status).focus();
  }

  /** Select the same row again, after a merge or a discard has changed the draft. */
  #followDraft() {
    if (!this.#session.isPinned)
      history.replaceState(null, "", `/workshop/${this.#session.pack.id}`);
    const index = this.#rows.indexOf(this.#row ?? []);
    this.#selectRow(this.#sheet.title, index < 0 ? this.#index : index);
    this.#lab.refresh();
  }

  /**
   * Set a cell. If that renames the row, update the cells that refer to it.
   *
   * @param {Cell[]} row
   * @param {number} column
   * @param {string} value
   */
  #editCell(row, column, value) {
    // A Name and an Id are the first two cells.
    const isNaming = column < 2;
    if (isNaming) this.#references ??= this.#draft.references(this.#sheet, row, this.#checked.card);
    row[column] = value;
    for (const other of (isNaming && this.#references) || [])
      other.row[other.column] = String(row[1]).trim() || row[0];
    this.#changed(TYPING_PAUSE_MS);
  }

  #addRow() {
    this.#draft.addRow(this.#sheet, this.#index);
    this.#session.store();
    this.#selectRow(this.#sheet.title, this.#index + 1);
    this.#parts.form.querySelector("input")?.select();
  }

  #addColumn() {
    askForColumn(this.#rows[0], (heading) => {
      this.#draft.addColumn(this.#sheet, heading);
      this.#session.store();
      this.#selectRow(this.#sheet.title, this.#index);
    });
  }

  #deleteRow() {
    if (this.#row) this.#draft.deleteRow(this.#sheet, this.#row);
    this.#session.store();
    this.#selectRow(this.#sheet.title, this.#index);
  }

  #undoDelete() {
    const { title, index } = this.#draft.undoDelete();
    this.#session.store();
    this.#selectRow(title, index);
  }

  /** @param {number} delay */
  #changed(delay) {
    this.#session.store();
    this.#draw();
    this.#scheduleCheck(delay);
  }

  /** @param {number} delay */
  #scheduleCheck(delay) {
    this.#lastCheck++;
    byId("tool").ariaBusy = "true";
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#check(), delay);
  }

  /** Have the server validate the draft, list its changes and draw the selected card. */
  async #check() {
    const asked = ++this.#lastCheck;
    const session = this.#session;
    const edit = { sheets: this.#draft.sheets, sheet: this.#sheet.title, row: this.#index + 1 };
    byId("tool").ariaBusy = "true";
    try {
      /** @type {CheckResult} */
      const checked = await fetchJson(`/api/packs/${session.name}/check`, null, edit);
      if (asked !== this.#lastCheck) return;
      if (this.#hasFailed) clearNotice();
      this.#hasFailed = false;
      this.#checked = checked;
      addChoices(this.#parts.form, checked.choices);
      session.latest = Math.max(session.latest, checked.latest);
      const { face } = checked;
      if (face)
        this.#face = h("div", {}, h("img.card-face", { src: face.picture, alt: face.words }));
      this.#draw();
      if (session.isBehind && !session.isPinned) await session.mergeLatest(false);
    } catch (error) {
      this.#hasFailed = true;
      showFailure(error, () => this.#check());
    }
    if (asked === this.#lastCheck) byId("tool").ariaBusy = "false";
  }

  get #isTableOnly() {
    return !!this.#row?.[this.#rows[0].indexOf(TABLE_ONLY)];
  }

  #draw() {
    const { rows, edits, form, preview, status } = this.#parts;
    const { problems, notes, checks, changes, face } = this.#checked;
    const faults = [...problems, ...checks.flatMap(({ failures }) => failures)];
    const here = faults.filter(({ sheet }) => sheet === this.#sheet.title);
    const run = this.#sheet.file === CHECKS ? checks.map(({ row }) => row) : [];
    const state = { index: this.#index, search: this.#search.value, problems: here, run };
    const choose = (/** @type {number} */ index) => this.#selectRow(this.#sheet.title, index);
    const warning = this.#warning && banner("link", this.#warning);
    render(this.#parts.banners, warning, ...banners(this.#session));
    render(rows, rowList(this.#rows, state, choose));
    render(edits, this.#rowActions());
    markProblems(
      form,
      here.filter(({ row }) => row === this.#index + 1),
      notes.filter(({ sheet, row }) => sheet === this.#sheet.title && row === this.#index + 1),
    );
    const show = (/** @type {PackProblem} */ problem) => this.#goToProblem(problem);
    const checkCount = (this.#draft.sheets[this.#checksSheet?.title ?? ""]?.length ?? 1) - 1;
    const sound = [
      ...checkSummary(checks, checkCount, show),
      ...noteList(notes, this.#draft.sheets, show),
      ...changeList(changes ?? []),
    ];
    render(status, problems.length > 0 ? problemList(problems, this.#draft.sheets, show) : sound);
    this.#face.toggleAttribute("data-stale", !face);
    preview.replaceChildren(this.#face, ...this.#belowCard().filter((part) => !!part));
    this.#toolbar.draw(problems.length);
  }

  /** The preview's notes and buttons. */
  #belowCard() {
    const { problems, checks, flaw, wording } = this.#checked;
    if (this.#sheet.file === CHECKS) {
      const outcome = checks.find(({ row }) => row === this.#index + 1);
      return [checkVerdict(outcome, problems.length > 0)].flat();
    }
    const noCards = !this.#sheet.has_cards && h("p.muted", {}, "This sheet has no cards to show.");
    const awaitsFix = problems.length > 0 && !this.#face.hasChildNodes();
    return [
      noCards ||
        (awaitsFix && h("p.muted", {}, "The card is shown once the pack has no problems.")),
      this.#isTableOnly &&
        h("p.muted", {}, "Table only: printed, and left out of play and the lab."),
      flaw && h("p.fault", {}, flaw),
      wording.length > 0 &&
        h(
          "div.wording",
          {},
          h("h3", {}, "What its lines say"),
          wording.map((text) => h("p", {}, text)),
        ),
      h("div.actions", {}, this.#cardActions()),
    ];
  }

  #rowActions() {
    const last = this.#draft.deletions.at(-1)?.[0];
    const title = last && `Bring back ${rowLabel(this.#draft.sheets[last.title][0], last.row)}`;
    return [
      button(this.#row ? "Add one like this" : "Add the first row", () => this.#addRow()),
      button("Delete", () => this.#deleteRow(), { "aria-disabled": !this.#row }),
      last && button("Undo delete", () => this.#undoDelete(), { title }),
      this.#row && this.#sheet.has_cards && button("Add a column", () => this.#addColumn()),
    ];
  }

  #cardActions() {
    const { card, wording } = this.#checked;
    const { pack, key } = this.#session;
    const [row, column] = [this.#row, this.#rows[0].indexOf(ARTWORK)];
    // A row such as a keyword has lines, but no face to put a picture on.
    if (!row || column < 0 || (!card && wording.length > 0)) return [];
    const set = (/** @type {string} */ digest) => {
      row[column] = digest;
      this.#changed(0);
    };
    const send = async (/** @type {File} */ file) =>
      set((await fetchJson(`/api/packs/${pack.id}/pictures`, key, file)).digest);
    return [
      card && !this.#isTableOnly && this.#toolbar.tryButton(card),
      key && button(row[column] ? "Change artwork" : "Add artwork", () => pickPicture(send)),
      row[column] && button("Remove artwork", () => set("")),
    ];
  }
}
