/** The count of unread chat messages, and its badge. */

import { h } from "/static/lib/dom.js";

/** @import {TableOutline} from "/static/api/types.js" */

/** @param {TableOutline} table */
export function unreadCount({ unread }) {
  return unread.reduce((sum, { count }) => sum + count, 0);
}

/** @param {number} count */
export function unreadBadge(count) {
  return count > 0 && h("span.unread", {}, count, h("span.unseen", {}, " unread"));
}
