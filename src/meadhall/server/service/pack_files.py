"""The jobs that parse uploaded packs and build downloads. They run in worker processes."""

import io
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from meadhall import games
from meadhall.kernel.errors import PackError
from meadhall.packs.artwork import artwork_in
from meadhall.packs.discovery import unzipped
from meadhall.packs.formats.text import encodings_to_offer, pack_text, without_option
from meadhall.packs.loader import open_files, sheets_of
from meadhall.packs.sheets.layout import CARDS
from meadhall.packs.warnings import abridged
from meadhall.server.service.pack_jobs import sheets_in, stored_pack_of
from meadhall.server.storage.packs import StoredPack, digest_of
from meadhall.workshop.artwork_column import artwork_by_new_id
from meadhall.workshop.export import ExportFormat, export_pack
from meadhall.workshop.origin import Origin

Files = Mapping[str, bytes]


@dataclass
class ParsedFiles:
    """The result of parsing some files: a pack, or else problems."""

    pack: StoredPack | None = None
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # The encodings to choose from, by name, if any file was not Unicode.
    encodings: Mapping[str, str] | None = None
    origin: Origin | None = None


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


def with_pictures(
    pack: StoredPack, files: Files, base: StoredPack | None
) -> tuple[StoredPack, list[bytes], list[str]]:
    """Add an upload's pictures to its pack. Returns the pack, the new pictures, and notes.

    A card that has no picture in the upload keeps the one that it has in `base`.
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
    return pack._replace(artwork=kept), [pictures[c] for c in kept if c in pictures], notes


def download(pack: StoredPack, form: ExportFormat, pictures: Files, origin: Origin) -> bytes:
    """Export a pack as a workbook, or as a zip of its files and pictures."""
    files = export_pack(pack.source(), form, str(origin))
    if form == "xlsx":
        return next(iter(files.values()))
    files |= {f"art/{card}.jpg": jpeg for card, jpeg in pictures.items()}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return packed.getvalue()
