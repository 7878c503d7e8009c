/** The dialog in which one card of a long list is found and picked. */

import { Inspector } from "/static/board/inspector.js";
import { closeDialogs, openDialog } from "/static/lib/dialog.js";
import { h, render } from "/static/lib/dom.js";
import { counted } from "/static/lib/phrases.js";
import { cardDetail } from "./card-detail.js";
import { uprightCard } from "./cards.js";
import { folded, matcherOf } from "./search.js";

/**
 * @import {Prompt} from "/static/board/types.js"
 * @import {Reference} from "../generated.js"
 */

/** A pack may have thousands. */
const MOST_SHOWN = 120;

/**
 * Show the cards that a prompt offers, under a search box.
 *
 * @param {Reference} reference
 * @param {Prompt} prompt
 * @param {(key: string) => void} choose
 */
export function openCardSearch(reference, prompt, choose) {
  const offered = prompt.options
    .filter(({ verb }) => verb === "card")
    .map(({ key, args }) => ({ key, card: reference.cards[args.card] }))
    .sort((a, b) => a.card.name.localeCompare(b.card.name))
    .map((entry) => ({ ...entry, matches: matcherOf(entry.card) }));
  const search = /** @type {HTMLInputElement} */ (
    h("input", { type: "text", "aria-label": "Search", placeholder: "Search by name or text" })
  );
  const status = h("p.muted", { role: "status" });
  const grid = h("div.card-row");

  function draw() {
    /** @param {typeof offered[0]} entry */
    const isByName = ({ card }) => Number(folded(card.name).includes(folded(search.value.trim())));
    const found = offered
      .filter(({ matches }) => matches(search.value))
      .sort((a, b) => isByName(b) - isByName(a));
    const more = found.length > MOST_SHOWN && ` The first ${MOST_SHOWN} are shown.`;
    const cells = found.slice(0, MOST_SHOWN).map(({ key, card }) => {
      const onclick = () => {
        closeCardSearch();
        choose(key);
      };
      return h("div.spot", { "data-key": key }, uprightCard(reference, card.id, { onclick }));
    });
    render(status, `${counted(found.length, "card")}.`, more);
    render(grid, cells);
  }

  search.addEventListener("input", draw);
  draw();
  const body = h("div.card-search", {}, search, status, grid);
  new Inspector(body, (about) => {
    const card = reference.cards[about.slice("card:".length)];
    return { title: card.name, body: cardDetail(reference, card) };
  });
  openDialog({ title: prompt.text, body, dismiss: "Back", kind: "card-search" });
  search.focus();
}

/** Close the dialog, if it is open. */
export function closeCardSearch() {
  closeDialogs("[data-kind=card-search]");
}
