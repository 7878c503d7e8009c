/** The sealed order: which warriors and Food go where, and what would come of it. */

import { openDialog } from "/static/lib/dialog.js";
import { button, h } from "/static/lib/dom.js";
import { counted, percent } from "/static/lib/phrases.js";
import { enemyCard, enemyFace } from "./cards.js";
import { iconButton } from "./icon-button.js";
import { icon } from "./icons.js";
import { amount, CARGO, pieces, postOf, shoreOf, WARRIORS } from "./labels.js";
import { crew, piece, token } from "./pieces.js";
import { rations } from "./shores.js";

/**
 * @import {Order, CrewForecast} from "../generated.js"
 * @import {Tray} from "./offers.js"
 * @import {Context} from "../types.js"
 */

/**
 * @param {Order} order
 * @param {Context} context
 * @returns {Tray}
 */
export function orderTray(order, context) {
  const postOrders = order.posts.map((forecast) => postOrder(forecast, order, context));
  const rest = order.hunts ? "Going hunting" : "Staying at home";
  const warriors = { ...order.left, food: 0 };
  return {
    title: order.confirmed ? "Your order is sealed" : "Your secret order",
    isTall: true,
    body: [
      h("div.post-orders", {}, postOrders),
      h(
        "div.tray-foot",
        {},
        h("p.home", {}, `${rest}:`, pieces(warriors).length > 0 ? crew(warriors) : " nobody"),
        seals(context),
        controls(order, context),
      ),
    ],
  };
}

/**
 * One post of the order: its enemy, the buttons that send cargo, and the forecast.
 *
 * @param {CrewForecast} forecast
 * @param {Order} order
 * @param {Context} context
 */
function postOrder(forecast, order, context) {
  const { view, reference } = context;
  const post = postOf(view, forecast.id);
  const enemy = enemyAt(forecast, context);
  const name = placeName(forecast, context);
  const journey = post.journey?.card && reference.cards[post.journey.card];
  const kinds = post.ship ? CARGO : WARRIORS;
  return h(
    "div.post-order",
    { role: "group", "aria-label": name, "data-key": post.id, "data-post": post.id },
    h("p.shore-name", {}, h("b", {}, name), post.ship && rations(post, context)),
    h(
      "div",
      { "data-about": `card:${enemy.id}`, "data-opens": true },
      enemyFace(enemy, post.coins),
    ),
    context.prompt &&
      h(
        "div.send-buttons",
        {},
        kinds.map((kind) => sendButton(kind, forecast, order, context)),
      ),
    sentCargo(forecast, context),
    h(
      "div.forecast",
      { "aria-live": "polite", "aria-atomic": true },
      odds(forecast),
      forecast.room !== null && h("p.muted", {}, `Room for ${forecast.room} more.`),
      journey && h("p", {}, icon("eye"), ` ${journey.name}: ${journey.text}`),
      dangers(forecast, context).map((danger) => h("p.warning", {}, danger)),
    ),
  );
}

/**
 * @param {string} kind
 * @param {CrewForecast} forecast
 * @param {Order} order
 * @param {Context} context
 */
function sendButton(kind, forecast, order, context) {
  const enemy = enemyAt(forecast, context);
  const isBanned = "bans" in enemy && enemy.bans.includes(kind);
  const left = order.left[kind];
  const label = `Send ${amount(kind, 1)} to ${placeName(forecast, context)}: ${left} left`;
  return iconButton(
    "send-button",
    isBanned ? `${label}, banned` : label,
    {
      ...context.optionAttributes("send", { post: forecast.id, good: kind }),
      "data-repeats": true,
    },
    isBanned ? h("span.banned", {}, piece(kind)) : piece(kind),
    h("span", {}, `${left} left`),
  );
}

/**
 * What has been sent. A click takes one back.
 *
 * @param {CrewForecast} forecast
 * @param {Context} context
 */
