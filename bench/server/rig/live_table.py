"""One table of the load generator: its sockets, its moves, and how long each move took."""

import asyncio
import math
import time
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random

import msgspec

from rig.clients import HttpClient
from rig.policy import choose
from rig.report import Json
from rig.servers import Build
from rig.viewers import MissedMessage, Viewer, Watch, first_difference

# Spectators make up this many sockets at a table that has fewer people.
SOCKETS = 4
# A push that a notification missed comes with a server's next poll, within five seconds.
CATCH_UP_SECONDS = 10


class _Reply(msgspec.Struct):
    version: int


_decode_reply = msgspec.json.Decoder(_Reply).decode


@dataclass
class Move:
    """A move that was sent. `answered` stays infinite unless it was acknowledged."""

    seat: int
    key: str
    due: float
    sent: float
    answered: float = math.inf


class LiveTable:
    """A table whose people are on sockets. Each viewer in turn uses the next of the `ports`.

    `tokens` has None for a bot's seat. With `seed`, the game lasts at least `moves_left` moves.
    """

    def __init__(
        self,
        build: Build,
        ports: Sequence[int],
        id: str,
        tokens: list[str | None],
        seed: int = 0,
        moves_left: float = math.inf,
    ) -> None:
        self.id = id
        self.moves: list[Move] = []
        self.moves_left = moves_left
        self.has_bots = None in tokens
        self._rng = Random(seed)
        self._watch = Watch()
        self._move_path = f"/tables/{id}/moves?{build.move_query}"
        spectators = [None] * (SOCKETS - len(tokens))
        self.viewers = [Viewer(t, build.hello, self._watch.wake) for t in [*tokens, *spectators]]
        self._seats = [seat for seat, token in enumerate(tokens) if token]
        clients = [HttpClient(port) for port in ports]
        self._clients = [clients[n % len(ports)] for n in range(len(self.viewers))]

    async def connect(self) -> None:
        for viewer, client in zip(self.viewers, self._clients, strict=True):
            await viewer.socket.open(client.port, self.id)
        await self._watch.until(lambda: all(v.messages for v in self.viewers), self.viewers)

    def close(self) -> None:
        for viewer, client in zip(self.viewers, self._clients, strict=True):
            viewer.socket.close()
            client.close()

    # Playing

    async def play(self, first: float, count: int, latest: float) -> None:
        """Make `count` moves, due a second apart. A late one goes at once, up to `latest`."""
        for number in range(count):
            if (wait := first + number - time.perf_counter()) > 0:
                await asyncio.sleep(wait)
            await self._watch.until(self._is_waiting, self.viewers)
            if self.viewers[0].is_over or time.perf_counter() > latest:
                break
            await self._move(first + number)
        await self._watch.until(self._is_waiting, self.viewers)

    def _is_waiting(self) -> bool:
        return self._asked() is not None or self.viewers[0].is_over

    def _asked(self) -> int | None:
        return next((seat for seat in self._seats if self.viewers[seat].prompt), None)

    async def _move(self, due: float) -> None:
        seat = self._asked()
        mover = self.viewers[seat]
        key = choose([option["key"] for option in mover.prompt["options"]], self._rng)
        answer = {"prompt": mover.prompt["id"], "key": key}
        self.moves.append(move := Move(seat, key, due, time.perf_counter()))
        self.moves_left -= 1
        response = await self._clients[seat].request(self._move_path, mover.token, answer)
        version = _decode_reply(response.checked()).version
        move.answered = time.perf_counter()
        await self._watch.until(lambda: mover.version >= version, self.viewers)

    # Measuring

    def latencies(self) -> list[tuple[float, float]]:
        """For each acknowledged move: when it was due, and how long it took to reach everybody.

        A bot's move is due at the push before it, and is timed to the person's socket.
        """
        if self.has_bots:
            return self._latencies_among_bots()
        sent, reached = [m.sent for m in self.moves], [m.answered for m in self.moves]
        for viewer in self.viewers:
            # A move raises a viewer's version by one, or by none while it is still a secret. So
            # each rise is credited to the latest move that could have caused it.
            index = len(sent)
            for (_, before), (arrived, version) in reversed(list(pairwise(viewer.arrivals))):
                for _ in range(version - before):
                    index = min(index, bisect_right(sent, arrived)) - 1
                    if index >= 0:
                        reached[index] = max(reached[index], arrived)
        timed = zip(self.moves, reached, strict=True)
        return [(move.due, end - move.due) for move, end in timed if end < math.inf]

    def _latencies_among_bots(self) -> list[tuple[float, float]]:
        latencies = []
        for move, pushes in self._pushes_by_move():
            ends = [max(move.answered, pushes[0]), *pushes[1:]]
            latencies += [(move.due, end - begin) for begin, end in pairwise([move.due, *ends])]
        return latencies

    def waits(self) -> list[tuple[float, float]]:
        """For each move against a bot: when it was due, and how long until the next prompt."""
        return [(move.due, pushes[-1] - move.due) for move, pushes in self._pushes_by_move()]

    def _pushes_by_move(self) -> list[tuple[Move, list[float]]]:
        """Pair each move with the times of the first person's pushes, up to their next move."""
        times = [arrived for arrived, _ in self.viewers[self._seats[0]].arrivals]
        cuts = [*(bisect_right(times, move.sent) for move in self.moves), len(times)]
        paired = zip(self.moves, pairwise(cuts), strict=True)
        return [(m, times[a:b]) for m, (a, b) in paired if a < b and m.answered < math.inf]

    # Checking

    async def wrong_copies(self) -> list[str]:
        """For each viewer whose messages do not add up to a GET of the table, say what differs."""
        fetched, faults = {}, []
        for viewer, client in zip(self.viewers, self._clients, strict=True):
            if viewer.token not in fetched:
                response = await client.request(f"/tables/{self.id}", viewer.token)
                fetched[viewer.token] = msgspec.json.decode(response.checked())
            faults.append(await self._compare(viewer, fetched[viewer.token]))
        return [fault for fault in faults if fault]

    async def _compare(self, viewer: Viewer, table: Json) -> str | None:
        try:
            async with asyncio.timeout(CATCH_UP_SECONDS):
                await self._watch.until(lambda: viewer.version >= table["version"], [viewer])
            return first_difference(viewer.table(), table)
        except (TimeoutError, ConnectionError, MissedMessage) as failure:
            return type(failure).__name__

    def is_stored_as(self, picks: Sequence[tuple[int, str]]) -> bool:
        """Whether these stored picks hold each acknowledged move once, and no move never sent."""
        stored = [pick for pick in picks if pick[0] in self._seats]
        sent = [(move.seat, move.key) for move in self.moves]
        is_last_in_doubt = bool(self.moves) and self.moves[-1].answered == math.inf
        return stored == sent or (is_last_in_doubt and stored == sent[:-1])
