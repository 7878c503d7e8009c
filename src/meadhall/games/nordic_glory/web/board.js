/** The entry point of the Nordic Glory board: it draws each scene, and turns clicks into moves. */

import { Inspector } from "/static/board/inspector.js";
import { glide } from "/static/board/motion.js";
import { askWhich } from "/static/lib/dialog.js";
import { h, render } from "/static/lib/dom.js";
import { usingTouch } from "/static/lib/input.js";
import { nextRuneUse, onlyAnswer, PASSES } from "./parts/automatic.js";
import { lookUp } from "./parts/card-detail.js";
import { closeCardSearch, openCardSearch } from "./parts/card-search.js";
import { diceStrip } from "./parts/dice-strip.js";
import { playEvent, soundOf } from "./parts/events.js";
import { abilitySpot } from "./parts/gestures.js";
import { hand, revealPlayable } from "./parts/hand.js";
import { hint } from "./parts/hints.js";
import { introduction } from "./parts/introduction.js";
import { mat } from "./parts/mat.js";
import { outcomeAttributes, outcomeOf, showOutcomes } from "./parts/outcomes.js";
import { phoneStrip } from "./parts/phone.js";
import { review } from "./parts/review.js";
import { counting, decided, forecast } from "./parts/score.js";
import { highlightCountedShields, scoreSheet } from "./parts/score-sheet.js";
import { describePosition } from "./parts/screen-reader.js";
import { Selection } from "./parts/selection.js";
import { nearSeat } from "./parts/slots.js";
import { fitText, isTooTall, isTooWide } from "./parts/text-fit.js";
import { phaseTrack, runePanel } from "./parts/turn.js";

/**
 * @import {Action, CreateBoard, Scene} from "/static/board/types.js"
 * @import {GameEvent, Reference, View} from "./generated.js"
 * @import {Score} from "./parts/score.js"
 * @import {Context} from "./types.js"
 */

const SHIELD_NAMES = ":is(.piece, .card[data-kind=shield]) .card-name > :first-child";

export { advance } from "./parts/advance.js";

/** These prompts have so few options that each is worth a button as well as its gesture. */
const SHORT_PROMPTS = ["draw", "pick-deck", "upkeep"];
const PHONE = "(width < 44rem)";

