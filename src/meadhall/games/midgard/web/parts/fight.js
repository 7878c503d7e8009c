/** Fights, hunts and voyages, as everyone watches them. */

import { pictured, standInMark } from "/static/board/icons.js";
import { button, h } from "/static/lib/dom.js";
import { capital, counted, listed } from "/static/lib/phrases.js";
import { enemyCard, enemyFace, fullCard } from "./cards.js";
import { tip } from "./glossary.js";
import { iconButton } from "./icon-button.js";
import { building, icon } from "./icons.js";
import { amount, isBlank, pieces, postOf, shoreOf, tallied } from "./labels.js";
import { lossButtons } from "./losses.js";
import { runeButtons } from "./offers.js";
import { pickArgs } from "./picks.js";
import { crew, piece, rolled, tally, token } from "./pieces.js";
import { rations } from "./shores.js";

/**
 * @import {Attributes, Child} from "/static/lib/dom.js"
 * @import {Fight, Post} from "../generated.js"
 * @import {Tray} from "./offers.js"
 * @import {Context} from "../types.js"
 */

/**
 * @param {Fight} fight
 * @param {Context} context
 * @returns {Tray}
 */
export function fightTray(fight, context) {
  const { view, reference } = context;
  const { name, goods } = view.players[fight.seat];
  const enemy = fight.enemy ? reference.cards[fight.enemy] : null;
  const fallen = fallenDice(fight, context);
  const dice = fight.dice.map((_, index) => die(fight, index, fallen.has(index), context));
  const ready = fight.post ? postOf(view, fight.post).crew : goods;
  const isStandIn = fight.dice.some(({ kind }) => reference.dice[kind].stand_in);
  return {
    title: enemy ? `${name} fights the ${enemy.name}` : `${name} goes hunting`,
    body: h(
      "div.arena",
      { "data-seat": fight.seat },
      h("div.fight-target", {}, fightTarget(fight, context)),
      h(
        "div.field",
        {},
        !context.isCompact &&
          h(
            "p.fighter",
            {},
            token(fight.seat),
            tally("favor", goods.favor),
            isStandIn && h("span.muted", {}, standInMark(), " Stand-in faces"),
          ),
        h(
          "div.roll",
          { role: "group", "aria-label": "The dice" },
          dice.length > 0 ? dice : crew({ ...ready, food: 0 }),
        ),
        h("p.dice-totals", { "data-decides": fight.showing !== null }, diceTotals(fight, context)),
        outcome(context),
        runeButtons(context),
        rerollButtons(fight, context),
        lossButtons(context),
      ),
    ),
  };
}

/**
 * @param {Post} post
 * @param {Context} context
 * @returns {Tray}
 */
export function voyageTray(post, context) {
  const { view, reference, prompt, isCompact, optionAttributes } = context;
  const seat = Number(post.seat);
  const monster = post.enemy && enemyCard(reference, post.enemy);
  const face = monster && enemyFace(monster, post.coins, isCompact ? monster.name : undefined);
  const aboard = pieces(post.crew).map((kind) =>
    prompt?.kind === "lose"
      ? h(
          "button.die-button",
          {
            ...optionAttributes("lose", { good: kind }),
            "aria-label": `Lose ${amount(kind, 1)}`,
            "data-tip": tip(kind, amount(kind, 1)),
          },
          piece(kind),
        )
      : h("span.die-button", pictured(amount(kind, 1), tip(kind, amount(kind, 1))), piece(kind)),
  );
  return {
    title: `${view.players[seat].name} sails to shore ${shoreOf(post)}`,
    body: h(
      "div.arena",
      { "data-seat": seat, "data-key": "voyage" },
      h("div.fight-target", {}, post.journey?.card && fullCard(reference.cards[post.journey.card])),
      h(
        "div.field",
        {},
        h("p.fighter", {}, building("longship", "clan"), rations(post, context), isCompact && face),
        h("div.roll", { role: "group", "aria-label": "Aboard" }, aboard),
        !isCompact && face,
        runeButtons(context),
        lossButtons(context),
      ),
    ),
  };
}

/**
 * What is being fought: the enemy with its damage so far, or a picture of the hunt.
 *
 * @param {Fight} fight
 * @param {Context} context
 * @returns {Child}
 */
function fightTarget({ enemy: id, post, damage, struck, showing }, { view, reference }) {
  if (!id) return h("span.hunted", { "data-decorative": true }, building("hunt"));
  const enemy = enemyCard(reference, id);
  const coming = struck ? 0 : (showing?.damage ?? 0);
  const wounds = Array.from({ length: enemy.defense }, (_, n) =>
    h("span", { "data-dealt": n < damage, "data-coming": n >= damage && n < damage + coming }),
  );
  const postState = postOf(view, post);
  return [
    h(
      "div",
      { "data-about": `card:${id}`, "data-opens": true },
      enemyFace(enemy, postState.enemy === id ? postState.coins : 0),
    ),
    h("p.wounds", { "aria-hidden": true }, wounds),
    h("p", {}, `${damage} of ${enemy.defense} damage dealt`),
  ];
}

/**
 * The dice to show as lost. The rules lose a kind of warrior and not a die, so these are the dice
 * that were clicked, and then the last ones.
 *
 * @param {Fight} fight
 * @param {Context} context
 */
function fallenDice({ post, dice, struck }, { view, picks }) {
  /** @type {Set<number>} */
  const fallen = new Set();
  if (!post || !struck) return fallen;
  const alive = postOf(view, post).crew;
  for (const index of [...picks.marked, ...[...dice.keys()].reverse()]) {
    const { kind } = dice[index];
    const standing = dice.filter((each, n) => each.kind === kind && !fallen.has(n));
    if (standing.length > alive[kind]) fallen.add(index);
  }
  return fallen;
}

