/** Finds the controls that make a suggested move, for hints and the guided game. */

import { exportOf, lengths, settled, TERMS } from "./deal.js";
import { answersOf, picksOf } from "./draft.js";
import { chosenCounts, familyOf, KINDS } from "./groups.js";
import { siteOf, sum, total } from "./labels.js";
import { BUILD_VERBS } from "./panel/build-tiles.js";

/**
 * @import {Group, Opening} from "../generated.js"
 * @import {Context} from "../types.js"
 * @import {Deal} from "../types.js"
 */

/** @type {(name: string) => string} */
const button = (name) => `button[data-key="${name}"]`;
/** @type {(place: string) => string} */
const place = (id) => `.place[data-site="${siteOf(id)}"]`;
/** The value in a key such as "count:2". */
const argumentOf = (key = "") => key.slice(key.indexOf(":") + 1);

/**
 * The controls to click next, in order.
 *
 * @param {HTMLElement} root
 * @param {Context} context
 * @param {string[]} keys A move's picks, without those that the rules fill in.
 */
export function locate(root, context, keys) {
  const { view, selector, focus } = context;
  const [key, next] = keys;
  /** @param {...string} selectors Alternatives, each a step further from the goal. */
  const first = (...selectors) =>
    selectors.map((each) => root.querySelector(each)).find(Boolean) ?? null;
  const option = selector.option(key);
  if (!option || key === "ready") return [];
  if (option.verb === "at") return [first(place(String(option.args.place))), first(button(key))];
  if (Object.keys(option.args).length > 0) return [first(button(key))];

  const openings = view.draft?.openings.filter(({ verb }) => verb === key) ?? [];
  const opening =
    openings.find((each) => picksOf(view, each)[0].key === next) ??
    (openings.length === 1 ? openings[0] : undefined);
  const page = view.phase === "diplomacy" && key !== "share" ? "Treaties" : "Orders";
  const fallback = [
    button(key),
    `${button(key === "share" ? "Intel" : page)}[aria-pressed=false]`,
    button("close"),
  ];
  if (opening && key === "propose") {
    const terms = argumentOf(picksOf(view, opening)[0].key);
    if (focus.deal?.terms !== terms) return [first(button(`propose ${terms}`), ...fallback)];
    return [first(button(nextInDeal(context, focus.deal, keys.slice(2))), button("send"))];
  }
  const origin = opening && picksOf(view, opening)[0];
  if (!opening || origin?.verb !== "at") {
    const own = { buy: `buy ${argumentOf(next)}`, mark: `mark ${argumentOf(next)}` }[key];
    const named = button(own ?? `${key} ${argumentOf(next)}`);
    const like = `button[data-key^="${key} "]`;
    return [first(named, ...(next?.includes(":") ? [] : [like]), ...fallback)];
  }

  const rest = keys.slice(origin.key === next ? 2 : 1);
  const from = String(origin.args.place);
  const answers = answersOf(view, opening);
  const answer = answers.find((each) => each.key === rest[0]) ?? answers[0];
  const isOpen = focus.place === siteOf(from);
  if (!opening.group) {
    if (!isOpen) return [first(place(from))];
    const like = `button[data-key^="${key} "]`;
    const tile =
      BUILD_VERBS.includes(key) && answer ? `${key} ${answer.args.unit}` : `${key} ${origin.key}`;
    return [first(button(tile), like)];
  }
  const goal = String(answer.args.place);
  if (!isOpen || focus.isBuilding) return [first(place(from)), first(place(goal))];
  if (siteOf(goal) === siteOf(from)) return [first(button(`${key} ${origin.key}`))];
  const counts = countsOf(opening.group, rest.slice(answer.key === rest[0] ? 1 : 0));
  return [...countButtons(context, opening, counts).map((each) => first(each)), first(place(goal))];
}

/**
 * Every count of a group, from the picks of those that are asked.
 *
 * @param {Group} group
 * @param {string[]} keys
 */
export function countsOf({ counts: most, room }, keys) {
  const asked = [...keys];
  /** @type {number[]} */
  const counts = [];
  most.forEach((available, kind) => {
    const highest = Math.min(available, room - sum(counts));
    const lowest = sum(counts) + sum(most.slice(kind + 1)) === 0 ? 1 : 0;
    const isAsked = highest > lowest && asked[0]?.startsWith("count:");
    counts.push(isAsked ? Number(argumentOf(asked.shift())) : highest);
  });
  return counts;
}

/**
 * The buttons that change the chosen group into this one. Those that add units come first.
 *
 * @param {Context} context
 * @param {Opening} opening
 * @param {number[]} counts
 */
function countButtons(context, opening, counts) {
  const chosen = chosenCounts(context, opening);
  return KINDS[familyOf(counts)]
    .map((kind, index) => ({ kind, count: counts[index], more: counts[index] - chosen[index] }))
    .filter(({ more }) => more !== 0)
    .sort((a, b) => b.more - a.more)
    .map(({ kind, count }) => button(`${kind} ${count}`));
}

/**
 * The key of the deal form's first control that differs from a proposal's picks.
 *
 * @param {Context} context
 * @param {Deal} open
 * @param {string[]} keys Those after the terms.
 */
function nextInDeal(context, open, keys) {
  const left = [...keys];
  /** @param {string} verb */
  const take = (verb) => (left[0]?.startsWith(`${verb}:`) ? argumentOf(left.shift()) : undefined);
  const partner = take("nation");
  if (partner && open.partner !== partner) return open.partner ? "partner" : `partner ${partner}`;
  const deal = settled(context, open);
  const [route, from, to] = [take("route"), take("at"), take("at")];
  const { bundle, neutral_bundle } = context.reference.numbers;
  const isNeutral = exportOf(context.view, deal) !== undefined;
  const sides = /** @type {const} */ (["give", "take"]).slice(0, isNeutral ? 1 : 2);
  for (const side of deal.terms === "trade" ? sides : []) {
    /** @type {Record<string, number>} */
    const goods = {};
    const isFull = () =>
      total(goods) >= (isNeutral ? neutral_bundle : bundle) || (route === "timber" && goods.timber);
    for (
      let good = take("good");
      good && good !== "done";
      good = isFull() ? undefined : take("good")
    )
      goods[good] = Number(take("count") ?? 1);
    const extra = Object.keys(deal[side]).find((good) => deal[side][good] > (goods[good] ?? 0));
    const short = Object.keys(goods).find((good) => goods[good] > (deal[side][good] ?? 0));
    if (extra ?? short) return extra ? `less ${extra}` : `${side} ${short}`;
  }
  const [fewest, most] = lengths(context, deal);
  const wanted = [
    ["route", route, deal.route],
    ["from", to && from, deal.zones[0]],
    ["to", to, deal.zones[1]],
    ["gold", TERMS[deal.terms].kind === "tribute" && take("count"), deal.gold],
    ["rounds", fewest < most && take("count"), deal.rounds],
    ["broker", take("nation"), deal.broker],
  ].find(([, value, now]) => value && value !== String(now));
  return wanted ? `${wanted[0]} ${wanted[1]}` : "send";
}
