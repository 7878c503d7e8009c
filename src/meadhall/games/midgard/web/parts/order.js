/** The sealed order: which warriors and Food go where, and what would come of it. */

import { openDialog } from "/static/lib/dialog.js";
import { button, h } from "/static/lib/dom.js";
import { counted, percent } from "/static/lib/phrases.js";
import { enemyCard, foe } from "./cards.js";
import { control } from "./icon-button.js";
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
  const parties = order.posts.map((outlook) => party(outlook, order, context));
  const rest = order.hunts ? "Going hunting" : "Staying at home";
  const warriors = { ...order.left, food: 0 };
  return {
    title: order.confirmed ? "Your order is sealed" : "Your secret order",
    isTall: true,
    body: [
      h("div.parties", {}, parties),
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
 * @param {CrewForecast} outlook
 * @param {Order} order
 * @param {Context} context
 */
function party(outlook, order, context) {
  const { view, reference } = context;
  const post = postOf(view, outlook.id);
  const enemy = enemyAt(outlook, context);
  const name = placeName(outlook, context);
  const journey = post.journey?.card && reference.cards[post.journey.card];
  const kinds = post.ship ? CARGO : WARRIORS;
  return h(
    "div.party",
    { role: "group", "aria-label": name, "data-key": post.id, "data-post": post.id },
    h("p.shore-name", {}, h("b", {}, name), post.ship && rations(post, context)),
    h("div", { "data-about": `card:${enemy.id}`, "data-opens": true }, foe(enemy, post.coins)),
    context.prompt &&
      h(
        "div.senders",
        {},
        kinds.map((kind) => sender(kind, outlook, order, context)),
      ),
    hold(outlook, context),
    h(
      "div.outlook",
      { "aria-live": "polite", "aria-atomic": true },
      odds(outlook),
      outlook.room !== null && h("p.muted", {}, `Room for ${outlook.room} more.`),
      journey && h("p", {}, icon("eye"), ` ${journey.name}: ${journey.text}`),
      dangers(outlook, context).map((danger) => h("p.warning", {}, danger)),
    ),
  );
}

/**
 * @param {string} kind
 * @param {CrewForecast} outlook
 * @param {Order} order
 * @param {Context} context
 */
function sender(kind, outlook, order, context) {
  const enemy = enemyAt(outlook, context);
  const isBanned = "bans" in enemy && enemy.bans.includes(kind);
  const left = order.left[kind];
  const label = `Send ${amount(kind, 1)} to ${placeName(outlook, context)}: ${left} left`;
  return control(
    "sender",
    isBanned ? `${label}, banned` : label,
    {
      ...context.offer(`send:${outlook.id}:${kind}`),
      "data-repeats": true,
    },
    isBanned ? h("span.banned", {}, piece(kind)) : piece(kind),
    h("span", {}, `${left} left`),
  );
}

/**
 * What has been sent. A click takes one back.
 *
 * @param {CrewForecast} outlook
 * @param {Context} context
 */
function hold(outlook, context) {
  const sent = pieces(outlook.crew).map((kind) => {
    const label = `Take back ${amount(kind, 1)} from ${placeName(outlook, context)}`;
    const onclick = () => context.host.strike(`send:${outlook.id}:${kind}`);
    const attributes = { type: "button", "aria-label": label, title: label, "data-repeats": true };
    return h("button.sent", { ...attributes, onclick }, piece(kind));
  });
  const slots = Array.from({ length: outlook.room ?? Number(sent.length === 0) }, () =>
    h("span.slot"),
  );
  const isShip = outlook.room !== null;
  return h("div.hold", { "data-ship": isShip }, context.prompt ? sent : crew(outlook.crew), slots);
}

/** @param {CrewForecast} outlook */
function odds({ chance }) {
  const share = percent(chance);
  return h("p.odds", { style: `--chance: ${share}` }, h("b", {}, share), " to win");
}

/**
 * @param {CrewForecast} outlook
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
  const { host, offer } = context;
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
    h("button.button", { ...offer("confirm"), onclick }, "Confirm the order"),
  );
}

/**
 * An order that throws something away is legal, but is more often a slip than a plan.
 *
 * @param {Order} order
 * @param {Context} context
 */
function confirm(order, context) {
  const doubts = order.posts.flatMap((outlook) => {
    const couldGo = WARRIORS.some((kind) => context.allows(`send:${outlook.id}:${kind}`));
    const isIdle = couldGo && pieces(outlook.crew, WARRIORS).length === 0;
    const found = isIdle ? ["no warrior is going."] : dangers(outlook, context);
    return found.map((doubt) => h("p.warning", {}, `${placeName(outlook, context)}: ${doubt}`));
  });
  const run = () => context.host.choose("confirm");
  if (doubts.length === 0) return run();
  const actions = [{ label: "Confirm anyway", run }];
  const dismiss = "Change the order";
  openDialog({ title: "Are you sure?", body: doubts, actions, dismiss, kind: "menu" });
}

/**
 * @param {CrewForecast} outlook
 * @param {Context} context
 */
function placeName(outlook, { reference }) {
  return reference.locations[outlook.id]?.name ?? `Shore ${shoreOf(outlook)}`;
}

/**
 * Until the fights begin, every post has its enemy.
 *
 * @param {CrewForecast} outlook
 * @param {Context} context
 */
function enemyAt({ id }, { view, reference }) {
  return enemyCard(reference, String(postOf(view, id).enemy));
}
