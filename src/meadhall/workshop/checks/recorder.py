"""Writes a game that began from a position as a check, which expects what changed."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.kernel.state import State
from meadhall.match.history import Input, perform
from meadhall.packs.capabilities import Checks
from meadhall.packs.checks.language import CheckLanguage
from meadhall.packs.checks.lines import SEPARATORS, CheckFailure, Span
from meadhall.packs.checks.tables import MAX_CELL, Check
from meadhall.workshop.checks.matching import option_named
from meadhall.workshop.checks.moves import MAX_MOVES, STOP, TOO_LONG, MovePlayer
from meadhall.workshop.checks.runner import failures_of

_PLAYED = ("choice", "deadline", "chance")


def record_check(game: Game[Any], history: Sequence[Input]) -> Check:
    """Build a check that passes, or raise `InputError`. The history starts with a position."""
    language = game.require(Checks).check_language(game)
    position, *rest = history
    # The rest are notices, or end the game in a way that is no part of what the cards did.
    moves = [move for move in rest if move.type in _PLAYED]
    if len(moves) > MAX_MOVES:
        raise InputError(f"This game has gone on too long to be saved. {TOO_LONG}")
    state: State = game.new()
    perform(state, position)
    before = state.clone()
    lines = _move_lines(language, state, moves)
    MovePlayer(language, state).pass_where_forced()
    if not (changes := language.changes(before, state)):
        raise InputError("Nothing has changed yet. Play the card first, and then save the check.")
    if not state.over and not language.may_end(state):
        lines.append(STOP)
    cells = {"position": language.position_lines(position.key), "moves": lines, "expect": changes}
    texts = {field: "\n".join(cell) for field, cell in cells.items()}
    if max(map(len, texts.values())) > MAX_CELL:
        raise InputError(f"This game is too long to save: a cell has {MAX_CELL:,} characters.")
    check = Check(name=language.title([move.key for move in moves]), **texts)
    if failures := failures_of(language, check):
        raise InputError(f"This game cannot be written as a check.\n{failures[0].message}")
    return check


def _move_lines(language: CheckLanguage, state: State, moves: Sequence[Input]) -> list[str]:
    """Play the moves, and write each. One side's dice or draws in a row share a line."""
    lines: list[str] = []
    last_chance = None
    for move in moves:
        chance = state.chance and (state.chance.purpose, state.chance.seat)
        if chance and chance == last_chance:
            lines[-1] += f", {language.outcome_names(state, move.key)[0]}"
        elif chance:
            verb = move.key.partition(":")[0]
            lines.append(f"{verb} {language.outcome_names(state, move.key)[0]}")
        elif move.seat is not None and not language.forced_pass(state, move.seat):
            words = next(_spellings(language, state, move.seat, move.key))
            lines.append(f"{state.game.seat_name(state, move.seat)}: {words}")
        last_chance = chance
        perform(state, move)
    return lines


def _spellings(language: CheckLanguage, state: State, seat: int, key: str) -> Iterator[str]:
    """The ways to write an option that are read back as it, from the most readable."""
    label = state.label(seat, state.game.option(key))
    head, _, forecast = label.partition(": ")
    # A forecast such as "5 damage" would make the move fail where an expectation should.
    for words in [head, label] if forecast and " " in head else [label]:
        with suppress(CheckFailure):
            named = option_named(language, state, seat, Span(words, 0, len(words)))
            if named == key and not SEPARATORS.search(words):
                yield words
    yield key
