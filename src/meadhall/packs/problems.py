"""Puts a pack's problems in order, and lists once what many cells have for one cause."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import partial

from meadhall.packs.locations import Problem, Spot
from meadhall.packs.sheets.source_map import EMPTY_CELL, MAX_PROBLEMS, ParsedPack
from meadhall.packs.warnings import some

# Two cells may be wrong alike by chance. More have a cause in common, such as a changed name.
_MANY = 3
# Where a sheet is empty, this many unknown names are blamed on that, and not on misspellings.
_MANY_UNKNOWN = 4
# Matches the wording of `unknown` and of the games. Missing columns are left out, since each
# sheet that lacks one has a fault of its own.
_MISSING = re.compile(
    r'(?:There is|The pack has) no (?:other )?(?!column)(?P<kind>[\w -]+) "(?P<name>.*?)"\..*'
)
_ALSO = "\nThe same is true of: "


def combined(draft: ParsedPack, found: Sequence[str]) -> list[str]:
    """The reader's problems, and those of the game's that do not merely follow from them."""
    told = {problem.spot for problem in draft.problems}
    fresh = [p for p in found if not (isinstance(p, Problem) and draft.follows_from_fault(p.route))]
    located = [problem for problem in map(draft.locate, fresh) if _spot(problem) not in told]
    order = list(dict.fromkeys(spot.sheet for spot in draft.spots.values()))

    def rank(problem: str) -> tuple[int, ...]:
        spot = _spot(problem)
        is_placed = spot and spot.sheet in order
        return (order.index(spot.sheet), *spot[1:3]) if spot and is_placed else (len(order),)

    problems = sorted([*draft.problems, *located], key=rank)
    if draft.is_from_files:
        problems = _joined(problems, _row_of_empty_cell, _MANY, _with_columns)
    if draft.empty:
        distinct = _joined(problems, _missing_name, 2, _with_places)
        join = partial(_with_empty_sheets, draft.empty)
        problems = _joined(distinct, _missing_kind, _MANY_UNKNOWN, join)
    return grouped(problems)


def grouped(problems: Sequence[str]) -> list[str]:
    """Join the problems that name one missing thing, have the same words, or are one sheet's."""
    kept = _joined(problems, _missing_name, 2, _with_places)
    kept = _joined(kept, _same_words, _MANY, _with_places)
    kept = _joined(kept, _whole_sheet, 2, _with_messages)
    if len(kept) > MAX_PROBLEMS + 1:
        return [*kept[:MAX_PROBLEMS], f"Only the first {MAX_PROBLEMS} problems are listed."]
    return kept


def _joined(
    problems: Sequence[str],
    cause: Callable[[Problem], Hashable],
    least: int,
    join: Callable[[Sequence[Problem]], Problem],
) -> list[str]:
    """Replace each group of `least` or more problems that share a `cause` with its `join`."""
    groups: dict[Hashable, list[Problem]] = defaultdict(list)
    for problem in problems:
        if isinstance(problem, Problem) and (key := cause(problem)):
            groups[key].append(problem)
    large = [group for group in groups.values() if len(group) >= least]
    firsts = {id(group[0]): join(group) for group in large}
    rest = {id(problem) for group in large for problem in group[1:]}
    return [firsts.get(id(problem), problem) for problem in problems if id(problem) not in rest]


def _missing_name(problem: Problem) -> tuple[str, str] | None:
    """The kind and the name of what the problem says is not there."""
    found = _MISSING.fullmatch(problem.message.partition(_ALSO)[0])
    return found and (found["kind"], found["name"])


def _missing_kind(problem: Problem) -> str | None:
    missing = _missing_name(problem)
    return missing and missing[0]


def _row_of_empty_cell(problem: Problem) -> tuple[str, int] | None:
    spot = problem.spot
    return (spot.sheet, spot.row) if spot and problem.message.startswith(EMPTY_CELL) else None


def _same_words(problem: Problem) -> str | None:
    return problem.message if problem.spot is None or problem.spot.row else None


def _whole_sheet(problem: Problem) -> Spot | None:
    return problem.spot if problem.spot and not problem.spot.row else None


def _with_places(group: Sequence[Problem]) -> Problem:
    first, *others = group
    places = [_brief(problem, first.spot) for problem in others]
    return first.extended(f"{_ALSO}{some(places, '; ')}.")


def _with_columns(group: Sequence[Problem]) -> Problem:
    spots = [problem.spot for problem in group if problem.spot]
    lacking = some([spot.heading for spot in spots])
    advice = "Fill them in, or delete the row if it is only a total or a remark."
    return Spot(spots[0].sheet, spots[0].row).problem(f"These cells are empty: {lacking}. {advice}")


def _with_messages(group: Sequence[Problem]) -> Problem:
    return group[0].extended("".join(f"\n{problem.message}" for problem in group[1:]))


def _with_empty_sheets(titles: Sequence[str], group: Sequence[Problem]) -> Problem:
    missing = [*filter(None, map(_missing_name, group))]
    names = some([f'"{name}"' for _, name in missing])
    also = f" Nor have these: {some(titles[1:])}." if titles[1:] else ""
    lacking = f"Each of these is named elsewhere, but is no {missing[0][0]}: {names}."
    return Spot(titles[0]).problem(f"It has no rows.{also} {lacking}")


def _brief(problem: Problem, first: Spot | None) -> str:
    spot = problem.spot
    if spot and spot.row and first and spot.sheet == first.sheet:
        return f"{spot.letters() or 'row '}{spot.row}"
    return problem.partition("\n")[0]


def _spot(problem: str) -> Spot | None:
    return problem.spot if isinstance(problem, Problem) else None
