/** The details of an opened place or power, with the actions that it allows. */

import { h } from "/static/lib/dom.js";
import { capital } from "/static/lib/phrases.js";
import { answersOf, picksOf, placesOf } from "../draft.js";
import {
  beginOrder,
  MOVES,
  moves,
  openingsAt,
  openingsOf,
  riskOf,
  runGesture,
} from "../gestures.js";
import { icon } from "../icons.js";
import { amountsText, forcesOf, placeName, siteOf, total } from "../labels.js";
import { amountIcons, choiceButton, facts, powerName, remark } from "../widgets.js";
import { proposals } from "./treaties.js";

/**
 * @import {Child} from "/static/lib/dom.js"
 * @import {Amounts, Ship, Territory, Unfinished, Zone} from "../../generated.js"
 * @import {Context} from "../../types.js"
 */

const UNSEEN = "Out of sight";
const BUILD_VERBS = ["recruit", "build-ship", "fortify", "build-port"];

/** @param {Context} context */
export function details(context) {
  const { view, reference, focus } = context;
  if (focus.power !== null) {
    return detailsCard(powerName(view, focus.power), context, ...power(focus.power, context));
  }
  if (focus.place === null) return null;
  const land = view.territories.find(({ id }) => id === focus.place);
  const zone = view.zones.find(({ id }) => id === focus.place);
  const card = view.cards.findLast(({ place }) => place === focus.place);
  return detailsCard(
    placeName(reference, focus.place),
    context,
    ...orders(context),
    land && territoryFacts(land, context),
    zone && zoneFacts(zone, context),
    card && remark(`Intel of ${card.round ? `round ${card.round}` : "the setup"}: ${card.text}`),
  );
}

/**
 * @param {Child} title
 * @param {Context} context
 * @param {...Child} body
 */
function detailsCard(title, { setFocus }, ...body) {
  const close = () => setFocus({ place: null, power: null });
  return h(
    "section.panel-card.details",
    { "aria-label": "Details" },
    h(
      "div.panel-card-head",
      {},
      h("h3", {}, title),
      choiceButton("×", close, { "aria-label": "Close" }),
    ),
    ...body,
  );
}

/** @param {Context} context */
function orders(context) {
  const openings = openingsAt(context, context.focus.place);
  const isBuild = (/** @type {Unfinished} */ { verb }) => BUILD_VERBS.includes(verb);
  const tiles = openings.filter(isBuild).flatMap((opening) => buildTiles(opening, context));
  const others = openings
    .filter((opening) => !isBuild(opening))
    .map((opening) => beginButton(opening, context));
  return [
    moves(context).length > 0 && remark("To move, click a glowing place on the map."),
    tiles.length > 0 && [
      remark(`Recruit or build. A unit also costs ${context.reference.rates.points_per_unit} AP.`),
      h("div.build-tiles", {}, tiles),
    ],
    others.length > 0 && h("div.choices", {}, others),
  ];
}

/**
 * A tile, with its price, for each thing that an order could raise or build.
 *
 * @param {Unfinished} opening
 * @param {Context} context
 */
function buildTiles(opening, context) {
  const { view, reference, focus } = context;
  const { verb } = opening;
  /** @type {(id: string, name: string, cost: Amounts, key?: string) => HTMLElement} */
  const tile = (id, name, cost, key) => {
    const action = `${verb === "recruit" ? "Recruit" : "Build"} ${name}`;
    const points = key ? ` and ${reference.rates.points_per_unit} AP` : "";
    const label = `${action}, for ${amountsText(reference, cost)}${points}`;
    return choiceButton(
      [icon(id), name, amountIcons(reference, cost)],
      () => beginOrder(context, opening, key),
      {
        title: label,
        "aria-label": label,
        "data-key": `${verb} ${id}`,
        "data-legal": true,
      },
    );
  };
  if (verb === "recruit" || verb === "build-ship") {
    return answersOf(view, opening).map(({ key, args }) => {
      const { name, cost } = reference.units[args.unit];
      return tile(String(args.unit), name, cost, key);
    });
  }
  const hasFort =
    view.territories.find(({ id }) => id === focus.place)?.walls === "fort" ||
    view.draft?.orders.some(
      (order) => order.verb === verb && placesOf(view, order)[0] === focus.place,
    );
  const id = verb === "build-port" ? "port" : hasFort ? "citadel" : "fort";
  return tile(id, capital(id), { stone: reference.numbers.building_stone });
}

/**
 * A button that begins an order here.
 *
 * @param {Unfinished} opening
 * @param {Context} context
 */
