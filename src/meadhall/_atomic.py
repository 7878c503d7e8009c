"""Writes a file or a folder whole, or leaves what was there. Every output goes through here."""

import os
import secrets
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from meadhall.kernel.errors import InputError


def write_file(path: Path, contents: bytes) -> None:
    with staged(path) as partial:
        partial.write_bytes(contents)


def write_folder(
    folder: Path, files: Mapping[str, bytes] | Iterable[tuple[str, bytes]], replace: bool = False
) -> None:
    """Fill a new or an empty folder. A file's name may lead through subfolders.

    With `replace` the folder may have files, and those with the same names are replaced.
    """
    with writing(folder):
        exists = os.path.lexists(folder)
        if exists and not (folder.is_dir() and (replace or not any(folder.iterdir()))):
            raise InputError(f"{folder} exists already. Name a new or an empty folder.")
        partial = _partial_in(folder if exists else folder.parent)
        partial.mkdir()
        try:
            for name, contents in files.items() if isinstance(files, Mapping) else files:
                (partial / name).parent.mkdir(parents=True, exist_ok=True)
                (partial / name).write_bytes(contents)
                sync(partial / name)
            if exists:
                # It may be a mount point or a shell's current folder, so it is not replaced.
                for file in [each for each in partial.rglob("*") if each.is_file()]:
                    target = folder / file.relative_to(partial)
                    target.parent.mkdir(parents=True, exist_ok=True)
                    file.replace(target)
            else:
                partial.rename(folder)
        finally:
            shutil.rmtree(partial, ignore_errors=True)


@contextmanager
def staged(path: Path, mode: int = 0o666) -> Iterator[Path]:
    """An empty file to fill, which takes the place of `path` unless the block raises.

    A file that is replaced keeps its permissions, and a link to it stays a link.
    """
    with writing(path):
        target = Path(os.path.realpath(path))
        partial = _partial_in(target.parent)
        partial.touch(mode, exist_ok=False)
        try:
            with suppress(FileNotFoundError):
                shutil.copymode(target, partial)
            yield partial
            put_in_place(partial, target)
        finally:
            partial.unlink(missing_ok=True)


def put_in_place(partial: Path, path: Path) -> None:
    """Rename a finished file. It is flushed first, so that a power cut leaves no empty file."""
    sync(partial)
    partial.replace(path)


def sync(path: Path) -> None:
    """Flush a file to the disk. Some file systems report a full disk only then."""
    with path.open("r+b") as file:
        os.fsync(file)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn the system's error into one that names the output."""
    try:
        yield
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror or error}.") from None


def _partial_in(folder: Path) -> Path:
    return folder / f".{secrets.token_hex(4)}.partial"
