/** The battle calculator. It sends what is typed or picked, and draws what the rules make of it. */

import { standInMark } from "/static/board/icons.js";
import { button, h, render } from "/static/lib/dom.js";
import {
  fieldErrors,
  labelled,
  problemList,
  select,
  watchFields,
} from "/static/lib/form-fields.js";
import { capital, signed } from "/static/lib/phrases.js";
import { slider } from "../parts/dice-strip.js";
import { ITEM_MEANINGS } from "../parts/glossary.js";
import { LARGEST, resultPane } from "./calculator-result.js";
import { inspectCards } from "./catalogue.js";
import { runeMenu, SIDES, setField, sideEditor } from "./side-editor.js";

/**
 * @import {ToolContext} from "/static/pages/tools/context.js"
 * @import {Reference} from "../generated.js"
 * @import {Answer, Query} from "./calculator-result.js"
 */

const DICE = 9;
/** Only a Jarl or a ritual can take away, and a phone's keypad has no minus sign. */
const SIGNED = [6, 7];
const MOST_DICE = 100;
const MOST_LUCK = 9;
const DOUBLINGS = ["No", "×2", "×4", "×8"].map((label, count) => ({ value: String(count), label }));

/**
 * @param {HTMLElement} root
 * @param {ToolContext<Reference>} context
 */
export async function openTool(root, context) {
  const { reference } = context;
  /** @type {Query} */
  let query = context.savedWork() ?? emptyQuery();

  function changed() {
    return context.queryLatest(query, draw);
  }

  /** @param {Query} next */
  function restart(next) {
    query = next;
    // A field that has been typed in would otherwise keep its value.
    for (const field of root.querySelectorAll("input, select")) field.remove();
    return changed();
  }

  /** @param {Answer} answer */
  function draw(answer) {
    context.saveWork(query);
    const { view, sides, outcome } = answer;
    const { layout } = query;
    const faults = fieldErrors(root);
    const stage = outcome ? "decided" : "forecast";
    const dice = query.sides.map(({ items }) => (items[DICE] === null ? [] : [items[DICE]]));
    const totals = sides.map(({ total }) => total);
    const track = slider(
      { view, reference, near: 0 },
      { stage, totals, dice, sheets: [], counted: 0 },
    );
    const nextBattle = () =>
      restart({ ...emptyQuery(), layout: { red: layout.red, blue: layout.blue } });
    render(
      root,
      h("section.painted.slider-pane", { "aria-label": "The slider", "data-stage": stage }, track),
      shieldPicker(reference, answer, query.layout, changed),
      h(
        "section.pane.entries",
        { "aria-label": "The ten items" },
        itemTable(query, answer),
        standIns(answer),
        h(
          "div.actions",
          {},
          button("Next battle", nextBattle),
          button("Clear all", () => restart(emptyQuery())),
        ),
      ),
      h(
        "section.pane.result-pane",
        { "aria-label": "The result" },
        problemList(faults),
        !root.querySelector(".item-table :invalid") && resultPane(reference, query, answer),
      ),
    );
  }

  inspectCards(root, reference);
  watchFields(root, (name, value) => {
    const table = SIDES.includes(name.split(".")[0]) ? query.layout : query;
    setField(table, name, name.endsWith("doublings") ? Number(value) : value);
    changed();
  });
  if (!(await changed())) await restart(emptyQuery());
}

/**
 * @param {Reference} reference
 * @param {Answer} answer
 * @param {Query["layout"]} layout
 * @param {() => void} changed
 */
function shieldPicker(reference, { view, problems }, layout, changed) {
  const rune = labelled("This turn's rune", runeMenu(reference, "layout.rune", layout.rune));
  const mats = SIDES.map((_, seat) => sideEditor({ reference, view, seat, layout, changed }));
  return h(
    "details.pane.shield-picker",
    {},
    h("summary", {}, h("h2", {}, "Pick the shields"), h("span.muted", {}, " and have them scored")),
    h("p.muted", {}, "They fill in each item that you leave empty. All that can use the rune do."),
    h("div.fields", {}, rune),
    h("div.side-editors", {}, mats),
    problemList(problems),
  );
}

/** @param {Answer} answer */
function standIns({ stand_ins }) {
  const rows = Object.entries(stand_ins).map(([name, value]) =>
    h("li", {}, `${capital(name.replaceAll("_", " "))}: ${value}`),
  );
  const heading = h("summary", {}, standInMark(), " The stand-in values that score shields");
  return rows.length > 0 && h("details.breakdown", {}, heading, h("ul", {}, rows));
}

