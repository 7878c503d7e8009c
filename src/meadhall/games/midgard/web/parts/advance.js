/** Works out the view to draw after an event, from the one before it. */

import { CARGO, postOf, shoreOf, WARRIORS } from "./labels.js";

/** @import {GameEvent, Goods, Player, Post, View} from "../generated.js" */

/**
 * How an event changes a copy of the view. `own` is the player whose event it is.
 *
 * @template Event
 * @typedef {(view: View, event: Event, own: Player, latest: View) => void} Change
 */

/** @typedef {{[K in GameEvent["kind"]]?: Change<GameEvent & {kind: K, seat: number}>}} Changes */

/** The location where each good is crafted. */
const CRAFTERS = { sword: "swordsmith", spear: "hafter", axe: "blacksmith", food: "smokehouse" };

/** @type {Changes} */
const CHANGES = {
  turn(view, { data }) {
    view.round = data.round;
    enterPhase(view, "preparation");
  },
  phase(view, { data }) {
    enterPhase(view, data.phase);
  },
  prepare(view, { data: { laid } }) {
    enterPhase(view, "placement");
    if (!laid) return;
    view.posts.forEach((post, n) => {
      post.enemy = laid.enemies[n];
      if (shoreOf(post)) post.journey ??= { card: null, face_up: false, peeked_by: [] };
    });
    view.rune_spaces = laid.rune_spaces;
    view.merchant = laid.merchant;
    view.crafted = counts(CARGO, laid.crafted);
    view.supply = counts(WARRIORS, laid.supply);
  },
  "clean-up"(view) {
    enterPhase(view, "clean-up");
    endEncounters(view, view.posts);
    for (const site of view.locations) site.workers = [];
    for (const player of view.players) player.idle = player.workers;
    for (const post of view.posts) {
      Object.assign(post, { seat: null, ship: null });
      if (!shoreOf(post)) post.enemy = null;
      if (post.enemy) post.coins++;
      if (post.journey?.face_up) post.journey = null;
    }
  },

  leader(_, { data }, own) {
    own.leader = data.card;
  },
  marker(view, { seat }) {
    view.marker = seat;
  },
  place(view, { seat, data }, own) {
    own.idle--;
    const site = view.locations.find(({ id }) => id === data.location);
    if (site) site.workers = [...site.workers, seat].sort();
  },
  goods(view, { data: { paid = {}, gained = {}, held } }, own) {
    clearCrafters(view);
    add(own.goods, paid, -1);
    add(own.goods, gained);
    add(view.supply, gained, -1);
    Object.assign(own.goods, held);
  },
  short: clearCrafters,
  worker(_view, _event, own) {
    own.workers++;
    own.idle++;
  },
  build(view, { data }, own) {
    own.ship = data.card;
    view.ships_on_sale = view.ships_on_sale.filter((id) => id !== data.card);
  },
  sail(view, { seat, data }) {
    Object.assign(postOf(view, data.post), { seat, ship: data.ship?.card ?? null });
  },
  peek(view, { seat }, _, latest) {
    if (latest.round !== view.round) return;
    for (const { id, journey } of view.posts) {
      const known = postOf(latest, id).journey;
      if (!journey || !known?.peeked_by.includes(seat)) continue;
      journey.peeked_by = [...new Set([...journey.peeked_by, seat])].sort();
      if (seat === view.seat) journey.card = known.card;
    }
  },
  buy(view, { data: { card } }, own) {
    own.runes.push({ card, spent: false });
    view.rune_spaces = view.rune_spaces.map((id) => (id === card ? null : id));
  },
  rune(_, { data }, own) {
    for (const rune of own.runes) rune.spent ||= rune.card === data.card;
  },
  power(_, { data }, own) {
    own.goods.glory += data.glory;
  },
  success(_, { data }, own) {
    own.goods.glory += data.glory;
  },

  seal(_view, _event, own) {
    own.sealed = true;
  },
  unseal(_view, _event, own) {
    own.sealed = false;
  },
  assign(view, { seat, data: { post, crew = {} } }, own) {
    closeOrders(view);
    Object.assign(postOf(view, post), { seat, crew: counts(CARGO, crew) });
    add(own.goods, crew, -1);
  },

  hunt(view, { seat }) {
    beginFight(view, seat, null, null);
  },
  fight(view, { seat, data: { post, card } }) {
    endEncounters(view, postsBefore(view, post));
    if (shoreOf({ id: post })) view.voyage = post;
    beginFight(view, seat, post, card);
  },
  roll({ fight }, { data: { dice, showing } }) {
    if (fight && dice) Object.assign(fight, { dice, showing, struck: false });
  },
  reroll({ fight }, { data }, own) {
    own.goods.favor--;
    for (const [n, die] of fight?.dice.entries() ?? []) die.picked = !!data.picked?.includes(n);
  },
  strike({ fight }, { data }) {
    if (!fight) return;
    fight.damage += data.damage;
    fight.struck = true;
    fight.showing = data.showing ?? fight.showing;
  },
  lose(view, { data }) {
    if (data.cause !== "fight") view.fight = null;
    add(postOf(view, data.post).crew, data.lost, -1);
    add(view.supply, data.lost);
  },
  victory(view, { data }, own) {
    add(own.goods, data.gained);
    const post = postOf(view, data.post);
    // Any other card is a Journey that had to be fought.
    if (post.enemy !== data.card) return;
    Object.assign(post, { enemy: null, coins: 0 });
    own.defeated?.push(data.card);
  },
  blame(view, { seat, data: { rival } }, own) {
    endEncounters(view, view.posts.slice(0, 1));
    if (seat === null) for (const { goods } of view.players) goods.blame++;
    if (rival === undefined) return;
    own.goods.blame = Math.max(0, own.goods.blame - 1);
    view.players[rival].goods.blame++;
  },
  journey(view, { data: { post, card } }) {
    endEncounters(view, postsBefore(view, post));
    view.voyage = post;
    postOf(view, post).journey = { card, face_up: true, peeked_by: [] };
  },
  feed: useUpFood,
  note: useUpFood,
};

