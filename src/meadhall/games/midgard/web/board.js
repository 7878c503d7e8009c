/** The entry point of the Champions of Midgard board. */

import { Inspector } from "/static/board/inspector.js";
import { glide } from "/static/board/motion.js";
import { onPreview } from "/static/board/preview.js";
import { OptionSelector } from "/static/board/selector.js";
import { button, h, isCompact, render } from "/static/lib/dom.js";
import { isBestRoll, PASSES } from "./parts/automatic.js";
import { lookUp } from "./parts/card-detail.js";
import { ownBar, rivalsBar } from "./parts/clan-bars.js";
import { clans } from "./parts/clans.js";
import { animate, soundOf } from "./parts/events.js";
import { fightTray, voyageTray } from "./parts/fight.js";
import { hint } from "./parts/hints.js";
import { introduction } from "./parts/introduction.js";
import { postOf } from "./parts/labels.js";
import { locate } from "./parts/locate.js";
import { offers, playableRunes } from "./parts/offers.js";
import { orderGuidance, orderTray } from "./parts/order.js";
import { phaseBar } from "./parts/phase-bar.js";
import { Picks } from "./parts/picks.js";
import { isScored, scoreSheet } from "./parts/review.js";
import { Sending } from "./parts/sending.js";
import { shores } from "./parts/shores.js";
import { village } from "./parts/village.js";
import { showChanges } from "./parts/visits.js";

/**
 * @import {CreateBoard, Guidance, Scene} from "/static/board/types.js"
 * @import {GameEvent, Reference, View} from "./generated.js"
 * @import {Tray} from "./parts/offers.js"
 * @import {Context} from "./types.js"
 */

export { advance } from "./parts/advance.js";

/** @type {CreateBoard<View, Reference, GameEvent>} */
export function createBoard(root, host) {
  const { reference } = host;
  const table = root.appendChild(h("div.midgard"));
  const inspector = new Inspector(root, (about) => lookUp(about, context));
  /** @type {Context} */
  let context;
  /** @type {Set<string>} The keys that have a control in the last drawing. */
  const covered = new Set();
  /** @type {View["fight"]} That of the last drawing, with its dice in the server's order. */
  let lastFight = null;
  const picks = new Picks();
  const sending = new Sending();
  const worker = { isHeld: false };
  /** What the tray holds, and whether it has been folded away to show the village. */
  const tray = { title: "", isFolded: false };

  root.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !context.prompt) return;
    if (context.prompt.kind === "reroll") picks.marked.clear();
    putDown();
    host.redraw();
  });
  onPreview(root, (control) => showChanges(table, control, context));
  new ResizeObserver(() => context?.isCompact === !isCompact() && host.redraw()).observe(root);

  function putDown() {
    worker.isHeld = false;
    sending.held = undefined;
  }

  /**
   * @param {Scene<View, GameEvent>} scene
   * @returns {Context}
   */
  function contextOf(scene) {
    const { prompt, log } = scene;
    // Every control here stands for one option, so each takes a single click.
    const selector = new OptionSelector(prompt);
    /** @type {Context["choose"]} */
    const choose = (verb, args) => host.choose(selector.keyFor(verb, args));
    const view = picks.arrange(scene);
    const players = view.players.map((player, seat) => ({ ...player, name: host.name(seat) }));
    return {
      view: { ...view, players },
      prompt,
      log,
      reference,
      host,
      isCompact: isCompact(),
      picks,
      sending,
      worker,
      seatKey: (seat) => view.players[seat].name.toLowerCase(),
      selector,
      allows: (verb, args) => selector.find(verb, args) !== undefined,
      optionAttributes(verb, args) {
        const key = selector.keyFor(verb, args);
        covered.add(key);
        const onclick = () => host.choose(key);
        return { type: "button", "data-key": key, "data-legal": selector.isLegal(key), onclick };
      },
      choose,
      confirm: (about, verb, args) =>
        inspector.open(about, [{ label: "Play it now", run: () => choose(verb, args) }]),
    };
  }

  /** @param {Scene<View, GameEvent>} scene */
  function draw(scene) {
    if (scene.prompt !== context?.prompt) putDown();
    context = contextOf(scene);
    lastFight = scene.view.fight;
    covered.clear();
    inspector.hide();
    const contents = trayContents(context);
    const isNew = (contents?.title ?? "") !== tray.title;
    if (isNew) Object.assign(tray, { title: contents?.title ?? "", isFolded: false });
    const isCovered = contents !== null && !tray.isFolded;
    const { activeElement } = document;
    // The browser would take the focus from an inert control only after the shell has looked for it.
    if (
      isNew &&
      isCovered &&
      activeElement instanceof HTMLElement &&
      activeElement.closest(".map")
    ) {
      activeElement.blur();
    }
    const panel = contents && trayPanel(contents);
    table.toggleAttribute("data-compact", context.isCompact);
    const layout = context.isCompact ? compactLayout : wideLayout;
    glide(root, () => render(table, layout(context, panel, isCovered ? contents : null)));
  }

  /** @param {Tray} contents */
  function trayPanel({ title, body, isTall }) {
    const fold = () => {
      tray.isFolded = !tray.isFolded;
      host.redraw();
    };
    const label = tray.isFolded ? "Show" : "See the village";
    return h(
      "section.tray",
      { "aria-label": title, "data-tall": isTall, "data-folded": tray.isFolded },
      h("div.tray-head", {}, h("h2", {}, title), button(label, fold, { "data-quiet": true })),
      !tray.isFolded && body,
    );
  }

  return {
    draw(scene) {
      draw(scene);
      const more = context.isCompact ? compactGuidance(context) : { actions: [] };
      // The pieces of a closed post, and a phone's Runes, are one click further away.
      const isRuneAction = context.isCompact && scene.prompt?.kind === "place";
      for (const { key, verb } of context.selector.options) {
        if (verb === "send" || (verb === "rune" && isRuneAction)) covered.add(key);
      }
      return { hint: hint(context), covered: [...covered], ...more };
    },

    play(event, scene, pause) {
      const before = context?.view ?? scene.view;
      // An update's last event comes with the view after it all, in which the dice are put away.
      const isFightsEnd = ["victory", "defeat", "goods"].includes(event.kind);
      const fight = scene.view.fight ?? (isFightsEnd ? lastFight : null);
      draw({ ...scene, view: { ...scene.view, fight } });
      const named = { ...event, text: host.named(event.text) };
      return animate(named, { root, reference, view: context.view, before, pause });
    },

    locate: (key, then = []) => locate(root, [key, ...then], context),
    onlyAnswer: (prompt, view) =>
      isBestRoll(prompt, view, reference) ? { key: "stand", isPublic: true } : undefined,
    passes: PASSES,
    sound: soundOf,
    introduce: () => introduction(reference),
    review: () => scoreSheet(context.view, reference),
  };
}

