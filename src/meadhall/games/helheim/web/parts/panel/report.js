/** The side panel's report of each round, and the parts of it that other pages show. */

import { h } from "/static/lib/dom.js";
import { counted } from "/static/lib/phrases.js";
import {
  battlefields,
  eventsByRound,
  IN_BATTLE,
  lastRound,
  placeOf,
  RESOURCES,
  TOPICS,
} from "../history.js";
import { icon } from "../icons.js";
import { placeName } from "../labels.js";
import { choiceButton, dice, remark, section } from "../widgets.js";

/**
 * @import {Entry} from "../history.js"
 * @import {Context} from "../../types.js"
 */

/** @param {Entry[]} events */
function summary(events) {
  const captures = events.filter(({ kind }) => kind === "capture").length;
  return `${counted(battlefields(events).length, "battle")}, ${counted(captures, "capture")}`;
}

/**
 * The last round in brief, for the start of the next.
 *
 * @param {Context} context
 */
export function lastRoundSummary(context) {
  const events = lastRound(context);
  if (events.length === 0) return null;
  const label = [icon("war"), `Last round: ${summary(events)}`];
  return h(
    "div.part",
    { "data-key": "digest" },
    choiceButton(label, () => context.setFocus({ tab: "Report" })),
    events.filter(({ kind }) => TOPICS.Stability.includes(kind)).map(line),
  );
}

/** @param {Context} context */
export function lapsedOffers(context) {
  const events = eventsByRound(context).get(context.view.round) ?? [];
  const lines = events.filter(({ kind }) => kind === "lapse").map(line);
  return lines.length > 0 && section("Lapsed offers", {}, lines);
}

/** @param {Context} context */
export function resourceReport(context) {
  const events = eventsByRound(context).get(context.view.round) ?? [];
  const lines = events.filter(({ kind }) => RESOURCES.includes(kind)).map(line);
  return lines.length > 0 && section("This round's resources", {}, lines);
}

/**
 * @param {Context} context
 * @param {(place: string) => void} show
 */
export function reportPage(context, show) {
  const rounds = [...eventsByRound(context)].filter(([, events]) => events.length > 0).reverse();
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
    const battleOf = (event) =>
      IN_BATTLE.includes(event.kind) && places.includes(placeOf(event)) ? placeOf(event) : null;
    const battles = places.map((place) =>
      h(
        "div.battle",
        {},
        h(
          "h4",
          {},
          choiceButton([icon("war"), placeName(context.reference, place)], () => show(place)),
        ),
        events.filter((event) => battleOf(event) === place).map(line),
      ),
    );
    const topics = Object.entries(TOPICS).map(([topic, kinds]) => {
      const matching = events.filter((event) => kinds.includes(event.kind) && !battleOf(event));
      return matching.length > 0 && h("div.topic", {}, h("h4", {}, topic), matching.map(line));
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
    "p.report-line",
    { "data-seat": seat, "data-kind": kind },
    parts.map((part) => (Array.isArray(part) ? dice(part) : part)),
  );
}
