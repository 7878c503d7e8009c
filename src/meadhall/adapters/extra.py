"""Explains how to install the `rl` extra, which PettingZoo and OpenSpiel need."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def rl_extra(library: str) -> Iterator[None]:
    """Turn a failed import of this library into an error that says how to install it."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f'{library} is not installed. In the clone, run: pip install ".[rl]"'
        raise ModuleNotFoundError(advice, name=error.name) from None
