/** The checkboxes that list a table in the open lobby, and offer its empty seats there. */

import { h } from "/static/lib/dom.js";
import { ReadableError } from "/static/lib/errors.js";
import { requestCheckbox } from "/static/lib/request-checkbox.js";

/**
 * @import {SeatTokens} from "/static/api/seat-tokens.js"
 * @import {Roster} from "./roster.js"
 */

/** The number of the person who made a table. */
const CREATOR = 0;

/**
 * Build the checkboxes. They appear once the listing is fetched, for those who may change it.
 *
 * @param {SeatTokens} tokens
 * @param {Roster} roster
 */
export function listingSwitches(tokens, roster) {
  const root = h("div.listing");
  const [seat] = tokens.seats;
  if (seat === undefined || roster.table.over) return null;
  const api = tokens.api(seat);
  const emptySeats = () =>
    roster.table.seats.flatMap(({ player }, each) => (player === "invite" ? each : []));
  /** @param {number[] | null} openSeats */
  const change = (openSeats) => api.setListing(openSeats).then(() => draw(openSeats));
  /** @param {number[] | null} openSeats */
  const draw = (openSeats) => {
    const isCreator = roster.table.seats[seat].person === CREATOR;
    if (!isCreator && !openSeats) return root.replaceChildren();
    const focused = [...root.children].findIndex((part) => part.contains(document.activeElement));
    root.replaceChildren(
      requestCheckbox("List it, for anybody here to watch", openSeats !== null, (isOn) =>
        change(isOn ? [] : null),
      ),
    );
    if (isCreator && emptySeats().length > 0) {
      const isOpen = emptySeats().some((each) => openSeats?.includes(each));
      const offer = (/** @type {boolean} */ isOn) => change(isOn ? emptySeats() : []);
      root.append(requestCheckbox("Let anybody here take an empty seat", isOpen, offer));
    }
    root.children[focused]?.querySelector("input")?.focus();
  };
  api.listing().then(draw, (error) => {
    if (!(error instanceof ReadableError)) throw error;
  });
  return root;
}
