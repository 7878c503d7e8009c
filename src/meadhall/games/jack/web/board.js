/** The entry point of the Jack O' the Green board: it draws each scene, and handles clicks. */

import { Inspector } from "/static/board/inspector.js";
import { glide } from "/static/board/motion.js";
import { h, render } from "/static/lib/dom.js";
import { counted } from "/static/lib/phrases.js";
import { aboveLine } from "./parts/attack-summary.js";
import { onlyAnswer, PASSES } from "./parts/automatic.js";
import { battleLine, overview, reveal } from "./parts/battle-line.js";
import { lookUp } from "./parts/card-detail.js";
import { playEvent, soundOf } from "./parts/events.js";
import { abilitiesOf, intendedMove } from "./parts/gestures.js";
import { discardPile, drawPile, hand } from "./parts/hand.js";
import { hint } from "./parts/hints.js";
import { introduction } from "./parts/introduction.js";
import { outcomeOf } from "./parts/outcomes.js";
import { review } from "./parts/review.js";
import { Selection } from "./parts/selection.js";
import { banner, turnStatus } from "./parts/sides.js";
import { tray } from "./parts/tray.js";

/**
 * @import {Action, CreateBoard, Scene} from "/static/board/types.js"
 * @import {GameEvent, Reference, View} from "./generated.js"
 * @import {Context} from "./types.js"
 */

export { advance } from "./parts/advance.js";

/** In these questions any card may be picked up, if only to learn why it cannot be played. */
const OPEN_QUESTIONS = ["turn", "react"];
const PHONE = "(width < 44rem)";

/** @type {CreateBoard<View, Reference, GameEvent>} */
export function createBoard(root, host) {
  const { reference } = host;
  const table = root.appendChild(h("div.table", { "data-preview": "beside" }));
  const inspector = new Inspector(root, (about) => lookUp(reference, scene.view, about));
  /** @type {Scene<View, GameEvent>} Its view has people's names for the sides. */
  let scene;
  /** @type {Selection} */
  let selection;

  root.addEventListener("keydown", ({ key }) => key === "Escape" && pick([]));
  new ResizeObserver(() => {
    const isStale = table.hasAttribute("data-phone") !== matchMedia(PHONE).matches;
    if (selection && isStale && root.isConnected) host.redraw();
  }).observe(root);

  /** @param {string[]} spots */
  function pick(spots) {
    selection.picked = spots;
    host.redraw();
  }

  /** @param {string} spot */
  function click(spot) {
    const { view, prompt } = scene;
    const { picked } = selection;
    if (picked.includes(spot)) return pick(picked.slice(0, picked.indexOf(spot)));
    const [completed] = selection.completedBy(spot);
    if (completed) return host.choose(completed.key);
    if (selection.isLegal(spot)) return pick([...picked, spot]);
    const meant = prompt && intendedMove([...picked, spot], prompt.kind, reference, view);
    if (meant && !changesAttacker(meant.verb, spot)) return host.choose(meant.key);
    const isCard = Object.hasOwn(reference.cards, spot);
    const isFallen = view.sides.some(({ kills }) => kills.includes(spot));
    const mayPickUp = isCard && !isFallen && OPEN_QUESTIONS.includes(prompt?.kind ?? "");
    if (mayPickUp || selection.canStart(spot)) return pick([spot]);
    return isCard || spot === "pile:discards" ? inspector.open(spot) : pick([]);
  }

  /**
   * Whether a second click picks another character rather than a target: it is on one's own
   * character, or follows a click on an enemy.
   *
   * @param {string} verb
   * @param {string} spot
   */
  function changesAttacker(verb, spot) {
    const { line, seat } = scene.view;
    /** @param {string} id */
    const isOwn = (id) => line.some((piece) => piece.card === id && piece.seat === seat);
    return verb === "attack" && (isOwn(spot) || !isOwn(selection.picked[0]));
  }

  /** @param {Scene<View, GameEvent>} next */
  function draw(next) {
    const sides = next.view.sides.map((side, seat) => ({ ...side, name: host.name(seat) }));
    scene = { ...next, view: { ...next.view, sides } };
    const { view, prompt } = scene;
    const isNew = !selection || !prompt || prompt !== selection.prompt;
    if (isNew) selection = new Selection(prompt, view);
    const isPhone = matchMedia(PHONE).matches;
    /** @param {string} spot */
    const outcome = (spot) => outcomeOf(reference, view, selection.completedBy(spot)[0]);
    /** @type {Context} */
    const context = {
      view,
      reference,
      options: selection.options,
      picked: selection.picked,
      isPhone,
      outcome,
      choose: host.choose,
      isLegal: (spot) => selection.isLegal(spot),
      isUnarmed: prompt?.kind === "arm" && selection.withVerb("confirm").length === 0,
      canPlay: (card) => selection.canPlay(card),
      control: (spot) => ({
        type: "button",
        "data-spot": spot,
        "data-legal": selection.isLegal(spot),
        "data-drag": selection.dragOf(spot),
        "data-outcome": outcome(spot)?.text,
        "aria-description": selection.isLegal(spot) && (outcome(spot)?.text ?? "can be chosen"),
        "aria-pressed": selection.picked.includes(spot),
        onclick: () => click(spot),
      }),
    };
    inspector.hide();
    table.toggleAttribute("data-phone", isPhone);
    glide(root, () =>
      render(
        table,
        banner(context, 0),
        turnStatus(context),
        banner(context, 1),
        h(
          "div.field",
          {},
          aboveLine(context),
          battleLine(context),
          (isPhone ? tray : overview)(context),
        ),
        hand(context),
        drawPile(context),
        discardPile(context),
      ),
    );
    if (isNew && view.attack) reveal(root, view.attack.attacker, "center");
    return context;
  }

  /**
   * The buttons that the board adds to the prompt for what has been picked.
   *
   * @returns {Action[]}
   */
  function ownActions() {
    const { view, prompt } = scene;
    const [first] = selection.picked;
    if (!first) {
      const isDraft = Boolean(prompt && view.attack?.cost);
      return isDraft ? [{ label: "Back", run: host.undo }] : [];
    }
    const card = reference.cards[first];
    const barred = card && prompt?.kind === "turn" ? abilitiesOf(card, view) : [];
    const actions = barred
      .filter(([key]) => !selection.offers(key))
      .map(([key, label]) => ({ label: `Why can't I ${label}?`, run: () => host.choose(key) }));
    const redraw = selection.withVerb("redraw").find(({ args }) => args.card === first);
    if (redraw) {
      const label = `Trade it, for ${counted(reference.actions_per_draw, "action")}`;
      actions.push({ label, run: () => host.choose(redraw.key) });
    }
    return [{ label: "Cancel", run: () => pick([]) }, ...actions];
  }

  return {
    draw(next) {
      const context = draw(next);
      return {
        hint: hint(next.prompt?.kind ?? "", context),
        covered: selection.covered,
        actions: ownActions(),
      };
    },

    play: (event, next, pause) =>
      playEvent(event, { root, reference, view: next.view, pause, draw: () => draw(next) }),

    locate: (key) =>
      selection.spotsOf(key).map((spot) => root.querySelector(`[data-spot="${spot}"]`)),
    onlyAnswer,
    passes: PASSES,
    sound: soundOf,
    introduce: () => introduction(reference),
    review: () => review(reference, scene.view),
  };
}
