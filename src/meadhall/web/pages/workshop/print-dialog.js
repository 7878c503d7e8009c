/** The dialog that takes the options for printing, and downloads the PDF. */

import { fetchBlob } from "/static/api/client.js";
import { openForm } from "/static/lib/dialog.js";
import { download, h } from "/static/lib/dom.js";
import { checkboxGroup, labelled, radioGroup, select } from "/static/lib/form-fields.js";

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
const ADVICE = "Print at actual size. For backs, print on both sides, flipping on the long edge.";
const BOX_ADVICE = "You get the board, the pieces and a player aid. Print at actual size.";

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
  return openForm({
    title: "Print and play",
    body: [
      hasBox && hasCards && radioGroup("contents", "Contents", CONTENTS, "cards", () => {}),
      decks.length > 0 && checkboxGroup("decks", decksLegend, named),
      versions.length > 0 && labelled("Cards", select("since", earlier, "")),
      radioGroup("paper", "Paper", PAPERS, "a4", () => {}),
      checkboxGroup("extras", "Options", extras),
      h("p", {}, hasCards ? ADVICE : BOX_ADVICE),
    ],
    submit: "Download the PDF",
    async send(fields) {
      const since = fields.get("since");
      const order = {
        game,
        pack,
        decks: fields.getAll("decks"),
        deck_lists: lists,
        changed_since: since ? { pack: versions[Number(since)].pack } : null,
        paper: fields.get("paper"),
        box: fields.get("contents") === "box",
        ...Object.fromEntries(fields.getAll("extras").map((name) => [name, true])),
      };
      download(await fetchBlob("/api/print", null, order), `${game}.pdf`);
    },
  });
}