/**
 * The view after an event. None of the arguments is changed.
 *
 * @param {View} view The one drawn before the event.
 * @param {GameEvent} event
 * @param {View} latest The true view after the whole update.
 * @returns {View}
 */
export function advance(view, event, latest) {
  if (event.kind === "end") return latest;
  // The compiler cannot tell that a change is given only events of its own kind.
  const change = /** @type {Record<string, Change<GameEvent>>} */ (CHANGES)[event.kind];
  if (!change) return view;
  const next = { ...structuredClone(view), asking: null };
  change(next, event, next.players[event.seat ?? 0], latest);
  return next;
}

/**
 * @param {View} view
 * @param {string} phase
 */
function enterPhase(view, phase) {
  view.phase = phase;
  view.status = `Round ${view.round} of ${view.rounds}: ${phase}`;
  for (const site of view.locations) Object.assign(site, { summary: null, closed: null });
  closeOrders(view);
}

/** @param {View} view */
function closeOrders(view) {
  view.order = null;
  for (const player of view.players) player.sealed = false;
}

/**
 * Clear each crafter that has a visitor. Its dice go by way of the supply.
 *
 * @param {View} view
 */
function clearCrafters(view) {
  for (const [good, crafter] of Object.entries(CRAFTERS)) {
    if (!view.locations.some(({ id, workers }) => id === crafter && workers.length > 0)) continue;
    add(view.supply, { [good]: view.crafted[good] });
    view.crafted[good] = 0;
  }
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {string | null} post
 * @param {string | null} enemy
 */
function beginFight(view, seat, post, enemy) {
  view.fight = { seat, post, enemy, damage: 0, struck: false, showing: null, dice: [] };
}

/**
 * Put the dice away, and bring home the crews of these posts. No event of its own says so.
 *
 * @param {View} view
 * @param {Post[]} posts
 */
function endEncounters(view, posts) {
  Object.assign(view, { fight: null, voyage: null });
  for (const post of posts) {
    if (post.seat !== null) add(view.players[post.seat].goods, counts(WARRIORS, post.crew));
    post.crew = counts(CARGO, {});
  }
}

/**
 * @param {View} view
 * @param {string} id
 */
function postsBefore(view, id) {
  return view.posts.slice(0, view.posts.indexOf(postOf(view, id)));
}

/** @param {View} view */
function useUpFood(view) {
  if (!view.voyage) return;
  view.fight = null;
  postOf(view, view.voyage).crew.food = 0;
}

/**
 * Add to a stock those of the goods that it counts.
 *
 * @param {Goods} stock
 * @param {Goods} goods
 */
function add(stock, goods, sign = 1) {
  for (const good of Object.keys(stock)) stock[good] += sign * (goods[good] ?? 0);
}

/**
 * The count of each of these kinds, zeros included.
 *
 * @param {string[]} kinds
 * @param {Goods} goods
 */
function counts(kinds, goods) {
  return Object.fromEntries(kinds.map((kind) => [kind, goods[kind] ?? 0]));
}
