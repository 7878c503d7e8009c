"""Changes one of a pack's numbers, which is named as a designer would: `battle-cry.bonus`."""

import copy
import re
from collections.abc import Iterator
from typing import Any

from meadhall.kernel.errors import InputError, did_you_mean
from meadhall.kernel.game import Game
from meadhall.packs.locations import Route
from meadhall.packs.sheets.layout import follow

MOST_VALUES = 21


def with_number(game: Game[Any], name: str, value: int) -> Game[Any]:
    pack = copy.deepcopy(game.pack)
    route = _find(game, name)
    follow(pack, route[:-1])[route[-1]] = value
    return game.load(pack, game.players, game.options)


def number(game: Game[Any], name: str) -> int:
    return int(follow(game.pack, _find(game, name)))


def read_sweep(text: str) -> tuple[str, list[int]]:
    """`NUMBER=1..5`, or `NUMBER=1,2,4`."""
    name, _, listed = text.replace(" ", "").partition("=")
    if ends := re.fullmatch(r"([0-9]{1,4})\.\.([0-9]{1,4})", listed):
        values = list(range(int(ends[1]), int(ends[2]) + 1))
    elif re.fullmatch(r"[0-9]{1,4}(,[0-9]{1,4})*", listed):
        values = sorted(set(map(int, listed.split(","))))
    else:
        raise InputError(f'Write a sweep as NUMBER=1..5 or NUMBER=1,2,4, not "{text:.60}".')
    if not 2 <= len(values) <= MOST_VALUES:
        raise InputError(f"A sweep takes from 2 to {MOST_VALUES} values, not {len(values)}.")
    return name, values


def _find(game: Game[Any], name: str) -> Route:
    """Any of the steps to a number will do, in order, so long as they fit no other."""
    routes = {".".join(_steps(route)): route for route in _numbers(game.pack, ())}
    wanted = name.lower().split(".")
    found = [key for key, route in routes.items() if _fits(wanted, _steps(route))]
    if name.lower() in routes or len(found) == 1:
        return routes.get(name.lower()) or routes[found[0]]
    if found:
        raise InputError(f'"{name}" fits {len(found)} numbers, such as: {", ".join(found[:6])}.')
    raise InputError(
        f'The pack has no number "{name:.80}".{did_you_mean(name, routes)}'
        " Name one by its card's id and its own name, with a dot between them."
    )


def _steps(route: Route) -> list[str]:
    steps = [str(step + 1 if isinstance(step, int) else step) for step in route[1:]]
    return [step for step in steps if step not in ("numbers", "value")]


def _fits(wanted: list[str], steps: list[str]) -> bool:
    left = iter(steps)
    return wanted[-1] == steps[-1] and all(step in left for step in wanted)


def _numbers(table: object, route: Route) -> Iterator[Route]:
    if isinstance(table, dict | list):
        for step, inner in table.items() if isinstance(table, dict) else enumerate(table):
            yield from _numbers(inner, (*route, step))
    elif type(table) is int:
        yield route
