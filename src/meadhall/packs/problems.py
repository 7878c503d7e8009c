"""Sorts a pack's problems, and groups those that have one cause."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import partial

from meadhall.kernel.errors import UnknownName
from meadhall.packs.locations import CellRef, Problem
from meadhall.packs.sheets.source_map import MAX_PROBLEMS, EmptyCell, ParsedPack
from meadhall.packs.warnings import abridged

# Two cells may be wrong alike by chance. More have a cause in common, such as a changed name.
_MANY = 3
# Where a sheet is empty, this many unknown names are blamed on that, and not on misspellings.
_MANY_UNKNOWN = 4
_ALSO = "\nThe same is true of: "


def combine_problems(parsed: ParsedPack, found: Sequence[str]) -> list[str]:
    """Merge the reader's problems with the game's, without those that only follow from others."""
    reported = {problem.cell_ref for problem in parsed.problems}
    fresh = [
        p for p in found if not (isinstance(p, Problem) and parsed.follows_from_fault(p.key_path))
    ]
    located = [
        problem for problem in map(parsed.locate, fresh) if _cell_ref(problem) not in reported
    ]
    order = list(dict.fromkeys(cell_ref.sheet for cell_ref in parsed.cell_refs.values()))

    def rank(problem: str) -> tuple[int, ...]:
        cell_ref = _cell_ref(problem)
        is_placed = cell_ref and cell_ref.sheet in order
        return (
            (order.index(cell_ref.sheet), *cell_ref[1:3])
            if cell_ref and is_placed
            else (len(order),)
        )

    problems = sorted([*parsed.problems, *located], key=rank)
    if parsed.is_from_files:
        problems = _joined(problems, _row_of_empty_cell, _MANY, _with_columns)
    if parsed.empty:
        distinct = _joined(problems, _missing_name, 2, _with_places)
        join = partial(_with_empty_sheets, parsed.empty)
        problems = _joined(distinct, _missing_kind, _MANY_UNKNOWN, join)
    return group_problems(problems)


def group_problems(problems: Sequence[str]) -> list[str]:
    """Join the problems that share an unknown name, a message or a whole sheet."""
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
    cause = problem.cause
    return (cause.what, cause.name) if isinstance(cause, UnknownName) else None


def _missing_kind(problem: Problem) -> str | None:
    missing = _missing_name(problem)
    return missing and missing[0]


def _row_of_empty_cell(problem: Problem) -> tuple[str, int] | None:
    cell_ref = problem.cell_ref
    return (
        (cell_ref.sheet, cell_ref.row)
        if cell_ref and isinstance(problem.cause, EmptyCell)
        else None
    )


def _same_words(problem: Problem) -> str | None:
    return problem.message if problem.cell_ref is None or problem.cell_ref.row else None


def _whole_sheet(problem: Problem) -> CellRef | None:
    return problem.cell_ref if problem.cell_ref and not problem.cell_ref.row else None


def _with_places(group: Sequence[Problem]) -> Problem:
    first, *others = group
    places = [_brief(problem, first.cell_ref) for problem in others]
    return first.extended(f"{_ALSO}{abridged(places, '; ')}.")


def _with_columns(group: Sequence[Problem]) -> Problem:
    cell_refs = [problem.cell_ref for problem in group if problem.cell_ref]
    lacking = abridged([cell_ref.heading for cell_ref in cell_refs])
    advice = "Fill them in, or delete the row if it is only a total or a remark."
    return CellRef(cell_refs[0].sheet, cell_refs[0].row).problem(
        f"These cells are empty: {lacking}. {advice}"
    )


def _with_messages(group: Sequence[Problem]) -> Problem:
    return group[0].extended("".join(f"\n{problem.message}" for problem in group[1:]))


def _with_empty_sheets(titles: Sequence[str], group: Sequence[Problem]) -> Problem:
    missing = [*filter(None, map(_missing_name, group))]
    names = abridged([f'"{name}"' for _, name in missing])
    also = f" Nor have these: {abridged(titles[1:])}." if titles[1:] else ""
    lacking = f"Each of these is named elsewhere, but is no {missing[0][0]}: {names}."
    return CellRef(titles[0]).problem(f"It has no rows.{also} {lacking}")


def _brief(problem: Problem, first: CellRef | None) -> str:
    cell_ref = problem.cell_ref
    if cell_ref and cell_ref.row and first and cell_ref.sheet == first.sheet:
        return f"{cell_ref.letters() or 'row '}{cell_ref.row}"
    return problem.partition("\n")[0]


def _cell_ref(problem: str) -> CellRef | None:
    return problem.cell_ref if isinstance(problem, Problem) else None
