// Generated from OpenAPI by `npm run types`. Do not edit.

export type Generated =
  | AnalysisPage
  | Answer
  | AnyView
  | Attention
  | BadCell
  | BotName
  | CardPreview
  | ChatMessage
  | Check
  | CheckOutcome
  | CheckRequest
  | CheckResult
  | Column
  | Completion
  | CompletionRequest
  | Conflict
  | ConflictResponse
  | Correction
  | CorrectionRequest
  | CreatedTable
  | Deadline
  | DeckTrial
  | EarlierPack
  | EditTrial
  | ErrorResponse
  | Event
  | EventWithView
  | ExtensionRequest
  | FileReading
  | FileText
  | FormField
  | FoundDeck
  | Game
  | HandOverRequest
  | Hint
  | HistoryPage
  | Invitation
  | JoinRequest
  | JoinedSeat
  | Keyring
  | LabChoices
  | LabDraft
  | LabResult
  | LabRunStatus
  | LabStudy
  | Listing
  | LobbyRequest
  | Log
  | MarkReadRequest
  | MergeRequest
  | Merged
  | Mistake
  | MotionRequest
  | NewChatMessage
  | NewDevice
  | NewKey
  | NewLabRun
  | NewPack
  | NewTable
  | NewTutorial
  | NewVersion
  | NumberChoice
  | OneOf
  | OpenTable
  | OpenedExcerpt
  | OpenedRecord
  | Option
  | OtherKey
  | Pack
  | PackProblem
  | PackSecrets
  | PastGame
  | PerSeat
  | PicturesRequest
  | PlayerOverview
  | PrintRequest
  | Printable
  | Profile
  | ProfileChange
  | Prompt
  | Proposal
  | PushKey
  | QrCode
  | QrRequest
  | RatedOption
  | ReadFilesRequest
  | Receipt
  | RefusalResponse
  | Rematch
  | RemovedDevice
  | RenameRequest
  | ReplayFrame
  | ReplayPage
  | Result
  | ResumedPosition
  | SavedCheck
  | SavedVersion
  | Seat
  | SeatCredentials
  | SheetLayout
  | ShownRating
  | SitRequest
  | Standing
  | StrikeRequest
  | Stroke
  | Suggestion
  | Summary
  | Switch
  | SyncRequest
  | Synced
  | TableCredentials
  | TableSecrets
  | TextChoice
  | TextFile
  | TextView
  | ToolLink
  | ToolRequest
  | TunableNumber
  | TurnSummary
  | TutorialStep
  | Undone
  | Unread
  | Unreadable
  | Update
  | Version
  | Vote
  | WholeTable
  | WorkChange
  | Patch
  | PresenceMessage;
/**
 * @minItems 1
 * @maxItems 1
 */
export type BadCell = [string];

/**
 * The analysis of a range of a game's moves.
 */
export interface AnalysisPage {
  /**
   * How many moves the game has, chance included.
   */
  length: number;
  /**
   * Where to start next. At the end, this is `length`.
   */
  next: number;
  /**
   * The seats whose moves are judged.
   */
  judged: number[];
  turns: TurnSummary[];
  mistakes: Mistake[];
}
/**
 * Each seat's chance to win after one turn, and its luck in that turn.
 */
export interface TurnSummary {
  status: string;
  /**
   * Where it ends, in the log of everything.
   */
  step: number;
  /**
   * By seat, at its end.
   */
  chances: number[];
  /**
   * By seat: what its dice and draws added to the chances.
   */
  luck: number[];
  /**
   * Null if its luck was slight.
   */
  stroke: Stroke | null;
}
/**
 * The roll or draw that did most for a turn's luck.
 */
export interface Stroke {
  /**
   * The judged seat whose chances it changed most, up or down.
   */
  seat: number;
  status: string;
  /**
   * Just after it, in the log of everything.
   */
  step: number;
  text: string;
}
/**
 * A pick for which the search found a clearly better one. The labels are of whole moves.
 */
export interface Mistake {
  seat: number;
  status: string;
  question: string;
  /**
   * Just before it, in that seat's log.
   */
  step: number;
  /**
   * The same moment, in the log of everything.
   */
  turn_step: number;
  played: RatedOption;
  better: RatedOption;
}
/**
 * An option, with the result that the search expects from it.
 */
export interface RatedOption {
  key: string;
  label: string;
  /**
   * The result that the seat can expect after it, from 0 to 1.
   */
  chance: number;
  /**
   * The rest of the order that a suggested key begins.
   */
  then?: string[];
}
export interface Answer {
  prompt: number;
  key: string;
  /**
   * More picks of the same move. Those past its end are unused.
   */
  then?: string[];
}
/**
 * Every view has a status. Its other fields are the game's own.
 */
