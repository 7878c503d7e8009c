"""`kill -9` at random moments under load: no confirmed move is lost or doubled.

    scripts/run --group bench python bench/server/kills.py [--kills 50] [--postgres URL]

Tables of every game are played at full speed, half by people alone and half against heuristic bots.
A move whose answer never came is sent again after the restart. At the end, each table's history
must hold exactly the keys that were sent and must lead to its stored position, and the table must
be over or have taken another move.
"""

import argparse
import asyncio
import json
import time
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import product
from random import Random

import aiohttp
from rig import Json, Server, empty_store, main, serving

from meadhall.games import game_ids, registration
from meadhall.match.record import whole_record
from meadhall.match.replay import replay
from meadhall.match.state import HUMAN
from meadhall.server.storage.tables import TableStore


@dataclass
class Played:
    id: str
    tokens: list[str | None]
    keys: list[str] = field(default_factory=list)
    # A token, and the move that was sent with it.
    unanswered: tuple[str, Json] | None = None
    is_over: bool = False


class Player:
    def __init__(self, game: str, others: str, seed: int) -> None:
        seats = [HUMAN] + [others] * (registration(game).player_counts[-1] - 1)
        self.setup, self.rng = {"game": game, "seats": seats}, Random(seed)
        self.tables: list[Played] = []
        self.resent = 0

    async def play(self, server: Server) -> None:
        """Until the server is gone."""
        with suppress(aiohttp.ClientConnectionError, aiohttp.ClientPayloadError):
            while True:
                await self.move(server)

    async def move(self, server: Server) -> None:
        if not self.tables or self.tables[-1].is_over:
            created = json.loads(await server.call("/tables?wait=false", body=self.setup))
            self.tables.append(Played(created["id"], [seat["token"] for seat in created["seats"]]))
        table = self.tables[-1]
        is_resent = table.unanswered is not None
        self.resent += is_resent
        table.unanswered = table.unanswered or await self._choose(server, table)
        if table.unanswered is None:
            table.is_over = True
            return
        try:
            await server.call(f"/tables/{table.id}/moves?wait=false", *table.unanswered)
        except aiohttp.ClientResponseError as refusal:
            if not (is_resent and refusal.status == 409):  # It had been stored after all.
                raise
        table.keys.append(table.unanswered[1]["key"])
        table.unanswered = None

    async def _choose(self, server: Server, table: Played) -> tuple[str, Json] | None:
        """None once the game is over."""
        token = table.tokens[0]
        while not (seen := json.loads(await server.call(f"/tables/{table.id}", token)))["over"]:
            if prompt := seen["prompt"]:
                key = self.rng.choice(prompt["options"])["key"]
                return token, {"prompt": prompt["id"], "key": key}
            if asked := [table.tokens[seat] for seat in seen["waiting"] if table.tokens[seat]]:
                token = asked[0]
            else:
                await asyncio.sleep(0.2)
        return None


def is_sound(store: TableStore, played: Played) -> bool:
    table = store.load(played.id, history=True)
    stored = [m.key for m in table.history if m.type == "choice" and played.tokens[m.seat]]
    record = whole_record(table.match.state, table.match.players, table.history)
    return stored == played.keys and replay(record).differs_from is None


def bots_picks(store: TableStore, played: Played) -> int:
    history = store.load(played.id, history=True).history
    return sum(move.type == "choice" and not played.tokens[move.seat] for move in history)


async def goes_on(player: Player, server: Server) -> bool:
    with suppress(TimeoutError):
        for _ in range(2):  # The first may be one that is sent again.
            await asyncio.wait_for(player.move(server), 60)
        return True
    return False


async def measure(settings: argparse.Namespace) -> Json:
    kinds, rng, in_bots_turns = product(game_ids(), [HUMAN, "heuristic"]), Random(0), 0
    players = [Player(*kind, seed) for seed, kind in enumerate(kinds)]
    with empty_store(settings.postgres) as (url, store):
        for _ in range(settings.kills):
            async with serving(url) as server:
                playing = asyncio.gather(*(player.play(server) for player in players))
                await asyncio.sleep(rng.uniform(0.1, 7))
                server.process.kill()
                await playing
            current = [player.tables[-1].id for player in players if player.tables]
            in_bots_turns += any(store.load(table).tasks(time.time()) for table in current)
        async with serving(url) as server:
            going = await asyncio.gather(*(goes_on(player, server) for player in players))
        tables = [table for player in players for table in player.tables]
        unsound = sum(not is_sound(store, table) for table in tables)
        by_bots = sum(bots_picks(store, table) for table in tables)
    return {
        "games_begun": len(tables),
        "moves_confirmed": sum(len(table.keys) for table in tables),
        "moves_by_bots": by_bots,
        "moves_sent_again": sum(player.resent for player in players),
        "kills_in_a_bots_turn": in_bots_turns,
        "tables_with_a_move_lost_or_doubled": unsound,
        "tables_stuck": going.count(False),
        "met": unsound == 0 and all(going),
    }


if __name__ == "__main__":
    main(__doc__, measure, kills=50)
