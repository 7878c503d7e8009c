"""A client that plays at full speed through a server's crashes, and notes whatever they undo."""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from rig.clients import HttpClient, Response
from rig.policy import choose
from rig.report import Json, show_progress
from rig.servers import Build
from rig.viewers import Viewer, Watch

# A table is left after this many moves, since each socket begins by reading its whole history.
MOVES_A_TABLE = 60
# The pause before a request that got a 503 is sent again.
RETRY_SECONDS = 0.05


@dataclass
class PlayedTable:
    id: str
    # By each person's seat.
    tokens: dict[int, str]
    # The seat and key of each move that was acknowledged.
    picks: list[tuple[int, str]] = field(default_factory=list)
    # A seat and its answer, whose response never came.
    in_doubt: tuple[int, Json] | None = None
    # By seat: the version of its last acknowledged move, and its last socket.
    acknowledged: dict[int, int] = field(default_factory=dict)
    pushed: dict[int, Viewer] = field(default_factory=dict)


class CrashPlayer:
    """Plays the people of one table after another. `counts` is shared with the other players."""

    def __init__(self, build: Build, setup: Json, seed: int, counts: Counter[str]) -> None:
        self.tables: list[PlayedTable] = []
        # Called whenever a move has been acknowledged.
        self.on_move = lambda: None
        self._build = build
        self._setup = setup
        self._rng = Random(seed)
        self._counts = counts
        self._current: PlayedTable | None = None
        self._watch = Watch()

    async def play(self, port: int, moves: int | None = None) -> None:
        """Play until the server is gone, or else until this many moves have been made."""
        http = HttpClient(port)
        made = 0
        try:
            while moves is None or made < moves:
                # A server that has lost its database closes the sockets, and may then recover.
                with suppress(ConnectionResetError, BrokenPipeError):
                    made += await self._visit(http, moves)
                    continue
                await asyncio.sleep(RETRY_SECONDS)
        except ConnectionRefusedError:
            pass
        finally:
            http.close()

    async def _visit(self, http: HttpClient, moves: int | None) -> int:
        """Connect to the current table, check it, and play it. Returns how many moves it made."""
        table = self._current = self._current or await self._open_table(http)
        viewers = {
            seat: Viewer(token, self._build.hello, self._watch.wake)
            for seat, token in table.tokens.items()
        }
        try:
            for viewer in viewers.values():
                await viewer.socket.open(http.port, table.id)
            await self._watch.until(
                lambda: all(viewer.messages for viewer in viewers.values()), viewers.values()
            )
            self._check(table, viewers)
            table.pushed = viewers
            if table.in_doubt:
                self._counts["moves_sent_again"] += 1
                await self._send(http, table, is_repeat=True)
                return 0  # What that did is then read afresh.
            return await self._play_on(http, table, viewers, moves or MOVES_A_TABLE)
        finally:
            for viewer in viewers.values():
                viewer.socket.close()

    def _check(self, table: PlayedTable, viewers: dict[int, Viewer]) -> None:
        """Compare the table that each new socket began with to what its seat was told before."""
        for seat, viewer in viewers.items():
            stored = json.loads(viewer.messages[0])
            if stored["version"] < table.acknowledged.pop(seat, 0):
                self._counts["acknowledged_but_not_stored"] += 1
            if seat in table.pushed:
                self._counts["sockets_compared"] += 1
                if fault := _fault_in(table.pushed[seat].table(), stored):
                    self._counts[fault] += 1
                    show_progress(f"{fault}:", {"game": stored["game"], "seat": seat})

    async def _play_on(
        self, http: HttpClient, table: PlayedTable, viewers: dict[int, Viewer], moves: int
    ) -> int:
        def asked() -> list[int]:
            return [seat for seat, viewer in viewers.items() if viewer.prompt]

        def is_done() -> bool:
            return len(table.picks) >= MOVES_A_TABLE or viewers[0].is_over

        if is_done():  # Only now, when all that it was last told has been checked.
            self._current = None
            return 0
        for made in range(moves):
            await self._watch.until(lambda: asked() or is_done(), viewers.values())
            if is_done():
                return made
            seat = asked()[0]
            prompt, mover = viewers[seat].prompt, viewers[seat]
            key = choose([option["key"] for option in prompt["options"]], self._rng)
            table.in_doubt = seat, {"prompt": prompt["id"], "key": key}
            if not await self._send(http, table, is_repeat=False):
                return made
            version = table.acknowledged[seat]
            await self._watch.until(lambda m=mover, v=version: m.version >= v, [mover])
        return moves

    async def _send(self, http: HttpClient, table: PlayedTable, *, is_repeat: bool) -> bool:
        """Send the move that is in doubt. Returns whether this request was acknowledged."""
        seat, answer = table.in_doubt
        path = f"/tables/{table.id}/moves?{self._build.move_query}"
        response = await self._request(http, path, table.tokens[seat], answer)
        table.in_doubt = None
        if response.status == 200:
            table.acknowledged[seat] = json.loads(response.body)["version"]
            self.on_move()
        elif response.status == 409 and is_repeat:
            self._counts["of_those_already_stored"] += 1
        else:
            # A 409 is no error: in sealed orders, another seat's move may have renewed the prompt.
            self._counts["stale_moves" if response.status == 409 else "errors"] += 1
            if response.status != 409:
                show_progress(f"{response.status}:", answer | {"body": response.body.decode()})
            return False
        table.picks.append((seat, answer["key"]))
        return response.status == 200

    async def _open_table(self, http: HttpClient) -> PlayedTable:
        response = await self._request(http, "/tables?wait=false", None, self._setup)
        created = json.loads(response.checked())
        tokens = {n: seat["token"] for n, seat in enumerate(created["seats"]) if seat["token"]}
        self.tables.append(PlayedTable(created["id"], tokens))
        return self.tables[-1]

    async def _request(
        self, http: HttpClient, path: str, token: str | None, body: Json
    ) -> Response:
        """Make a request. A 503 leaves it in doubt, just as a lost connection does."""
        response = await http.request(path, token, body)
        if response.status == 503:
            self._counts["refused_with_503"] += 1
            raise ConnectionResetError
        return response


def _fault_in(pushed: Json, stored: Json) -> str | None:
    """Name the fault, unless a pushed table is the stored one or an earlier version of it."""
    is_same = stored["version"] == pushed["version"]
    log = stored["log"] if is_same else stored["log"][: len(pushed["log"])]
    if stored["version"] < pushed["version"] or log != pushed["log"]:
        return "pushed_but_not_stored"
    if is_same and any(stored[name] != pushed[name] for name in ("view", "prompt")):
        return "copies_wrong"
    return None
