/** Turns clicks on ships and spaces into keys. A number gives each ship one move at most. */

import { OptionSelector } from "/static/board/selector.js";
import { GATE, SHORE } from "./track-geometry.js";

/**
 * @import {Option, Prompt} from "/static/board/types.js"
 * @import {Course, OpenCourse, View, MoveData} from "../generated.js"
 */

/** A move is a click on a ship, and then one on the space where it lands. */
export class Selection extends OptionSelector {
  #courses;
  #number;
  /** @type {OpenCourse[]} */
  #open;

  /**
   * @param {Prompt | null} prompt
   * @param {View} view
   */
  constructor(prompt, view) {
    super(prompt, pathsOf);
    this.#courses = prompt ? view.courses : [];
    this.#number = view.asking?.number ?? 0;
    this.#open = this.#courses.filter((course) => course.refusal === null);
    this.forced = this.options.length === 1;
    if (this.forced) this.pick(this.#open[0]);
  }

  /** The course that one more click would sail. With no other to pick, it starts out chosen. */
  get chosen() {
    return this.#open.find((course) => shipSpot(course) === this.picked[0]);
  }

  /** @param {OpenCourse | undefined} course An only move cannot be put back. */
  pick(course) {
    if (course || !this.forced) this.picked = course ? [shipSpot(course)] : [];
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

  /** @param {number} space Whether a click there would pick a ship, or sail the chosen one. */
  isLit(space) {
    if (this.forced && space === this.chosen?.start) return true;
    const ships = [false, true].map((damaged) => shipSpot({ start: space, damaged }));
    return [spaceSpot(space), ...ships].some((spot) => this.isLegal(spot));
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

/** @param {Option} option The preview has both ends, which for an entry depend on the throw. */
function pathsOf({ verb, preview }) {
  if (verb === "done") return [];
  const move = /** @type {MoveData} */ (preview);
  return [[shipSpot(move), spaceSpot(move.end)]];
}

/** @param {{start: number, damaged: boolean}} ship */
function shipSpot({ start, damaged }) {
  return `${damaged ? "damaged" : "ship"}:${start}`;
}

/** @param {number} space */
function spaceSpot(space) {
  return `space:${space}`;
}

/**
 * @param {number} start
 * @param {number} end
 * @param {boolean} damaged
 */
function keyOf(start, end, damaged) {
  return `${start === SHORE ? "enter" : start}${damaged ? "d" : ""}-${end < GATE ? end : "off"}`;
}