/**
 * The parts of the board on a wide screen, where the tray lies over the map.
 *
 * @param {Context} context
 * @param {HTMLElement | null} panel The tray's.
 * @param {Tray | null} open The tray's contents, unless it is folded away.
 */
function wideLayout(context, panel, open) {
  const ground = h("div.ground", { inert: open !== null && !open.isTall }, village(context));
  const map = h("div.map", { inert: open?.isTall }, shores(context, false), ground);
  return [panel, phaseBar(context), map, clans(context)];
}

/**
 * The parts of the board on a small screen, where the tray or the shores take the village's place.
 *
 * @type {typeof wideLayout}
 */
function compactLayout(context, panel, open) {
  if (open) {
    // An order shows what is left at home itself.
    const own = context.view.order ? null : ownBar(context);
    return [own, panel, open.showsRivals ? rivalsBar(context) : null];
  }
  const isAtSea = ["course", "peek"].includes(context.prompt?.kind ?? "");
  const ground = !isAtSea && h("div.ground", {}, village(context));
  const map = h("div.map", {}, shores(context, !isAtSea), ground);
  return [ownBar(context), panel, map, panel ? null : rivalsBar(context)];
}

/**
 * The buttons that a small screen has in the prompt panel, for want of room on the board.
 *
 * @param {Context} context
 * @returns {Pick<Guidance, "actions" | "handlers">}
 */
function compactGuidance(context) {
  const { view, prompt, reference, confirm } = context;
  if (view.order) return orderGuidance(view.order, context);
  const actions = (prompt?.kind === "place" ? playableRunes(context) : []).map((card) => ({
    label: `Play ${reference.cards[card].name}`,
    run: () => confirm(`rune:${view.seat}:${card}`, "rune", { card }),
  }));
  return { actions };
}

/**
 * The contents of the tray, which lies over the village unless a worker is to be placed.
 *
 * @param {Context} context
 * @returns {Tray | null}
 */
function trayContents(context) {
  const { view, reference } = context;
  if (isScored(view)) {
    return { title: "Final scores", body: scoreSheet(view, reference), isTall: true };
  }
  if (view.order) return orderTray(view.order, context);
  if (view.fight) return fightTray(view.fight, context);
  if (view.voyage) return voyageTray(postOf(view, view.voyage), context);
  return offers(context);
}
