"""Finds, for each card, some games in which it was played."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from meadhall.lab.run.seating import Lineup
from meadhall.lab.stats.moments import Example

_MOST_LINKS = 3


def game_links(
    lineup: Lineup, examples: Sequence[Example]
) -> dict[tuple[str, str], list[dict[str, Any]]]:
    """By side and card: each game's `number`, the `turn` of the play and the side's `score`.

    A card that came into play without a pick, as at the deal, has no turn.
    """
    links: dict[tuple[str, str], list[dict[str, Any]]] = defaultdict(list)
    for example in examples:
        game, _, sides = lineup.seating(example.number)
        observer, state = lineup.observer(game), game.new()
        turns: dict[tuple[str, str | None], int] = {}
        for each in example.inputs:
            if state.chance is not None:
                state.resolve(each)
                continue
            seat = state.waiting[0]
            turns.setdefault(
                (sides[seat], observer.card_played(state, each)), game.guide.clock(state)
            )
            state.apply(seat, each)
        assert state.result is not None
        for side, card in example.shows:
            score = state.result[sides.index(side)]
            links[side, card].append(
                {"number": example.number, "turn": turns.get((side, card)), "score": score}
            )
    return {key: _varied(found) for key, found in links.items()}


def _varied(links: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """A few of a card's games: one with each result if it can, and those with a turn first."""
    links = sorted(links, key=lambda link: link["turn"] is None)
    firsts = list({link["score"]: link for link in reversed(links)}.values())
    chosen = [*firsts, *(link for link in links if link not in firsts)][:_MOST_LINKS]
    return sorted(chosen, key=lambda link: link["number"])