export interface AnyView {
  status: string;
  [k: string]: any;
}
export interface Attention {
  table: string;
  is_looking: boolean;
  /**
   * With `version`, what the page showed last.
   */
  seat?: number | null;
  version?: number;
}
export interface BotName {
  name: string;
  label: string;
}
export interface CardPreview {
  /**
   * A JPEG, as a data: address.
   */
  picture: string;
  words: string;
}
/**
 * One message, in the public channel or in a private one.
 */
export interface ChatMessage {
  /**
   * Its place in its channel, from 1.
   */
  number: number;
  seat: number;
  name: string;
  text: string;
  time: number;
  /**
   * A private channel's seats, the sender's too.
   */
  to: number[] | null;
  /**
   * Whom a Game Master is speaking for.
   */
  voice: string | null;
}
/**
 * One of a designer's tests. Its lines are read when it runs, so a fault fails only it.
 */
export interface Check {
  name: string;
  position?: string;
  moves?: string;
  expect?: string;
  note?: string;
}
/**
 * A row of the Checks sheet that has been run. It passed if it has no failures.
 */
export interface CheckOutcome {
  id: string;
  name: string;
  row: number;
  failures: PackProblem[];
}
/**
 * A problem, and its cell. Rows count from 1, as in a spreadsheet.
 */
export interface PackProblem {
  sheet: string | null;
  row: number | null;
  column: string | null;
  heading: string | null;
  message: string;
}
export interface CheckRequest {
  /**
   * By title. Each sheet's first row is its headings.
   */
  sheets: {
    [k: string]: (string | number)[][];
  };
  /**
   * With `row`, the card to preview.
   */
  sheet?: string;
  row?: number;
}
export interface CheckResult {
  problems: PackProblem[];
  /**
   * Those that ran within 2 seconds. None runs while there are problems.
   */
  checks: CheckOutcome[];
  /**
   * What looks wrong in a valid pack.
   */
  notes: PackProblem[];
  changes: string[] | null;
  /**
   * By heading, for the sheet that was asked about, if the pack is valid.
   */
  choices: {
    [k: string]: string[];
  };
  /**
   * What the lines in that row do, in words.
   */
  wording: string[];
  /**
   * The card in the row that was asked about.
   */
  card: string | null;
  face: CardPreview | null;
  /**
   * Why that card cannot be printed.
   */
  flaw: string | null;
  /**
   * The pack's latest version.
   */
  latest: number;
}
export interface Column {
  heading: string;
  form: "text" | "long" | "number" | "flag" | "words";
  hint: string;
  required: boolean;
  choices: string[];
  /**
   * The file of the row that it names.
   */
  refers_to: string | null;
  /**
   * Whether `complete` has words for its cells.
   */
  has_lines: boolean;
}
/**
 * A suggestion replaces what has been `typed` of a word.
 *
 * `also` names what may come next but cannot be listed, such as "a number".
 */
export interface Completion {
  typed: string;
  suggestions: Suggestion[];
  also: string[];
}
/**
 * Words that may come next, with the form that they belong to, its help and an example.
 */
export interface Suggestion {
  text: string;
  form?: string;
  help?: string;
  example?: string;
}
export interface CompletionRequest {
  /**
   * By title. Each sheet's first row is its headings.
   */
  sheets: {
    [k: string]: (string | number)[][];
  };
  sheet: string;
  row: number;
  heading: string;
  /**
   * The cell's text, up to the caret.
   */
  before: string;
}
/**
 * A cell that both edits changed, a row that one deleted and one changed, or one both added.
 */
