"""Reads and writes a position's TOML, and the heading that says which game it is for."""

import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.kernel.rule_options import OneOf, Switch
from meadhall.packs.formats.toml import read_toml
from meadhall.packs.positions.fields import Field, Flag, Name, Names, Problems, Table, Values, Whole
from meadhall.packs.short_texts import MAX_POSITION

FORMAT = 1
_LINE_WIDTH = 100


class Settings(NamedTuple):
    """The player count, if any, and the rule options that a position asks for."""

    players: int | None
    options: dict[str, Any]


def read_tables(text: str, game: str) -> dict[str, Any]:
    """Parse a position's TOML into its fields, or raise `InputError` if it is not this game's."""
    if len(text) > MAX_POSITION:
        raise InputError(f"The position is too long: the limit is {MAX_POSITION:,} characters.")
    try:
        data = read_toml(text)
        # This also tries each value: one that is too deep or too long could not even be quoted.
        heading = {_plain(name): _plain(value) for name, value in data.items()}
    except (ValueError, RecursionError) as error:
        raise InputError(f"The position cannot be read. {error}") from None
    version = heading.get("format", "").removesuffix(".0")
    if re.fullmatch(r"\d{1,9}", version) and int(version) > FORMAT:
        raise InputError(f"A position of format {version} needs a newer version of Meadhall.")
    if version != str(FORMAT) or heading.get("game") != game:
        raise InputError(f'A position must say: format = {FORMAT} and game = "{game}"')
    return {name: data[name] for name in data if _plain(name) not in ("format", "game")}


def _plain(word: object) -> str:
    return str(word).strip().lower()


def settings_in(text: str | None, game: str) -> Settings:
    """The settings in a position's text. One that cannot be read has none, and is refused later."""
    try:
        return settings_of(read_tables(text, game) if text else {})
    except InputError:
        return Settings(None, {})


def settings_of(tables: Mapping[str, Any]) -> Settings:
    """Find what a game must be loaded with. A value of the wrong type is left to the reader."""
    given = {_plain(name): value for name, value in tables.items()}
    count, options = _plain(given.get("players")).removesuffix(".0"), given.get("options")
    named = options.items() if isinstance(options, dict) else ()
    return Settings(
        int(count) if re.fullmatch(r"\d{1,9}", count) else None,
        {_plain(name): _option_value(value) for name, value in named},
    )


def _option_value(typed: object) -> object:
    word = _plain(typed).removesuffix(".0")
    return {"true": True, "yes": True, "false": False, "no": False}.get(word, word)


def check_settings(game: Game[Any], tables: Mapping[str, Any], problems: Problems) -> None:
    """Report each setting of a position that this game was not loaded with."""
    players, options = settings_of(tables)
    if players not in (None, game.players):
        problems.add("players", f"It is for {players} players, but this game has {game.players}.")
    for name, value in options.items():
        loaded = _option_value(game.options.get(name, value))
        if loaded != value:
            differs = f"It is {_inline(value):.60}, but this game is played with {_inline(loaded)}."
            problems.add(f"options, {name}", differs)


def settings_fields(game: Game[Any]) -> dict[str, Field]:
    """The fields `players` and `options`, as far as the game has a choice of them."""
    options: dict[str, Field] = {}
    for option in game.offered:
        if isinstance(option, Switch):
            options[option.name] = Flag(option.default, option.help)
        elif isinstance(option, OneOf):
            ids = [str(choice) for choice in option.choices]
            names = Names.of_words("choice", ids)
            options[option.name] = Name(names, ids.index(str(option.default)), option.help)
    counts = game.player_counts
    fields: dict[str, Field] = {}
    if len(counts) > 1:
        fields["players"] = Whole(counts[0], counts[-1], None)
    if options:
        fields["options"] = Table(options, section=True)
    return fields


def settings_values(game: Game[Any]) -> Values:
    """The values of `settings_fields` for a loaded game."""
    options = {}
    for option in game.offered:
        if isinstance(option, Switch):
            options[option.name] = game.options[option.name]
        elif isinstance(option, OneOf):
            options[option.name] = [*option.choices].index(game.options[option.name])
    return {"players": game.players, "options": options}


def to_toml(game: str, tables: Mapping[str, Any]) -> str:
    """Write a position. Each table of the top level is a section, and so is a long list's."""
    lines, sections = _pairs({"format": FORMAT, "game": game}), []
    for name, value in tables.items():
        if isinstance(value, dict):
            sections += ["", f"[{name}]", *_lines(value)]
        elif _has_tables(value) and any(len(_inline(entry)) > 2 * _LINE_WIDTH for entry in value):
            sections += [line for entry in value for line in ("", f"[[{name}]]", *_lines(entry))]
        else:
            lines += _lines({name: value})
    return "\n".join(lines + sections) + "\n"


def _has_tables(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(entry, dict) for entry in value)


def _lines(table: Mapping[str, Any]) -> list[str]:
    """A line for each field, or for each entry of a long list of tables."""
    lines = []
    for (name, value), line in zip(table.items(), _pairs(table), strict=True):
        if len(line) > _LINE_WIDTH and _has_tables(value):
            lines += [f"{_key(name)} = [", *(f"  {_inline(entry)}," for entry in value), "]"]
        else:
            lines.append(line)
    return lines


def _pairs(table: Mapping[str, Any]) -> list[str]:
    return [f"{_key(name)} = {_inline(value)}" for name, value in table.items()]


def _key(name: str) -> str:
    """A key as TOML takes it. A pack's own element may have spaces or accents in its name."""
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else _inline(name)


def _inline(value: object) -> str:
    """Write a value on one line. TOML libraries would split a row of shields over several."""
    if isinstance(value, dict):
        return f"{{ {', '.join(_pairs(value))} }}" if value else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return json.dumps(value, ensure_ascii=False)
