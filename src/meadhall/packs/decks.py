"""Loads a game with decks that people have built, through its `DeckLists` capability."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from meadhall.kernel.capabilities import CheckedDeck, DeckLists
from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.packs.short_texts import MAX_TEXT, read_short_text


def with_decks(game: Game[Any], choices: Sequence[str], encoding: str | None = None) -> Game[Any]:
    """The game with a deck for each seat: the id of one in its pack, or a deck list's file.

    A seat whose choice is empty or missing keeps its deck. A listed deck is added to the new
    game's own pack as a built deck, and its id is then in `options["decks"]`.
    """
    decks = [
        _legal(choice, open_deck(game, choice, encoding)) if choice else None
        for choice in map(str.strip, choices)
    ]
    return _playing(game, decks)


def with_lists(game: Game[Any], texts: Sequence[str | None]) -> Game[Any]:
    """`with_decks` for the lists themselves. It opens no file."""
    read = _decklists(game).read
    if not isinstance(texts, list | tuple) or not all(isinstance(t, str | None) for t in texts):
        raise InputError("deck_lists takes a list, with a deck list's text or None for each seat.")
    if any(len(text or "") > MAX_TEXT for text in texts):
        raise InputError(f"A deck list is too long: the limit is {MAX_TEXT:,} characters.")
    decks = [
        None if text is None else _legal(f"The deck list of seat {seat}", read(game, text))
        for seat, text in enumerate(texts)
    ]
    return _playing(game, decks)


def as_pack_deck(game: Game[Any], text: str) -> tuple[str, dict[str, Any]]:
    """A listed deck's id and table. The id is that of any deck in the pack that has its name."""
    played = _playing(game, [_legal("This", _decklists(game).read(game, text))])
    new = played.options["decks"][0]
    table = {part: value for part, value in played.pack["decks"][new].items() if part != "built"}
    alike = [deck for deck, old in game.pack["decks"].items() if old["name"] == table["name"]]
    return alike[0] if alike else new, table


def copies_in(game: Game[Any], text: str) -> dict[str, int]:
    """Count a deck list's copies by card id. It may be illegal, but each line must be a card."""
    lists = _decklists(game)
    report = lists.report(game, lists.read(game, text), None)
    if report["unread"] or not report["cards"]:
        raise InputError("\n".join(report["unread"]) or "The deck list has no cards.")
    return dict(report["cards"])


def open_deck(game: Game[Any], choice: str, encoding: str | None = None) -> CheckedDeck:
    """One of the pack's decks, or else the one in a file. It may have `problems`."""
    lists = _decklists(game)
    decks, path = lists.pack_decks(game), Path(choice)
    if choice in decks:
        return decks[choice]
    try:
        return lists.read(game, read_short_text(path, encoding), path.stem)
    except InputError as error:
        others = "" if path.suffix else f" The pack's own decks are: {', '.join(decks)}."
        raise InputError(f"{error}{others}") from None


def illegal_deck_error(source: str, problems: Sequence[str]) -> InputError:
    """The error that lists a deck's problems."""
    return InputError("\n  ".join([f"{source} is not a legal deck.", *problems]))


def _legal(source: str, deck: CheckedDeck) -> CheckedDeck:
    if deck.problems:
        raise illegal_deck_error(source, deck.problems)
    return deck


def _playing(game: Game[Any], decks: Sequence[CheckedDeck | None]) -> Game[Any]:
    if len(decks) > game.seats:
        raise InputError(f"{game.title} has {game.seats} seats, so not {len(decks)} decks.")
    return _decklists(game).playing(game, [*decks, *[None] * (game.seats - len(decks))])


def _decklists(game: Game[Any]) -> DeckLists[Game[Any], Any, CheckedDeck]:
    lists = game.capability(DeckLists)
    if lists is None:
        raise InputError(f"{game.title} has no decks to choose or build.")
    return lists
