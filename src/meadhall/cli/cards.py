"""`meadhall cards`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from meadhall._atomic import write_file, write_folder
from meadhall.cli.loading import Encoding, GameName, Pack
from meadhall.cli.output import AsJson, Force, say, say_json
from meadhall.cli.paths import check_new, check_new_folder
from meadhall.kernel.errors import InputError, PackError
from meadhall.kernel.game import Game
from meadhall.kernel.phrases import counted
from meadhall.packs.capabilities import CardFaces, TableOnly
from meadhall.packs.warnings import WarningHandler, abridged, warn

if TYPE_CHECKING:
    from meadhall.packs.loader import PackSource

AnyPack = Annotated[
    Path, typer.Argument(help="A workbook or a folder; or a game's id, for its own.")
]


class FileFormat(StrEnum):
    xlsx = "xlsx"
    csv = "csv"
    toml = "toml"


def export(
    game: GameName,
    file: Annotated[Path, typer.Argument(help="A new .xlsx file, or a new folder.")],
    form: Annotated[
        FileFormat | None,
        typer.Option("--format", help="Default: by the ending, and otherwise csv."),
    ] = None,
    pack: Pack = None,
    encoding: Encoding = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Write a game's cards and numbers as a workbook, or CSV or TOML files, with templates."""
    from meadhall.games import registration
    from meadhall.packs.loader import open_pack

    chosen = check_pack_file(file, form, force)
    source = open_pack(registration(game), pack, encoding)
    write_pack(source, file, chosen, pack)
    if as_json:
        say_json({"file": str(file), "format": chosen} | _summary(source.load()))
    else:
        say(f"Wrote {file}. Edit it, then check it with: meadhall cards check {file}")


def check_pack_file(file: Path, form: FileFormat | None, force: bool) -> FileFormat:
    """Refuse a place where a pack could not be written, or else return the format to write."""
    chosen = _format_for(file, form)
    if chosen == FileFormat.xlsx:
        check_new(file, force)
    else:
        check_new_folder(file)
    return chosen


def write_pack(source: "PackSource", file: Path, form: FileFormat, original: Path | None) -> None:
    """Write a pack, with the artwork and templates of the one that it was read from."""
    from meadhall.workshop.export import export_pack

    files = export_pack(source, form.value)
    beside = _artwork(original) | _templates(original, source.kind)
    if form == FileFormat.xlsx:
        write_file(file, *files.values())
        _put_beside(file, beside)
    else:
        write_folder(file, files | beside)


def check(file: AnyPack, encoding: Encoding = None, as_json: AsJson = False) -> None:
    """List every problem in a pack by its cell, note what is not used, and run its checks."""
    from meadhall.packs import locations
    from meadhall.packs.artwork import read_artwork
    from meadhall.packs.templates import read_templates
    from meadhall.workshop.checks.runner import run_checks
    from meadhall.workshop.printing.jobs import PrintSource
    from meadhall.workshop.printing.preview import check_design

    notes: list[str] = []
    on_warning = notes.append if as_json else lambda note: say(f"Note: {note}\n")
    try:
        source = _open(file, encoding, on_warning)
        game = source.load()
        path = file if file.exists() else None
        artwork = read_artwork(path, game.pack.get("cards", {}), on_warning)
        printed = PrintSource(game, artwork, read_templates(path), source.own_columns())
        on_printing = [*check_design(printed)]
    except PackError as error:
        if as_json:
            problems = [locations.as_json(problem) for problem in error.problems]
            found = {"problems": problems, "notes": notes, "checks": []}
            say_json({"ok": False, "fingerprint": None} | found)
        raise PackError([*error.problems, f"{counted(len(error.problems), 'problem')}."]) from None
    if table_only := game.capability(TableOnly):
        for note in table_only.notes_on_pack(game):
            on_warning(note)
    for note in [*source.text_notes(game), *on_printing]:
        on_warning(note)
    summary, outcomes = _summary(game), list(run_checks(source, game))
    failed = [outcome for outcome in outcomes if outcome.failures]
    if as_json:
        checks = [outcome.as_json() for outcome in outcomes]
        say_json({"ok": not failed} | summary | {"problems": [], "notes": notes, "checks": checks})
    else:
        say("{name}: a sound pack for {game}, with the fingerprint {fingerprint}".format(**summary))
    tally = f"{len(outcomes) - len(failed)} of {counted(len(outcomes), 'check')} passed."
    if failed:
        failures = [f'Check "{each.name}" fails. {why}' for each in failed for why in each.failures]
        raise PackError([*failures, tally])
    if outcomes and not as_json:
        say(tally)


def diff(old: AnyPack, new: AnyPack, encoding: Encoding = None, as_json: AsJson = False) -> None:
    """List the cards and values that differ between two packs."""
    from meadhall.workshop.diff import changes, check_changes

    sources, games = [], []
    for path in (old, new):
        try:
            sources.append(_open(path, encoding))
            games.append(sources[-1].load())
        except PackError as error:
            raise PackError([f"{path} is not a sound pack:", *error.problems]) from None
    found = [*changes(*games), *check_changes(*sources)]
    if as_json:
        prints = {"old": games[0].fingerprint, "new": games[1].fingerprint}
        say_json(prints | {"changes": [change._asdict() for change in found]})
    else:
        say("\n".join(map(str, found)) or "The two packs mean the same.")


def _open(path: Path, encoding: str | None, on_warning: WarningHandler = warn) -> "PackSource":
    from meadhall.games import game_ids, registration
    from meadhall.packs.discovery import read_files
    from meadhall.packs.loader import open_files, open_pack

    if str(path) in game_ids():
        kind = registration(str(path))
        # In a plug-in's project, the game's id is also the name of its package's folder.
        if not path.exists() or path.samefile(kind.home):
            return open_pack(kind, None)
    return open_files(
        read_files(path, on_warning), [*map(registration, game_ids())], encoding, on_warning
    )


def _summary(game: Game[Any]) -> dict[str, str]:
    return {"game": game.id, "name": game.pack["pack"]["name"], "fingerprint": game.fingerprint}


def _format_for(file: Path, given: FileFormat | None) -> FileFormat:
    ending = file.suffix.lower().removeprefix(".")
    form = given or (FileFormat(ending) if ending in list(FileFormat) else FileFormat.csv)
    if ending in ("ods", "xls", "zip") or (form == FileFormat.xlsx) != (ending == "xlsx"):
        raise InputError("A workbook is written as FILE.xlsx. CSV and TOML go into a folder.")
    return form


def _artwork(pack: Path | None) -> dict[str, bytes]:
    """The files of a pack's artwork, unchanged, including those that match no card."""
    from meadhall.packs.artwork_files import find_artwork

    return {name: read(None) for name, read in find_artwork(pack).items()} if pack else {}


def _templates(pack: Path | None, kind: type[Game[Any]]) -> dict[str, bytes]:
    """The files of a pack's templates, or else ours to start from."""
    from meadhall.packs.templates import read_templates
    from meadhall.workshop.printing.templates.starters import starter_templates

    return read_templates(pack) or (starter_templates() if kind.has(CardFaces) else {})


def _put_beside(workbook: Path, files: dict[str, bytes]) -> None:
    """Write files beside a workbook. Others may share that folder, so nothing is replaced."""
    kept = []
    for name, contents in files.items():
        path = workbook.parent / name
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            write_file(path, contents)
        elif path.read_bytes() != contents:
            kept.append(name)
    if kept:
        warn(f"Other files with these names lie beside {workbook}, and stay: {abridged(kept)}.")
