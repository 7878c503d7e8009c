/** The deck builder. The page holds the deck, and the server checks and counts it. */

import { enlargeButton } from "/static/board/inspector.js";
import { openDialog } from "/static/lib/dialog.js";
import { button, h, render } from "/static/lib/dom.js";
import { labelled, problemList, select, watchFields } from "/static/lib/form-fields.js";
import { showFailure, showNotice } from "/static/lib/notice.js";
import { openTextDialog } from "/static/pages/tools/text-dialog.js";
import { openDeckComparison } from "/static/pages/workshop/compare.js";
import { DeckSaver } from "/static/pages/workshop/deck-saver.js";
import { openPrintDialog } from "/static/pages/workshop/print-dialog.js";
import { uprightCard } from "../parts/cards.js";
import { catalogue, inspectCards, KINDS } from "./catalogue.js";
import { deckList, deckStatus, sampleDeal, tallies } from "./deck-report.js";

/**
 * @import {PerSeat} from "/static/api/generated.js"
 * @import {ToolContext} from "/static/pages/tools/context.js"
 * @import {Report} from "./deck-report.js"
 * @import {Reference} from "../generated.js"
 * @import {Face} from "../parts/reference.js"
 */

const MOST_COPIES = 999;
const TEXT_HELP =
  'A card to a line: "3 Blood", "3x Blood" or "Blood x3". Case and accents do not matter.';

/**
 * @param {HTMLElement} root
 * @param {ToolContext<Reference>} context
 */
