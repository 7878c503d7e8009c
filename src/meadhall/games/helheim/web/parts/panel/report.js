/** The side panel's report of each round, and the parts of it that other pages show. */

import { h } from "/static/lib/dom.js";
import { counted } from "/static/lib/phrases.js";
import { explained } from "../glossary.js";
import {
  battlefields,
  eventsByRound,
  IN_BATTLE,
  lastRound,
  placeOf,
  RESOURCES,
  TOPICS,
} from "../history.js";
import { plainIcon } from "../icons.js";
import { placeName } from "../labels.js";
import { concerns, ownNews } from "../news.js";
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
 * What has happened to the viewer since the last orders, the latest first.
 *
 * @param {Context} context
 */
export function newsDigest(context) {
  const { view, setFocus } = context;
  const before = lastRound(context);
  const now = eventsByRound(context).get(view.round) ?? [];
  const sinceOrders = before.slice(before.findLastIndex(({ kind }) => kind === "feed") + 1);
  const news = [...ownNews(now, view.seat).reverse(), ...ownNews(sinceOrders, view.seat)];
  const report =
    before.length > 0 &&
    choiceButton([plainIcon("war"), `Last round: ${summary(before)}`], () =>
      setFocus({ tab: "Report" }),
    );
  const lines = news.map((entry) => line(entry, context));
  return (lines.length > 0 || report) && section("Your news", {}, lines, report);
}

/** @param {Context} context */
export function resourceReport(context) {
  const events = eventsByRound(context).get(context.view.round) ?? [];
  const lines = events
    .filter(({ kind }) => RESOURCES.includes(kind))
    .map((entry) => line(entry, context));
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
    const own = events.filter((event) => concerns(event, context.view.seat, events));
    const others = events.filter((event) => !own.includes(event));
    const elsewhere = byTopic(others, context, show);
    return h(
      "details.round",
      { "data-key": `${round} ${index === opened}`, open: index === opened },
      h("summary", {}, `Round ${round}`, hasCombat(events) && `: ${summary(events)}`),
      byTopic(own, context, show),
      own.length === 0
        ? elsewhere
        : others.length > 0 &&
            h(
              "details.elsewhere",
              {},
              h("summary", {}, `Among the others (${others.length})`),
              elsewhere,
            ),
    );
  });
}

/**
 * Events as a card for each battle, and then a list for each topic.
 *
 * @param {Entry[]} events
 * @param {Context} context
 * @param {(place: string) => void} show
 */
function byTopic(events, context, show) {
  const places = battlefields(events);
  /** @param {Entry} event */
  const battleOf = (event) =>
    IN_BATTLE.includes(event.kind) && places.includes(placeOf(event)) ? placeOf(event) : null;
  /** @param {Entry[]} some */
  const lines = (some) => some.map((entry) => line(entry, context));
  const battles = places.map((place) =>
    h(
      "div.battle",
      {},
      h(
        "h4",
        {},
        choiceButton([plainIcon("war"), placeName(context.reference, place)], () => show(place)),
      ),
      lines(events.filter((event) => battleOf(event) === place)),
    ),
  );
  const topics = Object.entries(TOPICS).map(([topic, kinds]) => {
    const matching = events.filter((event) => kinds.includes(event.kind) && !battleOf(event));
    return matching.length > 0 && h("div.topic", {}, h("h4", {}, topic), lines(matching));
  });
  const hasDice = events.some(({ kind }) => kind === "volley");
  return [
    ...battles,
    hasDice && remark("A die hits on 4 or more, or on 3 from behind a Fort."),
    ...topics,
  ];
}

/**
 * @param {Entry} entry
 * @param {Context} context
 */
function line({ kind, text, seat, data }, { host }) {
  const parts = ("parts" in data && data.parts) || [text];
  return h(
    "p.report-line",
    { "data-seat": seat, "data-kind": kind },
    parts.flatMap((part) => (Array.isArray(part) ? dice(part) : explained(host.named(part)))),
  );
}
