// Generated from views/types.py by `npm run types`. Do not edit.

export type Generated =
  | Agreement
  | AgreementRules
  | Amounts
  | Battle
  | BattleData
  | BattleStart
  | Buildings
  | Card
  | Cell
  | Ciaro
  | ControlData
  | Convoy
  | DiceData
  | Draft
  | Group
  | Land
  | LedgerEntry
  | Meaning
  | Nation
  | NoData
  | NoteData
  | Offer
  | OfferData
  | Opening
  | Order
  | OrdersData
  | PartiesData
  | PhaseData
  | PlaceData
  | Plot
  | Power
  | PrivateFacts
  | Question
  | Reference
  | Reply1
  | RevoltData
  | RollsData
  | RoundData
  | Sea
  | ShareData
  | SharedCard
  | Ship
  | SignedAgreement
  | StabilityData
  | Stack
  | Territory
  | Unfinished
  | Unit
  | Units
  | View
  | VolleyData
  | Zone
  | GameEvent;
export type Cell = number[];
export type GameEvent =
  | {
      kind:
        | "absence"
        | "correction"
        | "eliminate"
        | "end"
        | "excuse"
        | "extension"
        | "feed"
        | "gift"
        | "income"
        | "initiative"
        | "intel"
        | "market"
        | "nation"
        | "order"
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
      data: RoundData;
    }
  | {
      kind: "phase";
      text: string;
      seat: number | null;
      data: PhaseData;
    }
  | {
      kind: "note";
      text: string;
      seat: number | null;
      data: NoteData;
    }
  | {
      kind: "revolt";
      text: string;
      seat: number | null;
      data: RevoltData;
    }
  | {
      kind: "intercept";
      text: string;
      seat: number | null;
      data: RollsData;
    }
  | {
      kind: "orders";
      text: string;
      seat: number | null;
      data: OrdersData;
    }
  | {
      kind: "battle";
      text: string;
      seat: number | null;
      data: BattleData;
    }
  | {
      kind: "volley";
      text: string;
      seat: number | null;
      data: VolleyData;
    }
  | {
      kind: "board";
      text: string;
      seat: number | null;
      data: DiceData;
    }
  | {
      kind: "offer";
      text: string;
      seat: number | null;
      data: OfferData;
    }
  | {
      kind: "share";
      text: string;
      seat: number | null;
      data: ShareData;
    }
  | {
      kind: "ledger";
      text: string;
      seat: number | null;
      data: StabilityData;
    }
  | {
      kind: "blockade" | "outcome";
      text: string;
      seat: number | null;
      data: PlaceData;
    }
  | {
      kind: "capture" | "revert";
      text: string;
      seat: number | null;
      data: ControlData;
    }
  | {
      kind: "act-of-war" | "breach" | "declare" | "delivery" | "expire" | "sign";
      text: string;
      seat: number | null;
      data: PartiesData;
    };

/**
 * The first party grants a passage or pays a tribute.
 */
export interface Agreement {
  parties: string[];
  zones: string[];
  kind: string;
  /**
   * Null for a neutral.
   */
  seats: (number | null)[];
  /**
   * What each party gives.
   */
  goods: Amounts[];
  route: string | null;
  last_round: number;
  broker: number | null;
  text: string;
}
export interface Amounts {
  [k: string]: number;
}
export interface AgreementRules {
  stand_in: boolean;
  shortest: number;
  longest: number;
  penalty: number;
}
export interface Battle {
  place: string;
  landing: boolean;
  sides: number[][];
  /**
   * Volley 0 is covering fire.
   */
  volley: number;
  /**
   * Each side's dice in the latest volley.
   */
  rolls: number[][];
}
export interface BattleData {
  place: string;
  start?: BattleStart;
}
export interface BattleStart {
  landing: boolean;
  sides: number[][];
  units: Units;
}
export interface Units {
  [k: string]: {
    [k: string]: number;
  };
}
export interface Buildings {
  walls: string;
  port: boolean;
}
export interface Card {
  number: number;
  kind: string;
  round: number;
  place: string | null;
  text: string;
}
export interface Ciaro {
  nation: string;
  stand_in: boolean;
  goods: Amounts;
  ships: Amounts;
  armies: Amounts;
}
export interface ControlData {
  place: string;
  parties?: number[];
}
export interface Convoy {
  /**
   * The two nations.
   */
  parties: string[];
  zones: string[];
}
export interface DiceData {
  place: string;
  parts?: (string | number[])[];
}
/**
 * The viewer's own orders in the open phase.
 */
export interface Draft {
  ready: boolean;
  action_points: number | null;
  stock: Amounts;
  shortfall: number | null;
  /**
   * What being ready now would cost, if anything.
   */
  warning: string;
  orders: Order[];
  under_way: Unfinished | null;
  openings: Opening[];
  upkeep: number | null;
  abandoned: string[];
  /**
   * By seat, the warning for entering its land or waters. Empty unless the viewer has ships.
   */
  trespass: string[];
}
export interface Order {
  verb: string;
  picks: string[][];
  warning: string;
  text: string;
}
/**
 * An action that still has a slot to answer.
 */
export interface Unfinished {
  verb: string;
  picks: string[][];
  warning: string;
  slot: string | null;
  /**
   * Each key that the slot would take, with the warning that goes with it.
   */
  answers: {
    [k: string]: string;
  };
}
/**
 * An action with only its first pick made.
 */
export interface Opening {
  verb: string;
  picks: string[][];
  warning: string;
  slot: string | null;
  answers: {
    [k: string]: string;
  };
  group: Group | null;
}
/**
 * The units that a move could take from its place.
 */
