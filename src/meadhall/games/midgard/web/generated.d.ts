// Generated from views/types.py by `npm run types`. Do not edit.

export type Generated =
  | Asking
  | AssignData
  | BlameData
  | Card
  | CardData
  | ClosedReason
  | CrewForecast
  | DestinyCard
  | Dice
  | DiceTotals
  | Die
  | Discards
  | EncounterData
  | EnemyCard
  | Face
  | Fight
  | GloryData
  | Goods
  | GoodsData
  | HeldDestiny
  | HeldRune
  | Journey
  | JourneyCard
  | Laid
  | LeaderCard
  | Location
  | LocationState
  | LossData
  | MerchantCard
  | NoData
  | Order
  | PhaseData
  | PlaceData
  | Player
  | Post
  | PostData
  | PrepareData
  | PrivateShipCard
  | PublicShipCard
  | Reference
  | RerollData
  | RollData
  | RoundData
  | RuneCard
  | SailData
  | ScoreSheet
  | StallCard
  | StrikeData
  | SuccessData
  | Trade
  | VictoryData
  | View
  | GameEvent;
export type Card =
  | EnemyCard
  | JourneyCard
  | RuneCard
  | DestinyCard
  | MerchantCard
  | PublicShipCard
  | PrivateShipCard
  | StallCard
  | LeaderCard;
export type GameEvent =
  | {
      kind:
        | "absence"
        | "clean-up"
        | "destiny"
        | "end"
        | "excuse"
        | "extension"
        | "hunt"
        | "keep"
        | "marker"
        | "note"
        | "pause"
        | "peek"
        | "reshuffle"
        | "resume"
        | "return"
        | "seal"
        | "seat-change"
        | "short"
        | "stalls"
        | "take-back"
        | "time-out"
        | "tutorial"
        | "tutorial-end"
        | "unseal"
        | "worker";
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
      kind: "place";
      text: string;
      seat: number | null;
      data: PlaceData;
    }
  | {
      kind: "goods";
      text: string;
      seat: number | null;
      data: GoodsData;
    }
  | {
      kind: "power";
      text: string;
      seat: number | null;
      data: GloryData;
    }
  | {
      kind: "success";
      text: string;
      seat: number | null;
      data: SuccessData;
    }
  | {
      kind: "prepare";
      text: string;
      seat: number | null;
      data: PrepareData;
    }
  | {
      kind: "sail";
      text: string;
      seat: number | null;
      data: SailData;
    }
  | {
      kind: "assign";
      text: string;
      seat: number | null;
      data: AssignData;
    }
  | {
      kind: "feed";
      text: string;
      seat: number | null;
      data: PostData;
    }
  | {
      kind: "roll";
      text: string;
      seat: number | null;
      data: RollData;
    }
  | {
      kind: "reroll";
      text: string;
      seat: number | null;
      data: RerollData;
    }
  | {
      kind: "strike";
      text: string;
      seat: number | null;
      data: StrikeData;
    }
  | {
      kind: "lose";
      text: string;
      seat: number | null;
      data: LossData;
    }
  | {
      kind: "victory";
      text: string;
      seat: number | null;
      data: VictoryData;
    }
  | {
      kind: "blame";
      text: string;
      seat: number | null;
      data: BlameData;
    }
  | {
      kind: "build" | "buy" | "leader" | "rune";
      text: string;
      seat: number | null;
      data: CardData;
    }
  | {
      kind: "defeat" | "fight" | "journey";
      text: string;
      seat: number | null;
      data: EncounterData;
    };

export interface Asking {
  seat: number | null;
  kind: string;
  text: string;
  location?: string;
  offered?: Goods;
  ship?: string;
  post?: string;
  count?: number;
}
export interface Goods {
  [k: string]: number;
}
export interface AssignData {
  post: string;
  crew?: Goods;
}
export interface BlameData {
  rival?: number;
}
export interface EnemyCard {
  artwork?: string;
  printed?: string;
  id: string;
  name: string;
  text: string;
  stand_in: boolean;
  kind: "troll" | "draugr" | "monster";
  count: number;
  attack: number;
  defense: number;
  glory: number;
  reward: Goods;
  bans: string[];
  /**
   * A Troll has none.
   */
  colour?: string;
}
export interface JourneyCard {
  artwork?: string;
  printed?: string;
  id: string;
  name: string;
  text: string;
  stand_in: boolean;
  kind: "journey";
  count: number;
  food: number;
  warriors: number;
  items: number;
  attack: number;
  defense: number;
  glory: number;
}
export interface RuneCard {
  artwork?: string;
  printed?: string;
  id: string;
  name: string;
  text: string;
  stand_in: boolean;
  kind: "rune";
  glory: number;
  effect: string;
  amount: number;
}
export interface DestinyCard {
  artwork?: string;
  printed?: string;
  id: string;
  name: string;
  text: string;
  stand_in: boolean;
  kind: "destiny";
  most: string;
  sole: number;
  shared: number;
}
export interface MerchantCard {
  artwork?: string;
  printed?: string;
  id: string;
  name: string;
  text: string;
  stand_in: boolean;
  kind: "merchant ship";
  count: number;
  goods: Goods;
}
export interface PublicShipCard {
  artwork?: string;
  printed?: string;
  id: string;
  name: string;
  text: string;
  stand_in: boolean;
  kind: "public longship";
  capacity: number;
  cost: Goods;
}
export interface PrivateShipCard {
  artwork?: string;
  printed?: string;
  id: string;
  name: string;
  text: string;
  stand_in: boolean;
  kind: "private longship";
  capacity: number;
  cost: Goods;
  glory: number;
  players: number;
}
export interface StallCard {
  artwork?: string;
  printed?: string;
  id: string;
  name: string;
  text: string;
  stand_in: boolean;
  kind: "military stall" | "economic stall";
}
export interface LeaderCard {
  artwork?: string;
  printed?: string;
  id: string;
  name: string;
  text: string;
  stand_in: boolean;
  kind: "leader";
  power: string;
  amount: number;
}
export interface CardData {
  card: string;
}
/**
 * Why the viewer cannot place a worker at a location.
 */
