"""Provides `mypyc_attr` without needing the compiler's package at run time."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import mypyc_attr
else:

    def mypyc_attr(**hints: object) -> object:
        return lambda cls: cls


__all__ = ["mypyc_attr"]
