/** The channels of the press. A channel is public, or a set of seats that includes the viewer's. */

import { channelKey } from "/static/api/overlap.js";
import { listed } from "/static/lib/phrases.js";
import { fullName } from "/static/pages/shared/player-labels.js";

/**
 * @import {ChatMessage, WholeTable} from "/static/api/generated.js"
 * @import {Channel, TableState} from "/static/api/types.js"
 */

/**
 * The private channel among these seats.
 *
 * @param {number[]} seats
 * @returns {Channel}
 */
export function channelOf(seats) {
  return [...new Set(seats)].sort((a, b) => a - b);
}

/**
 * List the viewer's channels: the public one, the groups, and one for each seat that has a person
 * in it or has written.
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
 * The seats of a private channel, apart from the viewer's.
 *
 * @param {TableState} table
 * @param {Channel} channel
 */
export function recipients({ seat }, channel) {
  return (channel ?? []).filter((other) => other !== seat);
}

/**
 * @param {TableState} table
 * @param {Channel} channel
 */
export function channelName(table, channel) {
  const others = recipients(table, channel).map((seat) => table.seats[seat]);
  if (others.length === 0) return "Everybody";
  return others.length === 1 ? fullName(others[0]) : listed(others.map(({ name }) => name));
}

/**
 * @param {ChatMessage[]} messages
 * @param {Channel} channel
 */
export function messagesIn(messages, channel) {
  return messages.filter(({ to }) => channelKey(to) === channelKey(channel));
}

/**
 * @param {TableState} table
 * @param {Channel} channel
 */
export function unreadIn({ unread }, channel) {
  return unread.find(({ to }) => channelKey(to) === channelKey(channel))?.count ?? 0;
}

/**
 * Name a message's sender. It always includes the seat, so that no nickname or voice can pass for
 * another seat.
 *
 * @param {TableState} table
 * @param {ChatMessage} message
 */
export function senderLabel({ seats }, { seat, name, voice }) {
  const sender = seats[seat].name;
  if (voice) return `${voice}, through the ${sender}`;
  return name === sender ? sender : `${name} (${sender})`;
}
