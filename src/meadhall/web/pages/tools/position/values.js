/**
 * Reads and edits a position's tables by the server's description of their fields.
 *
 * A `layout` holds only what the user has given. What it leaves out is shown from `complete`, which
 * the server has worked out, or else from the field's default.
 */

/**
 * @typedef {Record<string, any>} Tables
 * @typedef {(string | number)[]} Path
 */

/**
 * @typedef {object} Field
 * @property {"whole" | "flag" | "name" | "list" | "table"} kind
 * @property {string} name Within its table.
 * @property {boolean} required
 * @property {any} default
 * @property {string} help
 * @property {number} least
 * @property {number} most
 * @property {{value: string, label: string}[]} choices
 * @property {Field} item
 * @property {Field[]} fields
 * @property {boolean} section
 */

/**
 * The field that describes one part of a list or a table.
 *
 * @param {Field} field
 * @param {string | number} key
 * @returns {Field}
 */
export function partOf(field, key) {
  return field.kind === "list" ? field.item : field.fields.filter(({ name }) => name === key)[0];
}

/**
 * A valid value to start a field with.
 *
 * @param {Field} field
 * @returns {any}
 */
export function startingValue(field) {
  if (field.kind === "flag") return !field.default;
  if (field.kind === "list") return [];
  if (field.kind === "name") return field.choices[0]?.value ?? "";
  if (field.kind === "whole") return Math.min(field.most, Math.max(field.least, 1));
  const required = field.fields.filter((part) => part.required);
  return Object.fromEntries(required.map((part) => [part.name, startingValue(part)]));
}

/**
 * A table to add to a list. Its first name is one that no other entry has, since a card or a nation
 * can be there only once.
 *
 * @param {Field} item
 * @param {any[]} entries
 */
export function nextEntry(item, entries) {
  const [first] = item.kind === "table" ? item.fields : [];
  if (!first?.required || first.kind !== "name") return startingValue(item);
  const taken = new Set(entries.map((entry) => entry[first.name]));
  const free = first.choices.find(({ value }) => !taken.has(value));
  return { ...startingValue(item), ...(free && { [first.name]: free.value }) };
}

/**
 * Set the value at a path, or with undefined take it out. A list or a small table that the layout
 * had left out is first copied from `complete`, so that its other parts stay as they are shown.
 *
 * @param {Field} field
 * @param {any} layout
 * @param {any} complete
 * @param {Path} path
 * @param {unknown} value
 */
export function setValue(field, layout, complete, [key, ...rest], value) {
  if (rest.length === 0) {
    if (value !== undefined) layout[key] = value;
    else if (Array.isArray(layout)) layout.splice(Number(key), 1);
    else delete layout[key];
    return;
  }
  const part = partOf(field, key);
  const empty = part.kind === "list" ? [] : {};
  layout[key] ??= part.section ? empty : structuredClone(complete?.[key] ?? empty);
  setValue(part, layout[key], complete?.[key], rest, value);
}
