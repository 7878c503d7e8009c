// Generated from views/types.py by `npm run types`. Do not edit.

export type Generated =
  | After
  | Arrival
  | Asking
  | Attack
  | BoardChanges
  | Card
  | CardData
  | Cost
  | Hand
  | KillData
  | MoveData
  | NoData
  | Paragraph
  | Piece
  | Reference
  | Side
  | Strike
  | TargetData
  | TurnData
  | Use
  | View
  | GameEvent;
export type GameEvent =
  | {
      kind:
        | "absence"
        | "end"
        | "excuse"
        | "extension"
        | "pause"
        | "resume"
        | "return"
        | "seal"
        | "seat-change"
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
      kind: "kill";
      text: string;
      seat: number | null;
      data: KillData;
    }
  | {
      kind:
        | "banish"
        | "curse"
        | "destroy"
        | "discard"
        | "draw-two"
        | "equip"
        | "hasten"
        | "lift"
        | "move"
        | "petrify"
        | "raise"
        | "resurrect"
        | "transform"
        | "use";
      text: string;
      seat: number | null;
      data: MoveData;
    }
  | {
      kind: "attack" | "place" | "salvage" | "spent";
      text: string;
      seat: number | null;
      data: CardData;
    }
  | {
      kind: "guard" | "turn-back" | "unsaved" | "withstand";
      text: string;
      seat: number | null;
      data: TargetData;
    }
  | {
      kind: "closing" | "draw" | "foiled" | "merge";
      text: string;
      seat: number | null;
      data: BoardChanges;
    };

/**
 * What an event has changed, as it stands afterwards.
 */
export interface After {
  actions?: number;
  line?: string[];
  joined?: Arrival;
  tokens?: number;
  scores?: number[];
  strikes?: Strike[];
  draw_pile?: number;
  /**
   * For the seat that holds it.
   */
  hand?: string[];
  last_turn?: number;
}
/**
 * A character who joins the line, as it is printed.
 */
export interface Arrival {
  attack: number;
  defence: number;
  reach: number[];
}
export interface Strike {
  target: string;
  offset: number;
  share: number;
  arms: string[];
  strength: number;
  defence: number | null;
  guards: string[];
  guarded: number;
  /**
   * What would come of the strike if nothing more were done.
   */
  outlook: "kills" | "guardable" | "shatters" | "ties" | "short" | "gone";
}
export interface Asking {
  seat: number | null;
  kind: string;
  text: string;
  left?: number;
}
export interface Attack {
  attacker: string;
  /**
   * Null once the attack is confirmed.
   */
  cost: Cost | null;
  foiled: boolean;
  strikes: Strike[];
}
export interface Cost {
  actions: number;
  cards: number;
}
/**
 * What a board needs to animate an event without a view. Older stored events lack it.
 *
 * It is a mapping, which a replay leaves out when it compares two events.
 */
export interface BoardChanges {
  after?: After;
}
export interface Card {
  artwork?: string;
  printed?: string;
  name: string;
  kind: string;
  rank: number;
  art: string;
  stand_in: boolean;
  note: string;
  id: string;
  side: number | null;
  power: string | null;
  haste: number;
  /**
   * What it takes to play it.
   */
  actions: number;
  attack: Use;
  defence: Use;
  lines: string[];
  paragraphs: Paragraph[];
  text: string;
}
/**
 * How a card attacks or defends.
 */
export interface Use {
  role: string | null;
  value: number | null;
  /**
   * Offsets along the line, negative to the left.
   */
  reach: number[];
  actions: number;
  cost: number;
}
export interface Paragraph {
  lead: string;
  text: string;
}
export interface CardData {
  after?: After;
  card: string;
}
export interface Hand {
  count: number;
  /**
   * Those that the viewer knows.
   */
  cards: string[];
}
export interface KillData {
  after?: After;
  target: string;
  points: number;
}
/**
 * The cards that a move names.
 */
export interface MoveData {
  after?: After;
  card?: string;
  target?: string;
}
/**
 * The data of an event that has none.
 */
export interface NoData {}
export interface Piece {
  card: string;
  seat: number;
  attack: number;
  defence: number;
  own_reach: number[];
  /**
   * With its weapons.
   */
  reach: number[];
  gear: string[];
  stone: string | null;
  tokens: number;
  wraith: boolean;
  shielded: boolean;
  defenceless: boolean;
  actions: number;
  rests_until: number | null;
}
export interface Reference {
  name: string;
  numbers: {
    [k: string]: number;
  };
  actions_per_draw: number;
  /**
   * The names of the numbers that are stand-ins.
   */
  stand_ins: string[];
  cards: {
    [k: string]: Card;
  };
}
export interface Side {
  name: string;
  score: number;
  hand: Hand;
  kills: string[];
  curse: string | null;
}
export interface TargetData {
  after?: After;
  target: string;
}
export interface TurnData {
  after?: After;
  turn: number;
}
export interface View {
  seat: number | null;
  status: string;
  turn: number;
  mover: number | null;
  actions: number;
  last_turn: number;
  closing: boolean;
  line: Piece[];
  sides: Side[];
  draw_pile: number;
  discards: string[];
  top_discard: string | null;
  attack: Attack | null;
  asking: Asking | null;
}
