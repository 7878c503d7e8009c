"""Prints all that happens in some seeded games, for a test to compare between processes."""

import json
import sys
from collections.abc import Iterator

import meadhall
from meadhall.conformance.random_play import sampled, snapshot, stride, viewers
from meadhall.kernel.pack import digest
from meadhall.match.match import Match
from meadhall.match.record import whole_record


def transcript(name: str) -> Iterator[str]:
    """Yield lines that cover the states, options, views and records of some seeded games."""
    game = meadhall.load(name)
    for seed in range(1 + 2 // stride(game)):
        for number, state in enumerate(sampled(game, seed)):
            options = [state.options(seat) for seat in state.waiting]
            yield f"{seed} {number} {options} {digest(snapshot(state))}"
        yield json.dumps([state.view(viewer) for viewer in viewers(game)])
    match = Match.start(game, ["heuristic"] * game.seats, seed=1)
    yield from (move.model_dump_json() for move in match.moves)
    yield digest(whole_record(match.state, match.players, match.moves).dumps())


if __name__ == "__main__":
    print(json.dumps({"compiled": meadhall.COMPILED, "lines": list(transcript(sys.argv[1]))}))
