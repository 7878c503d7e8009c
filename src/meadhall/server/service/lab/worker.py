"""The process that leads one study. It hands out the games, and draws the report.

It reads one job. Any further byte asks it to stop and report, and it ends when the server does.
"""

import os
import pickle
import threading
import traceback
from collections.abc import Callable
from contextlib import closing
from typing import BinaryIO

from pydantic_core import to_json

from meadhall.kernel.errors import InputError
from meadhall.lab.run.processes import ProcessExecutor, usable_cores
from meadhall.server.service.lab.job import LabJob
from meadhall.server.service.lab.studies import PreparedStudy
from meadhall.server.service.pool_worker import LENGTH, server_pipes


def serve(niceness: int) -> None:
    """Send `progress` at the start and after each batch, and then the report or the error."""
    with server_pipes(niceness) as (requests, send):
        job, workers = pickle.loads(requests.read(*LENGTH.unpack(requests.read(LENGTH.size))))
        stop = threading.Event()
        threading.Thread(target=_obey, args=(requests, stop), daemon=True).start()
        try:
            send("returned", _run(job, workers, stop, lambda now: send("progress", now)))
        except InputError as error:
            send("raised", InputError(str(error)))
        except Exception:
            send("raised", RuntimeError(traceback.format_exc()))


def _run(
    job: LabJob, workers: int, stop: threading.Event, show: Callable[[object], None]
) -> tuple[bytes, bytes]:
    """Play a study. Returns its result as JSON, and its page."""
    study = PreparedStudy.of(job, stop)
    show(study.progress())
    with closing(ProcessExecutor(min(workers, usable_cores()))) as executor:
        study.play(executor, lambda: show(study.progress()))
    show(study.progress() | {"activity": "Drawing the report"})
    report = study.report()
    return to_json(study.result(report), inf_nan_mode="null"), study.page(report).encode()


def _obey(requests: BinaryIO, stop: threading.Event) -> None:
    """Read the server's requests. This outlasts the study, whose process the server then kills."""
    while requests.read(1):
        stop.set()
    os._exit(1)
