"""Helpers that run under the Python of the build that is measured, which may be the release."""

import json
import sys
from collections.abc import Callable
from importlib.util import find_spec
from operator import attrgetter

import meadhall

if find_spec("meadhall.server.storage"):
    from meadhall.packs.decks import with_lists
    from meadhall.server.storage.engine import connect
    from meadhall.server.storage.tables import TableStore

    seating_of = attrgetter("seating")
else:  # The release's names.
    from meadhall.server.database import connect
    from meadhall.server.store import Store as TableStore
    from meadhall.workshop.decks import with_lists

    seating_of = attrgetter("party")

__all__ = ["TableStore", "answer_requests", "connect", "seating_of", "with_lists"]


def answer_requests(answer: Callable[..., object]) -> None:
    """Say whether the engine is compiled, and then answer each line of JSON with another."""
    print(json.dumps(meadhall.COMPILED), flush=True)
    for line in sys.stdin:
        print(json.dumps(answer(**json.loads(line))), flush=True)