export async function openTool(root, context) {
  const { reference } = context;
  const decks = /** @type {PerSeat} */ (context.game.options.find(({ name }) => name === "decks"));
  /** @type {{name: string, cards: Record<string, number>}} */
  let deck = { name: "", cards: {} };
  const saver = new DeckSaver(context.game, context.pack);
  const cardList = catalogue(reference, KINDS, catalogueEntry);
  const summary = h("div.pane.deck-status");
  const pane = h("section.pane.deck", { "aria-label": "Your deck" });
  root.append(
    summary,
    h("section.pane.catalogue", { "aria-label": "The cards" }, cardList.parts),
    pane,
  );

  /** @param {Face} card */
  function catalogueEntry(card) {
    const face = uprightCard(reference, card.id, { onclick: () => add(card, 1) });
    const spot = h("div.spot", {}, face, enlargeButton(`card:${card.id}`));
    return h("div.catalogue-entry", { "data-key": card.id }, spot, stepper(card));
  }

  /** @param {Face} card */
  function stepper(card) {
    const count = copies(card);
    const fewer = { "aria-label": `Remove ${card.name}`, "aria-disabled": count === 0 };
    return h(
      "span.stepper",
      { "data-held": count > 0 },
      button("−", () => add(card, -1), fewer),
      h("b", {}, count),
      button("+", () => add(card, 1), { "aria-label": `Add ${card.name}` }),
    );
  }

  /** @param {Face} card */
  function copies({ id }) {
    return Object.hasOwn(deck.cards, id) ? deck.cards[id] : 0;
  }

  /**
   * @param {Face} card
   * @param {number} step
   */
  function add(card, step) {
    // Picking a Jarl is changing it.
    const isSwap = card.kind === "jarl" && step > 0;
    const count = isSwap ? 1 : Math.min(copies(card) + step, MOST_COPIES);
    const others = Object.entries(deck.cards).filter(
      ([id]) => !isSwap || reference.cards[id].kind !== "jarl",
    );
    deck.cards = { ...Object.fromEntries(others), [card.id]: count };
    if (count <= 0) delete deck.cards[card.id];
    changed();
  }

  function changed() {
    context.saveWork(deck);
    cardList.draw();
    context.queryLatest(deck, draw);
  }

  /**
   * Replace the deck with one that the server has read.
   *
   * @param {Report} report
   */
  function adopt(report) {
    deck = { name: report.name, cards: report.cards };
    root.inert = false;
    context.saveWork(deck);
    cardList.draw();
    // The name's field would otherwise keep what was typed in it.
    pane.replaceChildren();
    draw(report);
    if (report.unread.length > 0) showNotice(report.unread.join(" "));
  }

  /** @param {Report} report */
  function draw(report) {
    const showsDeck = root.hasAttribute("data-shows-deck");
    const turn = () => {
      root.toggleAttribute("data-shows-deck");
      draw(report);
    };
    render(summary, deckStatus(report), button(showsDeck ? "Add cards" : "See the deck", turn));
    const name = h("input", { type: "text", name: "name", value: deck.name, maxlength: 80 });
    /** @type {(label: string, run: () => unknown, marks?: object) => Node} */
    const whenLegal = (label, run, marks) =>
      button(label, () => report.legal && run(), { ...marks, "aria-disabled": !report.legal });
    const hasCards = Object.keys(report.cards).length > 0;
    render(
      pane,
      labelled("Name", name),
      h(
        "div.actions",
        {},
        whenLegal("Play this deck", play, { "data-primary": true }),
        whenLegal("Put into the pack", () => saver.open(deck.name, listAs).catch(showFailure)),
        whenLegal("Measure", () => withReport(measure)),
        button("Print", () => hasCards && withReport(print), { "aria-disabled": !hasCards }),
        button("Sample hand", deal),
        button("Paste or export", editText),
        button("Start again", startAgain),
      ),
      problemList(report.problems),
      report.notes.map((note) => h("p.muted", {}, note)),
      h("div.painted", {}, tallies(reference, report), deckList(reference, report, stepper)),
    );
  }

  function play() {
    const theirs = labelled("With the deck", select("deck", decks.choices, decks.default[1]));
    const box = h("input", { type: "checkbox", name: "open_deck_lists" });
    const open = h("label", {}, box, " Open deck lists");
    const note = h("p.muted", {}, "Otherwise your list is hidden until the game ends.");
    context.openPlayDialog("Play this deck", [theirs, open, note], async (fields) => ({
      options: {
        decks: [decks.default[0], String(fields.get("deck"))],
        open_deck_lists: fields.has("open_deck_lists"),
      },
      deck_lists: [(await context.query(deck)).text],
    }));
  }

  /**
   * Rename the deck, and return its list as text.
   *
   * @param {string} name
   */
  async function listAs(name) {
    const report = await context.query({ ...deck, name });
    adopt(report);
    return report.text;
  }

  /** @param {Report} report */
  function measure({ name, text }) {
    openDeckComparison(context.game, context.pack, name, text);
  }

  /** @param {Report} report */
  function print({ text }) {
    const source = { game: context.game.id, pack: context.pack, hasPlaymat: true };
    openPrintDialog({ ...source, decks: [], versions: [], lists: [text] });
  }

  /**
   * Fetch a fresh report on the deck, draw it, and then use it.
   *
   * @param {(report: Report) => unknown} use
   */
  function withReport(use) {
    context.queryLatest(deck, (report) => {
      draw(report);
      use(report);
    });
  }

  function deal() {
    context.queryLatest({ ...deck, seed: Math.floor(Math.random() * 2 ** 32) }, (report) => {
      draw(report);
      const body = sampleDeal(reference, report);
      inspectCards(body, reference);
      openDialog({ title: "A sample deal", body, actions: [{ label: "Deal again", run: deal }] });
    });
  }

  function editText() {
    /** @param {string} text */
    const use = async (text) => {
      const report = await context.query({ text });
      if (report.unread.length === 0) adopt(report);
      return report.unread;
    };
    withReport((report) => {
      const text = Object.keys(report.cards).length > 0 ? report.text : "";
      openTextDialog({
        title: "The deck list",
        help: TEXT_HELP,
        text,
        filename: `${report.name}.txt`,
        use,
      });
    });
  }

  function startAgain() {
    const actions = [
      ...decks.choices.map(({ value, label }) => ({
        label,
        run: () => context.queryLatest({ deck: value }, adopt),
      })),
      { label: "An empty deck", run: () => context.queryLatest({}, adopt) },
    ];
    const body = h(
      "p",
      {},
      "This replaces the deck that you have here. Export it first to keep it.",
    );
    openDialog({ title: "Start again from", body, actions, dismiss: "Cancel" });
  }

  // A card that was added before the kept deck had been read would overwrite it.
  root.inert = true;
  inspectCards(root, reference);
  watchFields(pane, (_, name) => {
    deck.name = name;
    context.saveWork(deck);
  });
  if (!(await context.queryLatest(context.savedWork() ?? {}, adopt)))
    await context.queryLatest({}, adopt);
}
