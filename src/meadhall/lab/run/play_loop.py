"""The loop that plays one of the lab's games. It is compiled, with the bots."""

from random import Random
from typing import Any

from meadhall.bots.base import Bot
from meadhall.kernel.observer import Watcher
from meadhall.kernel.state import State


def play_out(
    state: State, bots: list[Bot], seed: str, watcher: Watcher[Any] | None, inputs: list[int]
) -> int:
    """Play a new game to its end, and count its decisions. `inputs` gets each pick and outcome.

    Each purpose and seat has its own random stream. So two variants of a game get common random
    numbers, even after their moves differ.
    """
    streams: dict[tuple[str, int | None], Random] = {}
    before_pick = None if watcher is None else watcher.before_pick
    before_chance = None if watcher is None else watcher.before_chance
    decisions, most = 0, state.game.max_decisions
    while not state.over:
        chance = state.chance
        if chance is not None:
            name = chance.purpose, chance.seat
            stream = streams.get(name)
            if stream is None:
                stream = streams[name] = Random(f"{seed}/{name}")
            outcome = chance.sample(stream)
            if before_chance is not None:
                before_chance(state, outcome)
            state.resolve(outcome)
            inputs.append(outcome)
            continue
        seat = state.waiting[0]
        option = bots[seat].choose(state, seat)
        if before_pick is not None:
            before_pick(state, seat, option)
        state.apply(seat, option)
        inputs.append(option)
        decisions += 1
        if decisions > most:
            raise RuntimeError(f"It had not ended after {most:,} decisions.")
    return decisions
