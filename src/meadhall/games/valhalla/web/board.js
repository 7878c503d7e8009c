/** The entry point of the Valhalla board: it draws each scene, and turns clicks into moves. */

import { Inspector } from "/static/board/inspector.js";
import { glide } from "/static/board/motion.js";
import { askWhich } from "/static/lib/dialog.js";
import { h, render } from "/static/lib/dom.js";
import { usingTouch } from "/static/lib/input.js";
import { aboutSpace, captions, missedTurns } from "./parts/captions.js";
import { aboutDie, diePanel } from "./parts/die.js";
import { playEvent } from "./parts/events.js";
import { aboutGate, fleet } from "./parts/fleets.js";
import { describe, hint } from "./parts/hints.js";
import { introduction } from "./parts/introduction.js";
import { preview } from "./parts/preview.js";
import { review } from "./parts/review.js";
import { describePosition } from "./parts/screen-reader.js";
import { Selection } from "./parts/selection.js";
import { serpent } from "./parts/serpent.js";
import { identifyShips } from "./parts/ship-ids.js";
import { blockades, spaces } from "./parts/track.js";
import { GATE, SEA } from "./parts/track-geometry.js";

/**
 * @import {CreateBoard, Scene} from "/static/board/types.js"
 * @import {GameEvent, OpenCourse, Reference, View} from "./generated.js"
 * @import {Context, Ship} from "./types.js"
 */

export { advance } from "./parts/advance.js";

/** @type {CreateBoard<View, Reference, GameEvent>} */
export function createBoard(root, host) {
  const { reference } = host;
  const [panels, walls, track, overlay] = ["panels", "walls", "track", "overlay"].map((name) =>
    h(`div.${name}`),
  );
  const layers = h("div.track-layers", {}, serpent(), walls, track, overlay);
  const size = `--long: ${SEA.width}; --short: ${SEA.height}`;
  root.append(h("div.race", { style: size }, panels, h("div.sea", {}, layers)));
  const inspector = new Inspector(root, lookUp);
  /** @type {Scene<View, GameEvent>} */
  let scene;
  /** @type {Selection} */
  let selection;
  /** @type {Ship[]} */
  let ships = [];
  /** @type {number | undefined} The space under the pointer, or with the keyboard's focus. */
  let pointed;

  root.addEventListener("keydown", ({ key }) => key === "Escape" && putBack());
  root.addEventListener("pointermove", (event) => event.pointerType === "mouse" && point(event));
  root.addEventListener("pointerleave", point);
  root.addEventListener("focusin", (event) => !usingTouch() && point(event));

  /** @param {string} about */
  function lookUp(about) {
    if (about === "die") return aboutDie(reference);
    return aboutSpace(reference, about) ?? aboutGate(scene.view, Number(about));
  }

  /**
   * Note the space under the pointer or the focus, and preview its move.
   *
   * @param {Event} event
   */
  function point({ target }) {
    const control = target instanceof Element ? target.closest("[data-space]") : null;
    const space = control ? Number(control.getAttribute("data-space")) : undefined;
    if (space === pointed) return;
    pointed = space;
    if (selection?.prompt) paint();
  }

  /** @param {number} space */
  function focusOn(space) {
    /** @type {HTMLElement | null} */ (root.querySelector(`[data-space="${space}"]`))?.focus();
  }

  /** Deselect the chosen ship. */
  function putBack() {
    const start = selection.chosen?.start;
    selection.pick(undefined);
    host.redraw();
    if (start !== undefined) focusOn(start);
  }

  /**
   * Call `then` with the only course, or with the one that the player picks among several.
   *
   * @param {OpenCourse[]} courses
   * @param {(course: OpenCourse) => void} then
   */
  function pickOne(courses, then) {
    if (courses.length === 1) return then(courses[0]);
    const actions = courses.map((course) => ({
      label: `The ${course.damaged ? "damaged " : ""}ship on ${course.start}`,
      run: () => then(course),
    }));
    askWhich("Which ship?", actions);
  }

  /**
   * @param {number} space
   * @param {boolean} byKeyboard
   */
  function click(space, byKeyboard) {
    const { chosen, prompt } = selection;
    /** @param {OpenCourse} course */
    const sail = (course) => host.choose(course.key);
    /** @param {OpenCourse} course */
    const pick = (course) => {
      selection.pick(course);
      host.redraw();
      if (byKeyboard) focusOn(course.end);
    };
    if (chosen && selection.isLit(space)) return sail(chosen);
    if (chosen?.start === space) return putBack();
    if (selection.from(space).length > 0) return pickOne(selection.from(space), pick);
    // A finger cannot hover, so its first tap only shows the move.
    if (!chosen && selection.to(space).length > 0) {
      return pickOne(selection.to(space), usingTouch() ? pick : sail);
    }
    const special = reference.spaces.find((each) => each.space === space);
    const isEmpty = space === GATE || !ships.some((ship) => ship.space === space);
    const isInPlay = prompt && (chosen || !isEmpty || selection.isAimedAt(space));
    if (special && !isInPlay) return inspector.open(special.kind);
    host.choose(selection.intendedKey(space));
  }

  /** Render the current scene and selection. */
  function paint() {
    const { chosen } = selection;
    /** @type {Context} */
    const context = {
      view: scene.view,
      reference,
      ships,
      shown: chosen ?? selection.about(pointed),
      control: (space) => ({
        type: "button",
        "data-space": space,
        "data-legal": selection.isLit(space),
        "data-movable": selection.from(space).length > 0,
        "data-landing": !chosen && selection.to(space).length > 0,
        "aria-description": describe(selection, space),
        "aria-pressed": space === chosen?.start,
        onclick: ({ detail }) => click(space, detail === 0),
      }),
    };
    glide(root, () => {
      render(panels, fleet(context, 0), diePanel(context), fleet(context, 1));
      render(track, spaces(context), captions(context));
      render(walls, blockades(context));
      render(overlay, missedTurns(scene.log), preview(context));
    });
  }

  /** @param {Scene<View, GameEvent>} next */
  function draw(next) {
    if (!next.prompt || next.prompt !== scene?.prompt) {
      selection = new Selection(next.prompt, next.view);
      pointed = undefined;
    }
    scene = next;
    ships = identifyShips(next.view, ships);
    inspector.hide();
    paint();
  }

  return {
    draw(next) {
      draw(next);
      const { chosen, forced, keys } = selection;
      return {
        hint: hint(selection),
        covered: keys.filter((key) => key !== chosen?.key),
        actions: chosen && !forced ? [{ label: "Put it back", run: putBack }] : [],
      };
    },

    play(event, next, pause) {
      selection = new Selection(null, next.view);
      const arrive = () => draw(next);
      return playEvent(event, { root, view: next.view, ships, pause, repaint: paint, arrive });
    },

    introduce: () => introduction(reference),
    describe: () => describePosition(reference, scene.view),
    review: () => review(scene),
  };
}