/** @type {CreateBoard<View, Reference, GameEvent>} */
export function createBoard(root, host) {
  const { reference } = host;
  const table = root.appendChild(h("div.table"));
  const inspector = new Inspector(root, (about) => lookUp(reference, scene.view, about));
  /** @type {Scene<View, GameEvent>} Its view has people's names for the sides. */
  let scene;
  /** @type {Selection | undefined} */
  let selection;
  let reviewing = false;

  highlightCountedShields(root);
  showOutcomes(root);
  root.addEventListener("keydown", ({ key }) => key === "Escape" && select(null));
  new ResizeObserver(() => {
    const isStale = table.hasAttribute("data-phone") !== matchMedia(PHONE).matches;
    if (selection && isStale && root.isConnected) host.redraw();
  }).observe(root);

  /** @param {string | null} spot */
  function select(spot) {
    if (!selection || selection.spot === spot) return;
    selection.picked = spot ? [spot] : [];
    host.redraw();
  }

  /** @param {boolean} lastBattle */
  function showBattle(lastBattle) {
    reviewing = lastBattle;
    host.redraw();
  }

  /**
   * @param {Selection} current
   * @param {string} spot
   * @param {string | undefined} about The card that lies there, if one does.
   */
  function click(current, spot, about) {
    if (spot === current.spot) return select(null);
    // A finger cannot hover, so it picks the shield up and sees where that would go.
    const direct = !usingTouch() && current.onlyMoveOf(spot);
    if (direct) return host.choose(direct.key);
    if (current.canPickUp(spot)) return select(spot);
    if (spot === "search" && current.prompt)
      return openCardSearch(reference, current.prompt, host.choose);
    if (current.options.some((option) => abilitySpot(option) === spot)) select(null);
    const options = current.completedBy(spot);
    // A free swap and a Raven's flight can join the same two slots. A card may have two abilities.
    if (options.length > 1) {
      const actions = options.map(({ key, label }) => ({
        label: host.named(label),
        run: () => host.choose(key),
      }));
      return askWhich("Which move?", actions);
    }
    const move = options[0] ?? current.intendedMove(spot);
    if (!move) return about ? inspector.open(about) : select(null);
    const confirmation = usingTouch() && confirmationOf(move.verb, options.length > 0, spot);
    if (about && confirmation) {
      return inspector.open(about, [{ label: confirmation, run: () => host.choose(move.key) }]);
    }
    select(null);
    host.choose(move.key);
  }

  /**
   * @param {Selection} current
   * @returns {Context}
   */
  function contextOf(current) {
    const { view, log } = scene;
    /** @param {string} spot */
    const outcome = (spot) => outcomeOf(reference, view, current.optionAt(spot));
    return {
      view,
      reference,
      log,
      options: current.options,
      near: nearSeat(view),
      isPhone: matchMedia(PHONE).matches,
      picked: current.spot,
      choose: host.choose,
      outcome,
      control: (spot) => ({
        type: "button",
        "data-spot": spot,
        "data-legal": current.isLegal(spot),
        "data-drag": current.dragOf(spot),
        "aria-description": current.isLegal(spot) && (outcome(spot)?.text ?? "can be chosen"),
        "aria-pressed": spot === current.spot,
        ...outcomeAttributes(outcome(spot)),
        onclick: ({ currentTarget }) =>
          click(current, spot, /** @type {HTMLElement} */ (currentTarget).dataset.about),
      }),
    };
  }

  /**
   * @param {Scene<View, GameEvent>} next
   * @param {Score} [score] In place of the one that the scene implies.
   */
  function draw(next, score) {
    const sides = next.view.sides.map((side, seat) => ({ ...side, name: host.name(seat) }));
    scene = { ...next, view: { ...next.view, sides } };
    const { view, prompt, log } = scene;
    const isNew = prompt !== selection?.prompt;
    if (isNew) closeCardSearch();
    if (!selection || !prompt || isNew) {
      selection = new Selection(prompt, view);
      reviewing = false;
    }
    const context = contextOf(selection);
    const { near, isPhone } = context;

    const battle = log.findLast((event) => event.kind === "battle")?.data;
    // The live sheet changes as soon as damage lands, so a battle stays up until its turn ends.
    const shown =
      score ??
      (battle && (view.battle || reviewing) ? decided(battle, view.battle) : forecast(view));
    const tabs = [{ label: "This turn", pressed: !reviewing, run: () => showBattle(false) }];
    if (battle)
      tabs.push({ label: "Last battle", pressed: reviewing, run: () => showBattle(true) });

    inspector.hide();
    table.toggleAttribute("data-phone", isPhone);
    glide(root, () =>
      render(
        table,
        !isPhone && phaseTrack(context),
        mat(context, 1 - near),
        isPhone ? phoneStrip(context, shown, battle) : diceStrip(context, shown),
        mat(context, near),
        hand(context),
        !isPhone && [runePanel(context), scoreSheet(context, shown, tabs)],
      ),
    );
    if (!isPhone) {
      fitText(table.querySelectorAll(".card-text, .abilities"), isTooTall);
      fitText(table.querySelectorAll(SHIELD_NAMES), isTooWide);
    }
    if (isNew && prompt) revealPlayable(root);
    return selection;
  }

  /**
   * @param {Selection} current
   * @returns {Action[]}
   */
  function ownActions(current) {
    if (current.spot) return [{ label: "Put it back", run: () => select(null) }];
    const uses = current.withVerb("rune").filter(({ args }) => "slot" in args);
    const label = uses.length > 1 ? "Use them all" : "Use it";
    return uses.length > 0 ? [{ label, run: () => host.pursue(nextRuneUse) }] : [];
  }

  return {
    draw(next) {
      const current = draw(next);
      return {
        hint: hint(reference, scene.view, current.options, current.spot),
        covered: SHORT_PROMPTS.includes(next.prompt?.kind ?? "") ? [] : current.keys,
        actions: ownActions(current),
      };
    },

    play(event, next, pause) {
      const { view } = next;
      // While the dice are rolled the pawn stays at 0, or it would show the result early.
      const isRolling = view.phase === "battle" && !view.battle;
      const untallied = isRolling ? counting(forecast(view), 0) : undefined;
      return playEvent(event, {
        root,
        reference,
        view,
        pause,
        draw: (at = untallied) => draw(next, at),
      });
    },

    locate: (key) =>
      (selection?.spotsOf(key) ?? []).map((spot) => root.querySelector(`[data-spot="${spot}"]`)),
    onlyAnswer,
    passes: PASSES,
    sound: soundOf,
    introduce: () => introduction(reference, scene.view),
    describe: () => describePosition(reference, scene.view),
    review: () => review(reference, scene, host.named),
  };
}

/**
 * The button under a card that a finger has tapped, if the card is to be read before it is used.
 *
 * @param {string} verb
 * @param {boolean} isOffered
 * @param {string} spot
 */
function confirmationOf(verb, isOffered, spot) {
  if (verb === "play") return "Play";
  if (!isOffered) return null;
  if (/^(use|ability|card):/.test(spot)) return "Use";
  return verb === "card" ? "Pick it" : null;
}
