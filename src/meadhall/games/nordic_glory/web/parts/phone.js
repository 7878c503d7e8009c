/** The parts that only a phone has. Each sums something up, and opens the whole in a dialog. */

import { openDialog } from "/static/lib/dialog.js";
import { h } from "/static/lib/dom.js";
import { counted } from "/static/lib/phrases.js";
import { lookUp } from "./card-detail.js";
import { dice, slider } from "./dice-strip.js";
import { effectChips } from "./effects.js";
import { icon } from "./icons.js";
import { jarlButton, jarlNumbers } from "./jarl.js";
import { sideNotes } from "./notes.js";
import { decks, hiddenHand, openPiles } from "./piles.js";
import { decided } from "./score.js";
import { scoreSheet } from "./score-sheet.js";
import { runeStone } from "./turn.js";

/**
 * @import {Battle} from "../generated.js"
 * @import {Score} from "./score.js"
 * @import {Context} from "../types.js"
 */

/**
 * The column beside a battlefield: the Jarl, and the viewer's decks or the other side's hand.
 *
 * @param {Context} context
 * @param {number} seat
 */
export function phoneSide(context, seat) {
  const { view, reference } = context;
  const notes = sideNotes(view, seat).length;
  const tip = `${counted(notes, "card")} in force, face down or known.`;
  const jarl = jarlButton(
    context,
    seat,
    { onclick: () => openSide(context, seat) },
    jarlNumbers(reference, view.sides[seat]),
    notes > 0 && h("span.badge.in-force", { "data-tip": tip }, icon("effect"), notes),
  );
  const below = seat === view.seat ? decks(context, seat) : hiddenHand(context, seat);
  return [jarl, h("div.piles", {}, below)];
}

/**
 * Open a dialog with a side's effects, its piles and its Jarl's card.
 *
 * @param {Context} context
 * @param {number} seat
 */
function openSide(context, seat) {
  const { view, reference } = context;
  const body = h(
    "div.side-summary",
    { "data-seat": seat },
    h("div.effects", {}, effectChips(context, seat)),
    h("div.piles", {}, decks(context, seat, false), openPiles(context, seat)),
    lookUp(reference, view, `jarl:${seat}`)?.body,
  );
  openDialog({ title: `${view.sides[seat].name}'s side`, kind: "card", body });
}

/**
 * The strip between the battlefields: the rune, and the dice and totals, which open the sheet.
 *
 * @param {Context} context
 * @param {Score} score
 * @param {Battle} [battle] The last one.
 */
export function phoneStrip(context, score, battle) {
  const { view, near } = context;
  const onclick = () => {
    const last = battle && !view.battle && scoreSheet(context, decided(battle), [], "Last battle");
    const body = h("div.sheets", {}, scoreSheet(context, score, [], "This turn"), last);
    openDialog({ title: "Battle score", body });
  };
  return h(
    "section.dice-strip",
    { "aria-label": "The battle", "data-stage": score.stage },
    runeStone(context),
    h(
      "button.open-sheet",
      { type: "button", "aria-description": "Opens the score sheet", onclick },
      dice(context, score, near),
      slider(context, score),
      dice(context, score, 1 - near),
    ),
  );
}