export interface Conflict {
  id: string;
  sheet: string;
  name: string;
  base: {
    [k: string]: string | number | boolean | BadCell;
  } | null;
  mine: {
    [k: string]: string | number | boolean | BadCell;
  } | null;
  theirs: {
    [k: string]: string | number | boolean | BadCell;
  } | null;
  choices: ("mine" | "theirs" | "both")[];
}
export interface ConflictResponse {
  detail: string;
  /**
   * For a request about a table.
   */
  table?: WholeTable | null;
}
export interface WholeTable {
  id: string;
  game: string;
  seats: Seat[];
  /**
   * Whether one person holds several seats.
   */
  hot_seat: boolean;
  seat: number | null;
  over: boolean;
  result: Result | null;
  /**
   * In some steps a viewer learns only of its own seats.
   */
  waiting: number[];
  paused: boolean;
  /**
   * In a game with press, by channel.
   */
  unread: Unread[];
  proposal: Proposal | null;
  /**
   * The id of the next table, once anybody asks for it.
   */
  rematch: string | null;
  /**
   * Rises with each change that this viewer may know of.
   */
  version: number;
  options: {
    [k: string]: any;
  };
  deadline: Deadline | null;
  schedule: string | null;
  /**
   * Whether the people at this table may ask for hints.
   */
  hints: boolean;
  /**
   * Whom else this seat may speak for.
   */
  voices: string[];
  view: AnyView;
  can_undo: boolean;
  can_clear: boolean;
  prompt: Prompt | null;
  /**
   * The pack in which the viewer may save this game as a check.
   */
  tried_pack: string | null;
  type: "table";
  log: Event[];
  chat: ChatMessage[];
}
export interface Seat {
  /**
   * The game's name for the seat.
   */
  name: string;
  /**
   * "human", "invite" while it is empty, or the name of a bot.
   */
  player: string;
  nickname: string | null;
  /**
   * The same for all the seats that one person holds.
   */
  person: number | null;
  /**
   * False until an invitation or a rematch is taken up.
   */
  arrived: boolean;
  /**
   * When this seat's time runs out.
   */
  due: number | null;
  /**
   * Under a schedule, when a quarter of it is left.
   */
  reminder: number | null;
  /**
   * Whether a bot plays it until its person returns.
   */
  away: boolean;
  /**
   * Whether it has been eliminated, and so has no vote.
   */
  out: boolean;
  /**
   * The seats that may make a link to it if it is empty, or else ask to open it.
   */
  inviters: number[];
  /**
   * From when the others may replace it.
   */
  replaceable_at: number | null;
}
export interface Result {
  scores: number[];
  reason: string;
}
export interface Unread {
  /**
   * The seats of a private channel. Null is the public one.
   */
  to: number[] | null;
  count: number;
}
/**
 * A change that needs every person's agreement, apart from one whom it would replace.
 */
export interface Proposal {
  id: number;
  kind: "take-back" | "hand-over" | "pause" | "resume" | "cancel";
  by: number;
  seat: number;
  player: string | null;
  awaited: number[];
  /**
   * Whether a second person has agreed.
   */
  seconded: boolean;
}
/**
 * A time limit for each seat, and what happens when it passes.
 */
export interface Deadline {
  /**
   * A seat has this long each time the game comes to it, or a new phase begins.
   */
  seconds: number;
  /**
   * A bot moves for the seat this once, or until it returns; or it loses.
   */
  then?: "move" | "bot" | "resign";
}
export interface Prompt {
  id: number;
  kind: string;
  text: string;
  options: Option[];
  /**
   * Sent only in a guided game.
   */
  tutorial?: TutorialStep | null;
}
export interface Option {
  /**
   * What to send in order to pick it.
   */
  key: string;
  /**
   * Words for a person. They may change, so do not parse them.
   */
  label: string;
  /**
   * The kind of move. With `args`, it is what the key means.
   */
  verb: string;
  /**
   * What the verb acts on, by name.
   */
  args: {
    [k: string]: string | number;
  };
  /**
   * What it would lead to now, if the game says.
   */
  preview: {
    [k: string]: any;
  };
}
/**
 * What a guided game says at one prompt.
 */
export interface TutorialStep {
  /**
   * From 1. The closing words are one more than `count`.
   */
  number: number;
  count: number;
  title: string;
  text: string;
  /**
   * What to do, in words. Empty with the closing words.
   */
  task: string;
  /**
   * The picks that are left to make. With none, any will do.
   */
  keys: string[];
  /**
   * Whether some of the step's picks have been made.
   */
  begun: boolean;
}
export interface Event {
  kind: string;
  text: string;
  seat: number | null;
  data: {
    [k: string]: any;
  };
}
/**
 * An edit that `GameMaster.correct` takes as `VERB WORD WORD: REASON`.
 */
export interface Correction {
  verb: string;
  label: string;
  blanks: FormField[];
}
/**
 * One word of a correction: a value from `choices`, which has its label, or a number.
 */