/** @returns {Query} */
function emptyQuery() {
  const sides = SIDES.map(() => ({ items: Array(DICE + 1).fill(null) }));
  return { layout: { red: {}, blue: {} }, sides, target: {} };
}

/**
 * @param {Query} query
 * @param {Answer} answer
 */
function itemTable(query, answer) {
  const names = answer.view.sides.map(({ name }) => name);
  /** @param {string} label @param {(seat: number) => HTMLElement} field */
  const setting = (label, field) => {
    const cells = names.map((name, seat) => {
      const control = field(seat);
      control.ariaLabel = `${name}: ${label}`;
      return h("td", {}, control);
    });
    return h("tr.setting", {}, h("th", { scope: "row" }, label), cells, h("td"));
  };
  /** @type {(seat: number, field: "dice" | "luck", max: number) => HTMLElement} */
  const countInput = (seat, field, max) =>
    h("input", {
      type: "number",
      inputmode: "numeric",
      name: `sides.${seat}.${field}`,
      value: query.sides[seat][field],
      placeholder: answer.sides[seat][`${field}_due`],
      min: 0,
      max,
    });
  const rows = answer.leads.map((_, index) => itemRow(query, answer, index));
  const count = setting("Dice to roll", (seat) => countInput(seat, "dice", MOST_DICE));
  const doubled = setting("Dice doubled", (seat) =>
    select(`sides.${seat}.doublings`, DOUBLINGS, String(query.sides[seat].doublings ?? 0)),
  );
  const luck = setting("Luck re-rolls", (seat) => countInput(seat, "luck", MOST_LUCK));
  const again = setting("Re-rolls the battle if behind", (seat) =>
    h("input", {
      type: "checkbox",
      name: `sides.${seat}.battle_reroll`,
      checked: query.sides[seat].battle_reroll,
    }),
  );
  const first = setting("First player", (seat) =>
    h("input", {
      type: "radio",
      name: "layout.first",
      value: SIDES[seat],
      checked: SIDES[seat] === (query.layout.first ?? SIDES[0]),
    }),
  );
  const heads = names.map((name, seat) => h("th", { scope: "col", "data-seat": seat }, name));
  const totals = answer.sides.map(({ total }, seat) => h("td", { "data-seat": seat }, total));
  return h(
    "table.item-table",
    {},
    h(
      "thead",
      {},
      h("tr", {}, h("th", { scope: "col" }, "Item"), heads, h("th", { scope: "col" }, "Pawn")),
    ),
    h("tbody", {}, rows.slice(0, DICE), count, doubled, luck, again, first, rows[DICE]),
    h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, "Total"), totals, h("td"))),
  );
}

/**
 * @param {Query} query
 * @param {Answer} answer
 * @param {number} index
 */
function itemRow(query, { view, sides, leads }, index) {
  const { number, name, compared, stand_in } = sides[0].items[index];
  const cells = sides.map(({ items, values }, seat) => {
    const field = h("input", {
      type: "number",
      inputmode: !SIGNED.includes(index) && "numeric",
      name: `sides.${seat}.items.${index}`,
      "aria-label": `${view.sides[seat].name}: ${name}`,
      title:
        items[index].lines.map(({ text, value }) => `${text}: ${signed(value)}`).join("\n") || null,
      value: query.sides[seat].items[index],
      placeholder: index === DICE ? "sum" : items[index].value,
      min: SIGNED.includes(index) ? -LARGEST : 0,
      max: LARGEST,
    });
    const isAhead = compared && values[index] > sides[1 - seat].values[index];
    return h("td", { "data-seat": seat, "data-ahead": isAhead }, field);
  });
  const lead = leads[index];
  const leader = lead !== 0 && Number(lead < 0);
  const pawn = [
    leader !== false && h("span.unseen", {}, view.sides[leader].name),
    lead ? signed(Math.abs(lead)) : 0,
  ];
  return h(
    "tr",
    { "data-apart": !compared },
    h(
      "th",
      { scope: "row", title: ITEM_MEANINGS[index] },
      h("small", {}, number),
      name,
      stand_in && standInMark(),
    ),
    cells,
    compared ? h("td", { "data-seat": leader }, pawn) : h("td", {}, "DR"),
  );
}
