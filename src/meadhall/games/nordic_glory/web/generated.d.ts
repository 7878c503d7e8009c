// Generated from views/types.py by `npm run types`. Do not edit.

export type Generated =
  | AmountData
  | Arrival
  | Asking
  | Attachment
  | Battle
  | BoardChanges
  | Card
  | CardData
  | CardMove
  | CounterData
  | CounterPile
  | Deck
  | DeckName
  | DiceData
  | Effect
  | EffectData
  | ElementCard
  | Enhancement
  | Hand
  | Item
  | ItemLine
  | Jarl
  | JarlPiece
  | MoveData
  | NoData
  | Outcome1
  | PhaseData
  | Piece
  | PieceData
  | Pile
  | Reference
  | Ritual
  | RollData
  | Rune
  | RuneRoll
  | Sheet
  | Shield
  | Side
  | SlotAmountData
  | SlotData
  | Token
  | Troll
  | TurnData
  | View
  | GameEvent;
export type Card = Shield | Ritual | Troll | ElementCard | Jarl;
export type GameEvent =
  | {
      kind:
        | "absence"
        | "cut"
        | "end"
        | "excuse"
        | "extension"
        | "note"
        | "pass"
        | "pause"
        | "resume"
        | "return"
        | "seal"
        | "seat-change"
        | "setup"
        | "take-back"
        | "time-out"
        | "tutorial"
        | "tutorial-end"
        | "unseal";
      text: string;
      seat: number | null;
      data: NoData;
    }
  | {
      kind: "turn";
      text: string;
      seat: number | null;
      data: TurnData;
    }
  | {
      kind: "phase";
      text: string;
      seat: number | null;
      data: PhaseData;
    }
  | {
      kind: "move";
      text: string;
      seat: number | null;
      data: MoveData;
    }
  | {
      kind: "rune";
      text: string;
      seat: number | null;
      data: RuneRoll;
    }
  | {
      kind: "roll";
      text: string;
      seat: number | null;
      data: RollData;
    }
  | {
      kind: "dice";
      text: string;
      seat: number | null;
      data: DiceData;
    }
  | {
      kind: "battle";
      text: string;
      seat: number | null;
      data: Battle;
    }
  | {
      kind: "jarl";
      text: string;
      seat: number | null;
      data: AmountData;
    }
  | {
      kind: "counters";
      text: string;
      seat: number | null;
      data: CounterData;
    }
  | {
      kind: "acts" | "play" | "replace";
      text: string;
      seat: number | null;
      data: CardData;
    }
  | {
      kind: "rune-use" | "target";
      text: string;
      seat: number | null;
      data: SlotData;
    }
  | {
      kind: "attach" | "control" | "leave" | "place";
      text: string;
      seat: number | null;
      data: PieceData;
    }
  | {
      kind: "effect" | "settle";
      text: string;
      seat: number | null;
      data: EffectData;
    }
  | {
      kind: "damage" | "heal";
      text: string;
      seat: number | null;
      data: SlotAmountData;
    }
  | {
      kind: "cards" | "draw" | "face-down";
      text: string;
      seat: number | null;
      data: BoardChanges;
    };

export interface AmountData {
  amount: number;
}
/**
 * A piece that enters the battlefield, as it is printed.
 */
export interface Arrival {
  id: number;
  attack: number;
  defense: number;
  fresh: boolean;
}
export interface Asking {
  seat: number | null;
  kind: string;
  text: string;
  card?: string;
  zone?: "hand" | "valhalla" | "looking";
  pile?: "hand" | "valhalla" | "looking" | "deck";
  owner?: number;
  picked?: string[];
  target?: string;
  rituals_left?: number;
  elements_left?: number;
  placed?: boolean;
  swapped?: boolean;
  has_abilities?: boolean;
}
export interface Attachment {
  card: string;
  seat: number;
}
export interface Battle {
  winner: number | null;
  margin: number;
  sheets: Sheet[];
  dice: number[][];
}
export interface Sheet {
  total: number;
  items: Item[];
}
export interface Item {
  number: number;
  name: string;
  value: number;
  compared: boolean;
  stand_in: boolean;
  lines: ItemLine[];
}
export interface ItemLine {
  text: string;
  value: number;
  slots: string[];
}
/**
 * What a board needs to animate an event without a view. Older stored events lack these.
 *
 * Each is a list or a mapping, which a replay leaves out when it compares two events.
 */
