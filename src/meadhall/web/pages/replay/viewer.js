/** The replay viewer: any moment of a game, from any point of view that is open to this browser. */

import { replayLink, tableLink } from "/static/api/links.js";
import { mountBoard } from "/static/board/loader.js";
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
 * @import {AnyView, Choice, Game, WholeTable} from "/static/api/generated.js"
 * @import {SeatTokens} from "/static/api/seat-tokens.js"
 * @import {ReplayPosition} from "/static/api/links.js"
 * @import {Board, BoardModule, Scene} from "/static/board/types.js"
 * @import {ReplayFrame} from "/static/api/types.js"
 */

/** Between events, so that those which a board shows at once can still be followed. */
const BEAT_MS = 250;
/** Some browsers refuse to rewrite the address as often as a slider moves. */
const ADDRESS_MS = 300;

export class ReplayViewer {
  #game;
  #boardModule;
  #table;
  #tokens;
  #playback = new Playback();
  /** @type {ReplayControls | undefined} */
  #controls;
  #timeline;
  #analysis;
  /** Where the viewer wants to be. The board follows as fast as positions arrive. */
  #step = 1;
  #isFollowing = false;
  /** How many points of view are on their way. */
  #looks = 0;
  /** @type {{board: Board<AnyView>, viewer: string, scene: Scene<AnyView>} | undefined} */
  #stage;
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
    this.#timeline = new Timeline(tokens.api(null), "spectator", []);
    this.#analysis = new Analysis(tokens.api(null), table.seats, (seat, step) =>
      this.#visit(seat, step).catch(showFailure),
    );
  }

  /** @param {ReplayPosition} position */
  async start({ step, seat, turn, analysis }) {
    const table = this.#table;
    const viewpoints = this.#viewpoints(await this.#viewer(seat));
    const isOpen = viewpoints.some(({ value }) => value === seat);
    const usual = String(table.seat ?? viewpoints[0].value);
    const timeline = await this.#load(isOpen && seat ? seat : usual);
    if (timeline.log.length === 0) return location.replace(tableLink(table.id));
    this.#timeline = timeline;
    const isBarred = seat !== undefined && !isOpen;
    if (isBarred) showNotice("That view is closed until the game ends. This is the same turn.");

    document.body.dataset.page = "replay";
    document.title = `Replay · ${this.#game.title} · Meadhall`;
    render(byId("seats"), ...table.seats.map((_, each) => seatChip(this.#game, table, each)));
    this.#controls = new ReplayControls(viewpoints, tableLink(table.id), {
      seek: (to) => this.#seek(to),
      toggle: () => (this.#playback.running ? this.#playback.skip() : this.#play()),
      look: (viewpoint) => this.#look(viewpoint).catch(showFailure),
      share: () => this.#share(),
    });
    this.#offerHelp();
    await this.#seek((isBarred ? undefined : step) ?? timeline.turns[(turn ?? 1) - 1] ?? 1);
    byId("analysis").hidden = !table.over;
    byId("analysis").onclick = () => this.#analysis.open();
    if (analysis && table.over) this.#analysis.open();
  }

  /**
   * The seat that is looking, if any. At a shared screen the address does not settle that, since
   * anybody may come to it by Back.
   *
   * @param {string} [asked] The seat that the address names.
   * @returns {Promise<number | null>}
   */
  async #viewer(asked) {
    const [table, held] = [this.#table, this.#tokens.seats];
    const seat = table.seat ?? held.find((each) => String(each) === asked) ?? null;
    if (seat === null || table.over || !sharesSecrets(this.#game, held)) return seat;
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
   * @param {number | null} own
   * @returns {Choice[]}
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
  async #look(viewpoint) {
    this.#playback.skip();
    this.#looks++;
    this.#showBusy();
    try {
      const timeline = await this.#load(viewpoint);
      if (viewpoint !== this.#controls?.viewpoint) return;
      const step = timeline.match(this.#timeline, this.#step);
      this.#timeline = timeline;
      await this.#seek(step);
    } finally {
      this.#looks--;
      this.#showBusy();
    }
  }

  #showBusy() {
    byId("table").ariaBusy = String(this.#isFollowing || this.#looks > 0);
  }

  /**
   * @param {string} viewpoint
   * @param {number} step
   */
  async #visit(viewpoint, step) {
    this.#playback.skip();
    if (viewpoint !== this.#timeline.seat) this.#timeline = await this.#load(viewpoint);
    await this.#seek(step);
  }

  /** @param {number} step */
  async #seek(step) {
    this.#step = this.#timeline.clamp(step);
    this.#showPlace();
    if (this.#playback.running) this.#playback.skip();
    else await this.#follow();
  }

  /** Draw the step that is wanted. Those passed while one is on its way are never fetched. */
  async #follow() {
    if (this.#isFollowing) return;
    this.#isFollowing = true;
    this.#showBusy();
    try {
      let timeline, step, frame;
      do {
        [timeline, step] = [this.#timeline, this.#step];
        frame = await timeline.frame(step);
      } while (timeline !== this.#timeline || step !== this.#step);
      if (!frame) return showNotice("That move has been taken back since this replay was opened.");
      const { board, scene } = this.#set(frame);
      board.draw(scene);
      announce(frame.text);
    } catch (error) {
      showFailure(error, () => this.#follow());
    } finally {
      this.#isFollowing = false;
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
      const before = this.#stage?.board;
      const { board, scene } = this.#set(frame);
      if (board !== before) board.draw(scene);
      await board.play(frame, scene, pause);
      await pause(frame.text ? BEAT_MS : 0);
    });
    this.#showPlace();
    await played.catch(showFailure);
    await this.#follow();
  }

  /**
   * Show all but the board, and make that ready for the frame.
   *
   * @param {ReplayFrame} frame
   */
  #set(frame) {
    const log = this.#timeline.log.slice(0, this.#step);
    // A board shows one seat's secrets at a time: for everything, those of the seat that acts.
    const actor = this.#game.has_secrets ? log.findLast(({ seat }) => seat !== null)?.seat : null;
    const view = frame.views?.[actor ?? -1] ?? frame.view;
    const viewer = frame.views ? String(actor) : this.#timeline.seat;
    const redraw = () => this.#stage?.board.draw(this.#stage.scene);
    const board =
      this.#stage?.viewer === viewer
        ? this.#stage.board
        : mountBoard(this.#boardModule, { redraw });
    this.#stage = { board, viewer, scene: { view, prompt: null, log } };
    byId("status").textContent = view.status;
    showLog(log);
    this.#showPlace();
    this.#controls?.showNote(frame.exact, this.#analysis.remark(this.#timeline.seat, this.#step));
    return this.#stage;
  }

  #showPlace() {
    this.#controls?.show(this.#timeline, this.#step, this.#playback.running);
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => history.replaceState(null, "", this.#link()), ADDRESS_MS);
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

  #offerHelp() {
    const game = this.#game;
    const introduce = () => this.#stage && showIntroduction(game, this.#stage.board.introduce());
    const describe = () => {
      const words = this.#stage?.board.describe?.();
      if (words) showBoardInWords(words);
      else this.#timeline.picture(this.#step).then(showBoardInWords, showFailure);
    };
    const actions = [
      { label: "How to play", run: introduce },
      { label: "Full rules", run: () => open(`/rules/${game.id}`) },
      { label: "The board in words", run: describe },
      TO_LOBBY,
    ];
    byId("help").onclick = introduce;
    byId("words").onclick = describe;
    byId("menu").onclick = () => showMenu(game, actions);
    onKey("w", describe);
  }
}
