"""Repeats work that has lost to another writer."""

import random
import time
from collections.abc import Callable
from typing import TypeVar

from meadhall.server.errors import DatabaseBusy
from meadhall.server.storage.database import WriteConflict

T = TypeVar("T")

MAX_ATTEMPTS = 20


def retrying(work: Callable[[], T]) -> T:
    """Run blocking work that reads and then writes, and start it again after a `WriteConflict`."""
    for attempt in range(MAX_ATTEMPTS):
        try:
            return work()
        except WriteConflict:
            time.sleep(random.uniform(0, 0.005 * attempt))
    raise DatabaseBusy
