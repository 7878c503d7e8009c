"""Many live tables: the time from sending a move to the opponent's push.

    scripts/run --group bench python bench/server/load.py [--tables N] [--postgres URL]

Each Nordic Glory table has two players and two spectators on sockets, starts somewhere in a random
game, and makes one random move a second. With `--frames 1`, as in a browser, every socket is also
sent the view after each event. Several `--servers` need PostgreSQL, and split each table's people.

Target: p99 under 100 ms, no errors, under 1 GB. A table never has two moves in flight, so a server
that falls behind is sent fewer: to pass, it must also take 99% of the moves that were due.
"""

import argparse
import asyncio
import gc
import time
from collections import Counter
from contextlib import AsyncExitStack
from copy import deepcopy
from dataclasses import dataclass, field
from random import Random

import aiohttp
from pydantic_core import from_json
from rig import Json, Server, empty_store, main, percentile, play_randomly, serving

import meadhall
from meadhall.match.match import Match
from meadhall.match.state import HUMAN

GAME = meadhall.load("nordic-glory")
# The tables share this many different games.
GAMES = 30
WARM_UP_SECONDS = 3


@dataclass
class Tally:
    latencies: list[float] = field(default_factory=list)
    moves: int = 0
    errors: Counter[str] = field(default_factory=Counter)
    pushed_bytes: int = 0


class LiveTable:
    def __init__(self, servers: list[Server], table: str, tokens: list[str], tally: Tally) -> None:
        self.servers = [servers[viewer % len(servers)] for viewer in range(4)]
        self.path, self.tokens = f"/tables/{table}", tokens
        self.tally = tally
        self.pushes: list[asyncio.Queue[tuple[float, str]]] = [asyncio.Queue() for _ in tokens]
        self.seen: list[Json] = []
        self.listeners: list[asyncio.Task[None]] = []

    async def connect(self, frames: bool) -> None:
        for seat, token in enumerate([*self.tokens, None, None]):
            http = self.servers[seat].http
            socket = await http.ws_connect(f"/api{self.path}/socket", max_msg_size=0)
            await socket.send_json({"token": token, "frames": frames})
            self.seen.append(await socket.receive_json())
            self.listeners.append(asyncio.create_task(self._listen(socket, seat)))

    async def _listen(self, socket: aiohttp.ClientWebSocketResponse, seat: int) -> None:
        async for message in socket:
            self.tally.pushed_bytes += len(message.data)
            if seat < len(self.tokens) and message.data.startswith('{"type":"update"'):
                self.pushes[seat].put_nowait((time.perf_counter(), message.data))
        self.tally.errors["a socket closed"] += 1

    async def play(self, begin: float, end: float, rng: Random) -> None:
        due = begin - WARM_UP_SECONDS
        while max(due, time.perf_counter()) < end:
            await asyncio.sleep(due - time.perf_counter())
            try:
                latency = await asyncio.wait_for(self._move(rng), 30)
            except (aiohttp.ClientError, TimeoutError) as error:
                self.tally.errors[str(getattr(error, "status", type(error).__name__))] += 1
                return
            self.tally.moves += 1
            if due >= begin:
                self.tally.latencies.append(latency)
            due += 1

    async def _move(self, rng: Random) -> float:
        (seat,) = self.seen[0]["waiting"]
        prompt = self.seen[seat]["prompt"]
        answer = {"prompt": prompt["id"], "key": rng.choice(prompt["options"])["key"]}
        sent = time.perf_counter()
        await self.servers[seat].call(f"{self.path}/moves?wait=false", self.tokens[seat], answer)
        pushes = [await queue.get() for queue in self.pushes]
        self.seen = [from_json(text) for _, text in pushes]
        return pushes[1 - seat][0] - sent


def under_way(seed: int, moves_left: int) -> Match:
    """A match at a random point, which `Random(seed)` plays on for at least this many moves."""
    setting = Random(seed)
    while True:
        match = Match.start(GAME, [HUMAN] * 2, setting.getrandbits(32))
        for _ in range(setting.randrange(150)):
            if not match.state.over:
                play_randomly(match, setting)
        trial, rng = (
            Match(match.state.clone(), match.players, deepcopy(match.progress)),
            Random(seed),
        )
        for _ in range(moves_left):
            if not trial.state.over:
                play_randomly(trial, rng)
        if not trial.state.over:
            return match


async def measure(settings: argparse.Namespace) -> Json:
    tally, peak = Tally(), 0.0
    starts = [under_way(seed, settings.seconds + WARM_UP_SECONDS + 1) for seed in range(GAMES)]
    async with AsyncExitStack() as stack:
        url, store = stack.enter_context(empty_store(settings.postgres))
        servers = [await stack.enter_async_context(serving(url)) for _ in range(settings.servers)]
        tables = [
            LiveTable(servers, *store.create(starts[n % GAMES]), tally)
            for n in range(settings.tables)
        ]
        for table in tables:
            await table.connect(bool(settings.frames))
        gc.freeze()  # Or this program's own collections would count as latency.
        begin, cpu = time.perf_counter() + WARM_UP_SECONDS, cpu_seconds(servers)
        end, phases, tally.pushed_bytes = begin + settings.seconds, Random(0), 0
        playing = asyncio.gather(
            *(t.play(begin + phases.random(), end, Random(n % GAMES)) for n, t in enumerate(tables))
        )
        while not playing.done():
            peak = max(peak, sum(server.megabytes() for server in servers))
            await asyncio.wait([playing], timeout=1)
        await playing
        cpu, errors = cpu_seconds(servers) - cpu, dict(tally.errors)
    ms = {f"p{n}_ms": round(1000 * percentile(tally.latencies, n / 100), 1) for n in (50, 99)}
    made = len(tally.latencies) / (settings.tables * settings.seconds)
    return ms | {
        "share_of_moves_made": round(made, 3),
        "errors": errors,
        "megabytes": round(peak),
        "server_cpu_ms_a_move": round(1000 * cpu / tally.moves, 2),
        "pushed_kb_a_move": round(tally.pushed_bytes / tally.moves / 1000),
        "met": ms["p99_ms"] < 100 and made >= 0.99 and not errors and peak < 1000,
    }


def cpu_seconds(servers: list[Server]) -> float:
    return sum(sum(server.process.cpu_times()[:2]) for server in servers)


if __name__ == "__main__":
    main(__doc__, measure, tables=300, seconds=60, frames=1, servers=1)
