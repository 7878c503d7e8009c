"""Puts a pack's problems in order, and lists once what many cells have for one cause."""

from collections import defaultdict
from collections.abc import Sequence

from meadhall.packs.draft import MAX_PROBLEMS, Draft
from meadhall.packs.notes import some
from meadhall.packs.places import Problem, Spot

# Two cells may be wrong alike by chance. More have a cause in common, such as a changed name.
_MANY = 3


def combined(draft: Draft, found: Sequence[str]) -> list[str]:
    """The reader's problems, and those of the game's that do not merely follow from them."""
    told = {problem.spot for problem in draft.problems}
    fresh = [p for p in found if not (isinstance(p, Problem) and draft.is_doubted(p.route))]
    located = [problem for problem in map(draft.locate, fresh) if _spot(problem) not in told]
    order = list(dict.fromkeys(spot.sheet for spot in draft.spots.values()))

    def rank(problem: str) -> tuple[int, ...]:
        spot = _spot(problem)
        is_placed = spot and spot.sheet in order
        return (order.index(spot.sheet), *spot[1:3]) if spot and is_placed else (len(order),)

    return grouped(sorted([*draft.problems, *located], key=rank))


def grouped(problems: Sequence[str]) -> list[str]:
    alike: dict[str, list[Problem]] = defaultdict(list)
    for problem in problems:
        if isinstance(problem, Problem) and (problem.spot is None or problem.spot.row):
            alike[problem.message].append(problem)
    firsts = {id(group[0]): _as_one(group) for group in alike.values() if len(group) >= _MANY}
    rest = {id(problem) for group in alike.values() if len(group) >= _MANY for problem in group[1:]}
    kept = [firsts.get(id(problem), problem) for problem in problems if id(problem) not in rest]
    if len(kept) > MAX_PROBLEMS + 1:
        return [*kept[:MAX_PROBLEMS], f"Only the first {MAX_PROBLEMS} problems are listed."]
    return kept


def _as_one(group: Sequence[Problem]) -> Problem:
    first, *others = group
    places = [_brief(problem, first.spot) for problem in others]
    return first.extended(f"\nThe same is true of: {some(places, '; ')}.")


def _brief(problem: Problem, first: Spot | None) -> str:
    spot = problem.spot
    if spot and first and spot.sheet == first.sheet:
        return f"{spot.letters() or 'row '}{spot.row}"
    return problem.partition("\n")[0]


def _spot(problem: str) -> Spot | None:
    return problem.spot if isinstance(problem, Problem) else None