function beginButton(opening, context) {
  const { verb } = opening;
  const [{ key, args }] = picksOf(context.view, opening);
  const place = String(args.place);
  const isInPort = !MOVES.includes(verb) && place !== siteOf(place);
  const label = `${context.selector.find(verb)?.label}${isInPort ? " in Port" : ""}`;
  return choiceButton(label, () => beginOrder(context, opening), {
    "data-key": `${verb} ${key}`,
    "data-legal": true,
  });
}

/**
 * @param {Territory} land
 * @param {Context} context
 */
function territoryFacts(land, context) {
  const { view, reference } = context;
  const { nation, coast, borders } = reference.territories[land.id];
  const { name, lands } = reference.nations[nation];
  const sold = land.controller === null && view.exports[nation];
  const buildings = [land.walls !== "open" && land.walls, land.port && "port"].flatMap((id) =>
    id ? h("span", {}, icon(id), ` ${capital(id)}`) : [],
  );
  const armies = forcesOf(land.armies, null).map(({ seat, units }, index) => {
    const unfed = land.armies?.[index].unfed;
    const text = amountsText(reference, units) + (unfed ? `, ${unfed} unfed` : "");
    return h("span", {}, powerName(view, seat), ` ${text}`);
  });
  return facts([
    ["Held by", land.controller === null ? "Nobody" : powerName(view, land.controller)],
    ["Home of", lands[0] === land.id && name],
    ["Armies", land.armies ? (armies.length > 0 ? armies : "None") : UNSEEN],
    ["Buildings", buildings.length > 0 && buildings],
    ["In Port", land.port && fleet(land.docked, context)],
    ["Yields", land.yields ? amountIcons(reference, land.yields) : "Not known"],
    ["Exports", sold ? [icon(sold), capital(sold)] : null],
    ["Coast", coast ? placeName(reference, coast) : "None"],
    ["Borders", borders.map((id) => placeName(reference, id)).join(", ")],
  ]);
}

/**
 * @param {Zone} zone
 * @param {Context} context
 */
function zoneFacts({ id, holder, blockaders, ships }, context) {
  const { view, reference } = context;
  const coasts = Object.values(reference.territories).filter(({ coast }) => coast === id);
  return facts([
    ["Held by", holder === null ? "Nobody" : powerName(view, holder)],
    ["Blockade", blockaders.length > 0 && blockaders.map((seat) => powerName(view, seat))],
    ["Ships", fleet(ships, context)],
    ["Leads to", reference.zones[id].adjacent.map((to) => placeName(reference, to)).join(", ")],
    ["Coasts", coasts.map(({ name }) => name).join(", ")],
  ]);
}

/**
 * @param {Ship[] | null} ships
 * @param {Context} context
 */
function fleet(ships, { view, reference }) {
  if (!ships?.length) return ships ? "No ships" : UNSEEN;
  return ships.map(({ seat, kind, cargo, damaged, unfed }) => {
    const load = cargo && total(cargo) > 0 && `carrying ${amountsText(reference, cargo)}`;
    const notes = [reference.units[kind].name, damaged && "damaged", unfed && "unfed", load];
    return h("span", {}, powerName(view, seat), ` ${notes.filter(Boolean).join(", ")}`);
  });
}

/**
 * @param {number} seat
 * @param {Context} context
 */
function power(seat, context) {
  const { view, reference, selector } = context;
  const { nation, out, merchant, territories, hostile, allies } = view.powers[seat];
  const privateFacts = view.powers[seat].private;
  const key = selector.keyFor("nation", { nation: String(nation) });
  const isOther = seat !== view.seat && !out;
  /** @param {number[]} seats */
  const names = (seats) => seats.length > 0 && seats.map((each) => powerName(view, each));
  const war = openingsOf(context, "declare-war").find(
    (opening) => picksOf(view, opening)[0].args.nation === nation,
  );
  const actions = [
    isOther &&
      selector.offers("gift") && {
        verb: "gift",
        warning: "",
        run: () => context.host.choose("gift", key),
      },
    war && { verb: war.verb, warning: war.warning, run: () => beginOrder(context, war) },
  ].filter((action) => !!action);
  return [
    facts([
      ["Territories", out ? "None: it is out of the game" : territories],
      ["Standing", merchant && "Merchant Power"],
      ["Allies", names(allies)],
      ["Hostile to", names(hostile)],
      ["Stock", privateFacts && amountIcons(reference, privateFacts.stock)],
      ["Stability", privateFacts?.stability ?? null],
    ]),
    isOther && proposals(context, key),
    h(
      "div.choices",
      {},
      actions.map(({ verb, warning, run }) => {
        const label = selector.find(verb)?.label ?? verb;
        const risk = riskOf(context, verb);
        return choiceButton(label, () => runGesture({ label, warning, risk, run }), {
          "data-key": verb,
        });
      }),
    ),
  ];
}
