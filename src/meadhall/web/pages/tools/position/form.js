/** A form for a position's fields, drawn from the server's description of them. */

import { button, h } from "/static/lib/dom.js";
import { capital } from "/static/lib/phrases.js";
import { nextEntry, partOf, setValue, startingValue } from "./values.js";

/**
 * @import {Child} from "/static/lib/dom.js"
 * @import {Field, Path, Tables} from "./values.js"
 */

/**
 * @typedef {object} Place One value of the form.
 * @property {Field} field
 * @property {Path} path
 * @property {string} label The whole of it, for a screen reader.
 * @property {any} given
 * @property {any} complete
 */

export class PositionForm {
  #changed;
  #redraw;
  /** @type {Set<string>} The paths of the sections that are open. No other is drawn. */
  #open = new Set();
  /** Raised when values move, since a control that has been typed in would keep its own. */
  #revision = 0;
  /** @type {{field: Field, layout: Tables, complete: Tables | null} | undefined} */
  #shown;

  /**
   * @param {HTMLElement} root An element that the form will lie in.
   * @param {(path: Path) => void} changed Called after the layout has been edited.
   * @param {() => void} redraw
   */
  constructor(root, changed, redraw) {
    this.#changed = changed;
    this.#redraw = redraw;
    root.addEventListener("change", ({ target }) => {
      const control = /** @type {HTMLInputElement} */ (target);
      if (control.dataset.path) this.#read(control, JSON.parse(control.dataset.path));
    });
  }

  /** Forget what has been typed, before another position is drawn. */
  reset() {
    this.#revision++;
  }

  /**
   * @param {Field} field
   * @param {Tables} layout It is edited in place.
   * @param {Tables | null} complete
   */
  draw(field, layout, complete) {
    this.#shown = { field, layout, complete };
    const place = { field, path: [], label: "", given: layout, complete };
    return h("div.position-form", { "data-key": this.#revision }, this.#fields(place));
  }

  /**
   * @param {HTMLInputElement} control
   * @param {Path} path
   */
  #read(control, path) {
    if (!this.#shown) return;
    const { value, type, dataset } = control;
    if (dataset.adds === "field") {
      control.value = "";
      const field = [...path, value].reduce(partOf, this.#shown.field);
      return this.#set([...path, value], startingValue(field));
    }
    if (dataset.adds) control.value = "";
    if (type === "checkbox") return this.#set(path, control.checked);
    if (value === "") return this.#remove(path);
    this.#set(path, type === "number" ? Number(value) : value);
  }

  /** @param {Path} path */
  #remove(path) {
    this.reset();
    this.#set(path, undefined);
  }

  /**
   * @param {Path} path
   * @param {unknown} value
   */
  #set(path, value) {
    if (!this.#shown) return;
    const { field, layout, complete } = this.#shown;
    setValue(field, layout, complete, path, value);
    // The controls' paths must follow at once, or a quick second click would edit another entry.
    this.#redraw();
    this.#changed(path);
  }

  /**
   * A table's fields. A row of a list shows only those that have a value, and offers the rest.
   *
   * @param {Place} table
   * @returns {HTMLElement}
   */
  #fields(table) {
    const { field, path, label } = table;
    const parts = field.fields.map(({ name }) => placeIn(table, name));
    const showsAll = field.section || field.fields.every(({ kind }) => kind === "whole");
    const isShown = (/** @type {Place} */ part) =>
      showsAll || part.field.required || (part.given ?? part.complete) !== undefined;
    const others = parts
      .filter((part) => !isShown(part))
      .map(({ field }) => ({ value: field.name, label: words(field.name) }));
    const more = others.length > 0 && menu("More…", others, `${label}: more`, path, "field");
    const controls = parts.filter(isShown).map((part) => this.#labelled(part));
    return h("div.position-fields", {}, controls, more);
  }

  /** @param {Place} place */
  #labelled(place) {
    const { name, kind, section, help } = place.field;
    if (section) return this.#section(place, words(name));
    const isGroup = kind === "list" || kind === "table";
    const caption = h("span", {}, words(name), isGroup && help && h("small", {}, ` ${help}`));
    const attributes = { "data-key": name, "data-kind": kind, title: (!isGroup && help) || null };
    return h(
      isGroup ? "div.position-field" : "label.position-field",
      attributes,
      caption,
      this.#control(place),
    );
  }

  /**
   * @param {Place} place
   * @param {string} title
   * @param {Child} [action] Beside the title.
   */
  #section(place, title, action) {
    const key = JSON.stringify(place.path);
    const isOpen = this.#open.has(key);
    const toggle = () => {
      if (!this.#open.delete(key)) this.#open.add(key);
      this.#redraw();
    };
    const heading = h(
      "button.position-fold",
      { type: "button", "aria-expanded": String(isOpen), onclick: toggle },
      title,
    );
    return h(
      "div.position-section",
      { "data-key": key },
      h("div", {}, heading, action),
      isOpen && place.field.help && h("p.muted", {}, place.field.help),
      isOpen && this.#fields({ ...place, label: title }),
    );
  }

  /**
   * @param {Place} place
   * @returns {HTMLElement}
   */
  #control(place) {
    const { field, path, label } = place;
    const value = valueAt(place);
    const shared = { "data-path": JSON.stringify(path), "aria-label": label };
    if (field.kind === "table") return this.#fields(place);
    if (field.kind === "list") return this.#list(place);
    if (field.kind === "flag") return h("input", { ...shared, type: "checkbox", checked: value });
    if (field.kind === "whole") {
      return h("input", { ...shared, type: "number", min: field.least, max: field.most, value });
    }
    const isKnown = field.choices.some((choice) => choice.value === value);
    const blank = (!isKnown || !field.default) && (!field.required || !isKnown);
    const options = field.choices.map((choice) =>
      h("option", { value: choice.value, selected: choice.value === value }, choice.label),
    );
    return h("select", shared, blank && h("option", { value: "" }, "–"), options);
  }

