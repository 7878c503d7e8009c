/**
 * What the server sends, and the interface between the shell and a game's board.
 *
 * A game supplies three files in its own web folder: `emblem.svg` for the lobby, `board.css`,
 * and `board.js`, which exports a `createBoard` function. The shell talks to the server and owns
 * the prompt, the log and the pace. The board draws a view and turns clicks into keys.
 *
 * A board may import these from "/static/"; their styles are in boards.css.
 *
 *   dom.js        `h` and `svg` build elements, and `render` updates them in place.
 *   icons.js      `sprite`, `pictured` and `standInMark`.
 *   motion.js     `glide`, `flourish`, `float` and `spotlight`, for acting out events.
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

/**
 * @template View, Reference
 * @callback CreateBoard In a game with secrets, called again whenever the viewer changes.
 * @param {HTMLElement} root The board's own element. Listeners put on it need no cleaning up.
 * @param {Host<Reference>} host
 * @returns {Board<View>}
 */

/**
 * A board marks what may be clicked with `data-legal`, which N steps through. The arrow keys move
 * among its buttons. A click on something illegal should still send the key that it seems to mean.
 * A double click counts once, except on a button that has `data-repeats`.
 *
 * @template View
 * @typedef {object} Board
 * @property {(scene: Scene<View>) => Guidance} draw Show a position at rest. Others may move
 *   while a prompt is open: it then stays the same object, and unfinished picks should stay too.
 * @property {(event: GameEvent, scene: Scene<View>, pause: Pause) => Promise<void>} play
 *   Show an event and the position just after it, taking all its time through `pause`.
 * @property {() => Node} introduce A short lesson for somebody's first game.
 * @property {() => string} [describe] The position on show, in lines to be read aloud. Without it
 *   the game's text picture is used, which will do unless that is laid out in columns.
 * @property {(event: GameEvent) => boolean} [isRoutine] Such an event is not logged or read aloud.
 * @property {boolean} [recaps] Whether it tells of what the viewer missed, so the prompt need not.
 * @property {() => Node | null} [review] For the result screen: why the game went as it did.
 */

/**
 * @template Reference
 * @typedef {object} Host
 * @property {Reference} reference The table's cards and texts.
 * @property {(...keys: string[]) => void} choose Send a key, or several picks of one move as one
 *   request. The shell explains an illegal one.
 * @property {(next: Guide) => void} pursue `choose`, for keys that depend on what is asked next.
 * @property {() => void} undo Take back the last pick or move, as the Undo button does.
 * @property {() => void} clear Empty the viewer's sealed order.
 * @property {(key: string) => Promise<any>} strike Take one entry out of that order. If it is done
 *   at once, this gives the view that follows.
 * @property {() => void} redraw Have `draw` called again, after the board's own state changed.
 */

/**
 * @template View
 * @typedef {object} Scene
 * @property {View} view
 * @property {Prompt | null} prompt Null unless the viewer may answer now.
 * @property {GameEvent[]} log Everything up to this view.
 */

/**
 * @typedef {object} Guidance What the prompt panel should add to the question.
 * @property {string} hint How to answer, for somebody who has not read the rules.
 * @property {string[]} covered Keys that have a gesture. Every other option becomes a button.
 * @property {Action[]} actions Buttons of the board's own, such as dropping a selection.
 * @property {Record<string, () => void>} [handlers] By key, what its button does in place of
 *   sending it at once.
 * @property {string} [foregone] A key to send unasked, when there is nothing to decide.
 */

/**
 * @typedef {(ms: number) => Promise<void>} Pause Scaled by the chosen pace; over once skipped.
 * @typedef {(prompt: Prompt, view: any) => string | undefined} Guide The next key, if any.
 * @typedef {{label: string, run: () => void}} Action
 * @typedef {{key: string, label: string, verb: string, args: Record<string, string | number>, preview: Record<string, any>}} Option
 * @typedef {{id: string | number, kind: string, text: string, options: Option[]}} Prompt
 * @typedef {{status: string}} AnyView All that the shell knows of a view.
 * @typedef {{kind: string, text: string, seat: number | null, data: any}} GameEvent
 * @typedef {GameEvent & {view: AnyView}} Frame
 * @typedef {Record<string, boolean | string | string[]>} RuleOptions
 * @typedef {{seconds: number, then: "move" | "bot" | "resign"}} Deadline
 */

/**
 * Times are in seconds, by the server's clock.
 *
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} player "human", a bot's name, or "invite" while the seat is empty.
 * @property {string | null} nickname
 * @property {number | null} person The same for all the seats of one person. Null for a bot.
 * @property {boolean} arrived
 * @property {number | null} due
 * @property {number | null} reminder When a quarter of a scheduled period is left.
 * @property {boolean} away Whether a bot minds it until its person returns.
 * @property {boolean} out Whether it has been eliminated.
 * @property {number[]} inviters The seats that may make a link to it, or ask to open it.
 * @property {number | null} replaceable_at
 */

