/** Compares a log or a chat with a newer copy of it, to find what is new. */

/**
 * @import {ChatMessage, Event as GameEvent} from "./generated.js"
 * @import {Channel} from "./types.js"
 */

/**
 * Count the events at the start of two logs that are the same in both.
 *
 * @param {GameEvent[]} one
 * @param {GameEvent[]} other
 */
export function commonPrefixLength(one, other) {
  const fork = one.findIndex(
    (event, index) =>
      event !== other[index] && JSON.stringify(event) !== JSON.stringify(other[index]),
  );
  return fork < 0 ? one.length : fork;
}

/**
 * The messages that come after all of `known`. Each channel has its own numbering.
 *
 * @param {ChatMessage[]} known
 * @param {ChatMessage[]} messages
 */
export function newMessages(known, messages) {
  const last = new Map(known.map(({ to, number }) => [channelKey(to), number]));
  return messages.filter(({ to, number }) => number > (last.get(channelKey(to)) ?? 0));
}

/**
 * A string that identifies a chat channel.
 *
 * @param {Channel} channel
 */
export function channelKey(channel) {
  return channel?.join() ?? "public";
}
