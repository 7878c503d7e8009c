"""Many stored tables cost no more than a few.

    scripts/run --group bench python bench/server/stored.py [--many 100000] [--postgres]

Two databases hold copies of one unfinished Nordic Glory table, with its moves, under random ids.
A server is started on each in turn, round after round, and each figure is a median. The lobby asks
after 20 random tables; opening one is a GET of a random table; creating one is a POST.

Target: each takes at most twice as long with `--many` as with `--few`, and idle tables hold no
memory, which is taken to mean that the server's size differs by under 10%.
"""

import argparse
import secrets
import time
from collections import defaultdict
from collections.abc import Awaitable
from random import Random
from statistics import median

import sqlalchemy as sa
from rig.databases import empty_store
from rig.report import Json, arguments, main
from rig.servers import serving

import meadhall
from meadhall.match.match import Match
from meadhall.match.state import HUMAN
from meadhall.server.storage.tables import TableStore

NEW = {"game": "nordic-glory", "seats": [HUMAN, HUMAN]}
COPY_TABLES = """
    INSERT INTO tables (id, game, pack, players, options, revision, contents, due, active)
    SELECT :id, game, pack, players, options, revision, contents, due, active
    FROM tables WHERE id = :model"""
COPY_MOVES = "INSERT INTO moves SELECT :id, number, move FROM moves WHERE table_id = :model"


def fill(store: TableStore, count: int) -> tuple[list[str], str]:
    """The tables' ids, and a token that opens them all."""
    match, rng = Match.start(meadhall.load("nordic-glory"), [HUMAN] * 2, seed=1), Random(0)
    for _ in range(5):
        prompt = match.prompt(seat := match.state.waiting[0])
        match.answer(seat, prompt["id"], rng.choice(prompt["options"])["key"])
    model, (token, _) = store.create(match)
    ids = [secrets.token_hex(12) for _ in range(count - 1)]
    with store.engine.begin() as connection:
        for statement in (COPY_TABLES, COPY_MOVES):
            connection.execute(sa.text(statement), [{"id": new, "model": model} for new in ids])
    return [model, *ids], token


async def milliseconds(request: Awaitable[object]) -> float:
    began = time.perf_counter()
    await request
    return 1000 * (time.perf_counter() - began)


async def visit(url: str, ids: list[str], token: str, found: dict[str, list[float]]) -> None:
    rng, began = Random(len(found["start_ms"])), time.perf_counter()
    async with serving(url) as server:
        found["start_ms"].append(1000 * (time.perf_counter() - began))
        for _ in range(20):
            held = [{"id": table, "token": token} for table in rng.sample(ids, 20)]
            requests = {
                "lobby_ms": server.call("/lobby", body={"tables": held}),
                "open_ms": server.call(f"/tables/{rng.choice(ids)}", token),
                "create_ms": server.call("/tables", body=NEW),
            }
            for name, request in requests.items():
                found[name].append(await milliseconds(request))
        found["megabytes"].append(server.megabytes())


async def measure(settings: argparse.Namespace) -> Json:
    with empty_store(settings.postgres) as small, empty_store(settings.postgres) as large:
        sides = [
            (url, *fill(store, count), defaultdict(list))
            for (url, store), count in [(small, settings.few), (large, settings.many)]
        ]
        for _ in range(settings.rounds):
            for side in sides:
                await visit(*side)
    few, many = ({name: median(all) for name, all in side[-1].items()} for side in sides)
    ratios = {name: many[name] / few[name] for name in few}
    figures = {name: [round(few[name], 1), round(many[name], 1)] for name in few}
    return figures | {"met": max(ratios.values()) <= 2 and ratios["megabytes"] < 1.1}


if __name__ == "__main__":
    parser = arguments(
        __doc__,
        release=False,
        few=(1000, "how many tables the small database has"),
        many=(100_000, "how many the large one has"),
        rounds=(5, "how many times a server is started on each"),
    )
    main(parser, measure)
