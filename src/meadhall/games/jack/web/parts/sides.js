/** Each player's banner, and the count of turns and actions between them. */

import { pictured, standInMark } from "/static/board/icons.js";
import { h } from "/static/lib/dom.js";
import { counted } from "/static/lib/phrases.js";
import { token } from "./cards.js";
import { icon, repeated } from "./icons.js";
import { title } from "./labels.js";

/** @import {Context} from "../types.js" */

const CRESTS = ["green-man", "skull"];

/**
 * @param {Context} context
 * @param {number} seat
 */
export function banner(context, seat) {
  if (context.isPhone) return phoneBanner(context, seat);
  const {
    view,
    reference: { cards },
    control,
  } = context;
  const { name, score, hand, kills, curse } = view.sides[seat];
  const known = seat === view.seat ? [] : hand.cards;
  /** @param {string} id */
  const small = (id) => token(cards[id], { ...control(id), "data-about": id, "data-piece": id });
  return h(
    "section.banner",
    { "data-seat": seat, "data-key": seat, "data-moving": seat === view.mover, "aria-label": name },
    h("span.banner-crest", { "data-decorative": true }, icon(CRESTS[seat])),
    h(
      "div.banner-name",
      {},
      h("h2", { "data-shortens": true }, name),
      h(
        "span.backs",
        pictured(`${counted(hand.count, "card")} in hand`),
        repeated("card", hand.count - known.length),
      ),
      known.map(small),
      curse &&
        h(
          "button.curse",
          {
            ...control(curse),
            "data-about": curse,
            "aria-label": `Cursed: ${title(cards[curse])}`,
          },
          icon("book"),
          "Cursed",
        ),
    ),
    h("p.score", {}, h("strong", {}, score), " points"),
    h(
      "div.kills",
      { role: "group", "aria-label": "Kill pile", "data-at": `kills:${seat}` },
      kills.length ? kills.map(small) : "No kills yet",
    ),
  );
}

/**
 * A side's name, score and hand as one button, which opens its kill pile.
 *
 * @param {Context} context
 * @param {number} seat
 */
function phoneBanner({ view }, seat) {
  const { name, score, hand, curse } = view.sides[seat];
  const label = [name, counted(score, "point"), `${counted(hand.count, "card")} in hand`];
  return h(
    "button.banner",
    {
      type: "button",
      "aria-label": [...label, ...(curse ? ["cursed"] : [])].join(", "),
      "data-seat": seat,
      "data-key": seat,
      "data-moving": seat === view.mover,
      "data-about": `side:${seat}`,
      "data-opens": true,
      "data-decides": true,
    },
    h("b", { "data-shortens": true }, name),
    h("span", {}, icon("card"), hand.count, curse && h("b", { "data-cursed": true }, "Cursed")),
    h("strong", {}, score),
  );
}

/**
 * The actions that are left, and near the end of the game, the turns.
 *
 * @param {Context} context
 */
export function turnStatus({ view, reference }) {
  const slots = Math.max(reference.numbers.actions, view.actions);
  const gems = repeated("action", slots).map((gem, index) =>
    h("span", { "data-spent": index >= view.actions }, gem),
  );
  const left = view.last_turn - view.turn;
  const isNearEnd = view.closing || left < reference.numbers.closing_turns;
  const limit = view.closing ? "closing_turns" : "turn_limit";
  return h(
    "div.turn-status",
    { "data-seat": view.mover, "data-decides": true },
    h("span.gems", { "data-tip": "A bright gem for each action that is left this turn." }, gems),
    h("span", {}, view.mover === null ? "Game over" : `${counted(view.actions, "action")} left`),
    isNearEnd &&
      view.mover !== null &&
      h(
        "b.closing",
        {},
        left ? `${counted(left, "turn")} after this ` : "Last turn ",
        reference.stand_ins.includes(limit) && standInMark(),
      ),
  );
}
