"""`meadhall cards print`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import typer

from meadhall._atomic import write_file
from meadhall.cli.loading import Encoding
from meadhall.cli.output import AsJson, Force, say, say_json
from meadhall.cli.paths import check_new
from meadhall.games import load_with
from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.kernel.phrases import counted
from meadhall.packs.decks import with_decks
from meadhall.workshop.printing.jobs import Paper, PrintSettings, PrintSource, card_set_of, plan_job


def print_cards(
    game: Annotated[str, typer.Argument(help="The game's id, from `meadhall games`.")],
    file: Annotated[Path, typer.Argument(help="A new PDF file.")],
    pack: Annotated[Path | None, typer.Option(help="Your own cards.")] = None,
    encoding: Encoding = None,
    deck: Annotated[
        list[str] | None, typer.Option(help="A deck's id or list. Repeat it. Default: every card.")
    ] = None,
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="The size of a page.")] = "a4",
    bleed: Annotated[bool, typer.Option("--bleed", help="Add 1/8 inch around each card.")] = False,
    backs: Annotated[bool, typer.Option("--backs", help="Add backs, for both sides.")] = False,
    changed_since: Annotated[
        Path | None, typer.Option(help="An earlier pack. Print only what differs from it.")
    ] = None,
    save_ink: Annotated[bool, typer.Option("--save-ink", help="Black and grey on white.")] = False,
    playmat: Annotated[bool, typer.Option("--playmat", help="Add the playmat.")] = False,
    box: Annotated[
        bool, typer.Option("--box", help="Add all else that the game needs: boards, tokens, aids.")
    ] = False,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Write cards of 2.5 by 3.5 inches, with cut marks, to print and play."""
    from meadhall.workshop.printing.pdf import SMALL_TEXT, make_pdf

    check_new(file, force)
    if file.suffix.lower() != ".pdf":
        raise InputError(f"{file} would be a PDF. Give a name that ends in .pdf.")
    source = _print_source(game, pack, encoding)
    since = _print_source(game, changed_since, encoding) if changed_since else None
    own = card_set_of(source.game).decks if deck else {}
    decks = [
        each if each in own or not own else _read_deck_list(source.game, each, encoding)
        for each in deck or []
    ]
    settings = PrintSettings(paper, bleed, backs, save_ink, playmat, box)
    job = plan_job(source, settings, decks, since)
    printed = make_pdf(job)
    write_file(file, printed.pdf)

    if printed.cramped:
        cramped = ", ".join(printed.cramped)
        say(f"To fit, these have text below {SMALL_TEXT} points: {cramped}.", to_stderr=True)
    if as_json:
        report = {"file": str(file), "cards": len(job.cards), "pages": printed.pages}
        say_json(report | {"paper": paper, "cramped": printed.cramped})
    else:
        sides = ", on both sides, flipping on the long edge" * backs
        cards = counted(len(job.cards), "card")
        what = f"the box{f' and {cards}' * bool(job.cards)}" if job.components else cards
        say(f"Wrote {what} on {counted(printed.pages, 'page')}: {file}")
        say(f"Print it at actual size{sides}.")


def _print_source(game: str, pack: Path | None, encoding: str | None) -> PrintSource:
    from meadhall.packs.artwork import read_artwork

    loaded = load_with(game, None, pack, {}, encoding)
    return PrintSource(loaded, read_artwork(pack, loaded.pack.get("cards", {})))


def _read_deck_list(game: Game[Any], file: str, encoding: str | None) -> Mapping[str, int]:
    played = with_decks(game, [file], encoding)
    return card_set_of(played).decks[played.options["decks"][0]]
