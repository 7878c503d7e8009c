"""Reads and changes a pack's numbers, each named as a designer would: `battle-cry.bonus`."""

import copy
import re
from collections.abc import Iterator, Mapping
from typing import Any

from meadhall.kernel.errors import InputError, did_you_mean
from meadhall.kernel.game import Game
from meadhall.packs.checks.tables import CHECKS
from meadhall.packs.loader import PackSource
from meadhall.packs.locations import KeyPath
from meadhall.packs.sheets.layout import CARDS, value_at
from meadhall.packs.sheets.own_columns import OWN_COLUMNS

MOST_VALUES = 21


def with_number(game: Game[Any], name: str, value: int) -> Game[Any]:
    """Load a game again with one of its pack's numbers changed."""
    return with_numbers(game, {name: value})


def with_numbers(game: Game[Any], values: Mapping[str, int]) -> Game[Any]:
    """Load a game again with several numbers changed at once."""
    pack = copy.deepcopy(game.pack)
    for name, value in values.items():
        key_path = key_path_of(game, name)
        value_at(pack, key_path[:-1])[key_path[-1]] = value
    return game.load(pack, game.players, game.options)


def source_with_numbers(source: PackSource, values: Mapping[str, int]) -> PackSource:
    """Change numbers in a pack as it was read, which keeps its order, checks and own columns."""
    game, files = source.load(), source.files
    changed = with_numbers(game, values).pack
    # A loaded pack has gathered the cards of these files into one.
    card_files = [name for name in files if name not in (*changed, CHECKS, OWN_COLUMNS)]
    for name in values:
        file, key = map(str, key_path_of(game, name)[:2])
        holder = next((each for each in card_files if file == CARDS and key in files[each]), file)
        files = {**files, holder: {**files.get(holder, {}), key: changed[file][key]}}
    return PackSource(source.kind, files)


def number(game: Game[Any], name: str) -> int:
    """The value of one of a pack's numbers."""
    return int(value_at(game.pack, key_path_of(game, name)))


def is_stand_in(game: Game[Any], name: str) -> bool:
    """Whether a number lies in a table that is marked as a stand-in."""
    key_path = key_path_of(game, name)
    tables = [value_at(game.pack, key_path[:depth]) for depth in range(1, len(key_path))]
    return any(isinstance(table, dict) and table.get("stand_in") is True for table in tables)


def read_sweep(text: str) -> tuple[str, list[int]]:
    """Parse a number's name and the few values that a comparison gives it."""
    name, values = read_values(text, "a sweep")
    if not 2 <= len(values) <= MOST_VALUES:
        raise InputError(f"A sweep takes from 2 to {MOST_VALUES} values, not {len(values)}.")
    return name, values


def read_values(text: str, what: str) -> tuple[str, list[int]]:
    """Parse `NUMBER=1..5` or `NUMBER=1,2,4` into the name and its values. `what` is for errors."""
    name, _, listed = text.replace(" ", "").partition("=")
    if ends := re.fullmatch(r"([0-9]{1,4})\.\.([0-9]{1,4})", listed):
        values = list(range(int(ends[1]), int(ends[2]) + 1))
    elif re.fullmatch(r"[0-9]{1,4}(,[0-9]{1,4})*", listed):
        values = sorted(set(map(int, listed.split(","))))
    else:
        raise InputError(f'Write {what} as NUMBER=1..5 or NUMBER=1,2,4, not "{text:.60}".')
    return name, values


def named_numbers(game: Game[Any]) -> dict[str, KeyPath]:
    """The key path of each of a pack's numbers, by its full name."""
    return {".".join(_steps(key_path)): key_path for key_path in _numbers(game.pack, ())}


def key_path_of(game: Game[Any], name: str) -> KeyPath:
    """The key path of a number. Its name may leave out any keys that no other number needs."""
    key_paths = named_numbers(game)
    wanted = name.lower().split(".")
    found = [key for key, key_path in key_paths.items() if _fits(wanted, _steps(key_path))]
    if name.lower() in key_paths or len(found) == 1:
        return key_paths.get(name.lower()) or key_paths[found[0]]
    if found:
        raise InputError(f'"{name}" fits {len(found)} numbers, such as: {", ".join(found[:6])}.')
    raise InputError(
        f'The pack has no number "{name:.80}".{did_you_mean(name, key_paths)}'
        " Name one by its card's id and its own name, with a dot between them."
    )


def _steps(key_path: KeyPath) -> list[str]:
    steps = [str(step + 1 if isinstance(step, int) else step) for step in key_path[1:]]
    return [step for step in steps if step not in ("numbers", "value")]


def _fits(wanted: list[str], steps: list[str]) -> bool:
    left = iter(steps)
    return wanted[-1] == steps[-1] and all(step in left for step in wanted)


def _numbers(table: object, key_path: KeyPath) -> Iterator[KeyPath]:
    if isinstance(table, dict | list):
        for step, inner in table.items() if isinstance(table, dict) else enumerate(table):
            yield from _numbers(inner, (*key_path, step))
    elif type(table) is int:
        yield key_path
