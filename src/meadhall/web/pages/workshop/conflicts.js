/** Puts a merge's conflicts to the person, each with both values. */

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
 * Null if they would rather not choose yet.
 *
 * @param {Conflict[]} conflicts
 * @param {Sides} sides
 * @returns {Promise<Choices | null>}
 */
export function choose(conflicts, sides) {
  const list = h(
    "div.conflicts",
    {},
    conflicts.map((conflict) => question(conflict, sides)),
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
 * Save a change that is not a draft, asking about its conflicts. Null if they are not settled.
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
      const chosen = await choose(error.body.conflicts, { mine, theirs: "the latest version" });
      if (!chosen) return null;
      Object.assign(choices, chosen);
    }
  }
}

/**
 * @param {Conflict} conflict
 * @param {Sides} sides
 */
function question({ id, sheet, name, base, mine, theirs, choices }, sides) {
  const answers = {
    mine: [h("b", {}, `From ${sides.mine}`), ...values(mine)],
    theirs: [h("b", {}, `From ${sides.theirs}`), ...values(theirs)],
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
  const was = h("p.muted", {}, base ? ["It was ", ...values(base)] : "Both added it.");
  return h("fieldset.pills", {}, h("legend", {}, `${sheet}: `, h("bdi", {}, name)), radios, was);
}

/** @param {Conflict["mine"]} cells */
function values(cells) {
  if (!cells) return [h("span", {}, "Deleted")];
  return Object.entries(cells).map(([heading, cell]) => {
    const picture = heading === "Artwork" && cell && { src: `/api/pictures/${cell}`, alt: heading };
    return h("span", {}, `${heading}: `, picture ? h("img", picture) : String(cell) || "(empty)");
  });
}
