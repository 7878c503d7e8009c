"""A bot's time over a response window says nothing of what it holds."""

import asyncio
from types import SimpleNamespace

import pytest

from meadhall.match import bot_timing
from meadhall.server.service.bots import BotRunner
from tests.games.nordic_glory.cards.idea_pack import laid_out

THINKING_SECONDS = 0.125


def waits_for(state, seat, monkeypatch):
    """The trips to a worker and the sleeps that a pick takes, with a clock that is made up."""
    waits, clock = [], iter([0, THINKING_SECONDS])

    async def run(work, *arguments):
        waits.append("worker")
        return work(*arguments)

    async def sleep(seconds):
        waits.append(seconds)

    bots = BotRunner(SimpleNamespace(cheap_bots=SimpleNamespace(run=run)), None, 10)
    # Only for this module, since other tests' servers are running in threads.
    own_asyncio = SimpleNamespace(**vars(asyncio) | {"sleep": sleep})
    monkeypatch.setattr("meadhall.server.service.bots.asyncio", own_asyncio)
    monkeypatch.setattr(bot_timing, "time", SimpleNamespace(monotonic=lambda: next(clock)))
    asyncio.run(bots.choose("heuristic", "seed", state, seat))
    return waits


@pytest.mark.parametrize(("held", "options"), [("idea-32", 2), ("idea-43", 1)])
def test_a_window_takes_the_same_time_with_or_without_an_answer(held, options, monkeypatch):
    state = laid_out('hand = ["idea-43"]', f'hand = ["{held}"]', moves=["play:idea-43"])

    assert (state.choice(1).NAME, len(state.options(1))) == ("answer", options)
    assert waits_for(state, 1, monkeypatch) == [
        "worker",
        bot_timing.EVEN_SECONDS - THINKING_SECONDS,
    ]


def test_a_search_that_may_find_nothing_is_evened_out_too():
    assert bot_timing.needs_even_time(laid_out('hand = ["idea-40"]', moves=["play:idea-40"]), 0)


def test_any_other_single_option_is_taken_at_once(monkeypatch):
    assert waits_for(laid_out(), 0, monkeypatch) == []
