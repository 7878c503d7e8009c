"""`meadhall cards`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from meadhall._atomic import write_file, write_folder
from meadhall.cli.loading import GameName, Pack
from meadhall.cli.output import AsJson, Force, check_new, say, say_json
from meadhall.kernel.errors import InputError, PackError
from meadhall.kernel.phrases import counted

if TYPE_CHECKING:
    from meadhall.packs.files import Source

AnyPack = Annotated[
    Path, typer.Argument(help="A workbook or a folder; or a game's id, for its own.")
]


class Form(StrEnum):
    xlsx = "xlsx"
    csv = "csv"
    toml = "toml"


def export(
    game: GameName,
    file: Annotated[Path, typer.Argument(help="A new .xlsx file, or a new folder.")],
    form: Annotated[
        Form | None, typer.Option("--format", help="Default: by the ending, and otherwise csv.")
    ] = None,
    pack: Pack = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Write a game's cards and numbers as a workbook, or as a folder of CSV or TOML files."""
    from meadhall.games import registration
    from meadhall.packs.files import open_pack
    from meadhall.workshop.export import exported

    chosen = _form_for(file, form)
    if chosen == Form.xlsx:
        check_new(file, force)
    source = open_pack(registration(game), pack)
    files = exported(source, chosen.value)
    if chosen == Form.xlsx:
        write_file(file, *files.values())
    else:
        write_folder(file, files | _artwork(pack))
    if as_json:
        say_json({"file": str(file), "format": chosen} | _summary(source))
    else:
        say(f"Wrote {file}. Edit it, then check it with: meadhall cards check {file}")


def check(file: AnyPack, as_json: AsJson = False) -> None:
    """List every problem in a pack, by sheet, row and column."""
    from meadhall.packs import places

    try:
        summary = _summary(_open(file))
    except PackError as error:
        if as_json:
            problems = [places.as_json(problem) for problem in error.problems]
            say_json({"ok": False, "fingerprint": None, "problems": problems})
        raise PackError([*error.problems, f"{counted(len(error.problems), 'problem')}."]) from None
    if as_json:
        say_json({"ok": True} | summary | {"problems": []})
    else:
        say("{name}: a sound pack for {game}, with the fingerprint {fingerprint}".format(**summary))


def diff(old: AnyPack, new: AnyPack, as_json: AsJson = False) -> None:
    """List the cards and values that differ between two packs."""
    from meadhall.workshop.diff import changes

    games = []
    for path in (old, new):
        try:
            games.append(_open(path).load())
        except PackError as error:
            raise PackError([f"{path} is not a sound pack:", *error.problems]) from None
    found = list(changes(*games))
    if as_json:
        prints = {"old": games[0].fingerprint, "new": games[1].fingerprint}
        say_json(prints | {"changes": [change._asdict() for change in found]})
    else:
        say("\n".join(map(str, found)) or "The two packs mean the same.")


def _open(path: Path) -> "Source":
    from meadhall.games import game_ids, registration
    from meadhall.packs.files import open_files, open_pack, read_files

    if str(path) in game_ids() and not path.exists():
        return open_pack(registration(str(path)), None)
    return open_files(read_files(path), [registration(game) for game in game_ids()])


def _summary(source: "Source") -> dict[str, str]:
    game = source.load()
    return {"game": game.id, "name": game.pack["pack"]["name"], "fingerprint": game.fingerprint}


def _form_for(file: Path, given: Form | None) -> Form:
    ending = file.suffix.lower().removeprefix(".")
    form = given or (Form(ending) if ending in list(Form) else Form.csv)
    if ending in ("ods", "xls", "zip") or (form == Form.xlsx) != (ending == "xlsx"):
        raise InputError("A workbook is written as FILE.xlsx. CSV and TOML go into a folder.")
    return form


def _artwork(pack: Path | None) -> dict[str, bytes]:
    from meadhall.packs.artwork import art_folder

    if pack is None:
        return {}
    art = art_folder(pack)
    pictures = filter(Path.is_file, art.rglob("*"))
    return {str(path.relative_to(art.parent)): path.read_bytes() for path in pictures}
