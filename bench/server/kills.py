"""`kill -9` under load: no acknowledged move is lost or doubled, and nothing unstored is pushed.

    scripts/run --group bench python bench/server/kills.py [--kills 1000] [--plant FAULT]

Tables of every game are played at full speed, with each seat on a socket. The server is killed at a
random moment soon after play has resumed, or one time in twenty while it starts. Half the kills are
on SQLite, and half on a PostgreSQL cluster of this program's own. Some of those kill the whole
cluster instead, and the server then lives through its recovery. Before the last few kills, bots
join, and the server runs for up to three seconds so that they can move.

After each restart, a seat's table must be the one that it was last pushed or a later one, and have
its last acknowledged move. A move whose response never came is then sent again. At the end, every
player must be able to move on, and the database must hold exactly the acknowledged moves, in order.
A kill does not empty the system's disk cache, so this does not test a power cut.

`--plant` breaks the server, to show that this fails: it drops one commit in twenty, accepts a move
twice, or has PostgreSQL acknowledge a commit before writing it.
"""

import argparse
import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from random import Random

import psutil
from rig.crash_player import CrashPlayer
from rig.databases import Database, empty_database
from rig.processes import kill_family
from rig.report import Json, arguments, main, show_progress
from rig.servers import LIMITS, PRESENT, Build, Helper, builds, helper

FAULTS = ("lost-commits", "stale-prompts", "unflushed-commits")
FAILURES = (
    "acknowledged_but_not_stored",
    "pushed_but_not_stored",
    "copies_wrong",
    "tables_with_a_move_lost_or_doubled",
    "times_stuck",
    "errors",
)
# Play has resumed once this many moves have been acknowledged.
RESUMED_MOVES = 6
STUCK_SECONDS = 20


class KillTest:
    """The players, and the servers that are started and killed under them."""

    def __init__(self, build: Build, database: Database, forker: Helper) -> None:
        self.counts = Counter(dict.fromkeys(FAILURES, 0))
        self._build = build
        self._database = database
        self._forker = forker
        self._players: list[CrashPlayer] = []
        self._rng = Random(0)
        self._moved = asyncio.Event()

    async def add_players(self, others: str) -> None:
        """Add a player for each game, with this kind of player in all seats but the first."""
        for setup in (await self._forker.ask(fork=False))["setups"]:
            setup["seats"][1:] = [others] * (len(setup["seats"]) - 1)
            self._players.append(CrashPlayer(self._build, setup, len(self._players), self.counts))
            self._players[-1].on_move = self._moved.set

    async def kill_server(self, *, longest: float, database_first: bool = False) -> None:
        """Start a server, let play resume, and kill it at most `longest` seconds later."""
        async with self._server() as port:
            playing = asyncio.gather(*(player.play(port) for player in self._players))
            if database_first:
                await self._wait_for_moves()
                await asyncio.sleep(self._rng.uniform(0, longest))
                self._database.cluster.kill()
                self.counts["kills_of_postgresql"] += 1
                await asyncio.to_thread(self._database.cluster.start)
            if database_first or self._rng.random() > 1 / 20:
                await self._wait_for_moves()
            await asyncio.sleep(self._rng.uniform(0, longest))
        self.counts["kills_of_the_server"] += 1
        await playing

    async def finish(self) -> Json:
        """Have each player move on a last server, and compare the database with their moves."""
        async with self._server() as port:
            lasts = [asyncio.create_task(player.play(port, moves=1)) for player in self._players]
            _, stuck = await asyncio.wait(lasts, timeout=3 * STUCK_SECONDS)
        await asyncio.gather(*lasts)
        stored = self._database.picks()
        tables = [table for player in self._players for table in player.tables]
        self.counts["times_stuck"] += len(stuck)
        for table in tables:
            by_people = [pick for pick in stored[table.id] if pick[0] in table.tokens]
            self.counts["tables_with_a_move_lost_or_doubled"] += by_people != table.picks
            self.counts["moves_acknowledged"] += len(table.picks)
            self.counts["moves_by_bots"] += len(stored[table.id]) - len(by_people)
        is_sound = not any(self.counts[name] for name in FAILURES)
        return {"tables": len(tables), **self.counts, "sound": is_sound}

    @asynccontextmanager
    async def _server(self) -> AsyncIterator[int]:
        """Start a server and yield its port. It is killed at the end of the block."""
        started = await self._forker.ask(fork=True)
        process = psutil.Process(started["process_id"])
        try:
            yield started["port"]
        finally:
            kill_family(process)

    async def _wait_for_moves(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(STUCK_SECONDS):
                for _ in range(RESUMED_MOVES):
                    self._moved.clear()
                    await self._moved.wait()
                return
        self.counts["times_stuck"] += 1


async def run(build: Build, postgres: bool, kills: int, settings: argparse.Namespace) -> Json:
    """Make this many kills on one kind of database."""
    of_database = min(kills // 2, round(kills * settings.database_share)) if postgres else 0
    with_bots = min(settings.bot_kills, kills - 2 * of_database)
    # A server that has lived through the database's kill is then killed too.
    plan = [True] * of_database + [False] * (kills - 2 * of_database - with_bots)
    Random(0).shuffle(plan)
    with empty_database(postgres) as database:
        async with helper(build, "forker", database.url, settings.plant, *LIMITS) as forker:
            test = KillTest(build, database, forker)
            await test.add_players("human")
            for database_first in plan:
                await test.kill_server(longest=0.05, database_first=database_first)
            if with_bots:
                await test.add_players("heuristic")
            for _ in range(with_bots):
                await test.kill_server(longest=3)
            return await test.finish()


async def measure(settings: argparse.Namespace) -> Json:
    found: dict[str, Json] = {}
    for build in builds(settings):
        kills = settings.kills if build is PRESENT else settings.release_kills
        found[build.name] = {}
        for name in settings.databases:
            figures = await run(
                build, name == "postgresql", kills // len(settings.databases), settings
            )
            show_progress(f"{build.name}, {name}:", figures)
            found[build.name][name] = figures
    return found | {"met": all(figures["sound"] for figures in found["present"].values())}


if __name__ == "__main__":
    parser = arguments(
        __doc__,
        postgres=False,
        kills=(1000, "how many kills in all"),
        release_kills=(50, "the same for the release"),
        database_share=(0.05, "the share of the kills on PostgreSQL that are of the cluster"),
        bot_kills=(5, "how many of the kills on each database are among bots"),
    )
    databases = ["sqlite", "postgresql"]
    parser.add_argument("--databases", nargs="+", choices=databases, default=databases)
    parser.add_argument("--plant", choices=FAULTS, default="", help="a fault that must be found")
    main(parser, measure)
