"""Bots make the same picks wherever they are asked, and each kind of work has its own workers."""

import asyncio
import os
import time
from random import Random
from types import SimpleNamespace

import pytest

import meadhall
from meadhall.match import bot_batch
from meadhall.match.match import Match
from meadhall.packs.decks import with_lists
from meadhall.server.limits import Limits
from meadhall.server.service import bots, process_pool
from meadhall.server.service.bots import BotFailed, BotRunner
from meadhall.server.service.pools import ProcessPools
from meadhall.tables.commands import apply, started
from meadhall.tables.creation import table_for
from tests.games.nordic_glory.cards.idea_pack import laid_out
from tests.games.nordic_glory.twin_lists import GAME, LISTS


class Inline:
    """Stands for a pool or for the threads: runs each job here, and counts them."""

    jobs = 0

    async def run(self, work, *arguments):
        self.jobs += 1
        return work(*arguments)


@pytest.fixture
def compiled(monkeypatch):
    monkeypatch.setattr(meadhall, "COMPILED", True)
    monkeypatch.setattr(bots, "LOCAL_SECONDS", 1000)


def play(match, moves=1):
    """Have the bots play until the match is this much longer. Returns it, the writes and pools."""
    pools = SimpleNamespace(cheap_bots=Inline(), slow_bots=Inline())

    async def run():
        table, runner = started(table_for(match), 0), BotRunner(pools, Inline(), 10)
        while table.match.progress.length < match.progress.length + moves and table.tasks(0):
            command = await runner.command(table.match, table.tasks(0))
            table = apply(table, command, 0)[0].table
        return table

    table = asyncio.run(run())
    return table.match, table.revision, pools


def among(bot, game=GAME):
    return Match.start(game, [bot] * game.seats, seed=5, plays_bots=False)


@pytest.mark.parametrize("is_here", [True, False])
@pytest.mark.parametrize("game", ["nordic-glory", "valhalla", "jack", "midgard", "helheim"])
def test_batches_hold_the_picks_that_each_bot_would_make_singly(
    game, is_here, compiled, monkeypatch
):
    monkeypatch.setattr(meadhall, "COMPILED", is_here)
    monkeypatch.setattr(bots, "LOCAL_BATCH_SECONDS", 1000)
    monkeypatch.setattr(bots, "BATCH_SECONDS", 1000)
    singly = among("random", meadhall.load(game))

    batched, writes, pools = play(singly, moves=60)

    picks = 0
    while singly.progress.length < batched.progress.length:
        seat = singly.state.waiting[0]
        option = meadhall.bot("random", singly.bot_seed(seat)).choose(singly.state, seat)
        singly.answer(seat, singly.prompt_id(seat), singly.state.key(seat, option))
        picks += 1
    assert batched.snapshot() == singly.snapshot()
    assert picks / bot_batch.MAX_PICKS <= writes < picks
    assert pools.cheap_bots.jobs == (0 if is_here else writes)


def test_only_a_cheap_bot_with_the_built_in_cards_is_asked_in_the_servers_process(compiled):
    def jobs(bot, game):
        pools = play(among(bot, game))[2]
        return pools.cheap_bots.jobs, pools.slow_bots.jobs

    assert jobs("heuristic", with_lists(GAME, LISTS)) == (0, 0)
    assert jobs("heuristic", laid_out().game) == (1, 0)
    assert jobs("search:2", GAME) == (0, 1)


def test_batches_beyond_the_servers_allowance_go_to_a_worker(compiled, monkeypatch):
    monkeypatch.setattr(bots, "LOCAL_SECONDS", 1e-9)
    monkeypatch.setattr(bots, "LOCAL_PERIOD_SECONDS", float("inf"))

    _, writes, pools = play(among("random"), moves=20)

    assert (writes, pools.cheap_bots.jobs) == (2, 1)


def test_a_bot_that_fails_in_the_servers_process_tells_no_secret(compiled, monkeypatch):
    monkeypatch.setattr(bot_batch, "choose_one", lambda *_: int("a secret card"))

    with pytest.raises(BotFailed, match=r"^The random bot gave no move \(ValueError\)$"):
        play(among("random"))


def test_a_batch_stops_before_a_prompt_that_needs_an_even_time():
    state = laid_out('hand = ["idea-43"]', 'hand = ["idea-32"]', moves=["play:idea-43"])
    match = Match.resume(state, ["human", "heuristic"], [], plays_bots=False)

    assert match.waiting == (1,)
    assert [*bot_batch.next_picks(match, {1: "heuristic"}, 60)] == []


@pytest.mark.slow
def test_a_worker_is_sent_a_pack_once_whatever_the_decks(monkeypatch):
    sizes, exchange = [], process_pool.exchange

    async def measured(process, job):
        sizes.extend([len(job)] if job else [])
        return await exchange(process, job)

    async def ask(states):
        pool = process_pool.ProcessPool(1, 60)
        asked = [("heuristic", "seed", state, state.waiting[0], 1) for state in states]
        picks = [await pool.run(bot_batch.choose_one, *each) for each in asked]
        await pool.close()
        assert picks == [bot_batch.choose_one(*each) for each in asked]

    monkeypatch.setattr(process_pool, "exchange", measured)
    games = [GAME, *(with_lists(GAME, Random(seed).sample(LISTS, 2)) for seed in range(3))]
    asyncio.run(ask([among("random", game).state for game in games]))

    assert [size > 10_000 for size in sizes] == [False, True, False, False, False]


@pytest.mark.slow
def test_busy_searches_hold_up_no_other_work_and_have_the_lowest_priority():
    async def use():
        pools = ProcessPools(Limits(workers=1, bot_seconds=600))
        searches = [pools.slow_bots, pools.hints]
        lowest = min([await pool.run(os.nice, 0) for pool in searches])
        busy = [asyncio.create_task(pool.run(time.sleep, 600)) for pool in searches]
        others = [await pool.run(os.nice, 0) for pool in (pools.cheap_bots, pools.records)]
        assert not any(task.done() for task in busy)
        for task in busy:
            task.cancel()
        await asyncio.wait(busy)
        await pools.close()
        assert max(others) < lowest or lowest == 19  # The tests may be at the lowest themselves.

    asyncio.run(use())
