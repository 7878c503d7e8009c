"""Checks the paths that commands write to, and finds the user's data folder."""

import os
from pathlib import Path

import platformdirs

from meadhall._atomic import writing
from meadhall.kernel.errors import InputError


def check_new(path: Path, force: bool = False) -> None:
    """Refuse a file that could not be written, before the work that would fill it."""
    if path.is_dir():
        raise InputError(f"{path} is a folder. Name a file.")
    if path.exists() and not path.is_file():
        raise InputError(f"{path} is a device or a pipe. Name a file.")
    if not force and os.path.lexists(path):
        raise InputError(f"{path} exists already. Give a new name, or add --force to replace it.")
    _check_writable(path, path.parent)


def check_new_folder(path: Path) -> None:
    """Refuse a folder that could not be filled, before the work that would fill it."""
    exists = os.path.lexists(path)
    with writing(path):
        if exists and (not path.is_dir() or any(path.iterdir())):
            raise InputError(f"{path} exists already. Name a new or an empty folder.")
    _check_writable(path, path if exists else path.parent)


def _check_writable(path: Path, folder: Path) -> None:
    if not os.access(folder, os.W_OK) or not folder.is_dir():
        raise InputError(f"{path} cannot be written: {folder} is not a folder open to you.")


def data_folder(*parts: str) -> Path:
    """A folder within the user's data folder, which is created if need be."""
    folder = platformdirs.user_data_path("meadhall", appauthor=False).joinpath(*parts)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"The folder {folder} cannot be made: {error.strerror}.") from None
    return folder
