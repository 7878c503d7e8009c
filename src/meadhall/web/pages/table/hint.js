/** Shows a hint: the suggested option is marked on the board, and named in the prompt panel. */

import { showFailure } from "/static/lib/notice.js";
import { percent } from "/static/lib/phrases.js";

/**
 * @import {SeatApi} from "/static/api/seat-api.js"
 * @import {RatedOption} from "/static/api/generated.js"
 * @import {Action, Prompt} from "/static/board/types.js"
 * @import {Screen} from "./screen.js"
 */

/**
 * @param {SeatApi} api
 * @param {Prompt} prompt
 * @param {Screen} screen
 */
export async function showHint(api, prompt, screen) {
  screen.advise({ text: "Thinking…", actions: [] });
  try {
    const hint = await api.hint();
    if (screen.prompt !== prompt) return;
    if (hint.prompt === prompt.id) suggest(screen, hint.options, 0);
    else screen.advise(null);
  } catch (error) {
    if (screen.prompt === prompt) screen.advise(null);
    showFailure(error);
  }
}

/**
 * Suggest one of the rated options, with buttons to play it or to see the next.
 *
 * @param {Screen} screen
 * @param {RatedOption[]} options The best first.
 * @param {number} rank
 */
function suggest(screen, options, rank) {
  const { key, label, chance, then: rest = [] } = options[rank];
  const next = (rank + 1) % options.length;
  /** @type {Action[]} */
  const actions = [{ label: "Play it", run: () => screen.choose(key, ...rest) }];
  if (next !== rank) {
    actions.push({ label: next ? "Next best" : "Best", run: () => suggest(screen, options, next) });
  }
  const text = `${rank === 0 ? "Hint" : "Or"}: ${label} (about ${percent(chance)} to win).`;
  screen.advise({ text, actions });
  screen.mark([key], rest);
}
