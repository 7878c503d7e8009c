/** What every position editor offers: the position as text, and a game that starts from it. */

import { button, byId, h, render } from "/static/lib/dom.js";
import { labelled, radioGroup, select } from "/static/lib/form-fields.js";
import { openTextDialog } from "../text-dialog.js";

/**
 * @import {ToolContext} from "../context.js"
 * @typedef {{text: string, problems: string[]}} Answer
 */

const DICE = [
  { value: "rolled", label: "Rolled for you" },
  { value: "typed", label: "You type each one" },
];
const TEXT_HELP = "Keep this as a file, and meadhall play --position will start from it too.";

/**
 * Show the position that a replay has handed over, or else the one that was last edited.
 *
 * @param {ToolContext<unknown>} context
 * @param {(answer: any, layout?: object) => void} adopt
 */
export async function openSavedPosition(context, adopt) {
  const work = context.savedWork();
  if (typeof work?.text === "string") {
    await context.queryLatest({ text: work.text }, adopt);
    return render(byId("other-work"), h("p", { role: "status" }, work.note));
  }
  const isRead = await context.queryLatest({ layout: work }, (answer) => adopt(answer, work));
  if (!isRead && work) await context.queryLatest({}, adopt);
}

/**
 * @param {ToolContext<unknown>} context
 * @param {string} text
 * @param {(answer: any) => void} adopt Called with the answer to a text that has no problems.
 */
export function editAsText(context, text, adopt) {
  /** @param {string} edited */
  const use = async (edited) => {
    /** @type {Answer} */
    const answer = await context.query({ text: edited });
    if (answer.problems.length === 0) adopt(answer);
    return answer.problems;
  };
  const content = { title: "The position", help: TEXT_HELP, filename: "position.toml" };
  openTextDialog({ ...content, text, use, isPosition: true });
}

/**
 * Ask who takes each seat and who rolls the dice, and start the game.
 *
 * @param {ToolContext<unknown>} context
 * @param {object} layout
 * @param {string[] | null} seats Their names, or null if the user plays the first of the game's.
 */
export function playFromHere(context, layout, seats) {
  const dice = radioGroup("dice", "Dice", DICE, "rolled", () => {});
  /** @param {FormData} fields */
  const read = async (fields) => ({
    position: (await context.query({ layout })).text,
    typed_dice: fields.get("dice") === "typed",
  });
  if (!seats) return context.openPlayDialog("Play from here", dice, read);
  const own = Number(new URLSearchParams(location.search).get("seat")) || 0;
  const menus = seats.map((_, seat) =>
    select("seat", context.players(), seat === own ? "human" : "heuristic"),
  );
  const atOneTable = () => {
    for (const menu of menus) menu.value = "human";
    /** @type {HTMLElement | null} */ (dice.querySelector("[value=typed]"))?.click();
  };
  const fields = menus.map((menu, seat) => labelled(`${seats[seat]} is played by`, menu));
  const body = [
    button("We play around a real table", atOneTable),
    h("div.seat-menus", {}, fields),
    dice,
  ];
  return context.openSeatsDialog("Play from here", body, [], read);
}
