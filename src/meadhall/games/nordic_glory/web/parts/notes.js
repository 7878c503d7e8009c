/** What is known of a side beyond its pieces and piles, for its chips and for a screen reader. */

/** @import {Deck, Effect, Pile, View} from "../generated.js" */

/** @typedef {Effect & {kind: "playing" | "face-down" | "effect" | "known"}} Note */

/**
 * A note for each card that is being played, face down, in force, or known to be somewhere.
 *
 * @param {View} view
 * @param {number} seat
 * @returns {Note[]}
 */
export function sideNotes({ sides, asking, seat: viewer }, seat) {
  const side = sides[seat];
  const { playing, interrupted = [], shuffled_in = [], looking, set_aside, face_down } = side;
  // While a card is alone, the prompt names it. Once cards answer each other, that is not enough.
  const isChain =
    asking?.kind === "answer" || sides.every((each) => each.playing) || interrupted.length > 0;
  return [
    ...notes(
      "playing",
      isChain && playing ? [playing, ...interrupted] : interrupted,
      "Being played",
    ),
    ...faceDown(face_down),
    ...byCard(side.effects),
    ...notes("known", seat === viewer ? [] : looking.cards, "Being looked at"),
    ...notes("known", set_aside?.cards ?? [], "Set aside"),
    ...knownEnds(side.shield_deck, "shield"),
    ...knownEnds(side.ritual_deck, "ritual"),
    ...notes("known", shuffled_in, "Somewhere in its deck"),
  ];
}

/**
 * @param {Note["kind"]} kind
 * @param {(string | null)[]} cards Null for one that is not known.
 * @param {string} text
 * @returns {Note[]}
 */
function notes(kind, cards, text) {
  return cards.flatMap((card) => (card ? { kind, card, text } : []));
}

/**
 * @param {Pile} [pile]
 * @returns {Note[]}
 */
function faceDown({ count, cards } = { count: 0, cards: [] }) {
  const unknown = { kind: "face-down", card: null, text: "A face-down card" };
  return [...notes("face-down", cards, "Face down"), ...Array(count - cards.length).fill(unknown)];
}

/**
 * One note for each card, however many things it does.
 *
 * @param {Effect[]} effects
 * @returns {Note[]}
 */
function byCard(effects) {
  return [...new Set(effects.map(({ card }) => card))].map((card) => {
    const texts = effects.filter((effect) => effect.card === card).map(({ text }) => text);
    return { kind: "effect", card, text: texts.join(". ") };
  });
}

/**
 * A note for each card that is known to be on top of a deck, or under it.
 *
 * @param {Deck} deck
 * @param {string} kind
 */
function knownEnds({ top, bottom }, kind) {
  return [
    ...notes("known", top, `At the top of the ${kind} deck`),
    ...notes("known", bottom, `At the bottom of the ${kind} deck`),
  ];
}
