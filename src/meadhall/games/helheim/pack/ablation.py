"""Switches off what sets each power apart: a nation's yields, and Ĉiaro's income and fleet."""

from collections.abc import Iterator, Mapping
from typing import Any

from meadhall.games.helheim.model.constants import GOODS
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.victory import champions
from meadhall.kernel.game import Game
from meadhall.kernel.state import State
from meadhall.packs.ablation import Part

Amounts = Mapping[str, int]

_STAGES = {"courting": "while courting", "war": "at war", "surge": "in the surge"}


class _Nation(Part):
    """The nations win or lose together, so one's own score is whether it is Champion."""

    def score(self, state: State, seat: int) -> float:
        assert isinstance(state, HelheimState)
        return float(not super().score(state, state.config.gm) and seat in champions(state))


def parts(game: Game[Any]) -> list[Part]:
    """A nation is a part only if its seat and its yields are known before the game."""
    is_fixed = game.options["quick_start"] and not game.options["shuffle_yields"]
    return [*(_nations(game) if is_fixed else ()), *_of_ciaro(game)]


def _nations(game: Game[Any]) -> Iterator[Part]:
    heading, nations = game.pack["pack"], game.pack["map"]["nations"]
    yields = {land: row.get("yields", {}) for land, row in game.pack["map"]["territories"].items()}
    lands = [row["lands"] for name, row in nations.items() if name != heading["ciaro"]["nation"]]
    ordinary = [_medoid([yields[land] for land in kind]) for kind in zip(*lands, strict=True)]
    for seat, nation in enumerate(heading["start"]["nations"][: game.players]):
        own = nations[nation]["lands"]
        if [yields[land] for land in own] != ordinary:
            paths = [("map", "territories", land, "yields") for land in own]
            yield _Nation(
                id=nation,
                name="Land yield",
                kind="nation's trait",
                text=_of_lands(*(yields[land] for land in own)),
                blank=f"The most ordinary yields. {_of_lands(*ordinary)}",
                edits=dict(zip(paths, ordinary, strict=True)),
                seat=seat,
            )


def _of_ciaro(game: Game[Any]) -> Iterator[Part]:
    ciaro = game.pack["pack"]["ciaro"]
    traits = {("ships",): ("fleet", ciaro["ships"])} | {
        (stage, "income"): (f"income {words}", ciaro[stage]["income"])
        for stage, words in _STAGES.items()
    }
    for path, (name, amounts) in traits.items():
        if amounts:
            yield Part(
                id="/".join(["ciaro", *path]),
                name=f"Ĉiaro's {name}",
                kind="Ĉiaro's trait",
                text=f"{_in_words(amounts)}.",
                blank="None.",
                edits={("pack", "ciaro", *path): {}},
                seat=game.players,
            )


def _medoid(yields: list[Amounts]) -> Amounts:
    """The yield that differs least from all the others."""
    return min(
        yields,
        key=lambda own: sum(
            abs(own.get(g, 0) - other.get(g, 0)) for other in yields for g in GOODS
        ),
    )


def _of_lands(home: Amounts, march: Amounts) -> str:
    return f"Home: {_in_words(home)}. March: {_in_words(march)}."


def _in_words(amounts: Amounts) -> str:
    return ", ".join(f"{count} {name.title()}" for name, count in amounts.items()) or "nothing"