export interface FormField {
  label: string;
  choices?: {
    [k: string]: string;
  };
  most?: number;
}
export interface CorrectionRequest {
  text: string;
}
export interface CreatedTable {
  id: string;
  seats: SeatCredentials[];
}
export interface SeatCredentials {
  token: string | null;
  invitation?: string | null;
}
export interface DeckTrial {
  /**
   * With 0, none is played.
   */
  games?: number;
  /**
   * From the last response.
   */
  sums?: string | null;
  game: string;
  /**
   * A stored pack, as ID or ID.VERSION. Null is the built-in one.
   */
  pack?: string | null;
  /**
   * A deck list.
   */
  text: string;
  /**
   * The id of one of the pack's decks.
   */
  against: string;
}
export interface EarlierPack {
  /**
   * A stored pack, as ID or ID.VERSION. Null is the built-in one.
   */
  pack: string | null;
}
export interface EditTrial {
  /**
   * With 0, none is played.
   */
  games?: number;
  /**
   * From the last response.
   */
  sums?: string | null;
  /**
   * By title. Each sheet's first row is its headings.
   */
  sheets: {
    [k: string]: (string | number)[][];
  };
  options?: {
    [k: string]: any;
  };
}
export interface ErrorResponse {
  detail: string;
}
export interface EventWithView {
  kind: string;
  text: string;
  seat: number | null;
  data: {
    [k: string]: any;
  };
  /**
   * The board after this event, if asked for.
   */
  view: AnyView | null;
}
export interface ExtensionRequest {
  seconds: number;
}
/**
 * How some files would be read. The versions are given if the request names a pack.
 *
 * `origin` is the one that the files say they were downloaded from, `uploaded_as` the one that
 * they were last uploaded as, and `base` the one that they most likely began from.
 */
export interface FileReading {
  name: string | null;
  refusal: string | null;
  notes: string[];
  /**
   * To choose from, if one had to be guessed.
   */
  encodings: {
    [k: string]: string;
  } | null;
  origin?: number | null;
  uploaded_as?: number | null;
  base?: number;
  latest?: number;
}
export interface FileText {
  /**
   * Null if the file could not be read.
   */
  text: string | null;
  /**
   * Why not; or what it was read as, if not Unicode.
   */
  message: string | null;
  /**
   * To choose from, if that could help.
   */
  encodings: {
    [k: string]: string;
  } | null;
}
export interface FoundDeck {
  name: string;
  /**
   * Its deck list.
   */
  text: string;
  /**
   * By title. Each sheet's first row is its headings.
   */
  sheets: {
    [k: string]: (string | number)[][];
  };
}
export interface Game {
  id: string;
  title: string;
  summary: string;
  players: number[];
  /**
   * After the players' own, for a Game Master.
   */
  extra_seats: number;
  seat_names: string[];
  has_secrets: boolean;
  has_press: boolean;
  /**
   * Each with its label.
   */
  schedules: {
    [k: string]: string;
  };
  options: (Switch | OneOf | PerSeat)[];
  bots: BotName[];
  tools: ToolLink[];
  /**
   * Whether the workshop can edit it.
   */
  has_sheets: boolean;
  /**
   * Whether it has a guided first game.
   */
  has_tutorial: boolean;
  has_typed_dice: boolean;
  /**
   * Whether a replay can make a position.
   */
  can_play_on: boolean;
  /**
   * The stored pack, if one is described.
   */
  pack?: string;
}
export interface Switch {
  name: string;
  label: string;
  help: string;
  kind: "switch";
  default: boolean;
}
export interface OneOf {
  name: string;
  label: string;
  help: string;
  kind: "one_of";
  default: string | number;
  choices: (TextChoice | NumberChoice)[];
}
export interface TextChoice {
  value: string;
  label: string;
}
export interface NumberChoice {
  value: number;
  label: string;
}
export interface PerSeat {
  name: string;
  label: string;
  help: string;
  kind: "per_seat";
  default: string[];
  choices: TextChoice[];
}
export interface ToolLink {
  id: string;
  label: string;
  path: string;
}
export interface HandOverRequest {
  /**
   * "invite" or the name of a bot
   */
  player: string;
}
export interface Hint {
  prompt: number;
  /**
   * The best first.
   */
  options: RatedOption[];
}
export interface HistoryPage {
  games: PastGame[];
  /**
   * The `start` of the next page.
   */
  next: number | null;
}
export interface PastGame {
  table: Summary;
  seat: number;
  /**
   * Seconds since 1970, by the server's clock.
   */
  played: number;
  outcome: "won" | "drawn" | "lost" | "left";
  rating_before: number | null;
  rating_after: number | null;
  /**
   * Why not, as the words that follow "because".
   */
  unrated: string | null;
}
export interface Summary {
  id: string;
  game: string;
  seats: Seat[];
  /**
   * Whether one person holds several seats.
   */
  hot_seat: boolean;
  seat: number | null;
  over: boolean;
  result: Result | null;
  /**
   * In some steps a viewer learns only of its own seats.
   */
  waiting: number[];
  paused: boolean;
  /**
   * In a game with press, by channel.
   */
  unread: Unread[];
  proposal: Proposal | null;
  /**
   * The id of the next table, once anybody asks for it.
   */
  rematch: string | null;
  status: string;
  your_move: boolean;
}
export interface Invitation {
  invitation: string | null;
}
export interface JoinRequest {
  invitation: string;
  name?: string | null;
}
export interface JoinedSeat {
  seat: number;
  token: string;
}
/**
 * All that a key brings to a device.
 */
