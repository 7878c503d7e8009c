/** The fields for tuning: the numbers that may move, and the goals. */

import { button, h } from "/static/lib/dom.js";
import { labelled } from "/static/lib/form-fields.js";

/** @import {LabChoices, TunableNumber} from "/static/api/generated.js" */

const MOST_NUMBERS = 12;
const HIGHEST = 9999;
/** How far a number may move at first, either way. */
const USUAL_REACH = 2;

export class TuningFields {
  /** The names of the numbers that have been added. @type {string[]} */
  #added = [];
  #form;
  #redraw;

  /**
   * @param {HTMLFormElement} form
   * @param {() => void} redraw
   */
  constructor(form, redraw) {
    this.#form = form;
    this.#redraw = redraw;
  }

  /** @param {LabChoices} choices */
  fields({ numbers, even_topics, unit }) {
    const added = this.#added.flatMap((name) => numbers.find((each) => each.name === name) ?? []);
    const groups = [...new Set(numbers.map(({ sheet }) => sheet))].map((label) => {
      const options = numbers
        .filter(({ sheet }) => sheet === label)
        .map(({ name, label }) => h("option", { value: name }, label));
      return h("optgroup", { label }, options);
    });
    const isFull = added.length >= MOST_NUMBERS;
    const evens = even_topics.map((topic, index) => {
      const box = { type: "checkbox", name: "goal", value: `${topic}=even`, checked: index === 0 };
      return h("label.pill", { "data-key": topic }, h("input", box), `Even ${topic}`);
    });
    const length = { type: "number", name: "length", min: 1, max: HIGHEST, placeholder: "Any" };
    const other = {
      type: "text",
      name: "goal",
      maxlength: 200,
      placeholder: "Such as length=20±2",
    };
    return [
      h(
        "fieldset.lab-group",
        { "data-key": "numbers" },
        h("legend", {}, "Numbers that may move"),
        added.map((number) => this.#range(number)),
        h(
          "div.lab-row",
          { "data-key": "add" },
          h("select", { name: "number", "aria-label": "A number to add" }, groups),
          button("Add", () => isFull || this.#add(), { "aria-disabled": isFull }),
        ),
      ),
      h(
        "fieldset.lab-group",
        { "data-key": "goals" },
        h("legend", {}, "Goals"),
        h("div.pills", {}, evens),
        h(
          "div.fields",
          {},
          labelled(`Length, in ${unit}`, h("input", length)),
          labelled("Another goal", h("input", other)),
        ),
      ),
    ];
  }

  /**
   * The numbers and goals, as the server takes them.
   *
   * @param {FormData} fields
   */
  read(fields) {
    const numbers = this.#added
      .filter((name) => fields.has(`from.${name}`))
      .map((name) => `${name}=${fields.get(`from.${name}`)}..${fields.get(`to.${name}`)}`);
    const length = fields.get("length") && `length=${fields.get("length")}`;
    const goals = [...fields.getAll("goal"), length].map((goal) => String(goal ?? "").trim());
    return { numbers, goals: goals.filter(Boolean), trials: Number(fields.get("trials")) };
  }

  /** @param {TunableNumber} number */
  #range({ name, label, now }) {
    /** @type {(end: string, value: number) => HTMLElement} */
    const field = (end, value) =>
      h("input", {
        type: "number",
        name: `${end}.${name}`,
        value: Math.min(Math.max(0, value), HIGHEST),
        min: 0,
        max: HIGHEST,
        required: true,
        "aria-label": `${label}, ${end}`,
      });
    return h(
      "div.lab-range",
      { "data-key": name },
      h("p", {}, h("b", {}, label), ` is ${now} now`),
      h(
        "div.lab-row",
        {},
        field("from", now - USUAL_REACH),
        "to",
        field("to", now + USUAL_REACH),
        button("Remove", () => this.#remove(name), { "aria-label": `Remove ${label}` }),
      ),
    );
  }

  #add() {
    const name = this.#control("number").value;
    if (!this.#added.includes(name)) this.#added.push(name);
    this.#redraw();
    this.#control(`from.${name}`).focus();
  }

  /** @param {string} name */
  #remove(name) {
    this.#added = this.#added.filter((other) => other !== name);
    this.#redraw();
    this.#control("number").focus();
  }

  /** @param {string} name */
  #control(name) {
    return /** @type {HTMLInputElement} */ (this.#form.elements.namedItem(name));
  }
}
