"""Finds the files of a pack's design: its SVG templates, with their fonts, icons and pictures.

Like artwork, they are no part of a pack's fingerprint.
"""

from collections.abc import Mapping
from pathlib import Path

from meadhall.kernel.errors import PackError
from meadhall.packs.discovery import (
    TEMPLATES,
    check_sizes,
    read_files,
    template_path,
    unzipped,
)

ICONS = "icons"
FONT_ENDINGS = (".ttf", ".otf")
MAX_FILES = 500


def read_templates(pack: Path | None) -> dict[str, bytes]:
    """Read `templates`, inside a pack's folder or beside its file, or else in its zip."""
    if pack is None:
        return {}
    is_zip = pack.suffix.lower() == ".zip" and pack.is_file()
    if is_zip and (inside := templates_in(read_files(pack))):
        return inside
    home = pack if pack.is_dir() else pack.parent
    try:
        paths = {
            name: path
            for folder in sorted(home.iterdir())
            if folder.name.lower() == TEMPLATES
            for path in sorted([*folder.glob("*"), *folder.glob("*/*")])
            if path.is_file() and (name := template_path(path.relative_to(home).as_posix()))
        }
        # A pack from somebody else could hold a link to any of the user's files.
        inner = home.resolve()
        if outside := [n for n, path in paths.items() if not path.resolve().is_relative_to(inner)]:
            raise PackError(
                [f"{name}\nThis is a link out of the pack. Copy it in." for name in outside]
            )
        check_limits({name: path.stat().st_size for name, path in paths.items()})
        return {name: path.read_bytes() for name, path in paths.items()}
    except OSError as error:
        raise PackError([f"{error.filename}: this cannot be read. {error.strerror}."]) from None


def templates_in(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Pick out those of an upload's files, and of its zips', that are in `templates`."""
    found = {name: raw for name, raw in sorted(unzipped(files).items()) if template_path(name)}
    check_limits({name: len(raw) for name, raw in found.items()})
    return found


def check_limits(sizes: Mapping[str, int]) -> None:
    """Raise `PackError` if a design's files are too many or too large."""
    if len(sizes) > MAX_FILES:
        raise PackError([f"The folder {TEMPLATES} can have at most {MAX_FILES} files."])
    check_sizes(sizes)
