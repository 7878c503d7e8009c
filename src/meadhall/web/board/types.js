/**
 * The interface between the table page (the host) and a game's board. What the server sends is
 * described in api/generated.d.ts.
 *
 * A game supplies three files in its own web folder: `emblem.svg` for the lobby, `board.css`,
 * and `board.js`, which exports a `createBoard` function. The host talks to the server, and owns
 * the prompt panel, the log and the pace. The board draws a view and turns clicks into keys.
 *
 * A plug-in's board may import these modules from "/static/". They are the files in web/plugin/,
 * and their styles are in boards.css.
 *
 *   dom.js        `h` and `svg` build elements, and `render` updates them in place.
 *   icons.js      `sprite`, `pictured` and `standInMark`.
 *   motion.js     `glide`, `flourish`, `float` and `spotlight`, for animating events.
 *   inspector.js  `Inspector` and `enlargeButton`, for reading a card at full size.
 *   lesson.js     `lesson` and `anatomy`, the layout for `introduce`.
 *   dialog.js     `openDialog` and `askWhich`.
 *   phrases.js    `listed`, `counted`, `capital`, `signed` and `percent`.
 *   input.js      `usingTouch`.
 *   selector.js   `OptionSelector`, which matches clicks to a prompt's options.
 *
 * In board.css, an element with `data-seat` has that seat's `--seat` and `--seat-paint`, which a
 * game changes by setting `--seat-0`, `--seat-0-paint` and so on. `--legal-glow` and
 * `--chosen-glow` are box shadows. On a wide screen the board must fit the window, and
 * `@container board (width > 0)` applies; on a narrow one the page scrolls under the prompt.
 *
 * The board, and whatever it puts in a dialog, is always painted dark, whatever the page's theme.
 *
 * Events of kind "turn" and "phase" are headings in the log. One without text is played, but not
 * logged.
 */

/** @import * as api from "/static/api/generated.js" */

/**
 * @template View, Reference
 * @template [Event=GameEvent]
 * @callback CreateBoard Create a board. In a game with secrets, each viewer gets a new one.
 * @param {HTMLElement} root The board's own element. Listeners put on it need no cleaning up.
 * @param {Host<Reference>} host
 * @returns {Board<View, Event>}
 */

/**
 * A board marks what may be clicked with `data-legal`, which N steps through. The arrow keys move
 * among its buttons. A click on something illegal should still send the key that it seems to mean.
 * A double click counts once, except on a button that has `data-repeats`.
 *
 * @template View
 * @template [Event=GameEvent]
 * @typedef {object} Board
 * @property {(scene: Scene<View, Event>) => Guidance} draw Draw a position. Others may move
 *   while a prompt is open. The prompt then stays the same object, and unfinished picks should stay.
 * @property {(event: Event, scene: Scene<View, Event>, pause: Pause) => Promise<void>} play
 *   Animate an event, and draw the position after it. All waiting must go through `pause`.
 * @property {() => Node} introduce A short lesson for somebody's first game.
 * @property {() => string} [describe] The position on show, in lines to be read aloud. Without it
 *   the game's text picture is used, which will do unless that is laid out in columns.
 * @property {(event: Event) => boolean} [isRoutine] Such an event is not logged or read aloud.
 * @property {boolean} [recaps] Whether the board itself shows what the viewer missed, in which
 *   case the prompt panel does not.
 * @property {() => Node | null} [review] For the result screen: why the game went as it did.
 */

/**
 * @template Reference
 * @typedef {object} Host
 * @property {Reference} reference The table's cards and texts.
 * @property {(...keys: string[]) => void} choose Send a key, or several picks of one move as one
 *   request. The host explains an illegal one.
 * @property {(next: Guide) => void} pursue Like `choose`, when each key depends on the next prompt.
 * @property {() => void} undo Take back the last pick or move, as the Undo button does.
 * @property {() => void} clear Empty the viewer's sealed order.
 * @property {(key: string) => Promise<any>} strike Take one entry out of that order. If it is done
 *   at once, this gives the view that follows.
 * @property {() => void} redraw Have `draw` called again, after the board's own state changed.
 */

/**
 * @template View
 * @template [Event=GameEvent]
 * @typedef {object} Scene
 * @property {View} view
 * @property {Prompt | null} prompt Null unless the viewer may answer now.
 * @property {Event[]} log Everything up to this view.
 */

/**
 * @typedef {object} Guidance What the prompt panel should add to the question.
 * @property {string} hint How to answer, for somebody who has not read the rules.
 * @property {string[]} covered Keys that the board lets one click. Other options become buttons.
 * @property {Action[]} actions Buttons of the board's own, such as dropping a selection.
 * @property {Record<string, () => void>} [handlers] By key, what its button does in place of
 *   sending it at once.
 * @property {string} [foregone] A key to send automatically, when there is nothing to decide.
 */

/**
 * @typedef {(ms: number) => Promise<void>} Pause Wait, scaled by the pace. A skip ends it early.
 * @typedef {(prompt: Prompt, view: any) => string | undefined} Guide Picks the next key, if any.
 * @typedef {import("/static/lib/dialog.js").Action} Action A button's `label` and `run`.
 * @typedef {{createBoard: CreateBoard<api.AnyView, unknown>, reference: unknown}} BoardModule
 */

/**
 * The server's types that a board uses.
 *
 * @typedef {api.Option} Option
 * @typedef {api.Prompt} Prompt
 * @typedef {api.Event} GameEvent An event of any game.
 */

export {};
