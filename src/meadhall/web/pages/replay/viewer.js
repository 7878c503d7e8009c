/**
 * The replay viewer. It shows any step of a game, from any point of view that this browser may see.
 */

import { replayLink, tableLink } from "/static/api/links.js";
import { keepTablePosition } from "/static/api/table-position.js";
import { mountBoard } from "/static/board/loader.js";
import { SeatNames } from "/static/board/names.js";
import { playSound } from "/static/board/sounds.js";
import { announce } from "/static/lib/announcer.js";
import { openDialog } from "/static/lib/dialog.js";
import { byId, render } from "/static/lib/dom.js";
import { onKey } from "/static/lib/input.js";
import { showFailure, showNotice } from "/static/lib/notice.js";
import { linkField } from "/static/lib/share-link.js";
import { cover, showHandOver } from "/static/pages/shared/hand-over.js";
import { showLog } from "/static/pages/shared/log.js";
import { Playback } from "/static/pages/shared/playback.js";
import { fullName, seatChip } from "/static/pages/shared/player-labels.js";
import { sharesSecrets } from "/static/pages/shared/shared-screen.js";
import {
  showBoardInWords,
  showIntroduction,
  showMenu,
  TO_LOBBY,
} from "/static/pages/shared/table-dialogs.js";
import { Analysis } from "./analysis.js";
import { ReplayControls } from "./controls.js";
import { Timeline } from "./timeline.js";

/**
 * @import {AnyView, TextChoice, Game, WholeTable} from "/static/api/generated.js"
 * @import {SeatTokens} from "/static/api/seat-tokens.js"
 * @import {ReplayPosition} from "/static/api/links.js"
 * @import {Board, BoardModule, Scene} from "/static/board/types.js"
 * @import {ReplayFrame} from "/static/api/types.js"
 */

/** The pause between events, so that those which a board does not animate can still be followed. */
const EVENT_GAP_MS = 250;
/** Updates of the URL are debounced, since some browsers limit how often it may change. */
const ADDRESS_DELAY_MS = 300;

export class ReplayViewer {
  #game;
  #boardModule;
  #table;
  #tokens;
  #names;
  #playback = new Playback();
  /** @type {ReplayControls | undefined} */
  #controls;
  #timeline;
  #analysis;
  /** The step that is wanted. The board follows as fast as positions arrive. */
  #step = 1;
  #isDrawing = false;
  /** How many changes of viewpoint are loading. */
  #pendingViewpoints = 0;
  /** @type {{board: Board<AnyView>, viewer: string, scene: Scene<AnyView>} | undefined} */
  #mounted;
  #addressTimer = 0;

