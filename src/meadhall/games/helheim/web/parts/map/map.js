/** The map: a drawing in layers, under a button for each place. */

import { standInMark } from "/static/board/icons.js";
import { openDialog } from "/static/lib/dialog.js";
import { h, render, svg } from "/static/lib/dom.js";
import { placesOf } from "../draft.js";
import { clickPlace, gesturesAt, openingsAt } from "../gestures.js";
import { fullKey } from "../introduction.js";
import { placeName, placeText } from "../labels.js";
import { choiceButton, dice, powerName } from "../widgets.js";
import { battleMarks, cautions, orderMarks, routes } from "./arrows.js";
import { Camera, ZOOM_STEP } from "./camera.js";
import { control, forces, frontiers } from "./forces.js";
import { HEX_WIDTH, MapGeometry } from "./hexes.js";
import { ground, lines, names, patterns } from "./terrain.js";

/**
 * @import {Reference} from "../../generated.js"
 * @import {Context} from "../../types.js"
 */

/** Where hexes would be narrower than this, the map opens zoomed in on the viewer's home. */
const LEGIBLE_PX = 52;

/** Draws the map, and handles clicks on it. */
export class WorldMap {
  #geometry;
  #camera;
  #content;
  #control = svg("g");
  #routes = svg("g");
  #highlights = svg("g");
  #forces = svg("g");
  #marks = svg("g");
  #places = h("div.places");
  #battleDice = h("div.battle-dice-holder");
  #tools = h("div.map-tools");
  /** @type {Context | null} */
  #context = null;
  /** The position that the heavier layers show. */
  #position = "";

  /** @param {Reference} reference */
  constructor(reference) {
    const geometry = new MapGeometry(reference);
    const drawing = svg(
      "svg.drawing",
      {
        viewBox: `${geometry.left} ${geometry.top} ${geometry.width} ${geometry.height}`,
        "aria-hidden": true,
      },
      [
        patterns(),
        ground(geometry, reference),
        this.#control,
        lines(geometry, reference),
        this.#routes,
      ],
      [this.#highlights, this.#forces, this.#marks, names(geometry, reference)],
    );
    const style = `--aspect: ${geometry.width / geometry.height}; --hex: ${HEX_WIDTH / geometry.width}`;
    this.#geometry = geometry;
    this.#content = h("div.map-content", { style }, drawing, this.#places);
    const viewport = h("div.map-viewport", {}, this.#content);
    this.#camera = new Camera(viewport, this.#content);
    this.#content.onclick = ({ target }) => {
      const site = target instanceof Element && target.getAttribute("data-site");
      if (site && this.#context) clickPlace(this.#context, site);
    };
    this.element = h(
      "section.world",
      { "aria-label": "Map" },
      viewport,
      this.#battleDice,
      this.#tools,
    );
  }

  /** @param {Context} context */
  draw(context) {
    const [geometry, { view, focus }, isFirst] = [this.#geometry, context, this.#context === null];
    this.#context = context;
    const nations = view.powers.map(({ nation }) => nation);
    const position = JSON.stringify([view.territories, view.zones, nations, focus.yields]);
    if (position !== this.#position) {
      this.#position = position;
      render(this.#control, control(geometry, context), frontiers(geometry, context));
      render(this.#forces, forces(geometry, context));
    }
    const places = [...geometry.cells.keys()].map((site) => this.#place(site, context));
    render(this.#routes, routes(geometry, context));
    render(
      this.#marks,
      battleMarks(geometry, context),
      orderMarks(geometry, context),
      cautions(geometry, context),
    );
    // The chosen place's outline must not lie under those of its neighbours.
    const lit = places.toSorted((a, b) => +(a.kind === "chosen") - +(b.kind === "chosen"));
    render(
      this.#highlights,
      lit.map(({ light }) => light),
    );
    render(
      this.#places,
      places.map(({ button }) => button),
    );
    render(this.#battleDice, battleDice(context));
    render(this.#tools, this.#buttons(context));
    if (isFirst) this.#zoomToHome(context);
  }

  /** @param {string} place */
  reveal(place) {
    this.#camera.bring(this.#geometry.fraction(place));
  }

  /**
   * Point at a place for as long as `wait` takes.
   *
   * @param {string} place
   * @param {Promise<void>} wait
   */
  async flash(place, wait) {
    const ring = this.#content.appendChild(h("span.flash", { style: this.#placeStyle(place) }));
    await wait;
    ring.remove();
  }

  /** @param {string} place */
  #placeStyle(place) {
    const { x, y } = this.#geometry.fraction(place);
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
    const isPicked = view.draft?.under_way && placesOf(view, view.draft.under_way).includes(site);
    const isWar = gestures.some(({ warning, hidesGlow }) => warning && !hidesGlow);
    const aim = isWar
      ? "war"
      : gestures.some(({ hidesGlow }) => !hidesGlow) || isStart
        ? "legal"
        : null;
    const kind = aim ?? (site === focus.place || isPicked ? "chosen" : null);
    const offers = gestures.map(({ label, warning }) => label + (warning && ` (${warning})`));
    const label = [placeText(site, context), ...offers].join(" ");
    const outline =
      kind && this.#geometry.trace((edge) => edge.site === site && edge.beyond !== site);
    return {
      kind,
      light:
        kind &&
        svg(
          "g.light",
          { "data-key": site, "data-kind": kind },
          svg("path.wash", { d: this.#geometry.shapes.get(site) }),
          svg("path.halo", { d: outline }),
          svg("path.rim", { d: outline }),
        ),
      button: h("button.place", {
        type: "button",
        style: this.#placeStyle(site),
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
  #zoomToHome({ view, reference }) {
    const hex = (this.#content.offsetWidth * HEX_WIDTH) / this.#geometry.width;
    const nation = view.seat === null ? null : view.powers[view.seat].nation;
    if (hex === 0 || hex >= LEGIBLE_PX || !nation) return;
    this.#camera.zoomBy((LEGIBLE_PX * 1.3) / hex);
    this.reveal(reference.nations[nation].lands[0]);
  }

  /** @param {Context} context */
  #buttons({ reference, focus, setFocus }) {
    const showKey = () => openDialog({ title: "Key to the map", body: fullKey(reference) });
    return [
      choiceButton("Yields", () => setFocus({ yields: !focus.yields }), {
        "aria-pressed": String(focus.yields),
      }),
      choiceButton(
        ["Key", reference.map_stand_in && standInMark("The map is a stand-in")],
        showKey,
      ),
      ...[
        { sign: "−", name: "Zoom out", factor: 1 / ZOOM_STEP },
        { sign: "+", name: "Zoom in", factor: ZOOM_STEP },
      ].map(({ sign, name, factor }) =>
        choiceButton(sign, () => this.#camera.zoomBy(factor), {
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
function battleDice({ view, reference }) {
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
  return h("div.battle-dice", {}, h("h3", {}, title), rows);
}
