/** The replay viewer's controls, which take the place of the prompt panel. */

import { button, byId, h, svg } from "/static/lib/dom.js";
import { select } from "/static/lib/form-fields.js";
import { onKey } from "/static/lib/input.js";

/**
 * @import {TextChoice} from "/static/api/generated.js"
 * @import {SeatNames} from "/static/board/names.js"
 * @import {Timeline} from "./timeline.js"
 */

/**
 * @typedef {object} Commands
 * @property {(step: number) => void} seek
 * @property {() => void} toggle Play, or pause.
 * @property {(viewpoint: string) => void} changeViewpoint
 * @property {() => void} share
 * @property {(() => void) | null} playOn Null in a game that has no positions.
 */

const ICON_PATHS = {
  "Previous turn": "M8 3v10L1 8zM15 3v10L8 8z",
  "Previous move": "M3 3h2v10H3zM13 3v10L5 8z",
  Play: "M4 2v12l10-6z",
  Pause: "M3 2h4v12H3zM9 2h4v12H9z",
  "Next move": "M11 3h2v10h-2zM3 3v10l8-5z",
  "Next turn": "M1 3v10l7-5zM8 3v10l7-5z",
};
const INEXACT = "The rules have changed since this game: the board shows the last position known.";

export class ReplayControls {
  #commands;
  #names;
  #count = h("span");
  #text = h("h2.prompt-text");
  #note = h("p.prompt-hint");
  #slider = /** @type {HTMLInputElement} */ (
    h("input.scrubber", { type: "range", min: 1, "aria-label": "Position in the game" })
  );
  #viewpoint;
  #toggle = h("button.button", { type: "button", "data-primary": true });
  /** @type {Timeline | undefined} */
  #timeline;
  #step = 1;

  /**
   * @param {TextChoice[]} viewpoints
   * @param {string} table The address of the table itself.
   * @param {SeatNames} names
   * @param {Commands} commands
   */
  constructor(viewpoints, table, names, commands) {
    this.#names = names;
    this.#commands = commands;
    this.#viewpoint = select("viewpoint", viewpoints, "");
    this.#viewpoint.onchange = () => commands.changeViewpoint(this.viewpoint);
    this.#slider.oninput = () => commands.seek(this.#slider.valueAsNumber);
    this.#toggle.onclick = commands.toggle;
    /** @type {(name: keyof typeof ICON_PATHS, stops: "moves" | "turns", direction: number) => HTMLElement} */
    const jump = (name, stops, direction) =>
      setIcon(
        h("button.button", { type: "button", onclick: () => this.#jump(stops, direction) }),
        name,
      );
    const panel = byId("prompt");
    panel.dataset.state = "replay";
    panel.ariaLabel = "Replay";
    panel.replaceChildren(
      h("p.prompt-who", {}, "Replay", this.#count),
      this.#text,
      this.#note,
      this.#slider,
      h(
        "div.transport",
        {},
        jump("Previous turn", "turns", -1),
        jump("Previous move", "moves", -1),
        this.#toggle,
        jump("Next move", "moves", 1),
        jump("Next turn", "turns", 1),
      ),
      h(
        "div.replay-options",
        {},
        h("label", {}, "View", this.#viewpoint),
        button("Link", commands.share, { "aria-label": "Link to this move" }),
        h("a.button", { href: table }, "To the table"),
      ),
      ...(commands.playOn
        ? [h("div.play-on", {}, button("Play on from here", commands.playOn))]
        : []),
    );
    onKey("ArrowLeft", ({ shiftKey }) => this.#jump(shiftKey ? "turns" : "moves", -1));
    onKey("ArrowRight", ({ shiftKey }) => this.#jump(shiftKey ? "turns" : "moves", 1));
    onKey("Home", () => commands.seek(1));
    onKey("End", () => commands.seek(Infinity));
    onKey("p", commands.toggle);
  }

  get viewpoint() {
    return this.#viewpoint.value;
  }

  /**
   * Update the controls for a step.
   *
   * @param {Timeline} timeline
   * @param {number} step
   * @param {boolean} isPlaying
   */
  show(timeline, step, isPlaying) {
    if (timeline !== this.#timeline) this.#viewpoint.value = timeline.seat;
    this.#timeline = timeline;
    this.#step = step;
    const { length } = timeline.log;
    const event = timeline.log[(timeline.moves.findLast((each) => each <= step) ?? step) - 1];
    byId("prompt").dataset.seat = String(event.seat ?? "");
    this.#text.textContent = this.#names.inEvent(event);
    this.#count.textContent = `${step} of ${length}`;
    Object.assign(this.#slider, { max: length, value: step });
    this.#slider.ariaValueText = this.#count.textContent;
    setIcon(this.#toggle, isPlaying ? "Pause" : "Play");
  }

  /**
   * Show a note on the position, or a warning if it could not be replayed exactly.
   *
   * @param {boolean} isExact
   * @param {string} note
   */
  showNote(isExact, note) {
    this.#note.textContent = isExact ? note : INEXACT;
  }

  /**
   * Seek to the next or the previous move or turn.
   *
   * @param {"moves" | "turns"} kind
   * @param {number} direction
   */
  #jump(kind, direction) {
    const stops = this.#timeline?.[kind] ?? [];
    const later = stops.find((stop) => stop > this.#step) ?? Infinity;
    this.#commands.seek(direction > 0 ? later : (stops.findLast((stop) => stop < this.#step) ?? 1));
  }
}

/**
 * @param {HTMLElement} control
 * @param {keyof typeof ICON_PATHS} name
 */
function setIcon(control, name) {
  if (control.title === name) return control;
  const glyph = svg("path", { d: ICON_PATHS[name], fill: "currentColor" });
  control.replaceChildren(svg("svg.icon", { viewBox: "0 0 16 16", "aria-hidden": true }, glyph));
  return Object.assign(control, { title: name, ariaLabel: name });
}
