/** The lab, on an edit: bots play it and the earlier version on the same luck. */

import { ApiError, json } from "../api.js";
import { openDialog } from "../dialog.js";
import { button, h, render } from "../dom.js";
import { select } from "../fields.js";

/**
 * @import {Game} from "../types.js"
 * @import {Pack, Sheets} from "./types.js"
 * @typedef {{games: number, findings: string[], caveat: string, sums: string}} Instalment
 */

const LENGTHS = [200, 1000, 5000].map((n) => ({ value: String(n), label: `${n} games of each` }));

/**
 * @param {Game} game
 * @param {Pack} pack
 * @param {string} earlier The version to compare with.
 * @param {Sheets} sheets
 */
export function openTrial(game, pack, earlier, sheets) {
  const length = select("games", LENGTHS, LENGTHS[1].value);
  const decks = pack.options.flatMap((option) =>
    option.kind === "per_seat"
      ? [{ option, menus: option.default.map((deck) => select("", option.choices, deck)) }]
      : [],
  );
  const progress = h("div.actions");
  const result = h("div.trial");
  let run = 0;

  /** @param {string} [ending] */
  function rest(ending) {
    run++;
    render(
      progress,
      h("p", { role: "status" }, ending),
      button("Start", start, { "data-primary": true }),
    );
  }

  async function start() {
    const own = ++run;
    const picks = decks.map(({ option, menus }) => [option.name, menus.map(({ value }) => value)]);
    const asked = { sheets, games: Number(length.value), options: Object.fromEntries(picks) };
    /** @type {Instalment | undefined} */
    let latest;
    render(result);
    try {
      while ((latest?.games ?? 0) < asked.games) {
        const value = latest?.games ?? 0;
        const bar = h("progress", { value, max: asked.games, "aria-label": "Games played" });
        const cancel = () => rest(`Cancelled after ${value} of ${asked.games} games.`);
        render(
          progress,
          h("p", { role: "status" }, bar, `${value} of ${asked.games} games`),
          button("Cancel", cancel),
        );
        const next = await json(`/api/packs/${earlier}/trial`, null, {
          ...asked,
          sums: latest?.sums,
        });
        if (own !== run) return;
        latest = /** @type {Instalment} */ (next);
        const findings = latest.findings.map((finding) => h("p", {}, finding));
        render(
          result,
          h("h3", {}, latest.games < asked.games ? "So far, and it may yet change" : "The result"),
          findings,
          h("p.muted", {}, latest.caveat),
        );
      }
      rest("Finished.");
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (own === run) rest(error.message);
    }
  }

  rest();
  const fields = decks.flatMap(({ menus }) =>
    menus.map((menu, seat) =>
      h("label.labelled", {}, seat === 0 ? "Follow the deck" : "Against", menu),
    ),
  );
  const words = `Bots play ${game.title} with your edit and with version ${earlier.split(".")[1]}.`;
  const body = [
    h("p", {}, words),
    h("div.fields", {}, fields, h("label.labelled", {}, "Length", length)),
    progress,
    result,
  ];
  openDialog({ title: "Measure the change", kind: "text", body }).then(() => rest());
}
