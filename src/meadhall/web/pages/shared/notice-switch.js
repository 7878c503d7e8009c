/** The checkbox that turns "Your move" notices on and off for this device. */

import { hasNotices, turnOffNotices, turnOnNotices, whyNoNotices } from "/static/api/notices.js";
import { h } from "/static/lib/dom.js";
import { requestCheckbox } from "/static/lib/request-checkbox.js";

export function noticeSwitch() {
  const obstacle = whyNoNotices();
  if (obstacle) return h("p.muted", {}, obstacle);
  return requestCheckbox("Notify me here when it is my move", hasNotices(), (isOn) =>
    isOn ? turnOnNotices() : turnOffNotices(),
  );
}
