"""A worker process, and the jobs and replies that pass between it and the server.

A job names each of its games by a `GameRecipe`. A pack is sent only to a worker that asks for it.
"""

import io
import os
import pickle
import signal
import struct
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, BinaryIO, Literal

import meadhall
from meadhall._native import is_built_by_now
from meadhall.kernel.game import Game
from meadhall.kernel.pack import PackFiles
from meadhall.server.game_cache import GameCache, GameRecipe

# Each message, in either direction, is its length and then a pickle.
LENGTH = struct.Struct("!Q")

# A worker says "ready" when it has started, and "began" when it has loaded what a job needs.
# "outdated" says that the engine has been compiled since it started, so it did nothing.
# Only the worker that leads a run of the lab sends "progress".
Status = Literal["ready", "began", "returned", "raised", "lacks a pack", "outdated", "progress"]

_games = GameCache()


class _MissingPack(Exception):
    """A job names a pack that this worker has not loaded."""


class _JobPickler(pickle.Pickler):
    def __init__(self, file: io.BytesIO, with_packs: bool) -> None:
        super().__init__(file, pickle.HIGHEST_PROTOCOL)
        self._with_packs = with_packs

    def reducer_override(self, obj: object) -> Any:
        if not isinstance(obj, Game):
            return NotImplemented
        return _game, (GameRecipe.of(obj), obj.pack_parts().base if self._with_packs else None)


def encode_job(work: Callable[..., Any], arguments: tuple[Any, ...], with_packs: bool) -> bytes:
    """Pickle a call. The games in it take their packs along only `with_packs`."""
    file = io.BytesIO()
    _JobPickler(file, with_packs).dump((work, arguments))
    return file.getvalue()


def _game(recipe: GameRecipe, base: PackFiles | None) -> Game[Any]:
    def read_base() -> PackFiles:
        if base is None:
            raise _MissingPack
        return base

    return _games.get(recipe) or _games.load(recipe, recipe, read_base)


def _run(job: bytes, send: Callable[[Status, object], None]) -> None:
    """Run a job, and send its result, its exception, or why it was not begun."""
    if not meadhall.COMPILED and is_built_by_now():
        send("outdated", None)
        return
    try:
        work, arguments = pickle.loads(job)
        send("began", None)
        send("returned", work(*arguments))
    except _MissingPack:
        send("lacks a pack", None)
    except Exception as failure:
        send("raised", failure)


def serve(niceness: int) -> None:
    """Answer the jobs on standard input until it closes, as it does when the server dies."""
    with server_pipes(niceness) as (jobs, send):
        send("ready", None)
        while length := jobs.read(LENGTH.size):
            _run(jobs.read(*LENGTH.unpack(length)), send)


@contextmanager
def server_pipes(niceness: int) -> Iterator[tuple[BinaryIO, Callable[[Status, object], None]]]:
    """Set up this process as a worker. Gives the server's input, and a function that replies."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if hasattr(os, "nice"):
        os.nice(niceness)
    with os.fdopen(os.dup(0), "rb") as jobs, os.fdopen(os.dup(1), "wb") as replies:
        # What a plug-in reads or prints must not touch the messages.
        for descriptor in (0, 1):
            os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)

        def send(status: Status, outcome: object) -> None:
            reply = pickle.dumps((status, outcome))
            replies.write(LENGTH.pack(len(reply)) + reply)
            replies.flush()

        yield jobs, send


def command(niceness: int, module: str = __name__) -> list[str]:
    """The command that runs a module's `serve` as a worker, with this process's import path."""
    code = f"import sys; sys.path[:] = sys.argv[1:]; import {module} as w; w.serve({niceness})"
    return [sys.executable, "-c", code, *sys.path]
