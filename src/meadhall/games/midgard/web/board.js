/** The entry point of the Champions of Midgard board. */

import { Inspector } from "/static/board/inspector.js";
import { glide } from "/static/board/motion.js";
import { OptionSelector } from "/static/board/selector.js";
import { button, h, render } from "/static/lib/dom.js";
import { lookUp } from "./parts/card-detail.js";
import { clans, ownGoods } from "./parts/clans.js";
import { animate } from "./parts/events.js";
import { fightTray, voyageTray } from "./parts/fight.js";
import { hint } from "./parts/hints.js";
import { introduction } from "./parts/introduction.js";
import { postOf } from "./parts/labels.js";
import { offers } from "./parts/offers.js";
import { orderTray } from "./parts/order.js";
import { phaseBar } from "./parts/phase-bar.js";
import { Picks } from "./parts/picks.js";
import { isScored, scoreSheet } from "./parts/review.js";
import { shores } from "./parts/shores.js";
import { village } from "./parts/village.js";

/**
 * @import {CreateBoard, Scene} from "/static/board/types.js"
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
  const picks = new Picks();
  /** What the tray holds, and whether it has been folded away to show the village. */
  const tray = { title: "", isFolded: false };
  /** @type {string | undefined} The kind of question in the last drawing. */
  let asked;

  root.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || context.prompt?.kind !== "reroll") return;
    picks.marked.clear();
    host.redraw();
  });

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
    return {
      view: picks.arrange(scene),
      prompt,
      log,
      reference,
      host,
      picks,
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
    context = contextOf(scene);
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
    glide(root, () =>
      render(
        table,
        ownGoods(context),
        contents && trayPanel(contents),
        phaseBar(context),
        h(
          "div.map",
          { inert: isCovered && contents.isTall },
          shores(context),
          h("div.ground", { inert: isCovered && !contents.isTall }, village(context)),
        ),
        clans(context),
      ),
    );
    if (isNew) table.querySelector(".tray")?.scrollIntoView({ block: "nearest" });
    // A phone stacks the shores, and from the harbour only the last would be in sight.
    const { kind } = scene.prompt ?? {};
    if (kind !== asked && (kind === "course" || kind === "peek")) {
      table.querySelector(".shores")?.scrollIntoView({ block: "nearest" });
    }
    asked = kind;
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
      return { hint: hint(context), covered: [...covered], actions: [] };
    },

    play(event, scene, pause) {
      const before = context?.view ?? scene.view;
      draw(scene);
      return animate(event, { root, reference, view: context.view, before, pause });
    },

    introduce: () => introduction(reference),
    review: () => scoreSheet(context.view, reference),
  };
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