function sentCargo(forecast, context) {
  const sent = pieces(forecast.crew).map((kind) => {
    const label = `Take back ${amount(kind, 1)} from ${placeName(forecast, context)}`;
    const onclick = () =>
      context.host.strike(context.selector.keyFor("send", { post: forecast.id, good: kind }));
    const attributes = { type: "button", "aria-label": label, title: label, "data-repeats": true };
    return h("button.sent", { ...attributes, onclick }, piece(kind));
  });
  const slots = Array.from({ length: forecast.room ?? Number(sent.length === 0) }, () =>
    h("span.slot"),
  );
  const isShip = forecast.room !== null;
  return h("div.hold", { "data-ship": isShip }, context.prompt ? sent : crew(forecast.crew), slots);
}

/** @param {CrewForecast} forecast */
function odds({ chance }) {
  const share = percent(chance);
  return h("p.odds", { style: `--chance: ${share}` }, h("b", {}, share), " to win");
}

/**
 * The warnings for warriors that would starve or be banned.
 *
 * @param {CrewForecast} forecast
 * @param {Context} context
 */
export function dangers({ id, unfed, banned }, { reference }) {
  const found = [];
  if (unfed > 0) {
    const food = Math.ceil(unfed / reference.warriors_fed[shoreOf({ id }) - 1]);
    found.push(`${counted(unfed, "warrior")} will starve without ${food} more Food.`);
  }
  if (banned > 0) found.push(`${counted(banned, "banned warrior")} will be lost on landing.`);
  return found;
}

/** @param {Context} context */
function seals({ view }) {
  const rivals = view.players.flatMap(({ name, sealed }, seat) => {
    const isPosted = view.posts.some((post) => post.seat === seat);
    if (seat === view.seat || !isPosted) return [];
    return h("li", {}, token(seat), `${name}: ${sealed ? "sealed" : "not sealed"}`);
  });
  return h("ul.seals", { "aria-label": "The other orders" }, rivals);
}

/**
 * @param {Order} order
 * @param {Context} context
 */
function controls(order, context) {
  const { host, optionAttributes } = context;
  if (order.confirmed) return h("div.tray-actions", {}, button("Withdraw the order", host.undo));
  if (!context.prompt) return null;
  const isEmpty = order.posts.every(({ crew }) => pieces(crew).length === 0);
  const onclick = () => confirm(order, context);
  return h(
    "div.tray-actions",
    {},
    button("Go back", () => isEmpty || host.undo(), {
      "aria-disabled": isEmpty,
      "data-repeats": true,
    }),
    button("Clear", () => isEmpty || host.clear(), { "aria-disabled": isEmpty }),
    h("button.button", { ...optionAttributes("confirm"), onclick }, "Confirm the order"),
  );
}

/**
 * Confirm the order, but ask first if it wastes something, which is more often a slip than a plan.
 *
 * @param {Order} order
 * @param {Context} context
 */
function confirm(order, context) {
  const warnings = order.posts.flatMap((forecast) => {
    const couldGo = WARRIORS.some((kind) =>
      context.allows("send", { post: forecast.id, good: kind }),
    );
    const isIdle = couldGo && pieces(forecast.crew, WARRIORS).length === 0;
    const found = isIdle ? ["no warrior is going."] : dangers(forecast, context);
    return found.map((warning) =>
      h("p.warning", {}, `${placeName(forecast, context)}: ${warning}`),
    );
  });
  const run = () => context.choose("confirm");
  if (warnings.length === 0) return run();
  const actions = [{ label: "Confirm anyway", run }];
  const dismiss = "Change the order";
  openDialog({ title: "Are you sure?", body: warnings, actions, dismiss, kind: "menu" });
}

/**
 * @param {CrewForecast} forecast
 * @param {Context} context
 */
function placeName(forecast, { reference }) {
  return reference.locations[forecast.id]?.name ?? `Shore ${shoreOf(forecast)}`;
}

/**
 * The enemy at a post. Until the fights begin, every post has one.
 *
 * @param {CrewForecast} forecast
 * @param {Context} context
 */
function enemyAt({ id }, { view, reference }) {
  return enemyCard(reference, String(postOf(view, id).enemy));
}
