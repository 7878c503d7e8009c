/** The map: a drawing in layers, under a button for each place. */

import { standInMark } from "/static/board/icons.js";
import { openDialog } from "/static/lib/dialog.js";
import { h, render, svg } from "/static/lib/dom.js";
import { clickPlace, gesturesAt, openingsAt } from "../gestures.js";
import { fullKey } from "../introduction.js";
import { placeName, placeText } from "../labels.js";
import { choice, dice, powerName } from "../panel/widgets.js";
import { battleMarks, cautions, orderMarks, routes } from "./arrows.js";
import { Camera, ZOOM_STEP } from "./camera.js";
import { control, forces, frontiers } from "./forces.js";
import { Chart, HEX_WIDTH } from "./hexes.js";
import { ground, lines, names, patterns } from "./terrain.js";

/**
 * @import {Reference} from "../../generated.js"
 * @import {Context} from "../../types.js"
 */

/** Where hexes would be narrower than this, the map opens zoomed in on the viewer's home. */
const LEGIBLE_PX = 52;

export class WorldMap {
  #chart;
  #camera;
  #sheet;
  #control = svg("g");
  #routes = svg("g");
  #lights = svg("g");
  #forces = svg("g");
  #marks = svg("g");
  #places = h("div.places");
  #fray = h("div.fray-holder");
  #tools = h("div.map-tools");
  /** @type {Context | null} */
  #context = null;
  /** The position that the heavier layers show. */
  #position = "";

  /** @param {Reference} reference */
  constructor(reference) {
    const chart = new Chart(reference);
    const drawing = svg(
      "svg.drawing",
      { viewBox: `${chart.left} ${chart.top} ${chart.width} ${chart.height}`, "aria-hidden": true },
      [patterns(), ground(chart, reference), this.#control, lines(chart, reference), this.#routes],
      [this.#lights, this.#forces, this.#marks, names(chart, reference)],
    );
    const style = `--aspect: ${chart.width / chart.height}; --hex: ${HEX_WIDTH / chart.width}`;
    this.#chart = chart;
    this.#sheet = h("div.sheet", { style }, drawing, this.#places);
    const window = h("div.window", {}, this.#sheet);
    this.#camera = new Camera(window, this.#sheet);
    this.#sheet.onclick = ({ target }) => {
      const site = target instanceof Element && target.getAttribute("data-site");
      if (site && this.#context) clickPlace(this.#context, site);
    };
    this.element = h("section.world", { "aria-label": "Map" }, window, this.#fray, this.#tools);
  }

  /** @param {Context} context */
  draw(context) {
    const [chart, { view, focus }, isFirst] = [this.#chart, context, this.#context === null];
    this.#context = context;
    const nations = view.powers.map(({ nation }) => nation);
    const position = JSON.stringify([view.territories, view.zones, nations, focus.yields]);
    if (position !== this.#position) {
      this.#position = position;
      render(this.#control, control(chart, context), frontiers(chart, context));
      render(this.#forces, forces(chart, context));
    }
    const places = [...chart.cells.keys()].map((site) => this.#place(site, context));
    render(this.#routes, routes(chart, context));
    render(
      this.#marks,
      battleMarks(chart, context),
      orderMarks(chart, context),
      cautions(chart, context),
    );
    // The chosen place's outline must not lie under those of its neighbours.
    const lit = places.toSorted((a, b) => +(a.kind === "chosen") - +(b.kind === "chosen"));
    render(
      this.#lights,
      lit.map(({ light }) => light),
    );
    render(
      this.#places,
      places.map(({ button }) => button),
    );
    render(this.#fray, fray(context));
    render(this.#tools, this.#buttons(context));
    if (isFirst) this.#frame(context);
  }

  /** @param {string} place */
  reveal(place) {
    this.#camera.bring(this.#chart.fraction(place));
  }

  /**
   * Point at a place for as long as `wait` takes.
   *
   * @param {string} place
   * @param {Promise<void>} wait
   */
  async flash(place, wait) {
    const ring = this.#sheet.appendChild(h("span.flash", { style: this.#spot(place) }));
    await wait;
    ring.remove();
  }

  /** @param {string} place */
  #spot(place) {
    const { x, y } = this.#chart.fraction(place);
    return `left: ${(x * 100).toFixed(2)}%; top: ${(y * 100).toFixed(2)}%;`;
  }

  /**
   * @param {string} site
   * @param {Context} context
   */
  #place(site, context) {
    const { focus, view } = context;
    const gestures = gesturesAt(context, site);
    const isStart = focus.place === null && openingsAt(context, site).length > 0;
    const isPicked = view.draft?.under_way?.picks.some(([, key]) => key === `at:${site}`);
    const isWar = gestures.some(({ warning, isUnlit }) => warning && !isUnlit);
    const aim = isWar
      ? "war"
      : gestures.some(({ isUnlit }) => !isUnlit) || isStart
        ? "legal"
        : null;
    const kind = aim ?? (site === focus.place || isPicked ? "chosen" : null);
    const offers = gestures.map(({ label, warning }) => label + (warning && ` (${warning})`));
    const label = [placeText(site, context), ...offers].join(" ");
    const outline = kind && this.#chart.trace((edge) => edge.site === site && edge.beyond !== site);
    return {
      kind,
      light:
        kind &&
        svg(
          "g.light",
          { "data-key": site, "data-kind": kind },
          svg("path.wash", { d: this.#chart.shapes.get(site) }),
          svg("path.halo", { d: outline }),
          svg("path.rim", { d: outline }),
        ),
      button: h("button.place", {
        type: "button",
        style: this.#spot(site),
        title: label,
        "aria-label": label,
        "aria-pressed": String(site === focus.place),
        "data-key": site,
        "data-site": site,
        "data-legal": aim !== null,
      }),
    };
  }

  /** @param {Context} context */
  #frame({ view, reference }) {
    const hex = (this.#sheet.offsetWidth * HEX_WIDTH) / this.#chart.width;
    const nation = view.seat === null ? null : view.powers[view.seat].nation;
    if (hex === 0 || hex >= LEGIBLE_PX || !nation) return;
    this.#camera.zoomBy((LEGIBLE_PX * 1.3) / hex);
    this.reveal(reference.nations[nation].lands[0]);
  }

  /** @param {Context} context */
  #buttons({ reference, focus, look }) {
    const showKey = () => openDialog({ title: "Key to the map", body: fullKey(reference) });
    return [
      choice("Yields", () => look({ yields: !focus.yields }), {
        "aria-pressed": String(focus.yields),
      }),
      choice(["Key", reference.map_stand_in && standInMark("The map is a stand-in")], showKey),
      ...[
        { sign: "−", name: "Zoom out", factor: 1 / ZOOM_STEP },
        { sign: "+", name: "Zoom in", factor: ZOOM_STEP },
      ].map(({ sign, name, factor }) =>
        choice(sign, () => this.#camera.zoomBy(factor), {
          "aria-label": name,
          "data-repeats": true,
        }),
      ),
    ];
  }
}

/**
 * The dice of the battle that is being played back.
 *
 * @param {Context} context
 */
function fray({ view, reference }) {
  if (!view.battle) return null;
  const { place, landing, sides, rolls } = view.battle;
  const rows = sides.map((seats, side) =>
    h(
      "p",
      {},
      seats.map((seat) => powerName(view, seat)),
      dice(rolls[side]),
    ),
  );
  const title = `${landing ? "Landing" : "Battle"}: ${placeName(reference, place)}`;
  return h("div.fray", {}, h("h3", {}, title), rows);
}
