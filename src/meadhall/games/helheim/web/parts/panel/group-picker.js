/** The part of a place's details that counts out the units for the next move. */

import { h } from "/static/lib/dom.js";
import { openingsAt } from "../gestures.js";
import { chosenCounts, familyOf, KINDS, unitOf } from "../groups.js";
import { icon } from "../icons.js";
import { range, sum } from "../labels.js";
import { choiceButton, chooser } from "../widgets.js";

/** @import {Context} from "../../types.js" */

/** @param {Context} context */
export function groupPicker(context) {
  const { reference, focus, setFocus } = context;
  const moves = openingsAt(context, focus.place).filter(
    ({ verb }) => !focus.isVoyage || verb !== "march",
  );
  const rows = Object.entries(KINDS).flatMap(([family, kinds]) => {
    const opening = moves.find(({ group }) => group && familyOf(group.counts) === family);
    if (!opening?.group || (focus.isVoyage && family === "ships")) return [];
    const { counts: most, room } = opening.group;
    if (sum(most) < 2) return [];
    const chosen = chosenCounts(context, opening);
    const isMixed = most.filter(Boolean).length > 1;
    return kinds.flatMap((kind, index) => {
      if (most[index] === 0) return [];
      const unit = unitOf(kind);
      const name = `${unit === kind ? "" : "Loaded "}${reference.units[unit].name}`;
      /** @param {number} count */
      const choose = (count) =>
        setFocus({
          groups: { ...focus.groups, [family]: rebalanced(chosen, index, count, most, room) },
          isBuilding: false,
        });
      const choices = range(isMixed ? 0 : 1, Math.min(most[index], room)).map((value) => ({
        value,
        label: String(value),
      }));
      return chooser(`${name} to move`, choices, chosen[index], choose, {
        key: kind,
        picture: icon(unit),
      });
    });
  });
  return (
    rows.length > 0 && h("div.group-picker", { role: "group", "aria-label": "How many move" }, rows)
  );
}

/**
 * Set one kind's count. The other kinds give way if there is no room, and a group is never empty.
 *
 * @param {number[]} counts
 * @param {number} index
 * @param {number} count
 * @param {number[]} most
 * @param {number} room
 */
export function rebalanced(counts, index, count, most, room) {
  let left = room - count;
  const next = counts.map((old, kind) => {
    if (kind === index) return count;
    const kept = Math.min(old, left);
    left -= kept;
    return kept;
  });
  const other = most.findIndex((available, kind) => available > 0 && kind !== index);
  return sum(next) > 0 ? next : next.with(other, 1);
}

/**
 * The switch between a place's moves next door and its voyages.
 *
 * @param {Context} context
 */
export function voyageButton({ focus, setFocus }) {
  const toggle = () => setFocus({ isVoyage: !focus.isVoyage, isBuilding: false });
  return choiceButton([icon("carrack"), "By sea"], toggle, {
    "aria-pressed": String(focus.isVoyage),
    "data-key": "voyage",
    "data-tip": "Embark, sail and land, all in one: choose a coast.",
  });
}
