/** The lobby's offer of a guided first game, for each game that has one. */

import { startTutorial } from "/static/api/lobby.js";
import { byId, h, render } from "/static/lib/dom.js";
import { showFailure } from "/static/lib/notice.js";

/** @import {Game} from "/static/api/generated.js" */

/** @param {Game[]} games */
export function showTutorials(games) {
  const panel = byId("tutorials");
  /** @param {Game} game */
  const offer = ({ id, title }) => {
    const onclick = () => {
      // Until the page changes, a second click would open a second table.
      panel.inert = true;
      startTutorial(id).catch((error) => {
        panel.inert = false;
        showFailure(error);
      });
    };
    return h(
      "button.button",
      { type: "button", "aria-label": `Learn ${title}`, onclick },
      h("img", { src: `/games/${id}/emblem.svg`, alt: "", width: 32, height: 32 }),
      title,
    );
  };
  const offers = games.filter((game) => game.has_tutorial).map(offer);
  panel.inert = false;
  panel.hidden = offers.length === 0;
  render(
    panel,
    h("h2", { id: "tutorials-title" }, "New here? Learn a game in five minutes"),
    h("div", {}, offers),
  );
}
