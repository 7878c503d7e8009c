/** The results of a pack's checks, as the editor shows them. */

import { h } from "/static/lib/dom.js";
import { counted } from "/static/lib/phrases.js";

/** @import {CheckOutcome, PackProblem} from "/static/api/generated.js" */

/** The `file` of the sheet that lists checks. */
export const CHECKS = "checks";

const MAX_ITEMS = 10;

/**
 * Say how many checks pass, with a link to each that fails.
 *
 * @param {CheckOutcome[]} outcomes
 * @param {number} total How many the pack has. Some may not have been run.
 * @param {(failure: PackProblem) => void} show
 */
export function checkSummary(outcomes, total, show) {
  if (outcomes.length === 0) return [];
  const failed = outcomes.filter(({ failures }) => failures.length > 0);
  const passed = `${outcomes.length - failed.length} of ${counted(total, "check")} passed`;
  const skipped = total > outcomes.length ? `, and ${total - outcomes.length} were not run` : "";
  const items = failed.slice(0, MAX_ITEMS).map(({ name, failures: [first] }) => {
    const reason = first.message.split("\n").find((line) => line[0] !== " ");
    const link = h("button", { type: "button", onclick: () => show(first) }, name);
    return h("li", {}, link, " ", reason);
  });
  const heading = h("h2", { "aria-live": "polite" }, passed + skipped);
  return [heading, items.length > 0 && h("ul.problem-list", {}, items)];
}

/**
 * Say how the selected check did.
 *
 * @param {CheckOutcome | undefined} outcome
 * @param {boolean} hasProblems Whether the pack has any.
 */
export function checkVerdict(outcome, hasProblems) {
  if (!outcome)
    return h("p.muted", {}, hasProblems ? "Checks run once the pack has no problems." : "");
  if (outcome.failures.length === 0) return h("p.verdict", {}, "✓ This check passes.");
  return [
    h("p.verdict", { "data-faulty": true }, "⚠ This check fails."),
    ...outcome.failures.map(({ heading, message }) =>
      h("pre.error-text", {}, h("b", {}, `${heading}\n`), message.replaceAll(/^ {4}/gm, "")),
    ),
    h("p.muted", {}, "The pack can still be saved and played."),
  ];
}
