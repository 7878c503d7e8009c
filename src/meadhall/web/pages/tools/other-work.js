/** The banner that offers work which another device or tab saved apart from this page's. */

import { saveWorkVersions, workVersions } from "/static/api/saved-work.js";
import { openDialog } from "/static/lib/dialog.js";
import { button, byId, h, render } from "/static/lib/dom.js";

/** @param {string} name The work's, in storage. */
export function showOtherWork(name) {
  const switchWork = () => {
    const [first, ...others] = workVersions(name);
    saveWorkVersions(name, [...others, first]);
    location.reload();
  };
  const discard = () => {
    saveWorkVersions(name, workVersions(name).slice(0, 1));
    showOtherWork(name);
  };
  const confirm = () =>
    openDialog({
      title: "Discard the other work?",
      body: h("p", {}, "Only what this page shows is kept, on all your devices."),
      actions: [{ label: "Discard", run: discard }],
      dismiss: "Keep both",
    });
  const banner = [
    h("p", {}, "Another device or tab saved different work here. Both are kept."),
    button("Switch to it", switchWork),
    button("Discard it", confirm),
  ];
  render(byId("other-work"), workVersions(name).length > 1 && banner);
}
