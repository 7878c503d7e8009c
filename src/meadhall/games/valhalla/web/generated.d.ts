// Generated from views/types.py by `npm run types`. Do not edit.

export type Generated =
  | Asking
  | BarredCourse
  | BlockadeData
  | Course
  | DeclineData
  | Die
  | MoveData
  | NoData
  | NoMove
  | NoMoveData
  | OpenCourse
  | Reason
  | Reference
  | Side
  | SpecialSpace
  | Stack
  | Throw
  | TurnData
  | View
  | GameEvent;
export type Course = OpenCourse | BarredCourse;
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
      kind: "no-move";
      text: string;
      seat: number | null;
      data: NoMoveData;
    }
  | {
      kind: "decline";
      text: string;
      seat: number | null;
      data: DeclineData;
    }
  | {
      kind: "move";
      text: string;
      seat: number | null;
      data: MoveData;
    }
  | {
      kind: "blockade";
      text: string;
      seat: number | null;
      data: BlockadeData;
    };

export interface Asking {
  number: number;
  backward: boolean;
  is_remainder: boolean;
  seat: number;
  kind: string;
  text: string;
}
export interface BarredCourse {
  key: string;
  refusal: Reason;
  start: number;
  end: number;
  damaged: boolean;
}
export interface Reason {
  text: string;
  rule: string;
}
export interface BlockadeData {
  spaces: number[];
  stands: boolean;
}
export interface OpenCourse {
  start: number;
  end: number;
  damaged: boolean;
  rests: number;
  swaps: boolean;
  damages: boolean;
  remainder: number;
  key: string;
  refusal: null;
  sequel: string[];
}
export interface DeclineData {
  number: number;
}
export interface Die {
  faces: number[];
  stand_in: boolean;
}
/**
 * A move that was made, or could be.
 */
export interface MoveData {
  start: number;
  end: number;
  /**
   * Whether the ship sets out damaged.
   */
  damaged: boolean;
  /**
   * Where the ship is afterwards. Only the shoal makes this differ from `end`.
   */
  rests: number;
  swaps: boolean;
  /**
   * Whether the ship ends up damaged.
   */
  damages: boolean;
  remainder: number;
}
/**
 * The data of an event that has none.
 */
export interface NoData {}
export interface NoMove {
  number: number;
  reason: Reason;
  courses: Course[];
}
export interface NoMoveData {
  number: number;
  rule: string;
}
export interface Reference {
  name: string;
  stand_in: boolean;
  ships: number;
  /**
   * By their worth.
   */
  runes: string[];
  die: Die;
  spaces_stand_in: boolean;
  spaces: SpecialSpace[];
}
export interface SpecialSpace {
  space: number;
  kind: string;
  rule: string;
  brief: string;
  text: string;
}
export interface Side {
  name: string;
  waiting: number;
  home: number;
  ships: Stack[];
  blockades: number[][];
  gate_is_shut: Reason | null;
}
export interface Stack {
  space: number;
  sound: number;
  damaged: number;
}
export interface Throw {
  seat: number;
  face: number;
  rune: string;
}
export interface TurnData {
  turn: number;
  face: number;
}
export interface View {
  seat: number | null;
  status: string;
  turn: number;
  throw: Throw | null;
  no_move: NoMove | null;
  courses: Course[];
  sides: Side[];
  asking: Asking | null;
}
