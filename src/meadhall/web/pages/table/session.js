/** One visit to a table. It creates the parts of the table page, and connects them. */

import { reportAttention } from "/static/api/notices.js";
import { TableMenu } from "./menu.js";
import { MoveSender } from "./move-sender.js";
import { PlayersPanel } from "./players/panel.js";
import { Presenter } from "./presenter.js";
import { Screen } from "./screen.js";

/**
 * @import {Game, WholeTable} from "/static/api/generated.js"
 * @import {SeatTokens} from "/static/api/seat-tokens.js"
 * @import {BoardModule} from "/static/board/types.js"
 */

/**
 * Show a table, and let the people at this browser play at it.
 *
 * @param {Game} game
 * @param {BoardModule} boardModule
 * @param {WholeTable} table
 * @param {SeatTokens} tokens
 */
export async function startSession(game, boardModule, table, tokens) {
  /** @type {Screen} */
  const screen = new Screen(game, boardModule, table, {
    choose: (...keys) => moves.choose(keys),
    pursue: (next) => moves.pursue(next),
    undo: () => moves.undo(),
    clear: () => moves.clear(),
    leaveTutorial: () => moves.leaveTutorial(),
    strike: (key) => moves.strike(key),
    answerFor: (latest, key) => moves.answerFor(latest, key),
    refresh: () => presenter.catchUp(),
    endActions: () => menu.endActions(),
  });
  /** @type {PlayersPanel} */
  const players = new PlayersPanel(game, tokens, table, screen.names, {
    afterRequest: () => presenter.sync.poll(),
    skipPlayback: () => screen.skipPlayback(),
  });
  /** @type {TableMenu} */
  const menu = new TableMenu(game, tokens, screen, players, {
    changePace: () => presenter.sync.reconnect(),
    takeBack: (seat) => moves.takeBack(seat, screen.names),
    viewAs: (seat) => moves.reload(seat),
  });
  const views = { screen, players, menu };
  /** @type {Presenter} */
  const presenter = new Presenter(game, tokens, table, views, {
    isSending: () => moves.isSending,
    handleError: (error) => moves.handleError(error),
    viewAs: (seat) => moves.reload(seat),
    undo: () => moves.undo(),
  });
  /** @type {MoveSender} */
  const moves = new MoveSender(game, tokens, presenter, {
    beforeUndo: () => screen.automatic.suspend(),
    explainNoUndo: () => menu.explainNoUndo(),
    request: (send) => players.actions.request(send),
  });

  reportAttention(() => players.roster.table);
  await presenter.catchUp();
  menu.welcome();
}
