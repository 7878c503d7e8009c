/** The board of a game that brings none: it lays out any view, and the prompt offers the moves. */

import { h, render } from "/static/lib/dom.js";
import { facts, isTable, words } from "./json-tiles.js";

/**
 * @import {CreateBoard, GameEvent, Scene} from "/static/board/types.js"
 * @typedef {Record<string, any>} View
 */

// The page shows these itself.
const ELSEWHERE = ["status", "seat", "asking"];
const LATEST = 4;

/** @type {CreateBoard<View, {rules?: string[]}>} */
export function createBoard(root, { reference }) {
  /** @type {View | undefined} */
  let last;

  /** @param {Scene<View>} scene */
  function show({ view, log }) {
    const { players, ...rest } = view;
    const hasSeats = Array.isArray(players) && players.every(isTable);
    const common = Object.entries(hasSeats ? rest : view).filter(([n]) => !ELSEWHERE.includes(n));
    const seats = hasSeats && players.map((_, seat) => player(view, seat, last));
    render(
      root,
      h(
        "div.plain",
        { tabindex: 0, role: "group", "aria-label": "The position" },
        facts(common, last),
        seats && h("div.plain-seats", {}, seats),
        latest(log),
      ),
    );
    last = view;
  }

  return {
    draw(scene) {
      show(scene);
      return { hint: "", covered: [], actions: [] };
    },
    async play(event, scene, pause) {
      show(scene);
      if (event.text) await pause(400 + 12 * event.text.length);
    },
    introduce() {
      const rules = (reference.rules ?? []).map((paragraph) => h("p", {}, paragraph));
      return h("div.plain-lesson", {}, rules, h("p", {}, "Make your moves with the buttons."));
    },
  };
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {View | undefined} last
 */
function player(view, seat, last) {
  const { name, ...own } = view.players[seat];
  const isAsked = view.asking?.seat === seat;
  const notes = [view.seat === seat && "you", isAsked && "to move"].filter(Boolean).join(", ");
  return h(
    "section.plain-seat",
    { "data-seat": seat, "data-key": seat, "data-asked": isAsked },
    h("h2", {}, words(name ?? `Player ${seat + 1}`), h("small", {}, notes)),
    facts(Object.entries(own), last?.players?.[seat]),
  );
}

/** @param {GameEvent[]} log */
function latest(log) {
  const events = log.filter(({ text }) => text).slice(-LATEST);
  const lines = events.map(({ text, seat }) => h("li", { "data-seat": seat }, text));
  return lines.length > 0 && h("ol.plain-latest", { "aria-label": "Latest events" }, lines);
}