  /** @param {Place} list */
  #list(list) {
    const { field, path, label } = list;
    const { item } = field;
    /** @type {unknown[]} */
    const entries = valueAt(list) ?? [];
    const rows = entries.map((_, index) => this.#entry(placeIn(list, index)));
    const end = [...path, entries.length];
    const add =
      item.kind === "name"
        ? menu("Add…", item.choices, `Add to ${label}`, end, "entry")
        : button("Add", () => this.#set(end, nextEntry(item, entries)), {
            "aria-label": `Add to ${label}`,
          });
    return h(
      "div.position-list",
      { "data-of": item.kind },
      rows,
      entries.length < field.most && add,
    );
  }

  /** @param {Place} entry */
  #entry(entry) {
    const { field, path, label } = entry;
    const remove = () => this.#remove(path);
    if (field.kind === "name") {
      const name = choiceLabel(entry);
      return button(`${name} ×`, remove, { "aria-label": `Remove ${name}` });
    }
    const cross = button("×", remove, { "aria-label": `Remove ${label}` });
    if (!field.section) return h("div.position-entry", {}, this.#control(entry), cross);
    return this.#section(entry, choiceLabel(placeIn(entry, field.fields[0].name)), cross);
  }
}

/**
 * @param {Place} outer
 * @param {string | number} key
 * @returns {Place}
 */
function placeIn({ field, path, label, given, complete }, key) {
  // A list or a small table that was given stands as it is, with nothing worked out inside it.
  const isOwn = given !== undefined && field.kind === "table" && !field.section;
  const isList = typeof key === "number";
  return {
    field: partOf(field, key),
    path: [...path, key],
    label: isList ? `${label} ${key + 1}` : [label, words(key)].filter(Boolean).join(", "),
    given: given?.[key],
    complete: isOwn && field.default === null ? undefined : complete?.[key],
  };
}

/** @param {Place} place */
function valueAt({ field, given, complete }) {
  return given ?? complete ?? field.default;
}

/** @param {Place} place */
function choiceLabel(place) {
  const value = valueAt(place);
  return place.field.choices.find((choice) => choice.value === value)?.label ?? String(value);
}

/** @param {string} name A field's. */
function words(name) {
  return capital(name.replaceAll(/[_-]/g, " "));
}

/**
 * A menu that adds a field to a table, or an entry to a list.
 *
 * @param {string} caption
 * @param {{value: string, label: string}[]} choices
 * @param {string} label
 * @param {Path} path
 * @param {"field" | "entry"} adds
 */
function menu(caption, choices, label, path, adds) {
  const options = choices.map((choice) => h("option", { value: choice.value }, choice.label));
  const attributes = { "data-path": JSON.stringify(path), "data-adds": adds, "aria-label": label };
  return h("select.position-adder", attributes, h("option", { value: "" }, caption), options);
}
