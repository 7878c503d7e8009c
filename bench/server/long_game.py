"""A move late in a very long game costs no more than an early one.

    scripts/run --group bench python bench/server/long_game.py [--times 10] [--postgres]

Nordic Glory is played at random, with a pack in which nothing can be destroyed, for `--times` the
median length of a game between heuristic bots. That table and a new one then take moves in turn,
each watched by a socket. The figure is the median time from sending a move to its push.

Target: at most twice as long at the end as at the start.
"""

import argparse
import copy
import time
from collections.abc import AsyncIterator
from random import Random
from statistics import median

from rig.databases import empty_store
from rig.report import Json, arguments, main
from rig.servers import PRESENT, Server, serving
from rig.viewers import Viewer, Watch

import meadhall
from meadhall.match.match import Match
from meadhall.match.state import HUMAN


def usual_length(game: meadhall.Game) -> int:
    games = [Match.start(game, ["heuristic"] * 2, seed).moves for seed in range(21)]
    return int(median(sum(move.type == "choice" for move in moves) for moves in games))


def indestructible(game: meadhall.Game) -> meadhall.Game:
    pack = copy.deepcopy(game.pack)
    for card in pack["cards"].values():
        if "defense" in card:
            card["defense"] = 999
    return game.load(pack, None, {})


def dawdle(prompt: Json, rng: Random) -> str:
    """A random key, but one that ends a phase only if there is no other."""
    keys = [option["key"] for option in prompt["options"]]
    return rng.choice([key for key in keys if key != "done"] or keys)


def after(game: meadhall.Game, picks: int, spare: int) -> Match:
    """A match of this many picks, which could go on for more. Some end sooner, at turn 200."""
    for seed in range(30):
        match, rng, kept = Match.start(game, [HUMAN] * 2, seed), Random(seed), None
        for made in range(picks + spare):
            if match.state.over:
                break
            if made == picks:
                kept = Match.resume(match.state.clone(), match.players, match.moves, seed)
            prompt = match.prompt(seat := match.state.waiting[0])
            match.answer(seat, prompt["id"], dawdle(prompt, rng))
        else:
            return kept
    raise SystemExit("No game was long enough.")


async def timed_moves(server: Server, table: str, tokens: list[str]) -> AsyncIterator[float]:
    rng, watch = Random(0), Watch()
    viewers = [Viewer(token, PRESENT.hello, watch.wake) for token in tokens]
    for viewer in viewers:
        await viewer.socket.open(server.port, table)
    while True:
        await watch.until(lambda: any(viewer.prompt for viewer in viewers), viewers)
        mover = next(viewer for viewer in viewers if viewer.prompt)
        answer = {"prompt": mover.prompt["id"], "key": dawdle(mover.prompt, rng)}
        before, sent = mover.version, time.perf_counter()
        await server.call(f"/tables/{table}/moves?{PRESENT.move_query}", mover.token, answer)
        await watch.until(lambda m=mover, v=before: m.version > v, viewers)
        yield 1000 * (time.perf_counter() - sent)


async def measure(settings: argparse.Namespace) -> Json:
    game = meadhall.load("nordic-glory")
    usual, game = usual_length(game), indestructible(game)
    new = Match.start(game, [HUMAN] * 2, seed=0)
    old = after(game, settings.times * usual, spare=2 * settings.moves)
    with empty_store(settings.postgres) as (url, store):
        async with serving(url) as server:
            tables = [timed_moves(server, *store.create(match)) for match in (new, old)]
            times = [[await anext(table) for table in tables] for _ in range(settings.moves)]
    start, end = map(median, zip(*times, strict=True))
    figures = {"usual_length": usual, "start_ms": round(start, 2), "end_ms": round(end, 2)}
    return figures | {"met": end <= 2 * start}


if __name__ == "__main__":
    parser = arguments(
        __doc__,
        release=False,
        times=(10, "how many usual games long the long one is"),
        moves=(100, "how many moves are timed at each table"),
    )
    main(parser, measure)