export interface Keyring {
  tables: {
    [k: string]: TableSecrets;
  };
  packs: {
    [k: string]: PackSecrets;
  };
  /**
   * By tool, such as the deck builder. The first version is in use.
   */
  work: {
    [k: string]: string[];
  };
  /**
   * The ids of removed tables and packs.
   */
  removed: string[];
  /**
   * Null in a response.
   */
  successor: string | null;
}
/**
 * A player's secrets at one table, by seat.
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[\w.-]{1,200}$".
 */
export interface TableSecrets {
  tokens: (string | null)[];
  invitations: (string | null)[];
  /**
   * In milliseconds since 1970.
   */
  started: number;
}
/**
 * A pack that a player has opened, with its edit key if they have it.
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[\w.-]{1,200}$".
 */
export interface PackSecrets {
  game: string;
  name: string;
  key: string | null;
}
export interface LabChoices {
  /**
   * Those that the game supports.
   */
  studies: LabStudy[];
  bots: TextChoice[];
  options: (Switch | OneOf | PerSeat)[];
  /**
   * For the study `opinion`.
   */
  cards: TextChoice[];
  numbers: TunableNumber[];
  /**
   * For goals of the form TOPIC=even.
   */
  even_topics: string[];
  /**
   * What a game's length is counted in.
   */
  unit: string;
}
export interface LabStudy {
  name: "balance" | "opinion" | "grid" | "ablation" | "deck_search" | "tuning";
  /**
   * The default.
   */
  games: number;
  /**
   * The default.
   */
  bot: string;
}
export interface TunableNumber {
  name: string;
  label: string;
  sheet: string;
  now: number;
}
export interface LabDraft {
  /**
   * By title. Each sheet's first row is its headings.
   */
  sheets: {
    [k: string]: (string | number)[][];
  };
  /**
   * Null is the fewest.
   */
  players?: number | null;
}
export interface LabResult {
  /**
   * As the command's `--json` gives it.
   */
  report: {
    [k: string]: any;
  };
  /**
   * By title. Each sheet's first row is its headings.
   */
  sheets: {
    [k: string]: (string | number)[][];
  };
  /**
   * With the proposed numbers.
   */
  tuned_sheets: {
    [k: string]: (string | number)[][];
  } | null;
  /**
   * Each with sheets that also hold it.
   */
  decks: FoundDeck[];
}
export interface LabRunStatus {
  id: string;
  study: "balance" | "opinion" | "grid" | "ablation" | "deck_search" | "tuning";
  state: "running" | "finished" | "failed";
  activity: string;
  played: number;
  expected: number | null;
  stopped_by: ("request" | "time_limit" | "unwatched") | null;
  error: string | null;
}
export interface Listing {
  /**
   * Lists the table in the open lobby, where anybody may watch it and take these `invite` seats. Null keeps it private.
   */
  open_seats: number[] | null;
}
export interface LobbyRequest {
  tables: TableCredentials[];
}
export interface TableCredentials {
  id: string;
  token?: string | null;
}
export interface Log {
  log: Event[];
}
export interface MarkReadRequest {
  /**
   * The seats of a private channel. Null is the public one.
   */
  to?: number[] | null;
  /**
   * The last message that has been read there.
   */
  number: number;
}
export interface MergeRequest {
  /**
   * By title. Each sheet's first row is its headings.
   */
  sheets: {
    [k: string]: (string | number)[][];
  };
  artwork?: {
    [k: string]: string;
  };
  /**
   * What it began from, if not this version.
   */
  base?: {
    [k: string]: (string | number)[][];
  } | null;
  /**
   * A version or a draft. Null is the latest.
   */
  onto?:
    | number
    | {
        [k: string]: (string | number)[][];
      }
    | null;
  /**
   * By the id of each conflict.
   */
  choices?: {
    [k: string]: "mine" | "theirs" | "both";
  };
}
export interface Merged {
  /**
   * What it was merged with. Null is a draft.
   */
  version: number | null;
  /**
   * By title. Each sheet's first row is its headings.
   */
  sheets: {
    [k: string]: (string | number)[][];
  };
  conflicts: Conflict[];
  /**
   * Whether it differs from that version.
   */
  is_changed: boolean;
  /**
   * Where each row that was sent has gone.
   */
  places: {
    [k: string]: (number | null)[];
  };
}
export interface MotionRequest {
  kind: "pause" | "resume" | "cancel";
}
export interface NewChatMessage {
  text: string;
  /**
   * The seats of a private channel. Null is the public one.
   */
  to?: number[] | null;
  /**
   * One of the seat's `voices`.
   */
  voice?: string | null;
}
/**
 * A browser's `PushSubscription`.
 */
