/** The position editor that games share: a form for the position's fields, beside its board. */

import { loadBoardModule, mountBoard } from "/static/board/loader.js";
import { SeatNames } from "/static/board/names.js";
import { button, h, render } from "/static/lib/dom.js";
import { labelled, problemList, select } from "/static/lib/form-fields.js";
import { editAsText, openSavedPosition, playFromHere } from "./dialogs.js";
import { PositionForm } from "./form.js";

/**
 * @import {AnyView} from "/static/api/generated.js"
 * @import {ToolContext} from "../context.js"
 * @import {Field, Path, Tables} from "./values.js"
 */

/**
 * @typedef {object} Answer A position with problems has no `complete`, `view` or `seats`.
 * @property {Field} form
 * @property {string[]} problems
 * @property {Tables | null} layout
 * @property {string | null} text
 * @property {Tables | null} complete
 * @property {AnyView | null} view
 * @property {string[] | null} seats
 * @property {unknown} reference
 */

/**
 * @param {HTMLElement} root
 * @param {ToolContext<unknown>} context
 */
export async function openTool(root, context) {
  const { game } = context;
  const boardModule = await loadBoardModule(game.id, context.reference);
  const pane = h("section.pane", { "aria-label": "The position" });
  const status = h("div.preview-bar");
  const stage = h("section", { id: "board", "aria-label": "Board" });
  root.append(pane, h("div.position-preview", {}, status, stage));
  const form = new PositionForm(pane, changed, drawForm);
  /** @type {Tables} */
  let layout = {};
  /** @type {Answer} */
  let answer;
  /** @type {Answer | undefined} The last one without problems. */
  let valid;
  /** A Game Master sees the most, and has the last seat. */
  let viewer = game.extra_seats > 0 ? game.seat_names.length - 1 : 0;

  /** @param {Path} [path] */
  function changed(path) {
    // Another number of players has other seats, and so starts again.
    if (path?.[0] !== "players") return context.queryLatest({ layout, viewer }, show);
    const settings = { players: layout.players, options: layout.options };
    return context.queryLatest({ layout: settings, viewer }, (read) => adopt(read, settings));
  }

  /**
   * @param {Answer} read
   * @param {object} [sent]
   */
  function adopt(read, sent) {
    layout = read.layout ?? sent ?? {};
    form.reset();
    show(read);
    if (read.view && read.view.seat !== viewer) changed();
  }

  /** @param {Answer} latest */
  function show(latest) {
    answer = latest;
    valid = latest.view ? latest : valid;
    context.saveWork(layout);
    drawForm();
    drawBoard();
  }

  function drawForm() {
    const { problems, text, seats } = answer;
    const playable = { "data-primary": true, "aria-disabled": problems.length > 0 };
    render(
      pane,
      h(
        "div.actions",
        {},
        button("Play from here", () => seats && playFromHere(context, layout, seats), playable),
        button("As text", () => editAsText(context, text ?? valid?.text ?? "", adopt)),
        button("Start again", () => context.queryLatest({ viewer }, adopt)),
      ),
      problemList(problems),
      form.draw(answer.form, layout, valid?.complete ?? null),
    );
  }

  function drawBoard() {
    const { view, seats, reference } = answer;
    stage.inert = !view;
    if (!view || !seats) return;
    const choices = seats.map((label, value) => ({ value, label }));
    const menu = select("viewer", choices, view.seat ?? 0);
    render(status, h("h2", {}, view.status), game.has_secrets && labelled("As seen by", menu));
    const names = new SeatNames(
      reference,
      seats.map((name) => ({ name })),
    );
    const scene = { view, prompt: null, log: [] };
    const redraw = () => void board.draw(scene);
    const board = mountBoard({ ...boardModule, reference }, names, { redraw });
    redraw();
  }

  status.addEventListener("change", ({ target }) => {
    viewer = Number(/** @type {HTMLSelectElement} */ (target).value);
    changed();
  });
  await openSavedPosition(context, adopt);
}