/**
 * @param {Fight} fight
 * @param {number} index
 * @param {boolean} isFallen
 * @param {Context} context
 */
function die(fight, index, isFallen, context) {
  const { reference, prompt, picks, optionAttributes, host } = context;
  const { kind, face, picked } = fight.dice[index];
  const isPicked = picked || (prompt?.kind === "reroll" && picks.marked.has(index));
  let name = `${capital(kind)}: ${face ?? "rolling"}${isFallen ? ", lost" : ""}`;
  /** @type {Attributes} */
  let gesture = { "aria-disabled": true };
  if (prompt?.kind === "lose" && !isFallen) {
    const onclick = () => {
      picks.marked.add(index);
      context.choose("lose", { good: kind });
    };
    gesture = { ...optionAttributes("lose", { good: kind }), onclick };
    name = `Lose ${amount(kind, 1)}: ${face}`;
  } else if (prompt?.kind === "reroll") {
    const args = pickArgs(fight.dice[index]);
    gesture = {
      ...optionAttributes("pick", args),
      "aria-pressed": String(isPicked),
      "data-repeats": true,
    };
    // A pick from the list of choices has reached the server, so only an undo takes it back.
    if (picked) gesture = { ...gesture, "aria-disabled": false, onclick: host.undo };
    else if (context.allows("pick", args)) {
      gesture.onclick = () => {
        picks.toggle(index);
        host.redraw();
      };
    }
  }
  return iconButton(
    "die-button",
    name,
    {
      ...gesture,
      "data-key": `die-${index}`,
      "data-option": gesture["data-key"],
      "data-tip": dieTip(kind, reference),
      "data-picked": isPicked,
      "data-fallen": isFallen,
    },
    face ? rolled(kind, reference.faces[face]) : piece(kind),
    h("span.face-name", {}, isPicked && icon("reroll"), isFallen ? "lost" : face),
  );
}

/**
 * What a kind of die can roll.
 *
 * @param {string} kind
 * @param {Context["reference"]} reference
 */
function dieTip(kind, { dice }) {
  const sides = Object.entries(tallied(dice[kind].faces)).map(([face, n]) => counted(n, face));
  return `${capital(kind)}: its sides are ${listed(sides)}.`;
}

/**
 * The damage and losses that the dice come to as they stand.
 *
 * @param {Fight} fight
 * @param {Context} context
 * @returns {Child}
 */
function diceTotals({ enemy, showing, damage, struck }, { reference }) {
  if (!showing) return null;
  if (!enemy) return ["The catch: ", tally("food", showing.damage)];
  const short = enemyCard(reference, enemy).defense - damage - (struck ? 0 : showing.damage);
  const cost = showing.losses > 0 ? `${counted(showing.losses, "warrior")} lost` : "nobody lost";
  return [
    h(
      "span",
      { "data-tone": short <= 0 && "good" },
      h("b", {}, `${showing.damage} damage`),
      short > 0 ? `: ${short} short` : ": it falls",
    ),
    h(
      "span",
      { "data-tone": showing.losses > 0 && "bad" },
      h("b", {}, counted(showing.shields, "shield")),
      `: ${cost}`,
    ),
  ];
}

/** @param {Context} context */
function outcome({ log, prompt, host }) {
  const last = log.at(-1);
  if (prompt || (last?.kind !== "victory" && last?.kind !== "defeat")) return null;
  return h(
    "p.outcome",
    { "data-tone": last.kind === "victory" ? "good" : "bad" },
    host.named(last.text),
  );
}

/**
 * The buttons that reroll or keep the dice. Picks stay in the browser until they are paid for, so
 * that any of them can be put back. With none picked, it is the blanks that are rerolled.
 *
 * @param {Fight} fight
 * @param {Context} context
 */
function rerollButtons({ seat, dice }, context) {
  const { view, reference, prompt, picks, optionAttributes, choose, selector, host } = context;
  if (prompt?.kind !== "reroll") return null;
  const count = dice.filter(({ picked }, index) => picked || picks.marked.has(index)).length;
  const blanks = count > 0 ? [] : [...dice.keys()].filter((n) => isBlank(dice[n], reference));
  const what = count > 0 ? counted(count, "die", "dice") : counted(blanks.length, "blank");
  const canReroll = count + blanks.length > 0;
  const { favor } = view.players[seat].goods;
  /** @param {import("/static/board/types.js").Option["args"][]} picked */
  const keys = (picked) => [...picked.map((args) => selector.keyFor("pick", args)), "reroll"];
  const reroll = {
    ...optionAttributes("reroll"),
    "data-legal": canReroll,
    "data-keys": blanks.length > 0 && keys(blanks.map((n) => pickArgs(dice[n]))).join(" "),
    "data-outcome":
      canReroll &&
      `Leaves ${favor - 1} Favor. Each is worth ${reference.numbers.favor_glory} Glory at the end.`,
    "aria-disabled": !canReroll,
    onclick() {
      for (const place of blanks) picks.marked.add(place);
      host.choose(...keys(picks.commit(dice)));
    },
  };
  const stand = { ...optionAttributes("stand"), "data-legal": count === 0 };
  return h(
    "div.tray-actions",
    {},
    favor > 0 &&
      h("button.button", reroll, canReroll ? `Reroll ${what} for 1 Favor` : "Pick dice to reroll"),
    button("Keep these dice", () => choose("stand"), stand),
  );
}
