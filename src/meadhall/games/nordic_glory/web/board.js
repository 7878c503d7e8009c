/** The entry point of the Nordic Glory board: it draws each scene, and turns clicks into moves. */

import { Inspector } from "/static/board/inspector.js";
import { glide } from "/static/board/motion.js";
import { askWhich } from "/static/lib/dialog.js";
import { h, render } from "/static/lib/dom.js";
import { usingTouch } from "/static/lib/input.js";
import { lookUp } from "./parts/card-detail.js";
import { closeCardSearch, openCardSearch } from "./parts/card-search.js";
import { diceStrip } from "./parts/dice-strip.js";
import { playEvent } from "./parts/events.js";
import { abilitySpot } from "./parts/gestures.js";
import { hand, revealPlayable } from "./parts/hand.js";
import { hint } from "./parts/hints.js";
import { introduction } from "./parts/introduction.js";
import { mat } from "./parts/mat.js";
import { review } from "./parts/review.js";
import { counting, decided, forecast } from "./parts/score.js";
import { highlightCountedShields, scoreSheet } from "./parts/score-sheet.js";
import { describePosition } from "./parts/screen-reader.js";
import { Selection } from "./parts/selection.js";
import { nearSeat } from "./parts/slots.js";
import { phaseTrack, runePanel } from "./parts/turn.js";

/**
 * @import {CreateBoard, Scene} from "/static/board/types.js"
 * @import {GameEvent, Reference, View} from "./generated.js"
 * @import {Score} from "./parts/score.js"
 * @import {Context} from "./types.js"
 */

export { advance } from "./parts/advance.js";

/** These prompts have so few options that each is worth a button as well as its gesture. */
const SHORT_PROMPTS = ["draw", "pick-deck", "upkeep"];

/** @type {CreateBoard<View, Reference, GameEvent>} */
export function createBoard(root, host) {
  const { reference } = host;
  const table = root.appendChild(h("div.table"));
  const inspector = new Inspector(root, (about) => lookUp(reference, scene.view, about));
  /** @type {Scene<View, GameEvent>} */
  let scene;
  /** @type {Selection | undefined} */
  let selection;
  let reviewing = false;

  highlightCountedShields(root);
  root.addEventListener("keydown", ({ key }) => key === "Escape" && select(null));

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
    if (current.canPickUp(spot)) return select(spot);
    if (spot === "search" && current.prompt)
      return openCardSearch(reference, current.prompt, host.choose);
    if (current.options.some((option) => abilitySpot(option) === spot)) select(null);
    const options = current.completedBy(spot);
    // A free swap and a Raven's flight can join the same two slots. A card may have two abilities.
    if (options.length > 1) {
      const actions = options.map(({ key, label }) => ({ label, run: () => host.choose(key) }));
      return askWhich("Which move?", actions);
    }
    const move = options[0] ?? current.intendedMove(spot);
    if (!move) return about ? inspector.open(about) : select(null);
    // A finger cannot hover, so the card is shown before it is used.
    const confirmation = move.verb === "play" ? "Play" : options.some(abilitySpot) && "Use";
    if (about && confirmation && usingTouch()) {
      return inspector.open(about, [{ label: confirmation, run: () => host.choose(move.key) }]);
    }
    select(null);
    host.choose(move.key);
  }

  /**
   * @param {Scene<View, GameEvent>} next
   * @param {Score} [score] In place of the one that the scene implies.
   */
  function draw(next, score) {
    scene = next;
    const { view, prompt, log } = scene;
    const isNew = prompt !== selection?.prompt;
    if (isNew) closeCardSearch();
    if (!selection || !prompt || isNew) {
      selection = new Selection(prompt, view);
      reviewing = false;
    }
    const current = selection;
    /** @type {Context} */
    const context = {
      view,
      reference,
      options: current.options,
      log,
      near: nearSeat(view),
      control: (spot) => ({
        type: "button",
        "data-spot": spot,
        "data-legal": current.isLegal(spot),
        "aria-description": current.isLegal(spot) && (current.outcome(spot) ?? "can be chosen"),
        "aria-pressed": spot === current.spot,
        onclick: ({ currentTarget }) =>
          click(current, spot, /** @type {HTMLElement} */ (currentTarget).dataset.about),
      }),
      outcome: (spot) => current.outcome(spot),
    };

    const battle = log.findLast((event) => event.kind === "battle")?.data;
    // The live sheet changes as soon as damage lands, so a battle stays up until its turn ends.
    const shown =
      score ??
      (battle && (view.battle || reviewing) ? decided(battle, view.battle) : forecast(view));
    const tabs = [{ label: "This turn", pressed: !reviewing, run: () => showBattle(false) }];
    if (battle)
      tabs.push({ label: "Last battle", pressed: reviewing, run: () => showBattle(true) });

    inspector.hide();
    glide(root, () =>
      render(
        table,
        phaseTrack(context),
        mat(context, 1 - context.near),
        diceStrip(context, shown),
        mat(context, context.near),
        hand(context),
        runePanel(context),
        scoreSheet(context, shown, tabs),
      ),
    );
    if (isNew) revealPlayable(root);
    return current;
  }

  return {
    draw(next) {
      const { spot, keys, options } = draw(next);
      return {
        hint: hint(reference, next.view, options, spot),
        covered: SHORT_PROMPTS.includes(next.prompt?.kind ?? "") ? [] : keys,
        actions: spot ? [{ label: "Put it back", run: () => select(null) }] : [],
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

    introduce: () => introduction(reference, scene.view),
    describe: () => describePosition(reference, scene.view),
    review: () => review(reference, scene),
  };
}
