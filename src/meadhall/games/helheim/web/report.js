/** Each round's battles and upheavals, gathered from the log. */

import { h } from "/static/dom.js";
import { choice, dice, icon, remark } from "./pieces.js";
import { counted, placeName } from "./words.js";

/**
 * @import {GameEvent} from "/static/types.js"
 * @import {Context} from "./types.js"
 */

const IN_BATTLE = ["battle", "volley", "board", "outcome", "capture"];
const NEWS = [
  ...["declare", "act-of-war", "breach", "intercept", "blockade", "revert", "revolt"],
  ...["eliminate", "ledger"],
];

/**
 * The events worth reporting, by round.
 *
 * @param {GameEvent[]} log
 */
function chronicle(log) {
  /** @type {Map<number, GameEvent[]>} */
  const rounds = new Map();
  /** @type {GameEvent[]} */
  let events = [];
  for (const event of log) {
    if (event.kind === "turn") {
      events = [];
      rounds.set(event.data.round, events);
    } else if (IN_BATTLE.includes(event.kind) || NEWS.includes(event.kind)) events.push(event);
  }
  return rounds;
}

/** @param {GameEvent[]} events */
function battlefields(events) {
  const fought = events.filter(({ kind }) => kind === "battle" || kind === "outcome");
  return [...new Set(fought.map(({ data }) => String(data.place)))];
}

/**
 * @param {GameEvent[]} log
 * @param {number} round
 */
export function latestBattles(log, round) {
  return battlefields(chronicle(log).get(round) ?? []);
}

/**
 * @param {Context} context
 * @param {(place: string) => void} show
 */
export function reportPage({ log, reference }, show) {
  const rounds = [...chronicle(log)].filter(([, events]) => events.length > 0).reverse();
  if (rounds.length === 0) return [remark("Battles are reported here, round by round.")];
  return rounds.map(([round, events], index) => {
    const places = battlefields(events);
    /** @param {GameEvent} event */
    const fieldOf = ({ kind, data }) =>
      IN_BATTLE.includes(kind) && places.includes(data.place) ? data.place : null;
    const battles = places.map((place) =>
      h(
        "div.battle",
        {},
        h(
          "h4",
          {},
          choice([icon("war"), placeName(reference, place)], () => show(place)),
        ),
        events.filter((event) => fieldOf(event) === place).map(line),
      ),
    );
    return h(
      "details.round",
      { "data-key": round, open: index === 0 },
      h("summary", {}, `Round ${round}: ${counted(places.length, "battle")}`),
      battles,
      events.filter((event) => fieldOf(event) === null).map(line),
    );
  });
}

/** @param {GameEvent} event */
function line({ kind, text, seat }) {
  const parts = text.split(/(?<=rolls )([1-6](?: [1-6])*)/);
  return h(
    "p.news",
    { "data-seat": seat, "data-kind": kind },
    parts.map((part, index) => (index % 2 ? dice(part.split(" ").map(Number)) : part)),
  );
}
