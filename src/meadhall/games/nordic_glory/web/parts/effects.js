/** The chips beside a mat: abilities to use, cards in force or face down, and cards known. */

import { openDialog } from "/static/lib/dialog.js";
import { h } from "/static/lib/dom.js";
import { abilityChips } from "./abilities.js";
import { cardDetail } from "./card-detail.js";
import { name } from "./cards.js";
import { counterBadge, countersOn } from "./counters.js";
import { deckListChip } from "./deck-list.js";
import { sideNotes } from "./notes.js";
import { showPile } from "./piles.js";
import { faceOf } from "./reference.js";

/**
 * @import {Reference, Side} from "../generated.js"
 * @import {Context} from "../types.js"
 */

/**
 * @param {Context} context
 * @param {number} seat
 */
export function effects(context, seat) {
  const { view, reference } = context;
  const side = view.sides[seat];
  const chips = sideNotes(view, seat).map(({ kind, card: id, text }) => {
    const card = id === null ? null : faceOf(reference, id);
    const onclick = () =>
      openDialog({
        title: kind === "effect" ? `In force for ${side.name}` : `${side.name}'s card`,
        body: [h("p", {}, text), card && cardDetail(reference, card)],
      });
    const about = { "data-about": card && `card:${id}`, "data-note": kind };
    return h(
      "button.effect",
      { type: "button", ...about, title: text, onclick },
      card && name(card),
      kind === "effect" && countersOn(side, id).map(counterBadge),
      h("small", {}, text),
    );
  });
  const isOwn = seat === view.seat;
  return h(
    "div.effects",
    {},
    isOwn && abilityChips(context),
    chips,
    !isOwn && seenInHand(reference, side),
    deckListChip(reference, side),
  );
}

/**
 * One chip that names the cards which the viewer has seen in a hand that is not theirs.
 *
 * @param {Reference} reference
 * @param {Side} side
 */
function seenInHand(reference, { name, hand: { shields, rituals } }) {
  const cards = [...shields.cards, ...rituals.cards];
  const pile = { count: shields.count + rituals.count, cards };
  const onclick = () => showPile(reference, `${name}'s hand`, pile);
  return (
    cards.length > 0 &&
    h(
      "button.effect",
      { type: "button", "data-note": "known", onclick },
      h("span.card-name", {}, "Seen in hand"),
      h("small", {}, cards.map((id) => reference.cards[id].name).join(", ")),
    )
  );
}
