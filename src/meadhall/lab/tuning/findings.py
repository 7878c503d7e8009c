"""Says in plain sentences what tuning proposes, and whether that reached its goals."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from meadhall.kernel.phrases import counted, listed
from meadhall.lab.report.data import crash_warning
from meadhall.lab.report.findings import format_estimate, number_format
from meadhall.lab.run.experiment import Report
from meadhall.lab.tuning.goals import Reading

REACHED, UNCONFIRMED, NOT_REACHED = "reached", "unconfirmed", "not reached"
_MOST_NAMED = 4

_VERDICTS = {
    REACHED: "Reached: on {games} with fresh seeds, every interval lies within its goal.",
    UNCONFIRMED: (
        "Not confirmed: on {games} with fresh seeds, every figure is within its goal, but not"
        " every interval is. More games to confirm would settle it."
    ),
    NOT_REACHED: "Not reached: on {games} with fresh seeds, {misses}.",
}


def verdict(readings: Sequence[Reading]) -> str:
    """Judge the confirming games. A goal is reached only if its whole interval is in tolerance."""
    if not readings or any(each.distance() > 1 for each in readings):
        return NOT_REACHED
    return REACHED if all(each.greatest_distance() <= 1 for each in readings) else UNCONFIRMED


def wanted(goal: Mapping[str, Any]) -> str:
    """Format the values that meet a goal, as in `45.0% to 55.0%`."""
    form, target, tolerance = number_format(goal["kind"]), goal["target"], goal["tolerance"]
    low, high = target - tolerance, target + tolerance
    if goal["kind"] != "mean":
        low, high = max(0.0, low), min(1.0, high)
    return f"{low:{form}} to {high:{form}}"


def tuning_findings(report: Report) -> Iterator[str]:
    """The verdict, the change and its effect, and then whatever limits them."""
    moved = [each for each in report["numbers"] if each["proposed"] != each["now"]]
    if report["partial"]:
        yield (
            f"Partial: this run was stopped after {_games(report['games'])}, so nothing has been"
            " confirmed on fresh seeds."
        )
    else:
        games = _games(report["confirming_games"])
        yield _VERDICTS[report["verdict"]].format(games=games, misses=_misses(report))
    yield from _crashes(report["crashes"])
    if not report["goals"]:
        return
    yield _proposal(report, moved)
    if moved:
        yield from map(_effect, report["goals"])
    if report["verdict"] == NOT_REACHED:
        yield _advice(report, moved)
    if rough := [goal["goal"] for goal in report["goals"] if _is_too_rough(goal)]:
        yield (
            f"With {_games(report['games_a_trial'])} a trial, the intervals for {listed(rough)} are"
            " wider than the goal, so luck has a large part in what the search chooses."
        )
    if fixed := [each["name"] for each in moved if not each["stand_in"]]:
        yield f"Not marked as a stand-in, so check that no rulebook fixes it: {listed(fixed)}."
    if refused := [trial for trial in report["trials"] if trial["refusal"]]:
        yield (
            f"The pack does not allow {len(refused)} of the changes, such as"
            f" {refused[0]['settings']}. {refused[0]['refusal']}"
        )


def _games(count: int) -> str:
    return f"{count:,} game{'' if count == 1 else 's'}"


def _is_too_rough(goal: Mapping[str, Any]) -> bool:
    figures = [stages["before"] for stages in goal["items"].values()]
    width = 2 * goal["tolerance"]
    return any(each["low"] is None or each["high"] - each["low"] > width for each in figures)


def _misses(report: Report) -> str:
    misses = []
    for goal in report["goals"]:
        for item, stages in goal["items"].items():
            if (fresh := stages["on_fresh_seeds"]) is None:
                misses.append(f"{item} has no figure")
            elif fresh["distance"] > 1:
                figure = format_estimate(fresh, number_format(goal["kind"]))
                misses.append(f"{item} is at {figure} where {wanted(goal)} is wanted")
    more = len(misses) - _MOST_NAMED
    return "; ".join(misses[:_MOST_NAMED] + [f"and {more} more miss"] * (more > 0))


def _crashes(crashes: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    for crash in crashes[:_MOST_NAMED]:
        yield f"With {crash['settings'] or 'no change'}, {crash_warning(crash)}"
    if len(crashes) > _MOST_NAMED:
        yield "More games crashed, which the JSON report lists."


def _proposal(report: Report, moved: Sequence[Mapping[str, Any]]) -> str:
    tried = len(report["trials"]) - 1
    if not moved:
        if report["partial"] or (report["verdict"] == NOT_REACHED and tried):
            return f"No change is proposed. Of {tried} tried, none was clearly closer to the goal."
        return "No change is proposed: the search found none that is needed."
    changes = listed([f"{m['name']} from {m['now']} to {m['proposed']}" for m in moved])
    opening = "The smallest change that was found"
    if report["verdict"] in (None, NOT_REACHED):
        opening = "The best change so far" if report["partial"] else "The best change"
    return f"{opening}, of {counted(tried, 'change')} tried: {changes}."


def _effect(goal: Mapping[str, Any]) -> str:
    """Describe what the change does to the item that was farthest from this goal."""
    item, stages = max(goal["items"].items(), key=lambda pair: pair[1]["before"]["distance"])
    form, fresh = number_format(goal["kind"]), stages["on_fresh_seeds"]
    before, remark = stages["before"], ""
    if not fresh:
        remark = ", by the search, which flatters what it chose"
    elif fresh["low"] is None or fresh["low"] <= before["value"] <= fresh["high"]:
        remark = ", which chance alone could explain"
    return (
        f"For {goal['goal']}, it takes {item} from {format_estimate(before, form)} to"
        f" {format_estimate(fresh or stages['in_search'], form)}{remark}."
    )


def _advice(report: Report, moved: Sequence[Mapping[str, Any]]) -> str:
    if next(trial["distance"] for trial in report["trials"] if trial["is_proposed"]) <= 1:
        return "It met the goal in the search, partly by luck. Give each trial more games."
    if ends := [each["name"] for each in moved if each["proposed"] in (each["low"], each["high"])]:
        return f"A wider range may help for {listed(ends)}, or else other numbers."
    return "Other numbers, wider ranges or more trials may help."