export interface BoardChanges {
  moved?: CardMove;
  piece?: Arrival;
  /**
   * The piece in each slot of the event's side afterwards, or 0.
   */
  ids?: number[];
  /**
   * How many cards of an element the Jarl of the event's side holds afterwards.
   */
  elements?: {
    [k: string]: number;
  };
  outcome?: Outcome;
}
/**
 * A card's move from one zone to another, each named as a side of the view names it.
 */
export interface CardMove {
  /**
   * The card's back: "shield" or "ritual".
   */
  deck: string;
  start: string;
  end: string;
  /**
   * Whose zone it leaves, and whose it reaches.
   */
  seats: number[];
  /**
   * For the viewers who see it.
   */
  card?: string;
}
/**
 * The battle's result, once a card has changed it.
 */
export interface Outcome {
  winner: number | null;
  margin: number;
}
export interface Shield {
  artwork?: string;
  printed?: string;
  id: string;
  name: string;
  stand_in: boolean;
  note: string;
  table_only?: boolean;
  keywords?: string[];
  tags?: string[];
  kind: "shield";
  attack: number;
  defense: number;
  element: string;
  sub_elements: string[];
  attack_gem: string;
  defense_gem: string;
  rune: string;
  enhancement: string | null;
  symbol: string;
  text: string;
}
export interface Ritual {
  artwork?: string;
  printed?: string;
  id: string;
  name: string;
  stand_in: boolean;
  note: string;
  table_only?: boolean;
  keywords?: string[];
  tags?: string[];
  kind: "ritual";
  symbol: string | null;
  attachment: boolean;
  text: string;
}
export interface Troll {
  artwork?: string;
  printed?: string;
  id: string;
  name: string;
  stand_in: boolean;
  note: string;
  table_only?: boolean;
  keywords?: string[];
  tags?: string[];
  kind: "troll";
  attack: number;
  element: string;
  text: string;
}
export interface ElementCard {
  artwork?: string;
  printed?: string;
  id: string;
  name: string;
  stand_in: boolean;
  note: string;
  table_only?: boolean;
  keywords?: string[];
  tags?: string[];
  kind: "element";
  element: string;
  text: string;
}
export interface Jarl {
  artwork?: string;
  printed?: string;
  id: string;
  name: string;
  stand_in: boolean;
  note: string;
  table_only?: boolean;
  keywords?: string[];
  tags?: string[];
  kind: "jarl";
  defense: number;
  abilities: string[];
  text: string;
}
export interface CardData {
  moved?: CardMove;
  piece?: Arrival;
  ids?: number[];
  elements?: {
    [k: string]: number;
  };
  outcome?: Outcome1;
  card: string;
}
export interface Outcome1 {
  winner: number | null;
  margin: number;
}
export interface CounterData {
  moved?: CardMove;
  piece?: Arrival;
  ids?: number[];
  elements?: {
    [k: string]: number;
  };
  outcome?: Outcome1;
  slot?: string;
  card?: string;
  name: string;
  count: number;
}
/**
 * The counters of one name on a Jarl, a piece or a ritual that is in force.
 */
