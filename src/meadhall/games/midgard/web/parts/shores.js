/** The distant shores: each has a Monster, a Journey on the way there, and a berth for one ship. */

import { standInMark } from "/static/board/icons.js";
import { h } from "/static/lib/dom.js";
import { counted } from "/static/lib/phrases.js";
import { enemyCard, enemyFace, picture } from "./cards.js";
import { iconButton } from "./icon-button.js";
import { building, icon } from "./icons.js";
import { amounts, describeCard, names, pieces, sentences, shoreOf } from "./labels.js";
import { crew, tally, token } from "./pieces.js";

/**
 * @import {Post} from "../generated.js"
 * @import {Context} from "../types.js"
 */

/**
 * @param {Context} context
 * @param {boolean} isBrief Whether each shore is only a small sign, with no Journey beside it.
 */
export function shores(context, isBrief) {
  const open = context.view.posts.filter(shoreOf);
  return h(
    "section.shores",
    { "aria-label": "The distant shores" },
    open.map((post) =>
      h(
        "div.shore",
        { "data-post": post.id, "data-brief": isBrief },
        monster(post, isBrief, context),
        !isBrief && journey(post, context),
        berth(post, isBrief, context),
      ),
    ),
  );
}

/**
 * How many warriors 1 Food feeds on the way to a shore.
 *
 * @param {Post} post
 * @param {Context} context
 * @param {Element | null} [mark]
 */
export function rations(post, { reference }, mark) {
  const fed = reference.warriors_fed[shoreOf(post) - 1];
  return h("span.rations", {}, tally("food", 1), `feeds ${fed}`, mark);
}

/**
 * @param {Post} post
 * @param {boolean} isBrief
 * @param {Context} context
 */
function monster(post, isBrief, context) {
  const { reference, prompt, optionAttributes } = context;
  const shore = shoreOf(post);
  const card = post.enemy ? enemyCard(reference, post.enemy) : null;
  const title = `Shore ${shore}`;
  const fed = counted(reference.warriors_fed[shore - 1], "warrior");
  return iconButton(
    "landing",
    sentences(
      `${title}, where 1 Food feeds ${fed}.`,
      card ? describeCard(card, post.coins) : "No Monster.",
    ),
    {
      "data-about": `shore:${post.id}`,
      ...(prompt?.kind === "course" ? optionAttributes("sail", { shore }) : { "data-opens": true }),
      "data-key": context.selector.keyFor("sail", { shore }),
    },
    !isBrief && h("span.shore-name", {}, h("b", {}, title), rations(post, context)),
    card
      ? enemyFace(card, post.coins, isBrief ? title : undefined)
      : h("span.vacant", {}, "No Monster"),
    isBrief && rations(post, context, post.journey?.card ? icon("eye") : null),
  );
}

/**
 * @param {Post} post
 * @param {Context} context
 */
function journey(post, { view, reference, prompt, selector, optionAttributes }) {
  if (!post.journey) return null;
  const { card: id, face_up, peeked_by } = post.journey;
  const shore = shoreOf(post);
  const card = id ? reference.cards[id] : null;
  return iconButton(
    "journey",
    sentences(
      `The Journey to shore ${shore}, face ${face_up ? "up" : "down"}.`,
      card && `${card.name}: ${card.text}`,
      peeked_by.length > 0 && `Seen by ${names(view, peeked_by)}.`,
    ),
    {
      "data-about": `journey:${post.id}`,
      "data-face-up": face_up,
      ...(prompt?.kind === "peek" ? optionAttributes("peek", { shore }) : { "data-opens": true }),
      "data-key": selector.keyFor("peek", { shore }),
    },
    card ? picture(card) : icon("journey"),
    h("span", {}, card?.name ?? "Journey", card?.stand_in && standInMark()),
    peeked_by.length > 0 &&
      h(
        "span.peekers",
        {},
        icon("eye"),
        peeked_by.map((seat) => token(seat)),
      ),
  );
}

/**
 * @param {Post} post
 * @param {boolean} isBrief
 * @param {Context} context
 */
function berth(post, isBrief, { view, reference }) {
  if (post.seat === null || !post.ship) return h("span.berth");
  const label = sentences(
    `${view.players[post.seat].name} sails here in the ${reference.cards[post.ship].name}.`,
    pieces(post.crew).length > 0 && `Aboard: ${amounts(post.crew)}.`,
  );
  return h(
    "span.berth",
    { role: "img", "aria-label": label, "data-seat": post.seat, "data-about": `card:${post.ship}` },
    !isBrief && building("longship", "clan"),
    token(post.seat),
    !isBrief && crew(post.crew),
  );
}
