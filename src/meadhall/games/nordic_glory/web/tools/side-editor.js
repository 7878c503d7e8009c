/** The editor of one side: its shields and their damage, its Jarl and its Elements. */

import { closeDialogs, openForm } from "/static/lib/dialog.js";
import { button, h } from "/static/lib/dom.js";
import { labelled, select } from "/static/lib/form-fields.js";
import { pieceCard } from "../parts/cards.js";
import { counterWords } from "../parts/counters.js";
import { traitIcon } from "../parts/icons.js";
import { cardLabel, title } from "../parts/labels.js";
import { faceOf } from "../parts/reference.js";
import { SLOTS, slotWords } from "../parts/slots.js";
import { pickCard } from "./catalogue.js";

/**
 * @import {Child} from "/static/lib/dom.js"
 * @import {Field} from "/static/pages/tools/position/values.js"
 * @import {Piece, Reference, View} from "../generated.js"
 */

/**
 * `Layout` is a position's tables, which the server reads. `SideContext` is what an editor is given.
 * With `cell`, the fields of a slot, it offers attachments.
 *
 * @typedef {Record<string, any>} Layout
 * @typedef {{reference: Reference, view: View, seat: number, layout: Layout, changed(): void, cell?: Field}} SideContext
 */

export const SIDES = ["red", "blue"];

/**
 * @param {SideContext} editor
 * @param {Child} [fields] Beside the Jarl.
 * @param {Child} [lists] Beneath the shields.
 */
export function sideEditor(editor, fields, lists) {
  const { reference, view, seat } = editor;
  const { name, jarl, grid } = view.sides[seat];
  const jarls = Object.values(reference.cards)
    .filter(({ kind }) => kind === "jarl")
    .map((card) => ({ value: card.id, label: card.stand_in ? `${card.name} *` : card.name }));
  const menu = select(`${SIDES[seat]}.jarl`, jarls, jarl.card);
  return h(
    "section.mat.side-editor",
    { "aria-label": `${name}'s side`, "data-seat": seat },
    h("h2.seat", {}, h("b", {}, name)),
    h("div.fields", {}, labelled("Jarl", menu), fields),
    elements(editor),
    counters(editor),
    h(
      "div.grid",
      { "data-preview": "beside" },
      grid.map((piece, index) => cell(editor, index, piece)),
    ),
    lists,
  );
}

/**
 * Set a field whose name is a path, such as "red.jarl". Null or nothing takes it out.
 *
 * @param {Record<string, any>} tables
 * @param {string} name
 * @param {unknown} value
 */
export function setField(tables, name, value) {
  const [step, ...rest] = name.split(".");
  if (rest.length > 0) setField(tables[step], rest.join("."), value);
  else if (Array.isArray(tables) || (value !== null && value !== "")) tables[step] = value;
  else delete tables[step];
}

/**
 * @param {Reference} reference
 * @param {string} name
 * @param {string} chosen
 * @param {(rune: Reference["runes"][0]) => unknown} [isOffered]
 */
export function runeMenu({ runes }, name, chosen = "", isOffered = () => true) {
  const choices = runes.filter(isOffered).map(({ id }) => ({ value: id, label: title(id) }));
  return select(name, [{ value: "", label: "None" }, ...choices], chosen);
}

/**
 * A chip for each pile of counters on the Jarl. They are added in the position's text.
 *
 * @param {SideContext} editor
 */
function counters({ view, seat, layout, changed }) {
  const chips = (view.sides[seat].counters ?? []).map((pile) => {
    const onclick = () => {
      delete layout[SIDES[seat]].counters[pile.name];
      changed();
    };
    const label = `${counterWords(pile)}: take them off`;
    const attributes = { type: "button", "data-key": pile.name, "aria-label": label, onclick };
    return h("button.chip", attributes, `${counterWords(pile)} ×`);
  });
  return chips.length > 0 && h("div.chips", {}, chips);
}