export interface NewDevice {
  endpoint: string;
  p256dh: string;
  auth: string;
}
export interface NewKey {
  /**
   * A random one of your own, so that a lost reply cannot lock you out.
   */
  key?: string | null;
}
export interface NewLabRun {
  /**
   * By title. Each sheet's first row is its headings.
   */
  sheets: {
    [k: string]: (string | number)[][];
  };
  /**
   * Null is the fewest.
   */
  players?: number | null;
  study: "balance" | "opinion" | "grid" | "ablation" | "deck_search" | "tuning";
  /**
   * As the study's command takes `--games`.
   */
  games: number;
  /**
   * One of `bots`.
   */
  bot: string;
  seed?: number;
  options?: {
    [k: string]: any;
  };
  /**
   * List the changes since this version, or the built-in.
   */
  since?: number | null;
  /**
   * To ask the stronger bot about.
   */
  cards?: string[];
  /**
   * The ids of a grid's decks.
   */
  decks?: string[];
  /**
   * Each as NAME=1..5.
   */
  numbers?: string[];
  /**
   * Such as decks=50%.
   */
  goals?: string[];
  trials?: number;
}
/**
 * One of these: a game, for its built-in pack; a pack to copy; or files.
 */
export interface NewPack {
  game?: string | null;
  /**
   * A stored pack, as ID or ID.VERSION. Null is the built-in one.
   */
  copy_of?: string | null;
  files?: {
    [k: string]: string;
  } | null;
  /**
   * Of files that are not Unicode.
   */
  encoding?: string | null;
  /**
   * In place of the one that it has.
   */
  name?: string | null;
}
export interface NewTable {
  game: string;
  /**
   * "human", "invite" or the name of a bot
   */
  seats: string[];
  options?: {
    [k: string]: any;
  };
  /**
   * A stored pack, as ID or ID.VERSION. Null is the built-in one.
   */
  pack?: string | null;
  /**
   * A table whose pack is used, in place of `pack`.
   */
  pack_of?: string | null;
  /**
   * The creator's name.
   */
  name?: string | null;
  deadline?: Deadline | null;
  /**
   * One of the game's, in place of a deadline.
   */
  schedule?: string | null;
  /**
   * Without a deadline: how many seconds the game must have waited for a seat before the others may give it away. Null is never.
   */
  patience?: number | null;
  /**
   * One person among bots has them in any case.
   */
  hints?: boolean;
  /**
   * By seat: a deck list, in place of one of the pack's decks.
   */
  deck_lists?: (string | null)[];
  /**
   * The text of a position to start from.
   */
  position?: string | null;
  /**
   * Whether a person is asked what each die shows.
   */
  typed_dice?: boolean;
  /**
   * Lists the table in the open lobby, where anybody may watch it and take these `invite` seats. Null keeps it private.
   */
  open_seats?: number[] | null;
}
export interface NewTutorial {
  game: string;
  /**
   * The learner's name.
   */
  name?: string | null;
}
/**
 * One of these: sheets with their artwork; files; a version; a deck list; or templates.
 */
