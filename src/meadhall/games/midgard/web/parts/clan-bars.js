/** The clans on a small screen: the viewer's stock above the map, and the rivals' below it. */

import { h } from "/static/lib/dom.js";
import { counted } from "/static/lib/phrases.js";
import { idleWorkers } from "./clans.js";
import { iconButton, opens } from "./icon-button.js";
import { icon } from "./icons.js";
import { amounts, pieces, sentences, WARRIORS } from "./labels.js";
import { tally, token } from "./pieces.js";

/**
 * @import {Player} from "../generated.js"
 * @import {Context} from "../types.js"
 */

const STOCK = [...WARRIORS, "food", "wood", "coin", "favor", "blame"];

/** @param {Context} context */
export function ownBar(context) {
  const { seat, players } = context.view;
  if (seat === null) return null;
  const { goods } = players[seat];
  return h(
    "section.own-bar",
    { "aria-label": "Your clan", "data-seat": seat, "data-own": true, "data-at": `clan-${seat}` },
    idleWorkers(seat, context),
    iconButton(
      "own-goods",
      `You have ${amounts(goods)}.`,
      { ...opens(`clan:${seat}`), "data-decides": true },
      [...STOCK, "glory"].map((good) => h("span", { "data-good": good }, tally(good, goods[good]))),
    ),
  );
}

/** @param {Context} context */
export function rivalsBar(context) {
  const { view } = context;
  const rivals = view.players.flatMap((player, seat) =>
    seat === view.seat ? [] : rival(player, seat, context),
  );
  return h("div.rivals-bar", {}, rivals, h("button.chip", opens("table"), "Key"));
}

/**
 * @param {Player} player
 * @param {number} seat
 * @param {Context} context
 */
function rival({ name, goods, idle, sealed }, seat, { view }) {
  const isAlone = view.seat !== null && view.players.length === 2;
  const warriors = pieces(goods, WARRIORS).length;
  const stock = isAlone
    ? STOCK.map((good) => tally(good, goods[good]))
    : [h("span.tally", {}, warriors, icon("sword")), tally("blame", goods.blame)];
  return iconButton(
    "rival",
    sentences(
      `${name} has ${amounts(goods)}, and ${counted(idle, "worker")} to place.`,
      sealed && "Sealed.",
    ),
    {
      ...opens(`clan:${seat}`),
      "data-seat": seat,
      "data-at": `clan-${seat}`,
      "data-asked": view.asking?.seat === seat,
    },
    h(
      "span.rival-line",
      {},
      token(seat),
      h("b.clan-name", { "data-shortens": true }, name),
      view.marker === seat && icon("marker"),
      tally("glory", goods.glory),
    ),
    h("span.rival-line", {}, stock, sealed ? icon("lock") : tally("worker", idle)),
  );
}
