"""Finds the files of a pack's artwork, and the card that each is a picture of."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any

from meadhall.packs.discovery import ENDINGS, TEMPLATES, read_files, template_path, unzipped
from meadhall.packs.names import Hints, NameIndex, slug
from meadhall.packs.warnings import WarningHandler, abridged, warn

ART = "art"
# By its path from the pack, a function that reads so many of a file's bytes, or all for None.
ArtFiles = Mapping[str, Callable[[int | None], bytes]]

_PICTURES = (".png", ".jpg", ".jpeg", ".jpe", ".jfif", ".webp")
_FOLDERS = (ART, TEMPLATES)
_WINDOWS_SYSTEM_FILES = ("thumbs.db", "desktop.ini")


def find_artwork(pack: Path, on_warning: WarningHandler = warn) -> ArtFiles:
    """Find the files in `art`, inside a pack's folder or beside its file, and in its zip."""
    home = pack if pack.is_dir() else pack.parent
    files: dict[str, Callable[[int | None], bytes]] = {
        f"{ART}/{path.relative_to(folder).as_posix()}": partial(_read, path)
        for folder in sorted(home.glob("[aA][rR][tT]"), reverse=True)
        for path in sorted(folder.rglob("*"))
        if path.is_file() and not _is_hidden(path.name)
    }
    if pack.suffix.lower() == ".zip" and pack.is_file():
        inside = pick_artwork(unzipped(read_files(pack, on_warning)))
        stems = {_stem(name) for name in inside}
        return {name: files[name] for name in files if _stem(name) not in stems} | {**inside}
    if pack.is_dir():
        paths = [*pack.glob("[!.]*"), *pack.glob("[!.]*/[!.]*")]
        loose = [path.relative_to(pack) for path in paths if path.suffix.lower() in _PICTURES]
        if names := sorted(
            path.as_posix() for path in loose if path.parts[0].lower() not in _FOLDERS
        ):
            on_warning(
                f"These pictures are not in the folder {ART}, and are not used: {abridged(names)}."
            )
    return files


def pick_artwork(files: Mapping[str, bytes]) -> ArtFiles:
    """Pick out, from a zip's or an upload's files, all that could be no other part of a pack."""
    return {
        f"{ART}/{name}": partial(_start, raw)
        for name, raw in sorted(files.items())
        if not name.lower().endswith((*ENDINGS, ".txt", ".md"))
        and not (_is_hidden(name) or template_path(name))
    }


def match_to_cards(
    files: ArtFiles, cards: Mapping[str, Any], on_warning: WarningHandler
) -> dict[str, list[str]]:
    """For each card, the pictures that are named after its id or its name."""
    names = NameIndex((table["name"], card) for card, table in cards.items())
    found, hints = defaultdict(list), Hints(cards)
    skipped = [n for n in files if n.count("/") > 1 or not n.lower().endswith(_PICTURES)]
    for name in sorted(files.keys() - skipped):
        stem = _stem(name)
        meant = [stem] if stem in cards else names.matches(stem)
        if not meant and slug(stem) in cards:
            meant = [slug(stem)]
        if len(meant) == 1:
            found[meant[0]].append(name)
        elif meant:
            on_warning(
                f"{name} is not used: several cards have that name. Use an id: {abridged(meant)}."
            )
        else:
            on_warning(f"{name} is not used: no card has that id or name.{hints.after(slug(stem))}")
    if skipped:
        must = f"A picture ends in .png, .jpg or .webp, and is in {ART} itself"
        on_warning(f"These files are not used: {abridged(skipped)}. {must}.")
    # A picture that has the card's very id outranks one that has only its name.
    for card, pictures in found.items():
        if exact := [name for name in pictures if _stem(name) == card]:
            for name in (name for name in pictures if name not in exact):
                on_warning(f"{name} is not used, since {exact[0]} is a picture of that card.")
            found[card] = exact
    return found


def _stem(name: str) -> str:
    return PurePosixPath(name).stem.lower()


def _is_hidden(name: str) -> bool:
    return name.startswith((".", "~$")) or name.lower() in _WINDOWS_SYSTEM_FILES


def _read(path: Path, most: int | None) -> bytes:
    with path.open("rb") as file:
        return file.read(most)


def _start(raw: bytes, most: int | None) -> bytes:
    return raw[:most]
