/** The sealed order: which warriors and Food go where, and what would come of it. */

import { pictured } from "/static/board/icons.js";
import { openDialog } from "/static/lib/dialog.js";
import { button, h } from "/static/lib/dom.js";
import { counted, percent } from "/static/lib/phrases.js";
import { enemyCard, enemyFace } from "./cards.js";
import { iconButton } from "./icon-button.js";
import { icon } from "./icons.js";
import { describeCard, pieces, postOf, sentences, shoreOf, WARRIORS } from "./labels.js";
import { tallies, token } from "./pieces.js";
import { dropTarget, homePieces, pickers, sendAllButton } from "./send-controls.js";
import { rations } from "./shores.js";

/**
 * @import {Guidance} from "/static/board/types.js"
 * @import {Order, CrewForecast} from "../generated.js"
 * @import {Tray} from "./offers.js"
 * @import {Context} from "../types.js"
 */

const ODDS_TIP = "This leaves out Journeys, rerolls and Runes.";

/** A phone has room for this many rows: one for each post, and one for each row of its pieces. */
const MOST_ROWS = 7;

/**
 * @param {Order} order
 * @param {Context} context
 * @returns {Tray}
 */
export function orderTray(order, context) {
  const postOrders = order.posts.map((forecast) => postOrder(forecast, order, context));
  const rest = order.hunts ? "Going hunting" : "Staying at home";
  return {
    title: order.confirmed ? "Your order is sealed" : "Your secret order",
    isTall: true,
    body: [
      h("div.post-orders", {}, postOrders),
      h(
        "div.tray-foot",
        {},
        h("div.home", {}, h("span", {}, rest), homePieces(order, context)),
        seals(context),
        !context.isCompact && controls(order, context),
      ),
    ],
  };
}

/**
 * Whether a post shows its pieces. If a phone has no room for all of them, one post does.
 *
 * @param {CrewForecast} forecast
 * @param {Order} order
 * @param {Context} context
 */
function isOpen({ id }, { posts }, { prompt, isCompact, sending }) {
  const rows = posts.reduce((sum, { room }) => sum + (room === null ? 2 : 3), 0);
  const opened = posts.find((post) => post.id === sending.opened) ?? posts[0];
  return prompt !== null && (!isCompact || rows <= MOST_ROWS || opened.id === id);
}

/**
 * One post of the order: its enemy, the forecast, and the controls that send it pieces.
 *
 * @param {CrewForecast} forecast
 * @param {Order} order
 * @param {Context} context
 */
function postOrder(forecast, order, context) {
  const { view, reference, prompt, isCompact, sending, host } = context;
  const post = postOf(view, forecast.id);
  const enemy = enemyAt(forecast, context);
  const name = placeName(forecast, context);
  const journey = post.journey?.card && reference.cards[post.journey.card];
  const target = { order, post: forecast, name, bans: "bans" in enemy ? enemy.bans : [] };
  const isShown = isOpen(forecast, order, context);
  /** @param {MouseEvent} click */
  const open = (click) => {
    // Once the post is open, the inspector would take this click for one on its enemy.
    click.stopPropagation();
    sending.opened = post.id;
    host.redraw();
  };
  const gesture = sending.held
    ? dropTarget(target, sending.held, context)
    : prompt && !isShown
      ? { "data-closed": true, onclick: open }
      : { "data-opens": true };
  const warnings = dangers(forecast, context).map((danger) => h("p.warning", {}, danger));
  return h(
    "div.post-order",
    { role: "group", "aria-label": name, "data-key": post.id, "data-post": post.id },
    iconButton(
      "post-target",
      sentences(`${name}.`, describeCard(enemy, post.coins)),
      { "data-about": `card:${enemy.id}`, "data-decides": true, ...gesture },
      !isCompact && h("span.shore-name", {}, h("b", {}, name), post.ship && rations(post, context)),
      enemyFace(enemy, post.coins, isCompact ? name.replace(/^(Left|Right) /, "") : undefined),
    ),
    h(
      "div.forecast",
      { "aria-live": "polite", "aria-atomic": true, onclick: prompt && !isShown && open },
      odds(forecast),
      isShown &&
        forecast.room !== null &&
        h("p", {}, `Room for ${forecast.room} more. `, isCompact && rations(post, context)),
      isShown && journey && h("p", { "data-tip": journey.text }, icon("eye"), ` ${journey.name}`),
      !isShown &&
        h("p.terms", { "data-warns": warnings.length > 0 }, sentSummary(forecast, context)),
    ),
    prompt && sendAllButton(target, context),
    isShown && pickers(target, context),
    (isShown || !isCompact) && h("div.dangers", { "aria-live": "polite" }, warnings),
  );
}

/**
 * What a post has been sent, where its pieces do not show.
 *
 * @param {CrewForecast} forecast
 * @param {Context} context
 */
function sentSummary({ crew }, { prompt }) {
  if (pieces(crew).length > 0) return tallies(crew);
  return prompt ? "Tap to pick warriors" : "Nobody";
}

/** @param {CrewForecast} forecast */
function odds({ chance }) {
  const share = percent(chance);
  return h(
    "p.odds",
    { style: `--chance: ${share}`, "data-decides": true, "data-tip": ODDS_TIP },
    h("b", {}, share),
    " to win",
  );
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
function seals({ view, isCompact }) {
  const rivals = view.players.flatMap(({ name, sealed }, seat) => {
    const isPosted = view.posts.some((post) => post.seat === seat);
    if (seat === view.seat || !isPosted) return [];
    const text = `${name}: ${sealed ? "sealed" : "not sealed"}`;
    if (!isCompact) return h("li", {}, token(seat), text);
    return h("li", pictured(text), token(seat), sealed ? icon("lock") : "…");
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
 * The same controls for a small screen, where the prompt panel holds them.
 *
 * @param {Order} order
 * @param {Context} context
 * @returns {Pick<Guidance, "actions" | "handlers">}
 */
export function orderGuidance(order, context) {
  const { host } = context;
  if (order.confirmed) return { actions: [{ label: "Withdraw the order", run: host.undo }] };
  const isEmpty = order.posts.every(({ crew }) => pieces(crew).length === 0);
  return {
    actions: isEmpty ? [] : [{ label: "Clear", run: host.clear }],
    handlers: { confirm: () => confirm(order, context) },
  };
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
