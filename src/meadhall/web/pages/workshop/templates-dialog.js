/** The dialog that lists a pack's templates, fonts and icons, and adds and removes them. */

import { fetchBlob } from "/static/api/client.js";
import { closeDialogs, openDialog } from "/static/lib/dialog.js";
import { button, download, h } from "/static/lib/dom.js";
import { showFailure } from "/static/lib/notice.js";
import { addVersion } from "./conflicts.js";
import { pickFiles } from "./files.js";

/** @import {EditingSession} from "./editing-session.js" */

const FOLDER = "templates/";
const KINDS = [
  { label: "Add templates", folder: "", accept: ".svg,.zip,.png,.jpg,.jpeg,.webp" },
  { label: "Add fonts", folder: "fonts/", accept: ".ttf,.otf" },
  { label: "Add icons", folder: "icons/", accept: ".svg,.png,.webp" },
];
const ABOUT =
  "A template is an SVG file: card.svg for every face, back.svg for every back, or one named" +
  " after a kind of card. Each change here is saved as a new version.";
const NONE = "This pack has our look. Download our templates, and edit them in Inkscape.";

/**
 * @param {EditingSession} session
 * @param {string[]} [notes] On the change that has just been saved.
 */
export function openTemplates(session, notes = []) {
  const { id, templates } = session.pack;
  /** @param {Record<string, string | null>} changes */
  const save = async (changes) => {
    const change = { after: session.pack.version, templates: changes };
    const saved = await addVersion(id, change, "your change");
    if (!saved) return;
    closeDialogs();
    session.latest = saved.version;
    if (await session.mergeLatest(true)) openTemplates(session, saved.notes);
  };
  const adders = KINDS.map(({ label, folder, accept }) => {
    const send = (/** @type {Record<string, string>} */ files) => {
      const entries = Object.entries(files).map(([name, file]) => [FOLDER + folder + name, file]);
      return save(Object.fromEntries(entries));
    };
    return button(label, () => pickFiles(accept, send));
  });
  const lines = templates.map((path) => {
    const name = path.slice(FOLDER.length);
    const remove = () => save({ [path]: null }).catch(showFailure);
    const marks = { "aria-label": `Remove ${name}`, "data-quiet": true };
    return h("li", {}, h("bdi", {}, name), session.key && button("Remove", remove, marks));
  });
  const fetched = () => fetchBlob(`/api/packs/${session.name}/templates`);
  const run = () => fetched().then((zip) => download(zip, "templates.zip"), showFailure);
  const body = [
    h("p", {}, ABOUT),
    lines.length > 0 ? h("ul.template-files", {}, lines) : h("p", {}, NONE),
    ...notes.map((note) => h("pre.template-note", {}, note)),
    session.key && h("div.actions", {}, adders),
  ];
  const label = lines.length > 0 ? "Download them" : "Download ours";
  openDialog({ title: "Templates", kind: "text", body, actions: [{ label, run }] });
}
