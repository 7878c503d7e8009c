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
 *   motion.js     `glide`, `flourish`, `float`, `spotlight` and `linger`, for animating events.
 *   inspector.js  `Inspector` and `enlargeButton`, for reading a card at full size.
 *   lesson.js     `lesson` and `anatomy`, the layout for `introduce`.
 *   dialog.js     `openDialog` and `askWhich`.
 *   phrases.js    `listed`, `counted`, `capital`, `signed` and `percent`.
 *   input.js      `usingTouch`.
 *   selector.js   `OptionSelector` and `soleAnswer`, for picking a prompt's options.
 *   preview.js    `onPreview`, for drawing what a choice would do.
 *   sounds.js     `playSound`, for a sound in the middle of an animation.
 *
 * The page gives these attributes a meaning, on the board and in dialogs:
 *
 *   data-tip      An explanation, shown on hover, focus or a long press.
 *   data-outcome  What choosing this control would do, shown in the same ways and during a drag.
 *   data-confirm  A finger's first tap on this legal control only shows its outcome.
 *   data-drag     "pick": a drag clicks it, unless it is `aria-pressed`, and the drop clicks the
 *                 legal control under it. "play": dragging it away clicks it.
 *
 * In board.css, an element with `data-seat` has that seat's `--seat` and `--seat-paint`, which a
 * game changes by setting `--seat-0`, `--seat-0-paint` and so on. `--legal-glow` and
 * `--chosen-glow` are box shadows. The board lies in a size container. On a wide screen that is
 * named `board`, and the board must fit it. On a phone or a tablet it is named `compact`, and
 * scrolls if the board is taller. At 390 x 664 it measures 390 x 504.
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
 * @property {(key: string, then?: string[]) => (Element | null)[]} [locate] The elements to click
 *   for an option, in order, which a hint or a guided game marks. `then` has the rest of the move,
 *   if that is known. Without this method, the elements are those whose `data-key` is the key.
 * @property {(event: Event) => Sound | undefined} [sound] What to play as an event begins.
 * @property {(prompt: Prompt, view: View) => OnlyAnswer | undefined} [onlyAnswer] The answer to a
 *   prompt that has nothing to decide. It is asked as the prompt arrives, which may be during a
 *   playback, so it must use nothing but its arguments.
 * @property {StandingPass[]} [passes] The ways in which a player may pass several prompts at once.
 */

/**
 * @typedef {object} OnlyAnswer
 * @property {string} key
 * @property {boolean} isPublic Whether a spectator could tell that there is nothing to decide. If
 *   not, a quick answer would give away a secret, so it is sent only in a game against bots.
 */

/**
 * @typedef {object} StandingPass An order to pass, whatever the player holds, until some event.
 * @property {string} label For its button.
 * @property {Record<string, string>} answers By the kind of a prompt, the key that passes it.
 * @property {(event: Omit<GameEvent, "text">, seat: number) => boolean} until Whether an event ends
 *   it. Only "turn" and "phase" come with their data. Name only kinds that everybody is told.
 */

/**
 * @template Reference
 * @typedef {object} Host
 * @property {Reference} reference The table's cards and texts.
 * @property {(seat: number) => string} name The name of a seat's person, or else of the seat.
 * @property {(seat: number) => boolean} isPerson Whether a person holds the seat.
 * @property {(text: string) => string} named A text of the server's, with people's names in it.
 * @property {(...keys: string[]) => unknown} choose Send a key, or several picks of one move as one
 *   request. The host explains an illegal one. Awaiting it waits until the result is on show.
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
 * @property {Record<string, string>} [outcomes] By key, what its button would lead to.
 */

/**
 * @typedef {(ms: number) => Promise<void>} Pause Wait, scaled by the pace. A skip ends it early.
 * @typedef {(prompt: Prompt, view: any) => string | string[] | undefined} Guide Picks the next
 *   key, or the keys of the next move, if any.
 * @typedef {import("./sounds.js").Sound} Sound
 * @typedef {import("/static/lib/dialog.js").Action} Action A button's `label` and `run`.
 */

/**
 * @typedef {object} BoardModule What `board.js` exports, with the table's cards and texts.
 * @property {CreateBoard<api.AnyView, unknown>} createBoard
 * @property {import("/static/api/types.js").Advance} [advance] Given the view before an event, the
 *   event, and the true view after the whole update, it returns the view to draw after the event,
 *   and changes none of them. Without it, the server must build and send a view for every event.
 * @property {unknown} reference
 */

/**
 * The server's types that a board uses.
 *
 * @typedef {api.Option} Option
 * @typedef {api.Prompt} Prompt
 * @typedef {api.Event} GameEvent An event of any game.
 */

export {};