export interface CounterPile {
  card: string;
  /**
   * That of the piece, or of the ritual's host, on this side.
   */
  slot: string | null;
  name: string;
  count: number;
}
export interface Deck {
  count: number;
  top: (string | null)[];
  bottom: (string | null)[];
}
export interface DeckName {
  id: string;
  name: string;
  cards?: {
    [k: string]: number;
  };
}
export interface DiceData {
  dice: number[];
}
export interface Effect {
  card: string | null;
  text: string;
}
export interface EffectData {
  moved?: CardMove;
  piece?: Arrival;
  ids?: number[];
  elements?: {
    [k: string]: number;
  };
  outcome?: Outcome1;
  slot?: string;
  card?: string;
}
export interface Enhancement {
  id: string;
  text: string;
}
export interface Hand {
  shields: Pile;
  rituals: Pile;
}
export interface Pile {
  count: number;
  /**
   * Those that the viewer knows.
   */
  cards: string[];
}
export interface JarlPiece {
  card: string;
  defense: number;
  elements: {
    [k: string]: number;
  };
  full: number;
}
export interface MoveData {
  slots: string[];
}
/**
 * The data of an event that has none.
 */
export interface NoData {}
export interface PhaseData {
  phase: string;
}
/**
 * A shield or troll on the battlefield, with its current numbers.
 */
export interface Piece {
  card: string;
  attack: number;
  damage: number;
  fresh: boolean;
  rune?: string;
  token?: boolean;
  owner?: number;
  copy_by?: string;
  id: number;
  slot: string;
  troll: boolean;
  defense: number;
  full: number;
  dr: number;
  cap: number | null;
  elements: string[];
  enhancement: string | null;
  pinned: boolean;
  caged: boolean;
  rune_live: boolean;
  attachment: Attachment | null;
  effects: Effect[];
}
export interface PieceData {
  moved?: CardMove;
  piece?: Arrival;
  ids?: number[];
  elements?: {
    [k: string]: number;
  };
  outcome?: Outcome1;
  slot: string;
  card: string;
}
export interface Reference {
  name: string;
  stand_in: boolean;
  gems: string[];
  symbols: string[];
  names_stand_in: boolean;
  elements: string[];
  slider: number;
  runes: Rune[];
  enhancements: Enhancement[];
  cards: {
    [k: string]: Card;
  };
  /**
   * A piece's `card` may be one of these.
   */
  tokens?: {
    [k: string]: Token;
  };
  /**
   * What each of the pack's keywords does, with N for its number.
   */
  keywords?: Enhancement[];
}
export interface Rune {
  id: string;
  face: number | null;
  text: string;
}
export interface Token {
  artwork?: string;
  printed?: string;
  id: string;
  name: string;
  stand_in: boolean;
  note: string;
  table_only?: boolean;
  keywords?: string[];
  tags?: string[];
  kind: "token";
  attack: number;
  defense: number;
  element: string | null;
  rune: string | null;
  enhancement: string | null;
  text: string;
}
export interface RollData {
  face: number;
}
export interface RuneRoll {
  face: number;
  rune: string;
}
export interface Side {
  face_down?: Pile;
  set_aside?: Pile;
  interrupted?: string[];
  shuffled_in?: string[];
  counters?: CounterPile[];
  hand: Hand;
  looking: Pile;
  valhalla: Pile;
  discard: Pile;
  playing: string | null;
  shield_deck: Deck;
  ritual_deck: Deck;
  dice: number[];
  name: string;
  jarl: JarlPiece;
  grid: (Piece | null)[];
  effects: Effect[];
  dice_due: number;
  sheet: Sheet;
  deck: DeckName;
}
export interface SlotAmountData {
  moved?: CardMove;
  piece?: Arrival;
  ids?: number[];
  elements?: {
    [k: string]: number;
  };
  outcome?: Outcome1;
  slot: string;
  amount: number;
}
/**
 * The slot is on the side of the event's seat.
 */
export interface SlotData {
  moved?: CardMove;
  piece?: Arrival;
  ids?: number[];
  elements?: {
    [k: string]: number;
  };
  outcome?: Outcome1;
  slot: string;
}
export interface TurnData {
  turn: number;
}
export interface View {
  seat: number | null;
  turn: number;
  phase: string;
  first: number | null;
  rune: RuneRoll | null;
  last_face: number | null;
  battle: Outcome1 | null;
  status: string;
  sides: Side[];
  asking: Asking | null;
}
