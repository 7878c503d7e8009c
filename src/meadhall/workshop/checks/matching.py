"""Finds the option or the outcome that a line of a check names."""

import re
from collections.abc import Sequence

from meadhall.kernel.actions import OptionInfo
from meadhall.kernel.errors import did_you_mean
from meadhall.kernel.state import State
from meadhall.packs.checks.language import CheckLanguage
from meadhall.packs.checks.lines import Span
from meadhall.packs.names import NameIndex, fold
from meadhall.packs.warnings import abridged

ANY = "any"

_POSSESSIVE = re.compile(r"['\u2019]s\b")
# A person may put one of these before an option's words, though its label has none.
_PICKING = (["pick"], ["choose"], ["target"])
_MOST_LISTED = 20


def option_named(language: CheckLanguage, state: State, seat: int, move: Span) -> str:
    """The key that a move names: by key, by label, by card, or by words that one label has.

    A move that names a card gives its key even if it is illegal, so that the game can say why.
    """
    options, typed = state.describe_options(seat), _words(move.text)
    if move.text.lower() in state.game.keys:
        return move.text.lower()
    spellings = [typed, typed[1:]] if typed[:1] in _PICKING and typed[1:] else [typed]
    found = [option for option in options if _words(option["label"]) in spellings]
    if len(found) != 1 and (key := language.key_meant(state, seat, move)):
        return key
    for words in spellings:
        found = found or [option for option in options if _holds(_words(option["label"]), words)]
    if len(found) > 1:
        move.fail(f"This could mean several options. Write more of one:\n{_listed(found)}")
    if not found:
        hint = did_you_mean(move.text[:80], [option["label"] for option in options])
        move.fail(f"This is not on offer.{hint}\n{offer(language, state)}")
    return found[0]["key"]


def outcome_named(language: CheckLanguage, state: State, item: Span) -> int:
    """The outcome of the awaited chance that an item names. `any` is the first."""
    assert state.chance is not None
    names = _outcome_names(language, state)
    index = NameIndex((name, face) for face in names for name in names[face])
    found = set(index.matches(item.text))
    if not found and item.text.lower() == ANY:
        return min(names)
    if len(found) > 1:
        item.fail(f"This could mean several.\n{offer(language, state)}")
    if not found:
        hint = did_you_mean(item.text[:80], [each[0] for each in names.values()])
        item.fail(f"This cannot come up here.{hint}\n{offer(language, state)}")
    return found.pop()


def chance_verb(state: State) -> str:
    """The word that starts a line for the awaited chance, such as "roll"."""
    assert state.chance is not None
    return state.chance.key(state.chance.faces[0]).partition(":")[0]


def offer(language: CheckLanguage, state: State) -> str:
    """Say what the game is waiting for, and what could be written."""
    if state.over:
        return f"The game is over. {state.ending}"
    if chance := state.chance:
        whose = "" if chance.seat is None else f" for {state.game.seat_name(state, chance.seat)}"
        names = abridged([each[0] for each in _outcome_names(language, state).values()])
        waiting = f"The game waits for chance{whose} ({chance.purpose.replace('-', ' ')})."
        return f'{waiting} Write "{chance_verb(state)}", and then "{ANY}" or one of: {names}.'
    seat = state.waiting[0]
    asked = f"{state.game.seat_name(state, seat)} is asked: {state.view(seat)['asking']['text']}"
    return f"{asked} The options are:\n{_listed(state.describe_options(seat))}"


def _outcome_names(language: CheckLanguage, state: State) -> dict[int, Sequence[str]]:
    chance = state.chance
    assert chance is not None
    keys = {face: chance.keys[face] for face in sorted(set(chance.faces))}
    return {face: language.outcome_names(state, key) for face, key in keys.items()}


def _words(text: str) -> list[str]:
    return fold(_POSSESSIVE.sub("", text)).split()


def _holds(label: list[str], typed: list[str]) -> bool:
    """Whether a label has these words in order. "Row 2" is not in "Row 1, column 2"."""
    pairs = zip(["", *label], label, strict=False)
    return bool(typed) and all(
        any(own == word and (not word.isdecimal() or before in ("", last)) for last, own in pairs)
        for before, word in zip(["", *typed], typed, strict=False)
    )


def _listed(options: Sequence[OptionInfo]) -> str:
    lines = [f"- {option['label']}" for option in options[:_MOST_LISTED]]
    more = len(options) - len(lines)
    return "\n".join(lines + [f"- and {more} more"] * (more > 0))
