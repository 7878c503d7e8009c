/** The dialog that takes the options for printing, and downloads the PDF or the pictures. */

import { fetchBlob } from "/static/api/client.js";
import { openForm } from "/static/lib/dialog.js";
import { download, h, render } from "/static/lib/dom.js";
import { checkboxGroup, labelled, radioGroup, select } from "/static/lib/form-fields.js";
import { showNotice } from "/static/lib/notice.js";
import { fetchPictures } from "./picture-export.js";

const FORMATS = [
  { value: "pdf", label: "PDF" },
  { value: "png", label: "PNG files" },
  { value: "tts", label: "Tabletop Simulator" },
];
const PAPERS = [
  { value: "a4", label: "A4" },
  { value: "letter", label: "Letter" },
];
const CONTENTS = [
  { value: "cards", label: "Only the cards" },
  { value: "box", label: "The whole box, with boards, tokens and player aid" },
];
const EXTRAS = [
  { value: "backs", label: "Backs" },
  { value: "bleed", label: "Bleed" },
  { value: "save_ink", label: "Save ink" },
  { value: "playmat", label: "Playmat" },
];
/** For each format: the fields and options that it has no use for, and what to do with it. */
const USES = {
  pdf: {
    without: ["location"],
    advice: "Print at actual size. For backs, print on both sides, flipping on the long edge.",
  },
  png: {
    without: ["location", "contents", "paper", "playmat"],
    advice: "A file for each card at 300 dpi, for a print shop. copies.csv says how many to order.",
  },
  tts: {
    without: ["contents", "paper", "playmat", "backs", "bleed"],
    advice: "Put the pictures there, and the .json file in the game's Saves/Saved Objects folder.",
  },
};
const BOX_ADVICE = "You get the board, the pieces and a player aid. Print at actual size.";
const LOCATION = "The web address or folder where you will put the pictures";

/**
 * Open the dialog, and resolve when it closes. A pack that is null is the built-in one.
 *
 * @param {object} source
 * @param {string} source.game
 * @param {string | null} source.pack
 * @param {{id: string, name: string}[]} source.decks
 * @param {{pack: string | null, label: string}[]} source.versions Earlier ones, to compare with.
 * @param {boolean} source.hasPlaymat
 * @param {boolean} [source.hasBox] Whether the game has boards, pieces or aids to print.
 * @param {boolean} [source.hasCards]
 * @param {string[]} [source.lists] Decks to print that are not the pack's, as text.
 */
export function openPrintDialog(source) {
  const { game, pack, decks, versions, hasPlaymat, hasBox, hasCards = true, lists = [] } = source;
  const extras = EXTRAS.filter(({ value }) =>
    value === "playmat" ? hasPlaymat : hasCards || value === "save_ink",
  );
  const earlier = [
    { value: "", label: "Changed or not" },
    ...versions.map(({ label }, index) => ({ value: `${index}`, label: `Changed since ${label}` })),
  ];
  const named = decks.map(({ id, name }) => ({ value: id, label: name }));
  const decksLegend = `Decks (none for one of every card${hasBox ? ", or a box's usual decks" : ""})`;
  const location = h("input", { type: "text", name: "location", maxlength: 500, required: true });
  const [advice, progress] = [h("p"), h("div")];
  const stopping = new AbortController();
  /** @param {unknown} format */
  const choose = (format) => {
    const use = USES[/** @type {keyof typeof USES} */ (format)];
    advice.textContent = hasCards ? use.advice : BOX_ADVICE;
    const submit = body.closest("form")?.querySelector("[type=submit]");
    submit?.replaceChildren(`Download the ${format === "pdf" ? "PDF" : "zip"}`);
    for (const input of body.querySelectorAll("input")) {
      const isOption = input.name === "extras";
      input.disabled = use.without.includes(isOption ? input.value : input.name);
      const holder = input.closest(isOption ? "label" : "fieldset, label.labelled");
      holder?.toggleAttribute("hidden", input.disabled);
    }
  };
  const body = h(
    "div.print-options",
    {},
    hasCards && radioGroup("format", "Format", FORMATS, "pdf", choose),
    hasBox && hasCards && radioGroup("contents", "Contents", CONTENTS, "cards", () => {}),
    decks.length > 0 && checkboxGroup("decks", decksLegend, named),
    versions.length > 0 && labelled("Cards", select("since", earlier, "")),
    radioGroup("paper", "Paper", PAPERS, "a4", () => {}),
    checkboxGroup("extras", "Options", extras),
    labelled(LOCATION, location),
    advice,
    progress,
  );
  choose("pdf");
  /** @param {number} value @param {number} max */
  const show = (value, max) =>
    render(
      progress,
      h("progress", { value, max, "aria-label": "Pictures drawn" }),
      h("p", {}, `${value} of ${max} drawn`),
    );
  /** @param {FormData} fields */
  const send = async (fields) => {
    const [since, format] = [fields.get("since"), fields.get("format") ?? "pdf"];
    const order = {
      game,
      pack,
      decks: fields.getAll("decks"),
      deck_lists: lists,
      changed_since: since ? { pack: versions[Number(since)].pack } : null,
      paper: fields.get("paper") ?? "a4",
      box: fields.get("contents") === "box",
      ...Object.fromEntries(fields.getAll("extras").map((name) => [name, true])),
    };
    if (format === "pdf")
      return download(await fetchBlob("/api/print", null, order), `${game}.pdf`);
    const asked = { ...order, format, location: String(fields.get("location") ?? "").trim() };
    const fetched = fetchPictures(asked, stopping.signal, show);
    const { zip, cramped } = await fetched.finally(() => render(progress));
    download(zip, `${game}-${format}.zip`);
    if (cramped.length > 0)
      showNotice(`To fit, these have very small text: ${cramped.join(", ")}.`);
  };
  const closed = openForm({ title: "Print and play", body, submit: "Download the PDF", send });
  return closed.finally(() => stopping.abort());
}
