/** The details of an opened place or power, with the actions that it allows. */

import { h } from "/static/lib/dom.js";
import { capital } from "/static/lib/phrases.js";
import { newDeal, partnersFor } from "../deal.js";
import { picksOf } from "../draft.js";
import { beginOrder, MOVES, openingsAt, openingsOf, riskOf, runGesture } from "../gestures.js";
import { icon } from "../icons.js";
import { amountsText, forcesOf, placeName, siteOf, total } from "../labels.js";
import { voyages } from "../voyages.js";
import { amountIcons, card, choiceButton, facts, powerName, remark } from "../widgets.js";
import { BUILD_VERBS, buildTiles } from "./build-tiles.js";
import { groupPicker, voyageButton } from "./group-picker.js";
import { proposals } from "./treaties.js";

/**
 * @import {Ship, Territory, Unfinished, Zone} from "../../generated.js"
 * @import {Context} from "../../types.js"
 */

const UNSEEN = "Out of sight";

/** @param {Context} context */
export function details(context) {
  const { view, reference, focus, setFocus } = context;
  const close = () => setFocus({ place: null, power: null });
  if (focus.power !== null) {
    const body = h("div.more", { "data-scrolls": true }, ...power(focus.power, context));
    return card("details", "Details", powerName(view, focus.power), close, body);
  }
  if (focus.place === null) return null;
  const land = view.territories.find(({ id }) => id === focus.place);
  const zone = view.zones.find(({ id }) => id === focus.place);
  const intel = view.cards.findLast(({ place }) => place === focus.place);
  const others = openingsAt(context, focus.place).filter(({ verb }) => !BUILD_VERBS.includes(verb));
  const title = [
    placeName(reference, focus.place),
    voyages(context, focus.place).length > 0 && voyageButton(context),
  ];
  if (focus.isVoyage) return card("details", "Details", title, close, groupPicker(context));
  return card(
    "details",
    "Details",
    title,
    close,
    buildTiles(context),
    h(
      "div.more",
      {
        "data-scrolls": true,
        "data-brief": others.length > 0,
        tabindex: 0,
        role: "group",
        "aria-label": "More",
      },
      groupPicker(context),
      land && dealings(land, context),
      land && territoryFacts(land, context),
      zone && zoneFacts(zone, context),
      intel &&
        remark(`Intel of ${intel.round ? `round ${intel.round}` : "the setup"}: ${intel.text}`),
      h(
        "div.choices.quiet",
        {},
        others.map((opening) => beginButton(opening, context)),
      ),
    ),
  );
}

/**
 * The offers that can be made to whoever holds a territory.
 *
 * @param {Territory} land
 * @param {Context} context
 */
function dealings({ id, controller }, context) {
  const { view, reference, setFocus } = context;
  if (controller !== null) return proposals(context, String(view.powers[controller].nation));
  const { nation } = reference.territories[id];
  if (!context.prompt || !partnersFor(view, "trade").includes(nation)) return null;
  const sold = view.exports[nation];
  const open = () => setFocus({ place: null, deal: newDeal(view, "trade", nation) });
  return choiceButton([icon(sold), `Trade for ${capital(sold)}`], open, {
    "data-key": "propose trade",
  });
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
    isOther && proposals(context, String(nation)),
    facts([
      ["Territories", out ? "None: it is out of the game" : territories],
      ["Standing", merchant && "Merchant Power"],
      ["Allies", names(allies)],
      ["Hostile to", names(hostile)],
      ["Stock", privateFacts && amountIcons(reference, privateFacts.stock)],
      ["Stability", privateFacts?.stability ?? null],
    ]),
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
