/** The controls of an order that send warriors and Food, and take them back. */

import { h } from "/static/lib/dom.js";
import { capital } from "/static/lib/phrases.js";
import { banTip, tip } from "./glossary.js";
import { iconButton } from "./icon-button.js";
import { amount, amounts, CARGO, pieces, tallied, WARRIORS } from "./labels.js";
import { piece } from "./pieces.js";
import { allPieces, piecesUpTo } from "./sending.js";

/**
 * @import {Attributes} from "/static/lib/dom.js"
 * @import {CrewForecast, Goods, Order} from "../generated.js"
 * @import {Load} from "./sending.js"
 * @import {Context} from "../types.js"
 * @typedef {(post: Load, left: Goods) => string[]} Going The pieces that a control would send.
 * @typedef {{order: Order, post: CrewForecast, name: string, bans: string[]}} Target
 */

const NO_ROOM = "The ship has no room for so many.";

/**
 * A row of every warrior that a post has or could have, and for a ship a row of Food. A click on
 * the third of a kind sends three, and a click on a sent one takes back it and those after it.
 *
 * @param {Target} target
 * @param {Context} context
 */
export function pickers(target, context) {
  const rows = target.post.room === null ? [WARRIORS] : [WARRIORS, ["food"]];
  /** @param {string} kind */
  const group = (kind) => h("span.picker", { "data-key": kind }, picker(kind, target, context));
  return h(
    "div.pickers",
    {},
    rows.map((kinds) => h("div.picker-row", {}, kinds.map(group))),
  );
}

/**
 * @param {string} kind
 * @param {Target} target
 * @param {Context} context
 */
function picker(kind, { order, post, name, bans }, context) {
  const { reference, sending } = context;
  const sent = post.crew[kind];
  const room = post.room ?? Infinity;
  // Food that would leave no place for a warrior is not offered.
  const most = kind === "food" ? pieces(post.crew).length + room - 1 : Infinity;
  const length = Math.max(sent, Math.min(sent + order.left[kind], most));
  const option = context.optionAttributes("send", { post: post.id, good: kind });
  const isBanned = bans.includes(kind);
  const drawn = () => (isBanned ? h("span.banned", {}, piece(kind)) : piece(kind));
  return Array.from({ length }, (_, before) => {
    const common = { "data-key": `${post.id}:${kind}:${before + 1}`, "data-repeats": true };
    if (before < sent) {
      const onclick = () =>
        sending.change(context, post.id, ({ crew }) => ({
          recall: pieces({ [kind]: Math.max(0, crew[kind] - before) }),
        }));
      const label = `Take back ${amount(kind, sent - before)} from ${name}`;
      const attributes = { ...common, "data-sent": true, "data-tip": `${label}.`, onclick };
      return iconButton("cargo", label, attributes, drawn());
    }
    /** @type {Going} */
    const going = (load, left) => piecesUpTo(load, left, reference.warriors_fed, kind, before + 1);
    const goods = going(post, order.left);
    const label = `Send ${amounts(tallied(goods))} to ${name}`;
    const isLegal = option["data-legal"] && before - sent < room;
    const attributes = {
      ...common,
      "data-legal": isLegal && !sending.held,
      "data-closed": !isLegal,
      "data-option": before === sent && option["data-key"],
      "data-outcome": isLegal && `${label}.`,
      "data-tip": isBanned ? banTip(kind) : isLegal ? tip(kind, capital(kind)) : NO_ROOM,
      onclick: () => sending.change(context, post.id, (...now) => ({ send: going(...now) })),
    };
    return iconButton("cargo", isBanned ? `${label}, banned` : label, attributes, drawn());
  });
}

/**
 * The button that sends a post everyone who can fight there.
 *
 * @param {Target} target
 * @param {Context} context
 */
export function sendAllButton({ order, post, name, bans }, context) {
  const { reference, selector, sending } = context;
  /** @type {Going} */
  const going = (load, left) => allPieces(load, left, reference.warriors_fed, bans);
  const goods = going(post, order.left);
  const isIdle = goods.length === 0;
  return h(
    "button.button.send-all",
    {
      type: "button",
      "data-key": `${post.id}:all`,
      "data-keys": goods.map((good) => selector.keyFor("send", { post: post.id, good })).join(" "),
      "data-repeats": true,
      "data-outcome": !isIdle && `Send ${amounts(tallied(goods))} to ${name}.`,
      "aria-label": `Send all to ${name}`,
      "aria-disabled": isIdle,
      onclick: () => sending.change(context, post.id, (...now) => ({ send: going(...now) })),
    },
    "Send all",
  );
}

/**
 * What is still at home, each kind to be picked up or dragged to an enemy.
 *
 * @param {Order} order
 * @param {Context} context
 */
export function homePieces({ left, posts }, { prompt, sending, host }) {
  const kinds = posts.some(({ room }) => room !== null) ? CARGO : WARRIORS;
  return kinds.map((kind) => {
    const canGo = prompt !== null && left[kind] > 0;
    const onclick = () => {
      sending.held = canGo && sending.held !== kind ? kind : undefined;
      host.redraw();
    };
    return iconButton(
      "home-piece",
      `${amount(kind, left[kind])} at home`,
      {
        "data-key": `home:${kind}`,
        "data-drag": canGo && "pick",
        "data-decides": true,
        "data-tip": tip(kind, `${amount(kind, left[kind])} at home`),
        "aria-pressed": sending.held === kind,
        "aria-disabled": !canGo,
        onclick,
      },
      h("b", {}, left[kind]),
      piece(kind),
    );
  });
}

/**
 * The attributes that let a post's enemy take the piece that is held.
 *
 * @param {Target} target
 * @param {string} kind
 * @param {Context} context
 * @returns {Attributes}
 */
export function dropTarget({ order, post, name }, kind, context) {
  /** @type {Going} */
  const going = (load, left) =>
    piecesUpTo(load, left, context.reference.warriors_fed, kind, load.crew[kind] + 1);
  const isLegal = context.allows("send", { post: post.id, good: kind });
  return {
    "data-legal": isLegal,
    "data-outcome": isLegal && `Send ${amounts(tallied(going(post, order.left)))} to ${name}.`,
    onclick: () => context.sending.change(context, post.id, (...now) => ({ send: going(...now) })),
  };
}
