"""`meadhall cards print`."""

import warnings
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from meadhall._atomic import write_file, write_folder
from meadhall.cli.loading import Encoding
from meadhall.cli.output import AsJson, Force, say, say_json
from meadhall.cli.paths import check_new
from meadhall.games import registration
from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.kernel.phrases import counted
from meadhall.packs.decks import with_decks
from meadhall.packs.warnings import warn
from meadhall.workshop.printing.jobs import (
    Paper,
    PictureFormat,
    PrintJob,
    PrintSettings,
    PrintSource,
    card_set_of,
    plan_job,
    run_here,
)


def print_cards(
    game: Annotated[str, typer.Argument(help="The game's id, from `meadhall games`.")],
    file: Annotated[Path, typer.Argument(help="A new PDF file, or a new folder for pictures.")],
    form: Annotated[
        Literal["pdf", "png", "tts"],
        typer.Option(
            "--format",
            case_sensitive=False,
            help="Pages; a picture of each card; or decks for Tabletop Simulator.",
        ),
    ] = "pdf",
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
    url: Annotated[
        str | None, typer.Option(help="For tts: where you will put the pictures. Default: here.")
    ] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Write cards of 2.5 by 3.5 inches, to print and play, to order or to play online."""
    _check_output(file, form, url, force)
    source = _print_source(game, pack, encoding, form)
    since = _earlier_source(game, changed_since, encoding, form) if changed_since else None
    own = card_set_of(source.game).decks if deck else {}
    decks = [
        each if each in own or not own else _read_deck_list(source.game, each, encoding)
        for each in deck or []
    ]
    settings = PrintSettings(paper, bleed, backs, save_ink, playmat, box)
    job = plan_job(source, settings, decks, since)
    if form == "pdf":
        _write_pdf(job, file, as_json)
    else:
        _write_pictures(job, file, form, url, force, as_json)


def _check_output(file: Path, form: str, url: str | None, force: bool) -> None:
    if url is not None and form != "tts":
        raise InputError("--url is only for --format tts.")
    if form == "pdf":
        check_new(file, force)
        if file.suffix.lower() != ".pdf":
            raise InputError(
                f"{file} would be a PDF. Give a name that ends in .pdf, or add --format png."
            )
    elif file.suffix.lower() in (".pdf", ".png", ".jpg", ".json", ".zip"):
        raise InputError(f"--format {form} fills a folder. Name one, such as {file.stem}.")


def _write_pdf(job: PrintJob, file: Path, as_json: bool) -> None:
    from meadhall.workshop.printing.pdf import make_pdf

    printed = make_pdf(job)
    write_file(file, printed.pdf)
    _name_cramped(printed.cramped)
    if as_json:
        report = {"file": str(file), "cards": len(job.cards), "pages": printed.pages}
        say_json(report | {"paper": job.settings.paper, "cramped": printed.cramped})
    else:
        sides = ", on both sides, flipping on the long edge" * job.settings.backs
        cards = counted(len(job.cards), "card")
        what = f"the box{f' and {cards}' * bool(job.cards)}" if job.components else cards
        say(f"Wrote {what} on {counted(printed.pages, 'page')}: {file}")
        say(f"Print it at actual size{sides}.")


def _write_pictures(
    job: PrintJob, folder: Path, form: PictureFormat, url: str | None, force: bool, as_json: bool
) -> None:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from meadhall.workshop.printing.exports import PictureExport

    export = PictureExport(job, form, url or folder.resolve().as_posix())
    console, names = Console(stderr=True), list[str]()
    columns = *Progress.get_default_columns(), MofNCompleteColumn()

    def files(bar: Progress) -> Iterator[tuple[str, bytes]]:
        task = bar.add_task("Drawing", total=export.total)
        for done, file in export.steps(run_here):
            bar.update(task, completed=done)
            if file:
                names.append(file[0])
                yield file

    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        write_folder(folder, files(bar), replace=force)
    _name_cramped(export.cramped)
    if as_json:
        report = {"file": str(folder), "format": form, "cards": len(job.cards), "files": names}
        say_json(report | {"cramped": export.cramped})
        return
    say(
        f"Wrote {counted(len(job.cards), 'card')} as {counted(len(names) - 1, 'picture')}: {folder}"
    )
    if form == "tts":
        say(f"Copy {names[-1]} into Tabletop Simulator's Saves/Saved Objects folder.")
    else:
        say(f"{names[-1]} says how many of each to order.")


def _name_cramped(cards: list[str]) -> None:
    from meadhall.workshop.printing.templates.drawing import SMALL_TEXT

    if cards:
        named = ", ".join(cards)
        say(f"To fit, these have text below {SMALL_TEXT} points: {named}.", to_stderr=True)


def _print_source(game: str, pack: Path | None, encoding: str | None, form: str) -> PrintSource:
    from meadhall.packs.artwork import open_artwork, read_artwork
    from meadhall.packs.loader import open_pack
    from meadhall.packs.templates import read_templates

    source = open_pack(registration(game), pack, encoding)
    loaded = source.load()
    # A PDF holds all of its artwork anyway, and reading it at once uses several cores.
    artwork = (read_artwork if form == "pdf" else open_artwork)(pack, loaded.pack.get("cards", {}))
    return PrintSource(loaded, artwork, read_templates(pack), source.own_columns())


def _earlier_source(game: str, pack: Path, encoding: str | None, form: str) -> PrintSource:
    """Read the pack to compare with. Its notes name it, since they would pass for the other's."""
    with warnings.catch_warnings(record=True) as notes:
        source = _print_source(game, pack, encoding, form)
    for note in notes:
        warn(f"In {pack}: {note.message}")
    return source


def _read_deck_list(game: Game[Any], file: str, encoding: str | None) -> Mapping[str, int]:
    played = with_decks(game, [file], encoding)
    return card_set_of(played).decks[played.options["decks"][0]]
