"""The load generator: servers, the tables that play on them, and what one period of play shows."""

import asyncio
import gc
import math
import os
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random

import psutil

from rig.clients import BadStatus
from rig.databases import Database, empty_database
from rig.live_table import LiveTable
from rig.processes import cpu_seconds
from rig.report import Json, percentile_ms
from rig.servers import Build, Helper, Server, helper, serving

KINDS = ("people", "decks", "bots", "helheim")
# Each table makes this many moves before it is measured.
WARM_UP_MOVES = 2
BURST_TABLES = 10
BURST_MOVES = 8
# A move that is this late at the end of a period is not made, and one this slow is an error.
GRACE_SECONDS = 0.5
TIMEOUT_SECONDS = 30
# How many tables connect, or are checked, at once.
CONCURRENCY = 8


class LoadTest:
    """Tables of one kind on one build's servers. Each makes a move a second when asked to play."""

    def __init__(
        self, build: Build, database: Database, servers: Sequence[Server], seeder: Helper
    ) -> None:
        self.build = build
        self.servers = servers
        self.tables: list[LiveTable] = []
        self.errors: Counter[str] = Counter()
        self.peak_megabytes = 0
        self.is_game_compiled = False
        self._database = database
        self._seeder = seeder
        self._retired: list[LiveTable] = []
        self._failed: set[LiveTable] = set()
        self._copies_checked = 0
        # By the first field that differed.
        self._wrong_copies: Counter[str] = Counter()

    # Tables

    async def resize(self, count: int, moves: int) -> None:
        """Have this many tables connected, each with enough of its game left for these moves."""
        moves += WARM_UP_MOVES
        usable = [t for t in self.tables if t.moves_left >= moves and t not in self._failed][:count]
        await self.retire(set(self.tables) - set(usable))
        seeded = await self._seeder.ask(count=count - len(usable), moves=moves)
        self.is_game_compiled = seeded["is_compiled"]
        ports = [server.port for server in self.servers]
        added = [LiveTable(self.build, ports, **table) for table in seeded["tables"]]
        await _for_each(added, LiveTable.connect)
        self.tables = usable + added

    async def retire(self, tables: Iterable[LiveTable]) -> None:
        """Compare these tables' copies with the server's, and disconnect them."""

        async def check(table: LiveTable) -> None:
            if table not in self._failed:
                self._wrong_copies.update(await table.wrong_copies())
                self._copies_checked += len(table.viewers)
            table.close()
            for viewer in table.viewers:
                viewer.messages.clear()
            self._retired.append(table)

        await _for_each(tables, check)

    async def finish(self) -> Json:
        """Disconnect every table, and check the clients' copies and the stored moves."""
        await self.retire(self.tables)
        self.tables, stored = [], self._database.picks()
        unsound = sum(not table.is_stored_as(stored[table.id]) for table in self._retired)
        return {
            "game_compiled": self.is_game_compiled,
            "copies_checked": self._copies_checked,
            "copies_wrong": dict(self._wrong_copies),
            "tables_with_a_move_lost_or_doubled": unsound,
            "sound": not (unsound or self._wrong_copies),
        }

    # Playing

    async def guarded(self, table: LiveTable, work: Awaitable[None], seconds: float) -> None:
        """Run a table's work, which should take about this long. A failure counts as an error."""
        try:
            async with asyncio.timeout(seconds + TIMEOUT_SECONDS):
                return await work
        except BadStatus as refusal:
            self.errors[str(refusal.status)] += 1
        except OSError as error:
            self.errors[type(error).__name__] += 1
        self._failed.add(table)

    async def play(self, begin: float, seconds: int) -> None:
        """Have each table make a move in each of these seconds, at its own moment within them."""
        moments, latest = Random(0), begin + seconds + GRACE_SECONDS
        turns = [
            self.guarded(table, table.play(begin + moments.random(), seconds, latest), seconds)
            for table in self.tables
            if table not in self._failed
        ]
        playing = asyncio.gather(*turns)
        gc.disable()  # Or this program's own collections would count as latency.
        try:
            while not playing.done():
                await asyncio.wait([playing], timeout=2)
                used = round(sum(server.megabytes() for server in self.servers))
                self.peak_megabytes = max(self.peak_megabytes, used)
            await playing
        finally:
            gc.enable()

    async def start_bots_workers(self) -> None:
        """Play some tables at full speed, so that no measured move waits for a worker to start."""
        await self.resize(BURST_TABLES, BURST_MOVES)
        await asyncio.gather(*(table.play(0, BURST_MOVES, math.inf) for table in self.tables))

    async def warm_up(self) -> None:
        self.errors.clear()
        self.peak_megabytes = 0
        await self.play(time.perf_counter(), WARM_UP_MOVES)

    async def measure(self, count: int, seconds: int, target_ms: float = 100) -> Json:
        """Play this many tables for this long, and report the latency and who used the CPU."""
        await self.resize(count, seconds)
        await self.warm_up()
        before, pushed = self._cpu_seconds(), self._pushed_bytes()
        begin = time.perf_counter() + 0.1
        await self.play(begin, seconds)
        elapsed = max(seconds, time.perf_counter() - begin)
        cpu = {name: total - before[name] for name, total in self._cpu_seconds().items()}
        figures = self.timing(begin, seconds)
        made = max(1, figures["moves_made"])
        figures |= {
            "errors": dict(self.errors),
            "megabytes": self.peak_megabytes,
            "pushed_bytes_a_move": round((self._pushed_bytes() - pushed) / made),
            "cpu_ms_a_move": {
                name: round(1000 * used / made, 2)
                for name, used in cpu.items()
                if name != "machine"
            },
            "cores_used": {name: round(used / elapsed, 2) for name, used in cpu.items()},
        }
        is_timely = figures["share_made"] >= 0.99 and figures["p99_ms"] < target_ms
        return figures | {"kept_up": is_timely and not self.errors}

    def timing(self, begin: float, seconds: float) -> Json:
        """Report on the moves that were due in a period."""

        def within(timed: Iterable[tuple[float, float]]) -> list[float]:
            return [taken for due, taken in timed if begin <= due < begin + seconds]

        latencies = within(timed for table in self.tables for timed in table.latencies())
        answers = within((m.due, m.answered) for table in self.tables for m in table.moves)
        made = sum(answered < math.inf for answered in answers)
        figures = {
            "tables": len(self.tables),
            "moves_made": made,
            "share_made": round(made / (len(self.tables) * seconds), 4),
            "p50_ms": percentile_ms(latencies, 0.5),
            "p99_ms": percentile_ms(latencies, 0.99),
        }
        if waits := within(timed for t in self.tables if t.has_bots for timed in t.waits()):
            figures |= {"pushes_timed": len(latencies), "p99_turn_ms": percentile_ms(waits, 0.99)}
        return figures

    def _pushed_bytes(self) -> int:
        return sum(v.socket.bytes_received for table in self.tables for v in table.viewers)

    def _cpu_seconds(self) -> dict[str, float]:
        machine = psutil.cpu_times()
        used = {
            "server": sum(cpu_seconds(server.process) for server in self.servers),
            "server_process": sum(sum(s.process.cpu_times()[:2]) for s in self.servers),
            "generator": time.process_time(),
            "machine": sum(machine) - machine.idle - getattr(machine, "iowait", 0),
        }
        cluster = self._database.cluster
        return used | ({"database": cpu_seconds(cluster.process)} if cluster else {})


