/**
 * The board for a game that supplies none. It draws any view, and leaves moves to the prompt panel.
 */

import { soleAnswer } from "/static/board/selector.js";
import { h, render } from "/static/lib/dom.js";
import { formatValue, isObject, jsonTiles } from "./json-tiles.js";

/**
 * @import {CreateBoard, GameEvent, Scene} from "/static/board/types.js"
 * @typedef {Record<string, any>} View
 */

/** The fields of a view that the page shows outside the board. */
const SHOWN_BY_PAGE = ["status", "seat", "asking"];
const LATEST_EVENTS = 4;

/** @type {CreateBoard<View, {rules?: string[]}>} */
export function createBoard(root, { reference, name, named }) {
  /** @type {View | undefined} */
  let last;

  /** @param {Scene<View>} scene */
  function show({ view, log }) {
    const { players, ...rest } = view;
    const hasSeats = Array.isArray(players) && players.every(isObject);
    const common = Object.entries(hasSeats ? rest : view).filter(
      ([n]) => !SHOWN_BY_PAGE.includes(n),
    );
    const seats =
      hasSeats && players.map((_, seat) => seatPanel(view, seat, last, name(seat), named));
    render(
      root,
      h(
        "div.plain",
        { tabindex: 0, role: "group", "aria-label": "The position" },
        jsonTiles(common, last),
        seats && h("div.plain-seats", {}, seats),
        latestEvents(log, named),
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
    onlyAnswer: (prompt) => soleAnswer(prompt),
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
 * @param {string} player
 * @param {(text: string) => string} named
 */
function seatPanel(view, seat, last, player, named) {
  const { name, ...own } = view.players[seat];
  const isAsked = view.asking?.seat === seat;
  const notes = [view.seat === seat && "you", isAsked && "to move"].filter(Boolean).join(", ");
  return h(
    "section.plain-seat",
    { "data-seat": seat, "data-key": seat, "data-asked": isAsked },
    h("h2", {}, name ? named(formatValue(name)) : player, h("small", {}, notes)),
    jsonTiles(Object.entries(own), last?.players?.[seat]),
  );
}

/**
 * @param {GameEvent[]} log
 * @param {(text: string) => string} named
 */
function latestEvents(log, named) {
  const events = log.filter(({ text }) => text).slice(-LATEST_EVENTS);
  const lines = events.map(({ text, seat }) => h("li", { "data-seat": seat }, named(text)));
  return lines.length > 0 && h("ol.plain-latest", { "aria-label": "Latest events" }, lines);
}
