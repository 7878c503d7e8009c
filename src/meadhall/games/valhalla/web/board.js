/** The entry point of the Valhalla board: it draws each scene, and turns clicks into moves. */

import { Inspector } from "/static/board/inspector.js";
import { glide } from "/static/board/motion.js";
import { onPreview } from "/static/board/preview.js";
import { soleAnswer } from "/static/board/selector.js";
import { askWhich } from "/static/lib/dialog.js";
import { h, render } from "/static/lib/dom.js";
import { isDragging } from "/static/lib/input.js";
import { aboutSpace, captions, missedTurns } from "./parts/captions.js";
import { aboutDie, diePanel } from "./parts/die.js";
import { playEvent } from "./parts/events.js";
import { aboutGate, fleet } from "./parts/fleets.js";
import { hint } from "./parts/hints.js";
import { introduction } from "./parts/introduction.js";
import { preview } from "./parts/preview.js";
import { review } from "./parts/review.js";
import { describePosition } from "./parts/screen-reader.js";
import { Selection } from "./parts/selection.js";
import { serpent } from "./parts/serpent.js";
import { identifyShips } from "./parts/ship-ids.js";
import { blockades, spaces } from "./parts/track.js";
import { FOLDED, GATE, WIDE } from "./parts/track-geometry.js";

/**
 * @import {CreateBoard, Scene} from "/static/board/types.js"
 * @import {GameEvent, OpenCourse, Reference, View} from "./generated.js"
 * @import {Track} from "./parts/track-geometry.js"
 * @import {Context, Ship} from "./types.js"
 */

export { advance } from "./parts/advance.js";

/** @type {CreateBoard<View, Reference, GameEvent>} */
export function createBoard(root, host) {
  const { reference } = host;
  const parts = ["panels", "missed-turns", "art", "walls", "track", "overlay"];
  const [panels, notes, art, walls, plates, overlay] = parts.map((name) => h(`div.${name}`));
  const sea = h("div.sea", {}, h("div.track-layers", {}, art, walls, plates, overlay), notes);
  const race = root.appendChild(h("div.race", {}, panels, sea));
  const inspector = new Inspector(root, lookUp);
  /** @type {Scene<View, GameEvent>} With people's names for the sides'. */
  let scene;
  /** @type {Selection} */
  let selection;
  /** @type {Track} */
  let track;
  /** @type {Ship[]} */
  let ships = [];
  /** @type {number | undefined} The space that is pointed at, held or focused. */
  let pointed;

  onPreview(root, (control) => {
    pointed = control ? Number(control.getAttribute("data-space")) : undefined;
    if (selection?.prompt) paint();
  });
  new ResizeObserver(() => scene && track !== fittingTrack() && paint()).observe(root);

  /** @param {string} about */
  function lookUp(about) {
    if (about === "die") return aboutDie(reference);
    return aboutSpace(reference, about) ?? aboutGate(scene.view, Number(about));
  }

  /**
   * Sail the only course, or the one that the player picks among several.
   *
   * @param {OpenCourse[]} courses
   */
  function sail(courses) {
    selection.lifted = undefined;
    if (courses.length === 1) return host.choose(courses[0].key);
    const actions = courses.map(({ key, damaged, start }) => ({
      label: `The ${damaged ? "damaged " : ""}ship on ${start}`,
      run: () => host.choose(key),
    }));
    paint();
    askWhich("Which ship?", actions);
  }

  /** @param {number} space */
  function click(space) {
    const { lifted, prompt } = selection;
    if (lifted === space || (lifted === undefined && isDragging())) {
      selection.lifted = lifted === space ? undefined : space;
      return host.redraw();
    }
    if (selection.meantBy(space).length > 0) return sail(selection.meantBy(space));
    const special = reference.spaces.find((each) => each.space === space);
    const isEmpty = space === GATE || !ships.some((ship) => ship.space === space);
    const isInPlay = prompt && (!isEmpty || selection.isAimedAt(space));
    if (special && !isInPlay) return inspector.open(special.kind);
    host.choose(selection.intendedKey(space));
  }

  /** @type {Context["control"]} */
  function control(space) {
    const [course] = selection.meantBy(space);
    const isMovable = selection.from(space).length > 0;
    return {
      type: "button",
      "data-space": space,
      "data-legal": selection.isLit(space),
      "data-movable": isMovable,
      "data-landing": selection.lifted === undefined && selection.to(space).length > 0,
      "data-drag": isMovable && "pick",
      "data-confirm": course && course.rests !== course.end,
      "aria-description": course && host.named(selection.option(course.key)?.label ?? ""),
      "aria-pressed": space === selection.lifted,
      onclick: () => click(space),
    };
  }

  /** Render the current scene and selection. */
  function paint() {
    if (track !== fittingTrack()) {
      track = fittingTrack();
      race.toggleAttribute("data-folded", track === FOLDED);
      race.style.cssText = `--across: ${track.width}; --down: ${track.height}`;
      art.replaceChildren(serpent(track));
    }
    /** @type {Context} */
    const context = {
      view: scene.view,
      reference,
      track,
      ships,
      selection,
      shown: selection.about(selection.lifted ?? pointed),
      named: host.named,
      control,
    };
    glide(root, () => {
      render(panels, fleet(context, 0), diePanel(context), fleet(context, 1));
      render(plates, spaces(context), track === WIDE && captions(context));
      render(walls, blockades(context));
      render(overlay, preview(context));
      render(notes, missedTurns(scene.log, context));
    });
  }

  /** @param {Scene<View, GameEvent>} next */
  function draw(next) {
    if (!next.prompt || next.prompt !== scene?.prompt) {
      selection = new Selection(next.prompt, next.view);
      pointed = undefined;
    }
    const sides = next.view.sides.map((side, seat) => ({ ...side, name: host.name(seat) }));
    scene = { ...next, view: { ...next.view, sides, status: host.named(next.view.status) } };
    ships = identifyShips(next.view, ships);
    inspector.hide();
    paint();
  }

  return {
    draw(next) {
      draw(next);
      return { hint: hint(selection), covered: selection.keys, actions: [] };
    },

    play(event, next, pause) {
      selection = new Selection(null, next.view);
      const arrive = () => draw(next);
      return playEvent(event, { root, ships, pause, repaint: paint, arrive });
    },

    locate(key) {
      const course = selection.course(key);
      const ends = course ? [course.start, course.end] : [];
      return ends.map((space) => root.querySelector(`[data-space="${space}"]`));
    },

    // Nothing is hidden, so anybody can tell that a move is forced.
    onlyAnswer: (prompt) => soleAnswer(prompt, true),
    introduce: () => introduction(reference),
    describe: () => describePosition(reference, scene.view),
    review: () => review(scene),
  };
}

/** The shape of the track that suits the window. */
function fittingTrack() {
  return matchMedia("(orientation: portrait)").matches ? FOLDED : WIDE;
}
