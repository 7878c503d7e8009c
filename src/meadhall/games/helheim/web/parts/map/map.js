/** The map: a drawing in layers, under a button for each place. */

import { standInMark } from "/static/board/icons.js";
import { openDialog } from "/static/lib/dialog.js";
import { h, render, svg } from "/static/lib/dom.js";
import { placesOf } from "../draft.js";
import { clickPlace, gesturesAt, openingsAt } from "../gestures.js";
import { ICON_TIPS } from "../glossary.js";
import { plainIcon } from "../icons.js";
import { fullKey } from "../introduction.js";
import { placeName, placeText } from "../labels.js";
import { choiceButton, dice, powerName } from "../widgets.js";
import { battleMarks, cautions, orderMarks, previewArrow, routes } from "./arrows.js";
import { Camera, ZOOM_STEP } from "./camera.js";
import { control, forces, frontiers } from "./forces.js";
import { HEX_WIDTH, MapGeometry } from "./hexes.js";
import { ground, lines, names, patterns } from "./terrain.js";

/**
 * @import {Reference, View} from "../../generated.js"
 * @import {Point} from "./hexes.js"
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
  #preview = svg("g.preview");
  #places = h("div.places");
  #battleDice = h("div.battle-dice-holder");
  #tools = h("div.map-tools");
  /** @type {Context | null} */
  #context = null;
  /** The position that the heavier layers show. */
  #position = "";
  /** @type {Point[]} Where the places are that can be chosen. */
  #asked = [];
  /** What a phone's camera was last pointed at. */
  #framed = "";
  #isPressed = false;
  /** Whether a force is being dragged. */
  isDragging = false;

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
      [this.#highlights, this.#forces, this.#marks, this.#preview, names(geometry, reference)],
    );
    const style = `--aspect: ${geometry.width / geometry.height}; --hex: ${HEX_WIDTH / geometry.width}`;
    this.#geometry = geometry;
    this.#content = h("div.map-content", { style }, drawing, this.#places);
    const viewport = h("div.map-viewport", {}, this.#content);
    this.#camera = new Camera(viewport, this.#content);
    this.#content.onclick = ({ target }) => {
      const site = target instanceof Element && target.getAttribute("data-site");
      // A drag picks its force up with a click, while the pointer is still down.
      this.isDragging = this.#isPressed;
      if (site && this.#context) clickPlace(this.#context, site);
    };
    viewport.addEventListener("pointerdown", () => this.#followPress());
    new ResizeObserver(() => this.#frame()).observe(viewport);
    this.element = h(
      "section.world",
      { "aria-label": "Map" },
      viewport,
      this.#battleDice,
      this.#tools,
    );
  }

  #followPress() {
    const pressing = new AbortController();
    const release = () => {
      pressing.abort();
      this.#isPressed = false;
      if (!this.isDragging) return;
      this.isDragging = false;
      // After the drop, which may itself have drawn the board.
      setTimeout(() => this.#context?.focus.place && this.#context.setFocus({}));
    };
    this.#isPressed = true;
    for (const type of ["pointerup", "pointercancel"])
      addEventListener(type, release, { capture: true, signal: pressing.signal });
  }

  /** @param {Context} context */
  draw(context) {
    const [geometry, { view, focus }, isFirst] = [this.#geometry, context, this.#context === null];
    this.#context = context;
    const nations = view.powers.map(({ nation }) => nation);
    const position = JSON.stringify([
      view.territories,
      view.zones,
      nations,
      focus.yields,
      context.isPhone,
    ]);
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
    render(this.#preview);
    this.#asked = places.flatMap(({ point }) => point ?? []);
    if (isFirst && !context.isPhone) this.#zoomToHome(context);
    this.#frame();
  }

  /**
   * Draw the move that a click on a place would order, or none.
   *
   * @param {string | null} site
   */
  preview(site) {
    const from = this.#context?.focus.place;
    const [move] = site && this.#context ? gesturesAt(this.#context, site) : [];
    render(this.#preview, from && site && move && previewArrow(this.#geometry, from, site, move));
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
    const style = this.#pointStyle(this.#geometry.at(place));
    const ring = this.#content.appendChild(h("span.flash", { style }));
    await wait;
    ring.remove();
  }

  /** @param {Point} point */
  #pointStyle(point) {
    const { x, y } = this.#geometry.fractionOf(point);
    return `left: ${(x * 100).toFixed(2)}%; top: ${(y * 100).toFixed(2)}%;`;
  }

  /**
   * @param {string} site
   * @param {Context} context
   */
  #place(site, context) {
    const { focus, view, reference, prompt, isPhone } = context;
    const gestures = gesturesAt(context, site);
    const openings = openingsAt(context, site);
    const isStart = focus.place === null && focus.power === null && openings.length > 0;
    const isPicked = view.draft?.under_way && placesOf(view, view.draft.under_way).includes(site);
    const isWar = gestures.some(({ warning, hidesGlow }) => warning && !hidesGlow);
    const isGoal = gestures.some(({ hidesGlow }) => !hidesGlow);
    const aim = isWar ? "war" : isGoal || isStart ? "legal" : null;
    const kind = aim ?? (site === focus.place || isPicked ? "chosen" : null);
    // A phone lists the answers to a question, and has no room to show them all on the map too.
    const isListed = isPhone && (prompt?.kind === "nation" || !!view.draft?.under_way);
    const outcomes = gestures.map(
      ({ label, outcome = label, warning }) => outcome + (warning && ` Warning: ${warning}.`),
    );
    const text = placeText(site, context);
    const outline =
      kind && this.#geometry.trace((edge) => edge.site === site && edge.beyond !== site);
    // A zone can be long, so a move to it is aimed at its nearest part.
    const isAimed = isGoal && focus.place !== null;
    const point = isAimed
      ? this.#geometry.nearest(site, this.#geometry.at(String(focus.place)))
      : this.#geometry.at(site);
    const mover = gestures.length === 0 && openings.find(({ group }) => group);
    const unit = mover && (site in reference.zones ? "carrack" : "infantry");
    return {
      kind,
      point: (aim && !isListed) || site === focus.place ? point : null,
      light:
        kind &&
        svg(
          "g.light",
          { "data-key": site, "data-kind": kind },
          svg("path.wash", { d: this.#geometry.shapes.get(site) }),
          svg("path.halo", { d: outline }),
          svg("path.rim", { d: outline }),
        ),
      button: h(
        "button.place",
        {
          type: "button",
          style: this.#pointStyle(point),
          "aria-label": [text, ...outcomes].join(" "),
          "aria-pressed": String(site === focus.place && !focus.isBuilding),
          "data-tip": [text, ...markTips(site, view)].join(" "),
          "data-outcome": outcomes.length > 0 && outcomes.join(" Or: "),
          "data-cost": gestures.length === 1 && JSON.stringify({ points: gestures[0].points }),
          // A phone shows a voyage's coasts without their names.
          "data-confirm": isPhone && focus.isVoyage && aim === "legal",
          "data-drag": mover && "pick",
          "data-key": site,
          "data-site": site,
          "data-legal": aim !== null && !isListed,
        },
        unit && h("span.carried", { "data-piece": true, "data-seat": view.seat }, plainIcon(unit)),
      ),
    };
  }

  /**
   * On a phone, show all the places that can be chosen, or else the viewer's home. The viewer's own
   * panning lasts until those places or the map's size change.
   */
  #frame() {
    const context = this.#context;
    if (!context?.isPhone || this.isDragging) return;
    const { view, reference } = context;
    const nation = view.seat === null ? null : view.powers[view.seat].nation;
    const home = reference.nations[nation ?? reference.ciaro.nation].lands[0];
    const fallback = this.#geometry.at(view.battle?.place ?? home);
    const points = this.#asked.length > 0 ? this.#asked : [fallback];
    const { width, height } = this.element.getBoundingClientRect();
    const framed = JSON.stringify([points, width, height]);
    if (framed === this.#framed) return;
    this.#framed = framed;
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const reach = HEX_WIDTH / 2;
    this.#camera.frame(
      this.#geometry.fractionOf({ x: Math.min(...xs) - reach, y: Math.min(...ys) - reach }),
      this.#geometry.fractionOf({ x: Math.max(...xs) + reach, y: Math.max(...ys) + reach }),
      this.#tools.offsetHeight,
    );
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
        "data-tip": "Show what each territory yields, in place of its armies.",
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
 * Explain the buildings and the blockade that are drawn on a place.
 *
 * @param {string} site
 * @param {View} view
 */
function markTips(site, { territories, zones }) {
  const land = territories.find(({ id }) => id === site);
  const isClosed = zones.some(({ id, blockaders }) => id === site && blockaders.length > 0);
  return [land?.walls, land?.port && "port", isClosed && "blockade"].flatMap(
    (id) => ICON_TIPS[id || ""] ?? [],
  );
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