export interface NewVersion {
  /**
   * The version that the change began from.
   */
  after: number;
  sheets?: {
    [k: string]: (string | number)[][];
  } | null;
  /**
   * By card, the digest of its picture.
   */
  artwork?: {
    [k: string]: string;
  };
  files?: {
    [k: string]: string;
  } | null;
  /**
   * Of files that are not Unicode.
   */
  encoding?: string | null;
  /**
   * The version that the files began from, whatever they or `after` say.
   */
  base?: number | null;
  restore?: number | null;
  deck_list?: string | null;
  templates?: {
    [k: string]: string | null;
  } | null;
  /**
   * By the id of each conflict.
   */
  choices?: {
    [k: string]: "mine" | "theirs" | "both";
  };
}
export interface OpenTable {
  table: Summary;
  open_seats: number[];
  /**
   * Seconds since 1970, by the server's clock.
   */
  listed: number;
  /**
   * Whether a move is expected within the hour.
   */
  is_live: boolean;
  deadline: Deadline | null;
  schedule: string | null;
  /**
   * Whether its settings allow it to be rated.
   */
  is_rated: boolean;
  maker_rating: ShownRating | null;
}
export interface ShownRating {
  rating: number;
  is_provisional: boolean;
  games: number;
  wins: number;
}
export interface OpenedExcerpt {
  game: string;
  seat: number | null;
  log: Event[];
  view: AnyView;
  picture: string;
  /**
   * The game's names for the seats.
   */
  seats: string[];
  reference: {
    [k: string]: any;
  };
}
export interface OpenedRecord {
  table: CreatedTable | null;
  /**
   * The first move that today's rules play otherwise.
   */
  differs_from: number | null;
  /**
   * In place of a table, if it was saved during play.
   */
  excerpt: OpenedExcerpt | null;
}
export interface OtherKey {
  key: string;
}
export interface Pack {
  id: string;
  version: number;
  versions: Version[];
  can_edit: boolean;
  game: string;
  name: string;
  fingerprint: string;
  /**
   * By card, the digest of its picture.
   */
  artwork: {
    [k: string]: string;
  };
  /**
   * The paths of its design's files.
   */
  templates: string[];
  layout: SheetLayout[];
  /**
   * By title. Each sheet's first row is its headings.
   */
  sheets: {
    [k: string]: (string | number)[][];
  };
  /**
   * The game's own chapter, as HTML.
   */
  guide: string;
  options: (Switch | OneOf | PerSeat)[];
  printing: Printable | null;
}
export interface Version {
  number: number;
  saved: number;
  name: string;
  fingerprint: string;
}
export interface SheetLayout {
  title: string;
  has_cards: boolean;
  file: string | null;
  columns: Column[];
}
export interface Printable {
  cards: boolean;
  playmat: boolean;
  box: boolean;
}
export interface PicturesRequest {
  game: string;
  /**
   * A stored pack, as ID or ID.VERSION. Null is the built-in one.
   */
  pack?: string | null;
  /**
   * None is every card.
   */
  decks?: string[];
  /**
   * More decks, as text.
   */
  deck_lists?: string[];
  changed_since?: EarlierPack | null;
  paper?: "a4" | "letter";
  bleed?: boolean;
  backs?: boolean;
  save_ink?: boolean;
  playmat?: boolean;
  /**
   * Add the boards, pieces, forms and player aids.
   */
  box?: boolean;
  format: "png" | "tts";
  /**
   * For tts: the address or folder that the sheets will have.
   */
  location?: string;
}
export interface PlayerOverview {
  name: string | null;
  /**
   * Whether others see the name in the lists of ratings.
   */
  is_ranked: boolean;
  /**
   * Whether it is the caller's own player.
   */
  is_own: boolean;
  tables: number;
  packs: number;
  /**
   * The names of those that a deletion removes.
   */
  packs_held_alone: string[];
}
export interface PrintRequest {
  game: string;
  /**
   * A stored pack, as ID or ID.VERSION. Null is the built-in one.
   */
  pack?: string | null;
  /**
   * None is every card.
   */
  decks?: string[];
  /**
   * More decks, as text.
   */
  deck_lists?: string[];
  changed_since?: EarlierPack | null;
  paper?: "a4" | "letter";
  bleed?: boolean;
  backs?: boolean;
  save_ink?: boolean;
  playmat?: boolean;
  /**
   * Add the boards, pieces, forms and player aids.
   */
  box?: boolean;
}
export interface Profile {
  name: string | null;
  /**
   * Whether others see the name in the lists of ratings.
   */
  is_ranked: boolean;
}
export interface ProfileChange {
  name?: string | null;
  is_ranked?: boolean | null;
}
export interface PushKey {
  public_key: string;
}
export interface QrCode {
  /**
   * A data URL.
   */
  image: string;
}
export interface QrRequest {
  link: string;
}
export interface ReadFilesRequest {
  /**
   * By name, in base 64.
   */
  files: {
    [k: string]: string;
  };
  /**
   * Of files that are not Unicode.
   */
  encoding?: string | null;
  /**
   * The stored pack that they are meant for.
   */
  pack?: string | null;
}
/**
 * The `brief` reply, for a client whose socket brings it the change.
 */
