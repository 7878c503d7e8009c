/** The prompts that the page may answer for the player. All that decides them is public. */

/**
 * @import {Prompt, StandingPass} from "/static/board/types.js"
 * @import {Reference, View} from "../generated.js"
 */

/** @type {StandingPass["until"]} */
const nextRound = ({ kind }) => kind === "turn";

/** @type {StandingPass[]} */
export const PASSES = [
  { label: "No rerolls this round", answers: { reroll: "stand" }, until: nextRound },
  { label: "No Runes this round", answers: { rune: "pass" }, until: nextRound },
];

/**
 * Whether the dice already do all that they could, so that a reroll could only waste a Favor: a
 * full catch, or a win at no more cost than these dice must pay.
 *
 * @param {Prompt} prompt
 * @param {View} view
 * @param {Reference} reference
 */
export function isBestRoll(prompt, { fight, players }, { cards, dice, faces, numbers }) {
  if (prompt.kind !== "reroll" || !fight?.showing) return false;
  const { damage, losses } = fight.showing;
  const leader = cards[players[fight.seat].leader ?? ""];
  const hasRune = prompt.options.some(({ verb }) => verb === "rune");
  // These two leaders earn Glory by rerolling, which is worth it if it costs less than it earns.
  if (leader?.kind === "leader" && ["pious", "berserker"].includes(leader.power)) {
    if (leader.amount > (hasRune ? 0 : numbers.favor_glory)) return false;
  }
  if (!prompt.options.some(({ key }) => key === "stand")) return false;
  if (!fight.enemy) return damage >= numbers.hunt_limit;
  const enemy = cards[fight.enemy];
  const couldShieldMore = fight.dice.some(({ kind, face }) =>
    dice[kind].faces.some((other) => faces[other].shields > faces[String(face)].shields),
  );
  const isWon = "defense" in enemy && fight.damage + damage >= enemy.defense;
  return isWon && (losses === 0 || !couldShieldMore);
}
