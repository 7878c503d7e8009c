"""`meadhall deck`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from meadhall.cli.loading import Encoding, Pack
from meadhall.cli.output import AsJson, say, say_json

Choice = Annotated[
    str, typer.Argument(metavar="FILE", help="A deck list, or the id of one of the pack's decks.")
]


def check(
    choice: Choice,
    pack: Pack = None,
    encoding: Encoding = None,
    sample: Annotated[
        int | None, typer.Option(metavar="SEED", help="Deal an opening hand with this seed.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Count a deck's cards, and list every limit that it breaks. Exits with 2 if there is one."""
    from meadhall.packs.decks import illegal_deck_error

    report = _report(choice, pack, encoding, sample)
    if as_json:
        say_json(report)
    else:
        _say_counts(report)
    if report["problems"]:
        raise illegal_deck_error(choice, report["problems"])
    if not as_json:
        say(f"\n{report['name']} is a legal deck.")


def show(choice: Choice, pack: Pack = None, encoding: Encoding = None) -> None:
    """Write a deck as a tidy list, to keep or to start your own from."""
    from meadhall.packs.decks import illegal_deck_error

    report = _report(choice, pack, encoding, None)
    if report["unread"]:
        raise illegal_deck_error(choice, report["unread"])
    for line in report["text"].splitlines():
        say(line)


def _report(
    choice: str, pack: Path | None, encoding: str | None, seed: int | None
) -> dict[str, Any]:
    from meadhall.kernel.capabilities import DeckLists
    from meadhall.packs.decks import open_deck
    from meadhall.workshop.game_lookup import game_with

    game = game_with(DeckLists, pack, encoding)
    return dict(game.require(DeckLists).report(game, open_deck(game, choice, encoding), seed))


def _say_counts(report: dict[str, Any]) -> None:
    for size in report["sizes"]:
        say(f"{size['label']}: {size['count']} of {size['needed']}")
    for tally in report["tallies"]:
        counts = [f"{name.title()} {count}" for name, count in tally["counts"].items()]
        say(f"{tally['label']}: {', '.join(counts) or 'none'}")
    for dealt in report["sample"]:
        say(f"{dealt['label']}: {', '.join(dealt['names']) or 'nothing'}")
    if report["stand_ins"]:
        say(f"Stand-in cards: {report['stand_ins']}")
    for note in report.get("notes", ()):
        say(note)
