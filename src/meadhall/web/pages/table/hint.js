/** The hint dialog. It lists the best few options of the open prompt, and a click plays one. */

import { closeDialogs, openDialog } from "/static/lib/dialog.js";
import { h, render } from "/static/lib/dom.js";
import { showFailure } from "/static/lib/notice.js";
import { percent } from "/static/lib/phrases.js";

/**
 * @import {SeatApi} from "/static/api/seat-api.js"
 * @import {RatedOption} from "/static/api/generated.js"
 * @import {Prompt} from "/static/board/types.js"
 */

const CAVEAT = "Your chance to win after each, as the hard bot guesses it from what you can see.";

/**
 * @param {SeatApi} api
 * @param {Prompt} prompt
 * @param {(key: string) => void} choose
 */
export async function showHint(api, prompt, choose) {
  const dismiss = () => closeDialogs("[data-kind=hint]");
  const body = h("div.hints", { "aria-live": "polite" }, h("p.muted", {}, "Thinking…"));
  openDialog({ title: "Hint", kind: "hint", body });
  /** @param {RatedOption} option */
  const offer = ({ key, label, chance }) => {
    const onclick = () => {
      dismiss();
      choose(key);
    };
    const attributes = { type: "button", "data-key": key, style: `--chance: ${chance}`, onclick };
    return h("button.button", attributes, h("span", {}, label), " ", h("b", {}, percent(chance)));
  };
  try {
    const hint = await api.hint();
    if (hint.prompt === prompt.id) render(body, hint.options.map(offer), h("p.muted", {}, CAVEAT));
    else if (body.isConnected) dismiss();
  } catch (error) {
    if (body.isConnected) dismiss();
    showFailure(error);
  }
}
