"""A fixed number of live tables: the time from when a move is due until everybody has it.

    scripts/run --group bench python bench/server/load.py [--tables N] [--kind KIND] [--postgres]

Each table starts somewhere in a random game, and makes one random move a second. Its people and
spectators are on sockets of the kind that the build's own browser opens, and move as it does.

    people   Nordic Glory, with two players and two spectators.
    decks    The same, each table with built decks of its own.
    bots     One player and three spectators, against the Normal bot. Each of the bot's moves is
             timed too, from the push before it. p99_turn_ms is the wait until the next prompt.
    helheim  Ten nations and a Game Master.

Several `--servers` share PostgreSQL, and split each table's players and spectators between them.
Afterwards, each socket's messages must add up to a GET of its table, and the database must hold
exactly the moves that were acknowledged.

Target: p99 under 100 ms, or 250 ms for Helheim, with 99% of the moves made and no error.
"""

import argparse

from rig.load_test import KINDS, load_test
from rig.report import Json, arguments, main
from rig.servers import PRESENT, builds


async def measure(settings: argparse.Namespace) -> Json:
    found, target_ms = {}, 250 if settings.kind == "helheim" else 100
    for build in builds(settings):
        count = settings.tables if build is PRESENT else settings.release_tables or settings.tables
        sizes = {
            "servers": settings.servers,
            "workers": settings.workers if build is PRESENT else 1,
        }
        async with load_test(build, settings.postgres, settings.kind, **sizes) as test:
            figures = await test.measure(count, settings.seconds, target_ms)
            found[build.name] = figures | await test.finish()
    return found | {"met": found["present"]["kept_up"] and found["present"]["sound"]}


if __name__ == "__main__":
    parser = arguments(
        __doc__,
        tables=(1000, "how many tables play"),
        release_tables=(0, "how many play on the release, if not as many"),
        seconds=(30, "for how long"),
        servers=(1, "how many servers, each on a port of its own"),
        workers=(1, "each server's --workers"),
    )
    parser.add_argument("--kind", choices=KINDS, default="people")
    main(parser, measure)
