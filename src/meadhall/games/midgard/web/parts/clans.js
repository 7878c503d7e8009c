/** The players' boards. */

import { pictured, standInMark } from "/static/board/icons.js";
import { h } from "/static/lib/dom.js";
import { counted, listed } from "/static/lib/phrases.js";
import { picture } from "./cards.js";
import { tip } from "./glossary.js";
import { iconButton, opens } from "./icon-button.js";
import { icon } from "./icons.js";
import { amount, amounts, colourOf, describeCard, pieces, sentences, WARRIORS } from "./labels.js";
import { piece, tally, token } from "./pieces.js";

/**
 * @import {Child} from "/static/lib/dom.js"
 * @import {Player} from "../generated.js"
 * @import {Context} from "../types.js"
 */

const SHOWN_GOODS = ["food", "wood", "coin", "favor", "blame"];
const MARKER = "The Starting Player marker";
const COLOURS = ["red", "yellow", "blue"];

/** @param {Context} context */
export function clans(context) {
  const boards = context.view.players.map((player, seat) => clan(player, seat, context));
  return h("div.clans", {}, boards);
}

/**
 * @param {Player} player
 * @param {number} seat
 * @param {Context} context
 */
function clan(player, seat, context) {
  const { view } = context;
  const { name, goods } = player;
  return h(
    "section.clan",
    {
      "aria-label": seat === view.seat ? `${name}, your clan` : name,
      "data-seat": seat,
      "data-own": seat === view.seat,
      "data-asked": view.asking?.seat === seat && view.phase !== "assignment",
      "data-at": `clan-${seat}`,
    },
    leader(player, context),
    h(
      "div.clan-head",
      {},
      h("h2.clan-name", { "data-shortens": true }, name),
      view.marker === seat && h("span", pictured(MARKER, tip("marker", MARKER)), icon("marker")),
      player.sealed ? h("span.seal", {}, icon("lock"), "Sealed") : idleWorkers(seat, context),
      h("span.glory-total", { "data-good": "glory" }, tally("glory", goods.glory)),
    ),
    warriorsAtHome(player, context),
    iconButton(
      "goods",
      listed(SHOWN_GOODS.map((good) => amount(good, goods[good]))),
      opens(`score:${seat}`),
      SHOWN_GOODS.map((good) => h("span", { "data-good": good }, tally(good, goods[good]))),
    ),
    h("div.holdings", {}, holdings(player, seat, context)),
  );
}

/**
 * @param {Player} player
 * @param {Context} context
 */
function leader(player, { reference }) {
  if (!player.leader) return h("span.leader");
  const card = reference.cards[player.leader];
  return iconButton(
    "leader",
    describeCard(card),
    opens(`card:${card.id}`),
    picture(card),
    h("span", {}, card.name.split(" ")[0]),
    card.stand_in && standInMark(),
  );
}

/**
 * The workers that a clan has yet to place. On its turn, the viewer can drag one to a location.
 *
 * @param {number} seat
 * @param {Context} context
 */
export function idleWorkers(seat, { view, prompt, worker, isCompact, host }) {
  const { workers, idle } = view.players[seat];
  const tokens = Array.from({ length: idle }, (_, n) => token(seat, workers - idle + n));
  const drawn = isCompact ? [tokens[0] ?? token(seat), h("span", {}, idle)] : tokens;
  const label = `${idle} of ${counted(workers, "worker")} left to place`;
  if (seat !== view.seat || prompt?.kind !== "place") return h("span.idle", pictured(label), drawn);
  const onclick = () => {
    worker.isHeld = !worker.isHeld;
    host.redraw();
  };
  const attributes = { "data-drag": "pick", "aria-pressed": worker.isHeld, onclick };
  return iconButton("idle", label, { ...attributes, "data-tip": `${label}.` }, drawn);
}

/**
 * @param {Player} player
 * @param {Context} context
 */
function warriorsAtHome({ goods }, { reference }) {
  const warriors = pieces(goods, WARRIORS);
  const { sword, spear, axe } = goods;
  const empty = Math.max(0, reference.numbers.warrior_limit - warriors.length);
  return iconButton(
    "warriors-at-home",
    `Warriors at home: ${amounts({ sword, spear, axe })}`,
    { ...opens("dice"), "data-good": WARRIORS.join(" ") },
    warriors.map(piece),
    Array.from({ length: empty }, () => h("span.slot")),
  );
}

/**
 * @param {Player} player
 * @param {number} seat
 * @param {Context} context
 * @returns {Child}
 */
function holdings(player, seat, context) {
  const { cards } = context.reference;
  const ship = player.ship && cards[player.ship];
  const secret = player.destiny_count - player.destinies.length;
  const destinies = player.destinies.map(({ card }) =>
    iconButton(
      "chip",
      describeCard(cards[card]),
      { ...opens(`destiny:${seat}:${card}`), "data-kind": "destiny" },
      picture(cards[card]),
      h("span.chip-name", {}, cards[card].name),
    ),
  );
  return [
    ...player.runes.map((held) => rune(held, seat, context)),
    ...destinies,
    secret > 0 &&
      h(
        "span.chip",
        { "data-tip": tip("destiny", "Destiny") },
        icon("destiny"),
        counted(secret, "secret Destiny", "secret Destinies"),
      ),
    ship &&
      iconButton(
        "chip",
        describeCard(ship),
        opens(`card:${ship.id}`),
        picture(ship),
        h("span.chip-name", {}, ship.name),
      ),
    player.defeated && player.leader && slainEnemies(player.defeated, seat, context),
  ];
}

/**
 * A Rune that a clan holds. It works only once, so a click shows it and asks before playing it.
 *
 * @param {Player["runes"][number]} held
 * @param {number} seat
 * @param {Context} context
 */
function rune({ card: id, spent }, seat, { view, reference, allows, optionAttributes, confirm }) {
  const card = reference.cards[id];
  const about = `rune:${seat}:${id}`;
  const args = { card: id };
  const plays = seat === view.seat && view.asking?.kind === "place" && allows("rune", args);
  return iconButton(
    "chip",
    sentences(describeCard(card), spent && "Played."),
    {
      ...opens(about),
      ...(plays && {
        ...optionAttributes("rune", args),
        "data-opens": false,
        onclick: () => confirm(about, "rune", args),
      }),
      "data-spent": spent,
    },
    picture(card),
    h("span.chip-name", {}, card.name),
  );
}

/**
 * @param {string[]} defeated
 * @param {number} seat
 * @param {Context} context
 */
function slainEnemies(defeated, seat, { reference }) {
  /** @param {string} colour */
  const count = (colour) =>
    defeated.filter((id) => colourOf(reference.cards[id]) === colour).length;
  const byColour = COLOURS.map((colour) => `${count(colour)} ${colour}`).join(", ");
  return iconButton(
    "chip",
    `${defeated.length} slain: ${byColour}`,
    opens(`slain:${seat}`),
    h("span", {}, `${defeated.length} slain`),
    COLOURS.map((colour) => h("span.tally", {}, count(colour), icon(colour, colour))),
  );
}
