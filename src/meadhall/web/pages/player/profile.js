/** The player's name, and their choices about notices and the lists of ratings. */

import { fetchAsPlayer } from "/static/api/player-key.js";
import { syncPlayer } from "/static/api/player-sync.js";
import { announce } from "/static/lib/announcer.js";
import { byId, h } from "/static/lib/dom.js";
import { nameField } from "/static/lib/form-fields.js";
import { clearNotice, showFailure } from "/static/lib/notice.js";
import { setPreference } from "/static/lib/preferences.js";
import { requestCheckbox } from "/static/lib/request-checkbox.js";
import { noticeSwitch } from "/static/pages/shared/notice-switch.js";

/** @import {Profile} from "/static/api/generated.js" */

/** @param {Profile} profile */
export function showProfile({ name, is_ranked }) {
  byId("profile").replaceChildren(
    nameForm(name),
    requestCheckbox("Show my name in the ratings", is_ranked, (isOn) =>
      fetchAsPlayer("/api/player/profile", { is_ranked: isOn }),
    ),
    noticeSwitch(),
  );
}

/** @param {string | null} name */
function nameForm(name) {
  const save = h("button.button", { type: "submit" }, "Save");
  const form = /** @type {HTMLFormElement} */ (h("form.name-row", {}, nameField(name), save));
  form.querySelector("input")?.setAttribute("required", "");
  form.oninput = () => save.replaceChildren("Save");
  form.onsubmit = async (event) => {
    event.preventDefault();
    clearNotice();
    try {
      const typed = String(new FormData(form).get("name"));
      setPreference("name", (await fetchAsPlayer("/api/player/profile", { name: typed })).name);
      await syncPlayer();
      save.replaceChildren("Saved");
      announce("Saved.");
    } catch (error) {
      showFailure(error);
    }
  };
  return form;
}