export interface Receipt {
  version: number;
}
export interface RefusalResponse {
  detail: string;
  rule?: string | null;
  /**
   * For a pack.
   */
  problems?: PackProblem[];
}
export interface Rematch {
  id: string;
}
export interface RemovedDevice {
  endpoint: string;
}
export interface RenameRequest {
  name: string;
}
export interface ReplayFrame {
  kind: string;
  text: string;
  seat: number | null;
  data: {
    [k: string]: any;
  };
  /**
   * The board after this event, if asked for.
   */
  view: AnyView | null;
  /**
   * The view, or all the views, as text, if asked for.
   */
  picture: string | null;
  /**
   * False if the rules have changed, and the view is an older one.
   */
  exact: boolean;
  /**
   * With seat=all, every seat's view.
   */
  views: AnyView[] | null;
}
export interface ReplayPage {
  /**
   * How many events this point of view has.
   */
  length: number;
  start: number;
  frames: ReplayFrame[];
}
export interface ResumedPosition {
  text: string;
  /**
   * Where play resumes, which may be before the step.
   */
  status: string;
  /**
   * Whether what the viewer could not see was dealt again.
   */
  is_guessed: boolean;
}
export interface SavedCheck {
  /**
   * The pack's version that has the check.
   */
  version: number;
  id: string;
}
export interface SavedVersion {
  id: string;
  version: number;
  /**
   * Given once. Send it as a bearer token to edit.
   */
  key: string | null;
  /**
   * Of files: what was guessed, and what was not read.
   */
  notes?: string[];
}
export interface SitRequest {
  name?: string | null;
}
export interface Standing {
  rating: number;
  is_provisional: boolean;
  games: number;
  wins: number;
  name: string | null;
  kind: "you" | "player" | "bot";
}
export interface StrikeRequest {
  prompt: number;
  /**
   * The entry, as the game names it.
   */
  key: string;
}
export interface SyncRequest {
  tables?: {
    [k: string]: TableSecrets;
  };
  packs?: {
    [k: string]: PackSecrets;
  };
  work?: {
    [k: string]: WorkChange;
  };
  removed?: string[];
  /**
   * From the last response.
   */
  tag?: string | null;
}
/**
 * A device's versions of the work in one tool, and those that it last had from the server.
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[\w.-]{1,200}$".
 */
export interface WorkChange {
  versions: string[];
  earlier: string[];
}
export interface Synced {
  name: string | null;
  /**
   * Whether others see the name in the lists of ratings.
   */
  is_ranked: boolean;
  /**
   * The key to use from now on.
   */
  key: string;
  tag: string;
  /**
   * Null if it is still as it was at `tag`.
   */
  keyring: Keyring | null;
  /**
   * Whether any of the player's devices has asked for them.
   */
  has_notices: boolean;
  /**
   * Whether the key that was sent has been deleted.
   */
  was_deleted: boolean;
}
export interface TextFile {
  name: string;
  /**
   * In base 64.
   */
  contents: string;
  /**
   * If it is not Unicode.
   */
  encoding?: string | null;
  /**
   * A position may be longer than a deck list.
   */
  is_position?: boolean;
}
export interface TextView {
  text: string;
}
export interface ToolRequest {
  /**
   * A stored pack, as ID or ID.VERSION. Null is the built-in one.
   */
  pack?: string | null;
  /**
   * A table whose pack is used, in place of `pack`.
   */
  pack_of?: string | null;
  /**
   * Its fields are the tool's own.
   */
  query?: {
    [k: string]: any;
  };
}
export interface Undone {
  /**
   * That of the position which play would go back to.
   */
  status: string;
  /**
   * The events that would go, as far as the seat saw them.
   */
  log: Event[];
}
export interface Unreadable {
  id: string;
  /**
   * The status that fetching this table would give.
   */
  error: number;
  detail: string;
}
export interface Update {
  id: string;
  game: string;
  seats: Seat[];
  /**
   * Whether one person holds several seats.
   */
  hot_seat: boolean;
  seat: number | null;
  over: boolean;
  result: Result | null;
  /**
   * In some steps a viewer learns only of its own seats.
   */
  waiting: number[];
  paused: boolean;
  /**
   * In a game with press, by channel.
   */
  unread: Unread[];
  proposal: Proposal | null;
  /**
   * The id of the next table, once anybody asks for it.
   */
  rematch: string | null;
  /**
   * Rises with each change that this viewer may know of.
   */
  version: number;
  options: {
    [k: string]: any;
  };
  deadline: Deadline | null;
  schedule: string | null;
  /**
   * Whether the people at this table may ask for hints.
   */
  hints: boolean;
  /**
   * Whom else this seat may speak for.
   */
  voices: string[];
  view: AnyView;
  can_undo: boolean;
  can_clear: boolean;
  prompt: Prompt | null;
  /**
   * The pack in which the viewer may save this game as a check.
   */
  tried_pack: string | null;
  type: "update";
  /**
   * The version that these events and messages come after.
   */
  follows: number;
  events: EventWithView[];
  said: ChatMessage[];
}
export interface Vote {
  proposal: number;
  agree: boolean;
}
/**
 * What has changed since the socket's last table or patch.
 */
export interface Patch {
  type: "patch";
  follows: number;
  version: number;
  /**
   * To the table, without its version, log and chat.
   */
  changes: {
    [k: string]: any;
  };
  /**
   * How many events leave the end of the log, by an undo.
   */
  dropped?: number;
  events: Event[];
  said?: ChatMessage[];
}
/**
 * Who is connected. Only the WebSocket sends it.
 */
export interface PresenceMessage {
  type: "presence";
  seats: number[];
  spectators: number;
  /**
   * Seconds since 1970, by the server's clock.
   */
  now: number;
}