export interface ClosedReason {
  reason: string;
  rule: string;
  brief: string;
}
/**
 * What the viewer's order sends to one post, and what would come of it.
 */
export interface CrewForecast {
  id: string;
  crew: Goods;
  room: number | null;
  unfed: number;
  banned: number;
  /**
   * That of a win with no Journey, reroll or Rune.
   */
  chance: number;
}
export interface Dice {
  count: number;
  faces: string[];
  stand_in: boolean;
}
/**
 * The totals of the dice as they stand.
 */
export interface DiceTotals {
  damage: number;
  shields: number;
  losses: number;
}
export interface Die {
  kind: string;
  face: string | null;
  picked: boolean;
}
export interface Discards {
  enemies: string[];
  journeys: string[];
  merchants: string[];
}
export interface EncounterData {
  post: string;
  card: string;
}
export interface Face {
  damage: number;
  shields: number;
}
/**
 * The fight or hunt under way. A hunt has neither post nor enemy.
 */
export interface Fight {
  seat: number;
  post: string | null;
  enemy: string | null;
  damage: number;
  /**
   * Whether `damage` includes what the dice show.
   */
  struck: boolean;
  showing: DiceTotals | null;
  dice: Die[];
}
export interface GloryData {
  glory: number;
}
/**
 * Goods that changed hands. A hunt that catches nothing has neither field.
 */
export interface GoodsData {
  paid?: Goods;
  gained?: Goods;
  held?: Goods1;
}
/**
 * What the Market's visitor leaves with. A view may have shown some of the swaps already.
 */
export interface Goods1 {
  [k: string]: number;
}
export interface HeldDestiny {
  card: string;
  have: number | null;
  /**
   * It depends on the rivals' piles, so it is null until the end.
   */
  glory: number | null;
  shown: boolean;
}
export interface HeldRune {
  card: string;
  spent: boolean;
}
export interface Journey {
  card: string | null;
  face_up: boolean;
  peeked_by: number[];
}
/**
 * What lies on the board once a round is prepared.
 */
export interface Laid {
  enemies: (string | null)[];
  rune_spaces: (string | null)[];
  merchant: string;
  crafted: Goods;
  supply: Goods;
}
export interface Location {
  id: string;
  name: string;
  kind: string;
  good: string | null;
  trades: Trade[];
  stand_in: boolean;
  text: string;
}
export interface Trade {
  pay: Goods;
  gain: Goods;
}
/**
 * A location as it stands.
 */
export interface LocationState {
  id: string;
  workers: number[];
  summary: string | null;
  closed: ClosedReason | null;
}
export interface LossData {
  post: string;
  lost: Goods;
  cause: string;
}
/**
 * The data of an event that has none.
 */
export interface NoData {}
export interface Order {
  confirmed: boolean;
  left: Goods;
  hunts: boolean;
  posts: CrewForecast[];
}
export interface PhaseData {
  phase: string;
}
export interface PlaceData {
  location: string;
}
export interface Player {
  name: string;
  leader: string | null;
  goods: Goods;
  workers: number;
  idle: number;
  ship: string | null;
  runes: HeldRune[];
  destiny_count: number;
  destinies: HeldDestiny[];
  defeated: string[] | null;
  sealed: boolean;
  sheet: ScoreSheet | null;
}
/**
 * A score, item by item. Until the end, the total leaves out Destinies.
 */
export interface ScoreSheet {
  earned: number;
  sets: number;
  runes: number;
  ship: number;
  favor: number;
  coins: number;
  blame: number;
  destinies: number | null;
  total: number;
}
/**
 * Where an enemy stands and a crew is sent.
 */
export interface Post {
  id: string;
  enemy: string | null;
  coins: number;
  seat: number | null;
  ship: string | null;
  crew: Goods;
  journey: Journey | null;
}
export interface PostData {
  post: string;
}
export interface PrepareData {
  laid?: Laid;
}
export interface Reference {
  name: string;
  numbers: {
    [k: string]: number;
  };
  stand_ins: string[];
  worker_prices: number[];
  warriors_fed: number[];
  blame_penalties: number[];
  faces: {
    [k: string]: Face;
  };
  dice: {
    [k: string]: Dice;
  };
  locations: {
    [k: string]: Location;
  };
  cards: {
    [k: string]: Card;
  };
}
export interface RerollData {
  dice: number;
  picked?: number[];
}
export interface RollData {
  dice?: Die[];
  showing?: DiceTotals;
}
export interface RoundData {
  round: number;
}
export interface SailData {
  post: string;
  ship?: CardData;
}
export interface StrikeData {
  damage: number;
  shields: number;
  showing?: DiceTotals;
}
export interface SuccessData {
  card: string;
  glory: number;
}
export interface VictoryData {
  post: string;
  card: string;
  gained: Goods;
}
export interface View {
  seat: number | null;
  status: string;
  round: number;
  rounds: number;
  phase: string;
  marker: number | null;
  players: Player[];
  locations: LocationState[];
  posts: Post[];
  crafted: Goods;
  supply: Goods;
  rune_spaces: (string | null)[];
  merchant: string | null;
  merchant_price: number;
  worker_price: number;
  ships_on_sale: string[];
  decks: {
    [k: string]: number;
  };
  discards: Discards;
  offer: string[];
  put_back: string[];
  order: Order | null;
  voyage: string | null;
  fight: Fight | null;
  asking: Asking | null;
}
