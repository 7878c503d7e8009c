"""Checks the paths that commands write to, and finds the user's data folder."""

import os
from pathlib import Path

import platformdirs

from meadhall.kernel.errors import InputError


def check_new(path: Path, force: bool = False) -> None:
    """Refuse a file that could not be written, before the work that would fill it."""
    if path.is_dir():
        raise InputError(f"{path} is a folder. Name a file.")
    if path.exists() and not path.is_file():
        raise InputError(f"{path} is a device or a pipe. Name a file.")
    if not force and os.path.lexists(path):
        raise InputError(f"{path} exists already. Give a new name, or add --force to replace it.")
    if not os.access(path.parent, os.W_OK) or not path.parent.is_dir():
        raise InputError(f"{path} cannot be written: {path.parent} is not a folder open to you.")


def data_folder(*parts: str) -> Path:
    """A folder within the user's data folder, which is created if need be."""
    folder = platformdirs.user_data_path("meadhall", appauthor=False).joinpath(*parts)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"The folder {folder} cannot be made: {error.strerror}.") from None
    return folder
