/** Turns clicks on ships and spaces into keys. A number gives each ship one move at most. */

import { OptionSelector } from "/static/board/selector.js";
import { GATE, SHORE } from "./track-geometry.js";

/**
 * @import {Prompt} from "/static/board/types.js"
 * @import {Course, OpenCourse, View} from "../generated.js"
 */

/** A move is one click, on a ship or on the space where it lands, or a drag between the two. */
export class Selection extends OptionSelector {
  /** @type {number | undefined} The space whose ship is being dragged. */
  lifted;
  #courses;
  #number;
  /** @type {OpenCourse[]} */
  #open;

  /**
   * @param {Prompt | null} prompt
   * @param {View} view
   */
  constructor(prompt, view) {
    super(prompt, ({ key, verb }) => (verb === "done" ? [] : [[key]]));
    this.#courses = prompt ? view.courses : [];
    this.#number = view.asking?.number ?? 0;
    this.#open = this.#courses.filter((course) => course.refusal === null);
  }

  /** @param {string} key */
  course(key) {
    return this.#open.find((course) => course.key === key);
  }

  /** @param {number} space Both a sound and a damaged ship may leave the shipyard. */
  from(space) {
    return this.#open.filter(({ start }) => start === space);
  }

  /** @param {number} space Several ships may reach the gate. */
  to(space) {
    return this.#open.filter(({ end }) => end === space);
  }

  /**
   * The courses that a click on a space could mean. A ship comes before one that would join it.
   *
   * @param {number} space
   */
  meantBy(space) {
    if (this.lifted !== undefined) return this.from(this.lifted).filter(({ end }) => end === space);
    return this.from(space).length > 0 ? this.from(space) : this.to(space);
  }

  /** @param {number} space Whether some ship would land there, if nothing stopped it. */
  isAimedAt(space) {
    return this.#courses.some(({ end }) => end === space);
  }

  /** @param {number} space Whether a ship there can move, or the lifted one can be dropped there. */
  isLit(space) {
    return (this.lifted === undefined ? this.from(space) : this.meantBy(space)).length > 0;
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
    const own = this.#courses.find(({ start }) => start === space);
    if (own) return own.key;
    if (space === SHORE) return "enter";
    const blocked = this.#courses.find(({ end }) => end === space);
    const end = space + this.#number;
    return blocked?.key ?? `${space}-${end < GATE ? end : "off"}`;
  }
}
