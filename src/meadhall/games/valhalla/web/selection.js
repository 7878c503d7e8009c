/** Turns clicks on ships and spaces into keys. A number gives each ship one move at most. */

import { GATE, SHORE } from "./coils.js";

/**
 * @import {Prompt} from "/static/types.js"
 * @import {Course, OpenCourse, View} from "./types.js"
 */

export class Selection {
  #courses;
  #number;
  /** @type {OpenCourse[]} */
  #open;
  /** @type {OpenCourse | undefined} */
  #picked;

  /**
   * @param {Prompt | null} prompt
   * @param {View} view
   */
  constructor(prompt, view) {
    this.prompt = prompt;
    this.#courses = prompt ? view.courses : [];
    this.#number = view.asking?.number ?? 0;
    this.#open = this.#courses.filter((course) => course.refusal === null);
    this.forced = prompt?.options.length === 1;
  }

  /** The course that one more click would sail. With no other to pick, it starts out chosen. */
  get chosen() {
    return this.forced ? this.#open[0] : this.#picked;
  }

  get keys() {
    return this.#open.map(({ key }) => key);
  }

  /** @param {OpenCourse | undefined} course */
  pick(course) {
    this.#picked = course;
  }

  /** @param {number} space Both a sound and a damaged ship may leave the shipyard. */
  from(space) {
    return this.#open.filter(({ start }) => start === space);
  }

  /** @param {number} space Several ships may reach the gate. */
  to(space) {
    return this.#open.filter(({ end }) => end === space);
  }

  /** @param {number} space Whether some ship would land there, if nothing stopped it. */
  isAimedAt(space) {
    return this.#courses.some(({ end }) => end === space);
  }

  /** @param {number} space */
  isLegal(space) {
    const { chosen } = this;
    if (!chosen) return this.from(space).length > 0;
    return space === chosen.end || (this.forced && space === chosen.start);
  }

  /**
   * The course, legal or not, of the ship on a space; or else one that ends there.
   *
   * @param {number | undefined} space
   * @returns {Course | undefined}
   */
  about(space) {
    if (space === undefined) return undefined;
    const barred = this.#courses.find(({ start }) => start === space);
    return this.from(space)[0] ?? barred ?? this.to(space)[0];
  }

  /**
   * What a click that makes no legal move seems to mean, for the server to explain.
   *
   * @param {number} space
   */
  intendedKey(space) {
    const { chosen } = this;
    const own = this.#courses.find(({ start }) => start === space);
    if (own) return own.key;
    if (space === SHORE) return "enter";
    if (chosen) return keyOf(chosen.start, space, chosen.damaged);
    const blocked = this.#courses.find(({ end }) => end === space);
    return blocked?.key ?? keyOf(space, space + this.#number, false);
  }
}

/**
 * @param {number} start
 * @param {number} end
 * @param {boolean} damaged
 */
function keyOf(start, end, damaged) {
  return `${start === SHORE ? "enter" : start}${damaged ? "d" : ""}-${end < GATE ? end : "off"}`;
}
