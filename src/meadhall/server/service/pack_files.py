"""The jobs that parse uploaded packs and build downloads. They run in worker processes."""

import io
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import NamedTuple

from meadhall import games
from meadhall.kernel.errors import InputError, PackError
from meadhall.packs.artwork import artwork_in
from meadhall.packs.discovery import TEMPLATES, template_path, unzipped
from meadhall.packs.formats.text import encodings_to_offer, pack_text, without_option
from meadhall.packs.loader import open_files, sheets_of
from meadhall.packs.sheets.layout import CARDS
from meadhall.packs.templates import check_limits, templates_in
from meadhall.packs.warnings import abridged
from meadhall.server.service.pack_jobs import sheets_in, stored_pack_of
from meadhall.server.storage.packs import StoredPack, digest_of, template_digest
from meadhall.workshop.artwork_column import artwork_by_new_id
from meadhall.workshop.export import ExportFormat, export_pack
from meadhall.workshop.origin import Origin
from meadhall.workshop.printing.jobs import PrintSource
from meadhall.workshop.printing.templates.starters import starter_templates

Files = Mapping[str, bytes]

_MAX_NOTES = 50


@dataclass
class ParsedFiles:
    """The result of parsing some files: a pack, or else problems."""

    pack: StoredPack | None = None
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # The encodings to choose from, by name, if any file was not Unicode.
    encodings: Mapping[str, str] | None = None
    origin: Origin | None = None


class WithFiles(NamedTuple):
    """A pack, the contents of those of its files that may not be stored yet, and notes on them."""

    pack: StoredPack
    pictures: list[bytes]
    templates: list[bytes]
    notes: list[str]


def parse(game: str | None, files: Files, encoding: str | None) -> ParsedFiles:
    """Read uploaded files as a pack. Their pictures are left for `with_pictures`."""
    parsed = ParsedFiles()
    kinds = [games.registration(each) for each in ([game] if game else games.game_ids())]
    try:
        files = unzipped(files)
        source = open_files(files, kinds, encoding, parsed.notes.append)
        comments = pack_text("pack.toml", files.get("pack.toml", b""), encoding, lambda _: None)
        parsed.origin = Origin.read(source.origin or comments)
        parsed.pack = stored_pack_of(source, {})
    except PackError as error:
        parsed.problems = [*error.problems]
    parsed.encodings = encodings_to_offer([*parsed.notes, *parsed.problems])
    parsed.notes = [*map(without_option, parsed.notes)]
    parsed.problems = [*map(without_option, parsed.problems)]
    return parsed


def with_pictures(pack: StoredPack, files: Files, base: StoredPack | None, old: Files) -> WithFiles:
    """Add an upload's pictures and templates to its pack.

    A card that has no picture in the upload keeps the one that it has in `base`. Likewise, the
    `old` templates stay unless the upload replaces them.
    """
    source, notes = pack.source(), list[str]()
    cards = source.load().pack.get(CARDS, {})
    artwork: dict[str, str] = {}
    if base:
        layout = sheets_of(source.kind)
        artwork = artwork_by_new_id(layout, sheets_in(base), sheets_in(pack), base.artwork)
    earlier = base.artwork if base else {}
    digests = set(earlier.values())

    def is_new(name: str, raw: bytes) -> bool:
        """Whether a file is not a stored picture, which compressing again would change."""
        card, digest = PurePosixPath(name).stem, digest_of(raw)
        return earlier.get(card) != digest and (card in cards or digest not in digests)

    new = {name: raw for name, raw in unzipped(files).items() if is_new(name, raw)}
    pictures = artwork_in(new, cards, notes.append)
    artwork |= {card: digest_of(jpeg) for card, jpeg in pictures.items()}
    kept = {card: artwork[card] for card in cards if card in artwork}
    if gone := [c for c in artwork if c not in cards and artwork[c] not in kept.values()]:
        notes.append(
            f"These cards are not in the upload, so their pictures go too: {abridged(gone)}."
        )
    designed = with_templates(pack._replace(artwork=kept), old, templates_in(files))
    added = [pictures[card] for card in kept if card in pictures]
    return designed._replace(pictures=added, notes=notes + designed.notes)


def with_templates(pack: StoredPack, old: Files, changes: Mapping[str, bytes | None]) -> WithFiles:
    """Give a pack these templates, as changed. None removes one, and a zip stands for its files."""
    from meadhall.workshop.printing.preview import check_design  # Late, as it is slow to import.

    new: dict[str, bytes] = {}
    for name, contents in changes.items():
        if contents is not None:
            new |= _as_templates(name, contents)
    gone = {name.casefold() for name in (*changes, *new)}
    files = {name: contents for name, contents in old.items() if name.casefold() not in gone} | new
    check_limits({name: len(contents) for name, contents in files.items()})
    source, notes = pack.source(), []
    if files or source.own_columns():
        pictured = dict.fromkeys(pack.artwork, b"")
        notes = [*check_design(PrintSource(source.load(), pictured, files, source.own_columns()))]
    digests = {name: template_digest(files[name]) for name in sorted(files)}
    return WithFiles(pack._replace(templates=digests), [], [*new.values()], notes[:_MAX_NOTES])


def _as_templates(name: str, contents: bytes) -> Files:
    is_zip = name.lower().endswith(".zip")
    if found := templates_in({name: contents}) if is_zip or template_path(name) else {}:
        return found
    raise InputError(
        f"{name:.80} is not an SVG file, a .ttf or .otf font or a picture in {TEMPLATES},"
        " nor a zip of that folder."
    )


def download(
    pack: StoredPack, form: ExportFormat, pictures: Files, templates: Files, origin: Origin
) -> bytes:
    """Export a pack as a workbook, or as a zip of its files, pictures and templates."""
    files = export_pack(pack.source(), form, str(origin))
    if form == "xlsx":
        return next(iter(files.values()))
    files |= {f"art/{card}.jpg": jpeg for card, jpeg in pictures.items()}
    return _zipped({**files, **templates})


def download_templates(templates: Files) -> bytes:
    """Zip a pack's templates, or else ours to start from."""
    return _zipped(templates or starter_templates())


def _zipped(files: Files) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return packed.getvalue()
