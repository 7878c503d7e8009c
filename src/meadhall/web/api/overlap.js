/** Compares a log or a chat with a newer copy of it, to find what is new. */

/**
 * @import {ChatMessage, Event as GameEvent} from "./generated.js"
 * @import {Channel} from "./types.js"
 */

/**
 * How many events two logs begin with in common.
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
 * Those of `remarks` that come after all of `known`. Each channel numbers its own.
 *
 * @param {ChatMessage[]} known
 * @param {ChatMessage[]} remarks
 */
export function newMessages(known, remarks) {
  const last = new Map(known.map(({ to, number }) => [channelKey(to), number]));
  return remarks.filter(({ to, number }) => number > (last.get(channelKey(to)) ?? 0));
}

/** @param {Channel} channel */
export function channelKey(channel) {
  return channel?.join() ?? "public";
}
