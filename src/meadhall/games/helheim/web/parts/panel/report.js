/** What happened in each round, gathered from the log. */

import { h } from "/static/lib/dom.js";
import { counted } from "/static/lib/phrases.js";
import { icon } from "../icons.js";
import { placeName } from "../labels.js";
import { choice, dice, remark, section } from "./widgets.js";

/**
 * @import {GameEvent} from "../../generated.js"
 * @import {Context} from "../../types.js"
 * @typedef {Omit<GameEvent, "kind"> & {kind: string}} Entry An event, or a note under its topic.
 */

const IN_BATTLE = ["battle", "volley", "board", "outcome", "capture"];
const RESOURCES = ["income", "intercept", "delivery", "feed", "resources"];
/** The kinds of event under each heading, after the battles. */
const TOPICS = {
  Stability: ["stability", "ledger", "revolt", "eliminate"],
  "Wars and breaches": ["declare", "act-of-war", "breach", "blockade"],
  "Your forces": ["forces"],
  Land: ["capture", "revert", "land"],
  "Your orders": ["points", "order"],
  Resources: RESOURCES,
  Diplomacy: ["sign", "lapse", "expire", "gift", "share", "correction"],
};
const REPORTED = new Set([...IN_BATTLE, ...Object.values(TOPICS).flat()]);

/**
 * The events worth reporting, by round.
 *
 * @param {Pick<Context, "log" | "view">} context
 */
function chronicle({ log, view }) {
  /** @type {Entry[]} */
  let events = [];
  // The log of a resumed game may begin in the middle of a round.
  const first = log.find((event) => event.kind === "turn");
  const rounds = new Map([[first ? first.data.round - 1 : view.round, events]]);
  for (const event of log) {
    if (event.kind === "turn") {
      events = [];
      rounds.set(event.data.round, events);
    } else {
      // A line that only explains is filed by its topic.
      const kind = event.kind === "note" ? event.data.topic : event.kind;
      if (REPORTED.has(kind)) events.push({ ...event, kind });
    }
  }
  return rounds;
}

/** @param {Entry} entry */
function placeOf({ data }) {
  return ("place" in data && data.place) || "";
}

/** @param {Entry[]} events */
function battlefields(events) {
  const fought = events.filter(({ kind }) => kind === "battle" || kind === "outcome");
  return [...new Set(fought.map(placeOf))];
}

/** @param {Entry[]} events */
function summary(events) {
  const captures = events.filter(({ kind }) => kind === "capture").length;
  return `${counted(battlefields(events).length, "battle")}, ${counted(captures, "capture")}`;
}

/** @param {Context} context */
const lastRound = (context) => chronicle(context).get(context.view.round - 1) ?? [];

/** @param {Context} context */
export const latestBattles = (context) => battlefields(lastRound(context));

/**
 * The last round in brief, for the start of the next.
 *
 * @param {Context} context
 */
export function digest(context) {
  const events = lastRound(context);
  if (events.length === 0) return null;
  const label = [icon("war"), `Last round: ${summary(events)}`];
  return h(
    "div.part",
    { "data-key": "digest" },
    choice(label, () => context.look({ tab: "Report" })),
    events.filter(({ kind }) => TOPICS.Stability.includes(kind)).map(line),
  );
}

/** @param {Context} context */
export function lapsedOffers(context) {
  const events = chronicle(context).get(context.view.round) ?? [];
  const lines = events.filter(({ kind }) => kind === "lapse").map(line);
  return lines.length > 0 && section("Lapsed offers", {}, lines);
}

/** @param {Context} context */
export function resourceNews(context) {
  const events = chronicle(context).get(context.view.round) ?? [];
  const lines = events.filter(({ kind }) => RESOURCES.includes(kind)).map(line);
  return lines.length > 0 && section("This round's resources", {}, lines);
}

/**
 * @param {Context} context
 * @param {(place: string) => void} show
 */
export function reportPage(context, show) {
  const rounds = [...chronicle(context)].filter(([, events]) => events.length > 0).reverse();
  if (rounds.length === 0) return [remark("Battles are reported here, round by round.")];
  const hasCombat = (/** @type {Entry[]} */ events) =>
    events.some(({ kind }) => IN_BATTLE.includes(kind));
  const opened = Math.max(
    0,
    rounds.findIndex(([, events]) => hasCombat(events)),
  );
  return rounds.map(([round, events], index) => {
    const places = battlefields(events);
    /** @param {Entry} event */
    const fieldOf = (event) =>
      IN_BATTLE.includes(event.kind) && places.includes(placeOf(event)) ? placeOf(event) : null;
    const battles = places.map((place) =>
      h(
        "div.battle",
        {},
        h(
          "h4",
          {},
          choice([icon("war"), placeName(context.reference, place)], () => show(place)),
        ),
        events.filter((event) => fieldOf(event) === place).map(line),
      ),
    );
    const topics = Object.entries(TOPICS).map(([topic, kinds]) => {
      const told = events.filter((event) => kinds.includes(event.kind) && !fieldOf(event));
      return told.length > 0 && h("div.topic", {}, h("h4", {}, topic), told.map(line));
    });
    return h(
      "details.round",
      { "data-key": `${round} ${index === opened}`, open: index === opened },
      h("summary", {}, `Round ${round}`, hasCombat(events) && `: ${summary(events)}`),
      battles,
      battles.length > 0 && remark("A die hits on 4 or more, or on 3 from behind a Fort."),
      topics,
    );
  });
}

/** @param {Entry} entry */
function line({ kind, text, seat, data }) {
  const parts = ("parts" in data && data.parts) || [text];
  return h(
    "p.news",
    { "data-seat": seat, "data-kind": kind },
    parts.map((part) => (Array.isArray(part) ? dice(part) : part)),
  );
}
