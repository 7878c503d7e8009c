"""`meadhall compile`, and the compiling that `serve` and long lab runs do by themselves."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import meadhall
from meadhall import _native
from meadhall.cli.output import say
from meadhall.compiling.job import Compilation, why_unavailable
from meadhall.kernel.errors import InputError

# From docs/performance.md, rounded down.
_SPEED_UP = 5
_SOURCE_BYTES_A_SECOND = 3500


def compile_engine() -> None:
    """Compile the rules and the bots, which makes them several times faster."""
    if meadhall.COMPILED:
        say("The engine is compiled already.", to_stderr=True)
    elif why := why_unavailable():
        raise InputError(why)
    else:
        with Compilation() as compilation:
            _show_progress(compilation)
        say("The engine is compiled.", to_stderr=True)


def compile_in_background() -> None:
    """Start compiling at low priority, if that is needed. It stops when this process ends."""
    if meadhall.COMPILED or _native.is_pure_wanted():
        return
    if why := why_unavailable():
        say(f"The engine is not compiled, so the bots are slower. {why}", to_stderr=True)
        return
    say("Compiling in the background. The bots are slower until that is done.", to_stderr=True)

    def follow() -> None:
        with _printing_failure(), Compilation(low_priority=True) as compilation:
            list(compilation.progress())

    threading.Thread(target=follow, daemon=True).start()


def is_worth_compiling(seconds_left: float) -> bool:
    """Whether a run that has this long to go would end sooner by waiting for the compiler."""
    if meadhall.COMPILED or why_unavailable():
        return False
    root = _native.cache_folder()
    missing = [group for group in _native.groups() if not (root and group.is_built(root))]
    seconds = [group.size / _SOURCE_BYTES_A_SECOND for group in missing]
    wait = max([sum(seconds) / (os.cpu_count() or 1), *seconds])  # A group takes one core.
    return seconds_left - seconds_left / _SPEED_UP > wait


def compile_for_run(stop: threading.Event) -> None:
    """Wait for the compiler, or until `stop` is set. If it fails, the run goes on without it."""
    say("This run is long, so compiling the engine first will save time.", to_stderr=True)
    with _printing_failure(), Compilation() as compilation:

        def stop_when_asked() -> None:
            stop.wait()
            compilation.stop()

        threading.Thread(target=stop_when_asked, daemon=True).start()
        _show_progress(compilation)


@contextmanager
def _printing_failure() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        say(str(error), to_stderr=True)


def _show_progress(compilation: Compilation) -> None:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeElapsedColumn

    console = Console(stderr=True)
    columns = BarColumn(), TimeElapsedColumn(), "{task.description}"
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    task = bar.add_task("Starting", total=1)
    with bar:
        for share, doing in compilation.progress():
            bar.update(task, completed=share, description=doing)
            if bar.disable:
                say(f"{share:4.0%} {doing}", to_stderr=True)