/**
 * @typedef {object} Proposal
 * @property {number} id
 * @property {"take-back" | "hand-over" | Motion} kind
 * @property {number} by
 * @property {number} seat
 * @property {string | null} player
 * @property {number[]} awaited
 */

/**
 * @typedef {object} Outline
 * @property {string} id
 * @property {string} game
 * @property {Seat[]} seats
 * @property {boolean} hot_seat
 * @property {number | null} seat The viewer, or null for a spectator.
 * @property {boolean} over
 * @property {{scores: number[], reason: string} | null} result
 * @property {number[]} waiting
 * @property {boolean} paused
 * @property {{to: Channel, count: number}[]} unread
 * @property {Proposal | null} proposal
 * @property {string | null} rematch
 */

/**
 * @typedef {object} Position
 * @property {number} version
 * @property {Deadline | null} deadline
 * @property {string | null} schedule
 * @property {boolean} hints
 * @property {string[]} voices Whom else the viewer may speak for.
 * @property {AnyView} view
 * @property {boolean} can_undo
 * @property {boolean} can_clear
 * @property {Prompt | null} prompt
 */

/**
 * @typedef {object} Remark
 * @property {number} number Its place in its channel.
 * @property {number} seat
 * @property {string} name
 * @property {string} text
 * @property {number} time
 * @property {Channel} to
 * @property {string | null} voice
 */

/**
 * @typedef {number[] | null} Channel The seats that may read it, in order. Null is everybody.
 * @typedef {"pause" | "resume" | "cancel"} Motion
 * @typedef {{label: string, choices?: Record<string, string>, most?: number}} Blank
 * @typedef {{verb: string, label: string, blanks: Blank[]}} Correction
 */

/**
 * @typedef {Outline & Position} Table
 * @typedef {Table & {type: "table", log: GameEvent[], chat: Remark[]}} WholeTable
 * @typedef {Table & {type: "update", follows: number, events: Frame[], said: Remark[]}} Update
 * @typedef {{type: "presence", seats: number[], spectators: number, now: number}} Presence
 * @typedef {Outline & {status: string, your_move: boolean}} Summary
 * @typedef {{id: string, error: number, detail: string}} Unreadable
 * @typedef {Frame & {exact: boolean, views: AnyView[] | null, picture?: string}} ReplayFrame
 * @typedef {{id: string, seats: {token: string | null, invitation?: string | null}[]}} CreatedTable
 * @typedef {{createBoard: CreateBoard<AnyView, unknown>, reference: unknown}} Parts
 */

/**
 * @typedef {object} Setup
 * @property {string} game
 * @property {string[]} seats
 * @property {RuleOptions} options
 * @property {string | null} [name]
 * @property {Deadline} [deadline]
 * @property {string} [schedule]
 * @property {number} [patience]
 * @property {boolean} [hints]
 * @property {string | null} [pack]
 * @property {(string | null)[]} [deck_lists]
 * @property {string} [position]
 * @property {boolean} [typed_dice]
 */

/**
 * @typedef {Option & {chance: number}} Rated
 * @typedef {{status: string, step: number, chances: number[], luck: number[]}} Turn
 * @typedef {{length: number, next: number, judged: number[], turns: Turn[], mistakes: Mistake[]}} Instalment
 */

/**
 * @typedef {object} Mistake
 * @property {number} seat
 * @property {string} status
 * @property {number} step In that seat's log.
 * @property {number} turn_step In the log of everything.
 * @property {Rated} played
 * @property {Rated} better
 */

/**
 * @typedef {object} Excerpt A record that was saved during play.
 * @property {string} game
 * @property {number | null} seat
 * @property {GameEvent[]} log
 * @property {AnyView} view
 * @property {unknown} reference
 * @property {string} picture
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} title
 * @property {string} summary
 * @property {number[]} players
 * @property {number} extra_seats After the players' own, for a Game Master.
 * @property {string[]} seat_names
 * @property {boolean} has_secrets
 * @property {boolean} has_press
 * @property {Record<string, string>} schedules Each with its label.
 * @property {{name: string, label: string}[]} bots
 * @property {{id: string, label: string, path: string}[]} tools
 * @property {boolean} has_sheets Whether the workshop can edit it.
 * @property {string} [pack] The stored pack that this describes, if it is not the built-in one.
 * @property {(Switch | OneOf | PerSeat)[]} options
 */

/**
 * @typedef {{name: string, label: string, help: string}} Setting
 * @typedef {Setting & {kind: "switch", default: boolean}} Switch
 * @typedef {{value: string, label: string}} Choice
 * @typedef {Setting & {kind: "one_of", default: string, choices: Choice[]}} OneOf
 * @typedef {Setting & {kind: "per_seat", default: string[], choices: Choice[]}} PerSeat
 */

export {};
