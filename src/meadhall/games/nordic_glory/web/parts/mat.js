/** One side of the table: Jarl, battlefield and piles. */

import { enlargeButton } from "/static/board/inspector.js";
import { h } from "/static/lib/dom.js";
import { pieceAbility } from "./abilities.js";
import { pieceCard } from "./cards.js";
import { countersAt, counterWords } from "./counters.js";
import { effects } from "./effects.js";
import { jarlPanel } from "./jarl.js";
import { cardLabel } from "./labels.js";
import { outcomeTag } from "./outcomes.js";
import { phoneSide } from "./phone.js";
import { piles } from "./piles.js";
import { faceOf } from "./reference.js";
import { pieceAt, SLOTS, slotWords, spotOf } from "./slots.js";
import { swapButtons } from "./swap-buttons.js";

/** @import {Context} from "../types.js" */

/**
 * @param {Context} context
 * @param {number} seat
 */
export function mat(context, seat) {
  const { view, near, isPhone } = context;
  const { name } = view.sides[seat];
  // Half a turn puts the far Row 1 at the front, and its column 3 opposite our column 1.
  const slots = seat === near ? SLOTS : SLOTS.toReversed();
  return h(
    "section.mat",
    { "aria-label": `${name}'s side`, "data-seat": seat, "data-far": seat !== near },
    isPhone ? phoneSide(context, seat) : jarlPanel(context, seat),
    h(
      "div.grid",
      { "data-preview": "beside", "data-decides": true },
      slots.map((slot) => cell(context, seat, slot)),
    ),
    !isPhone && [piles(context, seat), effects(context, seat)],
  );
}

/**
 * @param {Context} context
 * @param {number} seat
 * @param {string} slot
 */
function cell(context, seat, slot) {
  const { view, reference, control, outcome, isPhone } = context;
  const spot = spotOf(view, seat, slot);
  const piece = pieceAt(view, seat, slot);
  const where = `${view.sides[seat].name}, ${slotWords(slot)}`;
  const attributes = control(spot);
  const place = { "data-at": spot, "data-row": slot[1] };
  const hasButtons = seat === view.seat && !isPhone;
  const swaps = hasButtons && swapButtons(context, slot);
  if (!piece) {
    const label = `${where}: empty`;
    const tabindex = attributes["data-legal"] ? 0 : -1;
    return h(
      "div.spot",
      place,
      h("button.vacant", { ...attributes, tabindex, "aria-label": label }, `Row ${slot[1]}`),
      outcomeTag(outcome(spot)),
      swaps,
    );
  }
  const about = `piece:${seat}:${slot}`;
  const { asking } = view;
  const picked = asking?.seat === view.seat && asking.picked?.includes(spot);
  const counters = countersAt(view.sides[seat], slot);
  const label = [
    cardLabel(reference, faceOf(reference, piece.card), piece),
    ...counters.map(counterWords),
  ];
  const targeted = asking?.seat === seat && asking.target === slot;
  return h(
    "div.spot",
    place,
    pieceCard(
      reference,
      piece,
      {
        ...attributes,
        "aria-label": `${where}: ${label.join(", ")}`,
        "data-about": about,
        "data-named": picked || targeted,
      },
      counters,
    ),
    hasButtons && pieceAbility(context, slot, about),
    outcomeTag(outcome(spot)),
    swaps,
    !isPhone && enlargeButton(about),
  );
}
