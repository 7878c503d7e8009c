/** "Try a card": lay out a position, and play on from it. */

import { button, h, render } from "/static/lib/dom.js";
import {
  fieldErrors,
  labelled,
  problemList,
  select,
  watchFields,
} from "/static/lib/form-fields.js";
import { showNotice } from "/static/lib/notice.js";
import { counted } from "/static/lib/phrases.js";
import {
  editAsText,
  openSavedPosition,
  playFromHere,
} from "/static/pages/tools/position/dialogs.js";
import { PositionForm } from "/static/pages/tools/position/form.js";
import { uprightCard } from "../parts/cards.js";
import { title } from "../parts/labels.js";
import { PHASES } from "../parts/turn.js";
import { inspectCards, KINDS, pickCard } from "./catalogue.js";
import { runeMenu, SIDES, setField, sideEditor } from "./side-editor.js";

/**
 * @import {ToolContext} from "/static/pages/tools/context.js"
 * @import {Field} from "/static/pages/tools/position/values.js"
 * @import {Reference, View} from "../generated.js"
 * @import {Layout, SideContext} from "./side-editor.js"
 * @typedef {{layout: Layout, text: string, problems: string[], view: View, form: Field, cell: Field}} Answer
 */

const PILES = [
  { list: "hand", label: "Hand", kinds: ["shield", "ritual", "troll", "element"] },
  { list: "face_down", label: "Face down", kinds: ["ritual"] },
  { list: "valhalla", label: "Valhalla", kinds: ["shield"] },
  { list: "discard", label: "Ritual Discard", kinds: ["ritual", "troll", "element"] },
];

/**
 * @param {HTMLElement} root
 * @param {ToolContext<Reference>} context
 */
export async function openTool(root, context) {
  const { reference } = context;
  /** @type {Layout} */
  let layout;
  /** @type {Answer} */
  let latest;
  const form = new PositionForm(root, changed, () => draw(latest));

  /**
   * Replace the position with one that the server has read.
   *
   * @param {Answer} answer
   */
  function adopt(answer) {
    layout = answer.layout;
    // A field that has been typed in would otherwise keep its value.
    root.replaceChildren();
    draw(answer);
  }

  function changed() {
    context.queryLatest({ layout }, draw);
  }

  /** @param {Answer} answer */
  function draw(answer) {
    latest = answer;
    const { view, problems, cell } = answer;
    // After a replay, the user may want to go on as either side.
    const play = () =>
      playFromHere(context, layout, context.table ? context.game.seat_names : null);
    context.saveWork(layout);
    const tryCard = () =>
      pickCard(reference, "Try a card", [...KINDS, "token"], (card) =>
        context.queryLatest({ card }, adopt),
      );
    const faults = [...fieldErrors(root), ...problems];
    const playable = { "data-primary": true, "aria-disabled": faults.length > 0 };
    render(
      root,
      h(
        "section.pane",
        { "aria-label": "The turn" },
        turnFields(reference, layout),
        h(
          "div.actions",
          {},
          button("Play from here", () => faults.length > 0 || play(), playable),
          button("Set up for a card", tryCard),
          button("As text", editText),
        ),
        problemList(faults),
      ),
      SIDES.map((_, seat) => side({ reference, view, seat, layout, changed, cell })),
      h(
        "section.pane.lasting",
        { "aria-label": "Lasting effects" },
        h("h2", {}, "Lasting effects, and more"),
        form.draw(answer.form, layout, null),
      ),
    );
  }

  function editText() {
    context.queryLatest({ layout }, ({ text }) => editAsText(context, text, adopt));
  }

  inspectCards(root, reference);
  watchFields(root, (name, value) => {
    setField(layout, name, value);
    // The new Jarl's Defense may be lower, and before the battle no rune has been rolled.
    if (name.endsWith(".jarl")) {
      const defense = name.replace("jarl", "defense");
      setField(layout, defense, null);
      root.querySelector(`[name="${defense}"]`)?.remove();
    }
    if (name === "phase" && !isRuneRolled(layout)) delete layout.rune;
    changed();
  });

  const address = new URL(location.href);
  const card = address.searchParams.get("card");
  // A reload must keep what has been changed since.
  address.searchParams.delete("card");
  history.replaceState(null, "", address);
  if (card !== null && (await context.queryLatest({ card }, adopt))) return;
  await openSavedPosition(context, adopt);
  if (card !== null)
    showNotice(
      `This pack has no card "${card.slice(0, 80)}". A keyword, enhancement or rune can be tried once a shield bears it.`,
    );
}

/** @param {Layout} layout */
function isRuneRolled({ phase }) {
  return PHASES.indexOf(phase) > PHASES.indexOf("runes");
}

/**
 * @param {Reference} reference
 * @param {Layout} layout
 */
function turnFields(reference, layout) {
  /** @param {string} name @param {string[]} values */
  const menu = (name, values) =>
    select(
      name,
      values.map((value) => ({ value, label: title(value) })),
      layout[name],
    );
  const lastRune = runeMenu(reference, "last_rune", layout.last_rune, ({ face }) => face);
  return h(
    "div.fields",
    {},
    labelled("Phase", menu("phase", PHASES)),
    labelled("First player", menu("first", SIDES)),
    labelled("Turn", h("input", { type: "number", name: "turn", min: 1, value: layout.turn })),
    labelled("Last turn's rune", lastRune),
    isRuneRolled(layout) && labelled("This turn's rune", runeMenu(reference, "rune", layout.rune)),
  );
}

/** @param {SideContext} editor */
function side(editor) {
  const { view, seat, layout } = editor;
  const { jarl, shield_deck, ritual_deck } = view.sides[seat];
  const defense = h("input", {
    type: "number",
    name: `${SIDES[seat]}.defense`,
    value: layout[SIDES[seat]].defense,
    placeholder: jarl.full,
    min: 1,
    max: jarl.full,
  });
  const decks = `${counted(shield_deck.count, "shield")} and ${counted(ritual_deck.count, "other card")} are left to draw.`;
  const lists = [...PILES.map((each) => pile(editor, each)), h("p.muted", {}, decks)];
  return sideEditor(editor, labelled("Jarl's Defense", defense), lists);
}

/**
 * @param {SideContext} editor
 * @param {typeof PILES[0]} pile
 */
function pile({ reference, view, seat, layout, changed }, { list, label, kinds }) {
  const own = layout[SIDES[seat]];
  const whose = `${view.sides[seat].name}'s ${label}`;
  /** @type {string[]} */
  const cards = own[list] ?? [];
  /** @param {string[]} next */
  const set = (next) => {
    own[list] = next;
    changed();
  };
  const spots = cards.map((id, index) => {
    const remove = { "aria-label": `Take ${reference.cards[id].name} from ${whose}` };
    return h(
      "div.spot",
      {},
      uprightCard(reference, id, { "data-opens": true }),
      button("×", () => set(cards.toSpliced(index, 1)), remove),
    );
  });
  const add = () => pickCard(reference, whose, kinds, (id) => set([...cards, id]));
  return h(
    "div.pile-editor",
    {},
    h("h3", {}, label),
    button("Add", add, { "aria-label": `Add to ${whose}` }),
    h("div.card-row", { "data-preview": "above" }, spots),
  );
}
