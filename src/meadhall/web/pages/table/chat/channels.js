/** The channels of the press: everybody, or a set of seats that includes the viewer's. */

import { h } from "/static/lib/dom.js";
import { listed } from "/static/lib/phrases.js";
import { fullName } from "/static/pages/table/players/labels.js";

/**
 * @import {Remark, WholeTable} from "/static/api/generated.js"
 * @import {Channel, Outline, Table} from "/static/board/types.js"
 */

/** @param {Channel} channel */
export function channelKey(channel) {
  return channel?.join() ?? "public";
}

/**
 * @param {number[]} seats
 * @returns {Channel}
 */
export function channelOf(seats) {
  return [...new Set(seats)].sort((a, b) => a - b);
}

/**
 * Everybody, then the groups, then each seat that has a person in it or has written.
 *
 * @param {WholeTable} table
 * @returns {Channel[]}
 */
export function channelsAt({ chat, seat: own, seats }) {
  if (own === null) return [null];
  const used = new Map(chat.map(({ to }) => [channelKey(to), to]));
  const groups = [...used.values()].filter((to) => to && to.length > 2);
  const pairs = seats.flatMap(({ person }, seat) => {
    const pair = channelOf([own, seat]);
    return seat !== own && (person !== null || used.has(channelKey(pair))) ? [pair] : [];
  });
  return [null, ...groups, ...pairs];
}

/**
 * @param {Table} table
 * @param {Channel} channel
 */
export function hearers({ seat }, channel) {
  return (channel ?? []).filter((other) => other !== seat);
}

/**
 * @param {Table} table
 * @param {Channel} channel
 */
export function channelName(table, channel) {
  const others = hearers(table, channel).map((seat) => table.seats[seat]);
  if (others.length === 0) return "Everybody";
  return others.length === 1 ? fullName(others[0]) : listed(others.map(({ name }) => name));
}

/**
 * @param {Remark[]} remarks
 * @param {Channel} channel
 */
export function remarksIn(remarks, channel) {
  return remarks.filter(({ to }) => channelKey(to) === channelKey(channel));
}

/**
 * @param {Table} table
 * @param {Channel} channel
 */
export function unreadIn({ unread }, channel) {
  return unread.find(({ to }) => channelKey(to) === channelKey(channel))?.count ?? 0;
}

/** @param {Outline} table */
export function unreadAt({ unread }) {
  return unread.reduce((sum, { count }) => sum + count, 0);
}

/** @param {number} count */
export function unreadMark(count) {
  return count > 0 && h("span.unread", {}, count, h("span.unseen", {}, " unread"));
}

/**
 * Those of `remarks` that come after all of `known`. Each channel numbers its own.
 *
 * @param {Remark[]} known
 * @param {Remark[]} remarks
 */
export function laterThan(known, remarks) {
  const last = new Map(known.map(({ to, number }) => [channelKey(to), number]));
  return remarks.filter(({ to, number }) => number > (last.get(channelKey(to)) ?? 0));
}

/**
 * The seat is always named, so that no nickname or borrowed voice can pass for another power.
 *
 * @param {Table} table
 * @param {Remark} remark
 */
export function signature({ seats }, { seat, name, voice }) {
  const sender = seats[seat].name;
  if (voice) return `${voice}, through the ${sender}`;
  return name === sender ? sender : `${name} (${sender})`;
}
