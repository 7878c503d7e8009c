/** Asks the user to resolve the conflicts of a merge. */

import { ApiError, fetchJson } from "/static/api/client.js";
import { packKey } from "/static/api/known-packs.js";
import { openForm } from "/static/lib/dialog.js";
import { button, h } from "/static/lib/dom.js";
import { counted } from "/static/lib/phrases.js";

/**
 * @import {Conflict, SavedVersion} from "/static/api/generated.js"
 * @import {Choices} from "./types.js"
 * @typedef {{mine: string, theirs: string}} Sides What to call the two edits.
 */

/**
 * Show each conflict with both of its values, and return the choices. Returns null if dismissed.
 *
 * @param {Conflict[]} conflicts
 * @param {Sides} sides
 * @returns {Promise<Choices | null>}
 */
export function resolveConflicts(conflicts, sides) {
  const list = h(
    "div.conflicts",
    {},
    conflicts.map((conflict) => conflictField(conflict, sides)),
  );
  const all = (/** @type {keyof Sides} */ side) =>
    button(`All from ${sides[side]}`, () => {
      for (const radio of list.querySelectorAll("input")) radio.checked = radio.value === side;
    });
  const body = [
    h("p", {}, "Both edits changed these. Choose what to keep. Everything else is merged."),
    conflicts.length > 1 && h("div.actions", {}, all("mine"), all("theirs")),
    list,
  ];
  return new Promise((resolve) => {
    const send = async (/** @type {FormData} */ fields) =>
      resolve(/** @type {Choices} */ (Object.fromEntries(fields)));
    const title = counted(conflicts.length, "conflict");
    openForm({ title, body, submit: "Keep these", send, dismiss: "Not now", kind: "text" }).then(
      () => resolve(null),
    );
  });
}

/**
 * Save a change that is not a draft, and ask about any conflicts. Returns null if they are left
 * unresolved.
 *
 * @param {string} id
 * @param {object} change As `/versions` takes it.
 * @param {string} mine What to call it.
 * @returns {Promise<SavedVersion | null>}
 */
export async function addVersion(id, change, mine) {
  /** @type {Choices} */
  const choices = {};
  for (;;) {
    try {
      return await fetchJson(`/api/packs/${id}/versions`, packKey(id), { ...change, choices });
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 409)) throw error;
      const chosen = await resolveConflicts(error.body.conflicts, {
        mine,
        theirs: "the latest version",
      });
      if (!chosen) return null;
      Object.assign(choices, chosen);
    }
  }
}

/**
 * @param {Conflict} conflict
 * @param {Sides} sides
 */
function conflictField({ id, sheet, name, base, mine, theirs, choices }, sides) {
  const answers = {
    mine: [h("b", {}, `From ${sides.mine}`), ...cellValues(mine)],
    theirs: [h("b", {}, `From ${sides.theirs}`), ...cellValues(theirs)],
    both: [h("b", {}, "Both, with different ids")],
  };
  const radios = choices.map((value) =>
    h(
      "label.pill",
      {},
      h("input", { type: "radio", name: id, value, required: true }),
      h("span", {}, answers[value]),
    ),
  );
  const was = h("p.muted", {}, base ? ["It was ", ...cellValues(base)] : "Both added it.");
  return h("fieldset.pills", {}, h("legend", {}, `${sheet}: `, h("bdi", {}, name)), radios, was);
}

/** @param {Conflict["mine"]} cells */
function cellValues(cells) {
  if (!cells) return [h("span", {}, "Deleted")];
  return Object.entries(cells).map(([heading, cell]) => {
    const picture = heading === "Artwork" && cell && { src: `/api/pictures/${cell}`, alt: heading };
    return h("span", {}, `${heading}: `, picture ? h("img", picture) : String(cell) || "(empty)");
  });
}