  /**
   * @param {Game} game
   * @param {BoardModule} boardModule
   * @param {WholeTable} table
   * @param {SeatTokens} tokens
   */
  constructor(game, boardModule, table, tokens) {
    this.#game = game;
    this.#boardModule = boardModule;
    this.#table = table;
    this.#tokens = tokens;
    this.#names = new SeatNames(boardModule.reference, table.seats);
    this.#timeline = new Timeline(tokens.api(null), "spectator", []);
    this.#analysis = new Analysis(
      tokens.api(null),
      table.seats,
      tokens.seats,
      this.#names,
      (seat, step) => this.#goTo(seat, step).catch(showFailure),
    );
  }

  /** @param {ReplayPosition} position */
  async start({ step, seat, turn, analysis }) {
    const table = this.#table;
    const viewpoints = this.#viewpoints(await this.#identifyViewer(seat));
    const isOpen = viewpoints.some(({ value }) => value === seat);
    const fallback = String(table.seat ?? viewpoints[0].value);
    const timeline = await this.#load(isOpen && seat ? seat : fallback);
    if (timeline.log.length === 0) return location.replace(tableLink(table.id));
    this.#timeline = timeline;
    const isBarred = seat !== undefined && !isOpen;
    if (isBarred) showNotice("That view is closed until the game ends. This is the same turn.");

    document.body.dataset.page = "replay";
    document.title = `Replay · ${this.#game.title} · Meadhall`;
    render(byId("seats"), ...table.seats.map((_, each) => seatChip(this.#game, table, each)));
    this.#controls = new ReplayControls(viewpoints, tableLink(table.id), this.#names, {
      seek: (to) => this.#seek(to),
      toggle: () => (this.#playback.running ? this.#playback.skip() : this.#play()),
      changeViewpoint: (viewpoint) => this.#changeViewpoint(viewpoint).catch(showFailure),
      share: () => this.#share(),
      playOn: this.#game.can_play_on ? () => this.#playOn().catch(showFailure) : null,
    });
    this.#bindHelp();
    await this.#seek((isBarred ? undefined : step) ?? timeline.turns[(turn ?? 1) - 1] ?? 1);
    byId("analysis").hidden = !table.over;
    byId("analysis").onclick = () => this.#analysis.open();
    if (analysis && table.over) this.#analysis.open();
  }

  /**
   * Find the seat that is looking, if any. A shared screen asks, since anybody may reach the URL
   * with Back.
   *
   * @param {string} [asked] The seat that the address names.
   * @returns {Promise<number | null>}
   */
  async #identifyViewer(asked) {
    const [table, ownSeats] = [this.#table, this.#tokens.seats];
    const seat = table.seat ?? ownSeats.find((each) => String(each) === asked) ?? null;
    if (seat === null || table.over || !sharesSecrets(this.#game, ownSeats)) return seat;
    document.addEventListener("visibilitychange", () =>
      document.hidden ? cover() : location.reload(),
    );
    byId("table").ariaBusy = "false";
    const viewer = await new Promise((resolve) => {
      const spectate = { label: "Watch without secrets", run: () => resolve(null) };
      showHandOver(table, seat, () => resolve(seat), [spectate]);
    });
    byId("table").ariaBusy = "true";
    return viewer;
  }

  /**
   * The points of view on offer: all of them after the game, and until then one's own and a
   * spectator's.
   *
   * @param {number | null} own
   * @returns {TextChoice[]}
   */
  #viewpoints(own) {
    const { seats, over } = this.#table;
    const all = seats.map((each, index) => ({ value: String(index), label: fullName(each) }));
    const spectator = { value: "spectator", label: "A spectator" };
    if (over) return [{ value: "all", label: "Everything" }, ...all, spectator];
    return own === null ? [spectator] : [all[own], spectator];
  }

  /** @param {string} viewpoint */
  async #load(viewpoint) {
    const own = this.#tokens.seats.find((seat) => String(seat) === viewpoint);
    const api = this.#tokens.api(own ?? null);
    return new Timeline(api, viewpoint, await api.log(viewpoint));
  }

  /** @param {string} viewpoint */
  async #changeViewpoint(viewpoint) {
    this.#playback.skip();
    this.#pendingViewpoints++;
    this.#showBusy();
    try {
      const timeline = await this.#load(viewpoint);
      if (viewpoint !== this.#controls?.viewpoint) return;
      const step = timeline.match(this.#timeline, this.#step);
      this.#timeline = timeline;
      await this.#seek(step);
    } finally {
      this.#pendingViewpoints--;
      this.#showBusy();
    }
  }

  #showBusy() {
    byId("table").ariaBusy = String(this.#isDrawing || this.#pendingViewpoints > 0);
  }

  /**
   * @param {string} viewpoint
   * @param {number} step
   */
  async #goTo(viewpoint, step) {
    this.#playback.skip();
    if (viewpoint !== this.#timeline.seat) this.#timeline = await this.#load(viewpoint);
    await this.#seek(step);
  }

  /** @param {number} step */
  async #seek(step) {
    this.#step = this.#timeline.clamp(step);
    this.#showStep();
    if (this.#playback.running) this.#playback.skip();
    else await this.#drawWantedStep();
  }

  /** Draw the step that is wanted. Steps that are passed while one is loading are never fetched. */
  async #drawWantedStep() {
    if (this.#isDrawing) return;
    this.#isDrawing = true;
    this.#showBusy();
    try {
      let timeline, step, frame;
      do {
        [timeline, step] = [this.#timeline, this.#step];
        frame = await timeline.frame(step);
      } while (timeline !== this.#timeline || step !== this.#step);
      if (!frame) return showNotice("That move has been taken back since this replay was opened.");
      const { board, scene } = this.#prepareFrame(frame);
      board.draw(scene);
      announce(this.#names.inEvent(frame));
    } catch (error) {
      showFailure(error, () => this.#drawWantedStep());
    } finally {
      this.#isDrawing = false;
      this.#showBusy();
    }
  }

  async #play() {
    if (this.#step === this.#timeline.log.length) await this.#seek(this.#timeline.turns[0] ?? 1);
    const timeline = this.#timeline;
    const steps = timeline.log.map((_, index) => index + 1).slice(this.#step);
    const played = this.#playback.run(steps, async (step, pause, signal) => {
      const frame = await timeline.frame(step);
      if (!frame || signal.aborted) return;
      this.#step = step;
      const before = this.#mounted?.board;
      const { board, scene } = this.#prepareFrame(frame);
      if (board !== before) board.draw(scene);
      playSound(board.sound?.(frame));
      await board.play(frame, scene, pause);
      await pause(frame.text ? EVENT_GAP_MS : 0);
    });
    this.#showStep();
    await played.catch(showFailure);
    await this.#drawWantedStep();
  }

  /**
   * Show a frame's status, log and controls, and return the board and scene to draw it with.
   *
   * @param {ReplayFrame} frame
   */
  #prepareFrame(frame) {
    const log = this.#timeline.log.slice(0, this.#step);
    // A board shows one seat's secrets at a time, so "Everything" follows the seat that acts.
    const actor = this.#game.has_secrets ? log.findLast(({ seat }) => seat !== null)?.seat : null;
    const view = frame.views?.[actor ?? -1] ?? frame.view;
    const viewer = frame.views ? String(actor) : this.#timeline.seat;
    const redraw = () => this.#mounted?.board.draw(this.#mounted.scene);
    const board =
      this.#mounted?.viewer === viewer
        ? this.#mounted.board
        : mountBoard(this.#boardModule, this.#names, { redraw });
    this.#mounted = { board, viewer, scene: { view, prompt: null, log } };
    byId("status").textContent = this.#names.inText(view.status);
    showLog(log, this.#names);
    this.#showStep();
    this.#controls?.showNote(frame.exact, this.#analysis.noteAt(this.#timeline.seat, this.#step));
    return this.#mounted;
  }

  #showStep() {
    this.#controls?.show(this.#timeline, this.#step, this.#playback.running);
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(
      () => history.replaceState(null, "", this.#link()),
      ADDRESS_DELAY_MS,
    );
  }

  #link() {
    const [timeline, step] = [this.#timeline, this.#step];
    return replayLink(this.#table.id, { step, seat: timeline.seat, turn: timeline.turnAt(step) });
  }

  #share() {
    this.#playback.skip();
    const body = linkField("It shows nobody a secret before the game ends", this.#link());
    openDialog({ title: "Link to this move", kind: "link", body });
  }

  /** Open the position editor at this step. */
  async #playOn() {
    this.#playback.skip();
    const [{ id }, { seat }] = [this.#table, this.#timeline];
    const { text, status, is_guessed } = await this.#timeline.position(this.#step);
    const guessed = is_guessed ? " What this view could not see has been dealt at random." : "";
    const note = `Play goes on from “${status}”.${guessed}`;
    keepTablePosition(id, JSON.stringify({ text, note }));
    location.assign(`/tools/${this.#game.id}/position?${new URLSearchParams({ table: id, seat })}`);
  }

  #bindHelp() {
    const playOn = { label: "Play on from here", run: () => this.#playOn().catch(showFailure) };
    const game = this.#game;
    const introduce = () =>
      this.#mounted && showIntroduction(game, this.#mounted.board.introduce());
    const describe = () => {
      const words = this.#mounted?.board.describe?.();
      if (words) showBoardInWords(words);
      else this.#timeline.picture(this.#step).then(showBoardInWords, showFailure);
    };
    const actions = [
      { label: "How to play", run: introduce },
      { label: "Full rules", run: () => open(`/rules/${game.id}`) },
      { label: "The board in words", run: describe },
      { label: "Link to this move", run: () => this.#share() },
      ...(game.can_play_on ? [playOn] : []),
      { label: "To the table", run: () => location.assign(tableLink(this.#table.id)) },
      TO_LOBBY,
    ];
    byId("help").onclick = introduce;
    byId("words").onclick = describe;
    byId("menu").onclick = () => showMenu(game, actions);
    onKey("w", describe);
  }
}