export interface Group {
  /**
   * How many could go, for each of the order's counts in turn.
   */
  counts: number[];
  /**
   * How many could go in all.
   */
  room: number;
}
export interface Land {
  name: string;
  at: Cell;
  nation: string;
  coast: string | null;
  borders: string[];
}
export interface LedgerEntry {
  cause: string;
  change: number;
}
/**
 * The verb and arguments that a key stands for, as an option in a prompt has them.
 */
export interface Meaning {
  verb: string;
  args: {
    [k: string]: string | number;
  };
}
export interface Nation {
  name: string;
  lands: string[];
}
/**
 * The data of an event that has none.
 */
export interface NoData {}
export interface NoteData {
  topic: string;
  stability?: number[];
  /**
   * Every place in the seat's sight, just after the orders. That note has no text.
   */
  forces?: {
    [k: string]: Units;
  };
}
export interface Offer {
  number: number;
  proposer: number;
  dissolves: boolean;
  awaited: number[];
  agreement: Agreement;
  text: string;
}
export interface OfferData {
  reply?: Reply;
}
/**
 * Only where the offer is answered.
 */
export interface Reply {
  accepts: boolean;
}
export interface OrdersData {
  /**
   * The buildings of each territory in which something was built.
   */
  built?: {
    [k: string]: Buildings;
  };
}
export interface PartiesData {
  /**
   * The seats that it concerns.
   */
  parties?: number[];
}
export interface PhaseData {
  phase: string;
}
export interface PlaceData {
  place: string;
}
export interface Plot {
  agenda: string;
  war_round: number;
  last_round: number;
  target: number;
  stage: string;
  mark: number | null;
}
export interface Power {
  name: string;
  nation: string | null;
  out: boolean;
  merchant: boolean;
  territories: number;
  hostile: number[];
  allies: number[];
  ready: boolean | null;
  private: PrivateFacts | null;
}
/**
 * What only the power itself, and the Game Master, may know.
 */
export interface PrivateFacts {
  stock: Amounts;
  income: Amounts;
  upkeep: number;
  stability: number;
  ledger: LedgerEntry[];
  prestige: Amounts | null;
  takes_defaults: boolean;
  proposals_made: number | null;
}
/**
 * The open prompt, as far as the viewer may know it.
 */
export interface Question {
  /**
   * Null while other seats are giving sealed orders.
   */
  seat: number | null;
  kind: string;
  text: string;
}
export interface Reference {
  name: string;
  numbers: Amounts;
  rates: Amounts1;
  stand_ins: string[];
  map_stand_in: boolean;
  territories: {
    [k: string]: Land;
  };
  zones: {
    [k: string]: Sea;
  };
  nations: {
    [k: string]: Nation;
  };
  units: {
    [k: string]: Unit;
  };
  agreements: {
    [k: string]: AgreementRules;
  };
  ciaro: Ciaro;
}
/**
 * The costs and gains that no pack changes.
 */
export interface Amounts1 {
  [k: string]: number;
}
export interface Sea {
  name: string;
  adjacent: string[];
  waters: Cell[];
}
export interface Unit {
  name: string;
  carries: number;
  stand_in: boolean;
  cost: Amounts;
  dice: number;
}
export interface Reply1 {
  accepts: boolean;
}
/**
 * A revolt. The private event that gives its cost omits the place.
 */
export interface RevoltData {
  parties?: number[];
  place?: string;
}
export interface RollsData {
  /**
   * The line's text, in which each list is a roll of dice.
   */
  parts?: (string | number[])[];
}
export interface RoundData {
  round: number;
}
export interface ShareData {
  parties?: number[];
  card?: SharedCard;
}
export interface SharedCard {
  round: number;
  text: string;
}
/**
 * Another power's ship is seen without its cargo or its state.
 */
export interface Ship {
  seat: number;
  kind: string;
  cargo: Amounts | null;
  damaged: boolean | null;
  unfed: boolean | null;
}
export interface SignedAgreement {
  parties: string[];
  zones: string[];
  kind: string;
  seats: (number | null)[];
  goods: Amounts[];
  route: string | null;
  last_round: number;
  broker: number | null;
  text: string;
  /**
   * The warning for renouncing it, if the viewer is a party.
   */
  renouncing: string | null;
}
export interface StabilityData {
  /**
   * The Stability of the one seat that is told, before and after.
   */
  stability?: number[];
}
export interface Stack {
  seat: number;
  unfed: number | null;
  infantry: number;
  cavalry: number;
  siege: number;
}
/**
 * Its yields, armies and docked ships are null when the viewer cannot know them.
 */
export interface Territory {
  id: string;
  controller: number | null;
  walls: string;
  port: boolean;
  yields: Amounts | null;
  armies: Stack[] | null;
  docked: Ship[] | null;
}
export interface View {
  seat: number | null;
  status: string;
  over: boolean;
  round: number;
  phase: string;
  gm: number;
  initiative: number[];
  powers: Power[];
  territories: Territory[];
  zones: Zone[];
  exports: {
    [k: string]: string;
  };
  agreements: SignedAgreement[];
  offers: Offer[];
  convoys: Convoy[];
  cards: Card[];
  plot: Plot | null;
  gm_speaks: boolean;
  corrections: string[];
  battle: Battle | null;
  draft: Draft | null;
  draft_keys: {
    [k: string]: Meaning;
  };
  champions: number[];
  asking: Question | null;
}
export interface Zone {
  id: string;
  holder: number | null;
  blockaders: number[];
  ships: Ship[] | null;
}
export interface VolleyData {
  place: string;
  parts?: (string | number[])[];
  /**
   * Each side's dice.
   */
  rolls?: number[][];
  lost?: Units;
}
