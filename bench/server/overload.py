"""Three times the server's capacity is offered, and then withdrawn.

    scripts/run --group bench python bench/server/overload.py --tables CAPACITY [--postgres]

`--tables` of load.py's tables play throughout. For `--seconds`, twice as many again try to join
them: they arrive over the first half of that time, each opening a table as the lobby does. One that
is accepted plays like the others until the period ends. One that is refused tries again when
`Retry-After` says. The server is normal again once it accepts a new table, and the p99 of all the
moves from then on is under 100 ms.

Target: no error but a 503 for a new table, no lost move, under 1 GB, and normal within 10 seconds.
"""

import argparse
import asyncio
import time

import msgspec
from rig.clients import HttpClient, Response
from rig.live_table import LiveTable
from rig.load_test import TIMEOUT_SECONDS, LoadTest, load_test
from rig.report import Json, arguments, main, percentile_ms
from rig.servers import PRESENT, builds

NEW_TABLE = {"game": "nordic-glory", "seats": ["human", "human"]}
SECONDS_BEFORE = 3
# The server must stay normal for at least this long, for that to count.
SECONDS_NORMAL = 3


class Newcomers:
    """The tables that try to join a busy server, until `end`."""

    def __init__(self, test: LoadTest, end: float) -> None:
        self.tables: list[LiveTable] = []
        self.refusal_seconds: list[float] = []
        self._test = test
        self._port = test.servers[0].port
        self._end = end

    async def arrive(self, due: float) -> None:
        while due < self._end:
            await asyncio.sleep(due - time.perf_counter())
            response = await self._open_table()
            if response is None:
                return None
            if response.status == 200:
                return await self._play(msgspec.json.decode(response.body))
            self.refusal_seconds.append(time.perf_counter() - due)
            due = time.perf_counter() + float(response.header("retry-after"))

    async def first_accepted(self, latest: float) -> float | None:
        """After the end, ask for a table twice a second. Returns when one is given, if ever."""
        await asyncio.sleep(self._end - time.perf_counter())
        while time.perf_counter() < latest:
            response = await self._open_table()
            if response and response.status == 200:
                return time.perf_counter()
            await asyncio.sleep(0.5)
        return None

    async def _open_table(self) -> Response | None:
        """Ask for a table. Anything but a table or a proper refusal is an error, and gives None."""
        client = HttpClient(self._port)
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                response = await client.request("/tables?wait=false", body=NEW_TABLE)
        except OSError as error:
            self._test.errors[f"new table: {type(error).__name__}"] += 1
            return None
        finally:
            client.close()
        if response.status == 200 or (response.status == 503 and response.header("retry-after")):
            return response
        self._test.errors[f"new table: {response.status}"] += 1
        return None

    async def _play(self, created: Json) -> None:
        tokens = [seat["token"] for seat in created["seats"]]
        table = LiveTable(self._test.build, [self._port], created["id"], tokens, len(self.tables))
        self.tables.append(table)

        async def play() -> None:
            await table.connect()
            now = time.perf_counter()
            await table.play(now, int(self._end - now) + 1, self._end)

        await self._test.guarded(table, play(), self._end - time.perf_counter())


def recovery_seconds(
    test: LoadTest, end: float, after: int, accepted: float | None
) -> float | None:
    """How long after the end of the overload the server was normal, or None if it never was."""
    for waited in range(after - SECONDS_NORMAL + 1) if accepted else []:
        rest = test.timing(end + waited, after - waited)
        if rest["share_made"] >= 0.99 and rest["p99_ms"] < 100:
            return round(max(waited, accepted - end), 1)
    return None


async def offer(test: LoadTest, count: int, seconds: int, after: int) -> Json:
    whole = SECONDS_BEFORE + seconds + after
    await test.resize(count, whole)
    await test.warm_up()
    begin = time.perf_counter() + 0.1
    start, end = begin + SECONDS_BEFORE, begin + SECONDS_BEFORE + seconds
    newcomers = Newcomers(test, end)
    arrivals = [newcomers.arrive(start + seconds * n / (4 * count)) for n in range(2 * count)]
    accepted, *_ = await asyncio.gather(
        newcomers.first_accepted(end + after), test.play(begin, whole), *arrivals
    )
    await test.retire(newcomers.tables)
    return {
        "before": test.timing(begin, SECONDS_BEFORE),
        "during": test.timing(start, seconds),
        "after": test.timing(end, after),
        "newcomers": 2 * count,
        "accepted": len(newcomers.tables),
        "refusals": len(newcomers.refusal_seconds),
        "refusal_p99_ms": percentile_ms(newcomers.refusal_seconds, 0.99),
        "errors": dict(test.errors),
        "megabytes": test.peak_megabytes,
        "seconds_to_recover": recovery_seconds(test, end, after, accepted),
    }


async def measure(settings: argparse.Namespace) -> Json:
    found = {}
    for build in builds(settings):
        count = settings.tables if build is PRESENT else settings.release_tables
        async with load_test(build, settings.postgres) as test:
            figures = await offer(test, count, settings.seconds, settings.after)
            found[build.name] = figures | await test.finish()
    present = found["present"]
    has_recovered = (
        present["seconds_to_recover"] is not None and present["seconds_to_recover"] <= 10
    )
    is_graceful = present["sound"] and not present["errors"] and present["megabytes"] < 1000
    return found | {"met": is_graceful and has_recovered}


if __name__ == "__main__":
    parser = arguments(
        __doc__,
        tables=(1000, "the server's capacity"),
        release_tables=(50, "the release's capacity"),
        seconds=(20, "how long the overload lasts"),
        after=(15, "how long play goes on after it"),
    )
    main(parser, measure)
