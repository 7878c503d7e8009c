/** The chips beside a mat: cards in force or face down, and cards known. */

import { openDialog } from "/static/lib/dialog.js";
import { h } from "/static/lib/dom.js";
import { cardDetail } from "./card-detail.js";
import { name } from "./cards.js";
import { counterBadge, countersOn } from "./counters.js";
import { deckListChip } from "./deck-list.js";
import { sideNotes } from "./notes.js";
import { faceOf } from "./reference.js";

/** @import {Context} from "../types.js" */

/** What the column beside a battlefield has room for: chips, and letters under their names. */
const ROOM = { chips: 4, letters: 60 };

/**
 * As many of a side's chips as fit. The last one opens the rest.
 *
 * @param {Context} context
 * @param {number} seat
 */
export function effects(context, seat) {
  const { view } = context;
  const chips = effectChips(context, seat);
  const letters = sideNotes(view, seat).reduce((sum, { text }) => sum + text.length, 0);
  const isBrief = chips.length > 2 || letters > ROOM.letters;
  if (chips.length <= ROOM.chips) return h("div.effects", { "data-brief": isBrief }, chips);
  const onclick = () => {
    const body = h("div.side-summary", {}, h("div.effects", {}, effectChips(context, seat)));
    openDialog({ title: `${view.sides[seat].name}'s cards`, kind: "card", body });
  };
  const shown = chips.slice(0, ROOM.chips - 1);
  const more = h("span.card-name", {}, `${chips.length - shown.length} more`);
  const last = h("button.effect", { type: "button", onclick }, more);
  return h("div.effects", { "data-brief": true }, shown, last);
}

/**
 * A chip for each of a side's notes, and for its deck list if that is known.
 *
 * @param {Context} context
 * @param {number} seat
 */
export function effectChips({ view, reference }, seat) {
  const side = view.sides[seat];
  const chips = sideNotes(view, seat).map(({ kind, card: id, text }) => {
    const card = id === null ? null : faceOf(reference, id);
    const onclick = () =>
      openDialog({
        title: kind === "effect" ? `In force for ${side.name}` : `${side.name}'s card`,
        body: [h("p", {}, text), card && cardDetail(reference, card)],
      });
    const about = { "data-about": card && `card:${id}`, "data-note": kind, "data-tip": text };
    return h(
      "button.effect",
      { type: "button", ...about, onclick },
      card && name(card),
      kind === "effect" && countersOn(side, id).map(counterBadge),
      h("small", {}, text),
    );
  });
  return chips.concat(deckListChip(reference, side) ?? []);
}