/** @param {SideContext} editor */
function elements({ reference, view, seat, layout, changed }) {
  /** @param {string} element @param {number} step */
  const add = (element, step) => {
    const side = layout[SIDES[seat]];
    const count = Math.max(0, (side.elements?.[element] ?? 0) + step);
    side.elements = { ...side.elements, [element]: count };
    changed();
  };
  const held = Object.entries(view.sides[seat].jarl.elements).map(([element, count]) => {
    const label = `${count} ${title(element)}: take one off`;
    const attributes = { type: "button", "data-key": element, "aria-label": label, title: label };
    const onclick = () => add(element, -1);
    return h(
      "button.chip",
      { ...attributes, onclick },
      traitIcon(reference, "element", element),
      `${count} ${title(element)}`,
      " ×",
    );
  });
  const pick = () =>
    pickCard(reference, "Add an Element", ["element"], (id) => {
      const card = reference.cards[id];
      if (card.kind === "element") add(card.element, 1);
    });
  return h("div.chips", {}, held, button("Add an Element", pick));
}

/**
 * @param {SideContext} editor
 * @param {number} index
 * @param {Piece | null} piece
 */
function cell({ reference, view, seat, layout, changed, cell: fields }, index, piece) {
  const slot = SLOTS[index];
  const row = { "data-row": slot[1] };
  const where = `${view.sides[seat].name}, ${slotWords(slot)}`;
  /** @param {unknown} content */
  const place = (content) => {
    const [side, name] = [layout[SIDES[seat]], `row${slot[1]}`];
    side[name] = (side[name] ?? ["", "", ""]).with(index % 3, content);
    changed();
  };
  const pick = () => pickCard(reference, where, ["shield", "troll", "token"], place);
  if (!piece) {
    const attributes = { type: "button", "aria-label": `${where}: pick a shield`, onclick: pick };
    return h("div.spot", row, h("button.vacant", attributes, `Row ${slot[1]}`));
  }
  const card = faceOf(reference, piece.card);
  /** @param {() => void} act */
  const instead = (act) => () => {
    closeDialogs();
    act();
  };
  const edit = () => {
    const written = layout[SIDES[seat]][`row${slot[1]}`][index % 3];
    const given = typeof written === "string" ? {} : written;
    const menus = fields && !piece.troll ? attachmentMenus(fields, given, seat) : [];
    const range = { min: 0, max: piece.full - 1, inputmode: "numeric" };
    const damage = h("input", { type: "number", name: "damage", value: piece.damage, ...range });
    const others = [
      button("Replace", instead(pick)),
      button(
        "Remove",
        instead(() => place("")),
      ),
    ];
    openForm({
      title: card.name,
      body: [!piece.troll && labelled("Damage", damage), ...menus, h("div.actions", {}, others)],
      submit: "Done",
      send: async (form) => {
        const edited = { ...given, card: card.id, damage: Number(form.get("damage")) };
        const attached = form.get("attached");
        setField(edited, "attached", attached);
        setField(edited, "attached_by", attached && form.get("attached_by"));
        place(edited);
      },
    });
  };
  const label = `${where}: ${cardLabel(reference, card, piece)}`;
  const attributes = { "aria-label": label, "data-about": `card:${card.id}`, onclick: edit };
  return h("div.spot", row, pieceCard(reference, piece, attributes));
}

/**
 * The menus for the card that lies on a shield, and for who played it.
 *
 * @param {Field} cell
 * @param {Layout} given
 * @param {number} seat
 */
function attachmentMenus(cell, given, seat) {
  /** @param {string} name */
  const choices = (name) => cell.fields.find((field) => field.name === name)?.choices ?? [];
  const cards = [{ value: "", label: "None" }, ...choices("attached")];
  const players = select("attached_by", choices("attached_by"), given.attached_by ?? SIDES[seat]);
  return [
    labelled("Attachment", select("attached", cards, given.attached ?? "")),
    labelled("Attached by", players),
  ];
}