def bottleneck(figures: Json) -> str:
    """Say what was most likely the limit, in a period in which one server did not keep up."""
    cores = figures["cores_used"]
    if figures["errors"]:
        return f"errors: {figures['errors']}"
    if cores["server_process"] >= 0.8:
        return "the server's process needs a whole core"
    if cores["machine"] >= 0.8 * (os.cpu_count() or 1):
        return "the machine's cores are all busy"
    return "no CPU is full on average, so bursts or pauses, such as for the disk"


@asynccontextmanager
async def load_test(
    build: Build,
    postgres: str | bool | None,
    kind: str = "people",
    *,
    servers: int = 1,
    workers: int = 1,
    moves_wanted: int = 0,
) -> AsyncIterator[LoadTest]:
    """Start servers on an empty database. A table is used for `moves_wanted`, if its game lasts."""
    if (servers > 1 or workers > 1) and not postgres:
        raise SystemExit("Several servers or workers need --postgres.")
    async with AsyncExitStack() as stack:
        database = stack.enter_context(empty_database(postgres))
        seeding = helper(build, "seeder", database.url, kind, str(moves_wanted))
        seeder = await stack.enter_async_context(seeding)
        starts = [serving(database.url, build, workers) for _ in range(servers)]
        running = [await stack.enter_async_context(start) for start in starts]
        test = LoadTest(build, database, running, seeder)
        if kind == "bots":
            await asyncio.wait_for(test.start_bots_workers(), 4 * TIMEOUT_SECONDS)
        yield test


async def _for_each(
    tables: Iterable[LiveTable], work: Callable[[LiveTable], Awaitable[None]]
) -> None:
    remaining = iter(tables)

    async def take_turns() -> None:
        for table in remaining:
            async with asyncio.timeout(2 * TIMEOUT_SECONDS):
                await work(table)

    await asyncio.gather(*(take_turns() for _ in range(CONCURRENCY)))
