"""Encodes a seat's view as a feature vector, with its own side first."""

from typing import Any

from meadhall.games.jack.model.constants import CHARACTER
from meadhall.games.jack.model.state import JackState
from meadhall.kernel.features import BaseEncoder, Names, Row
from meadhall.kernel.game import Game

Json = dict[str, Any]

_PIECE = ("attack", "defence", "tokens", "wraith", "shielded", "defenceless", "actions")
_STRIKE = ("offset", "share", "strength", "defence", "guarded")
_NO_ATTACK: Json = {"attacker": None, "cost": None, "foiled": False, "strikes": []}


class Encoder(BaseEncoder[Game[JackState]]):
    def __init__(self, game: Game[JackState]) -> None:
        super().__init__(game)
        cards = game.new().config.cards
        self._characters = [card.id for card in cards if card.kind == CHARACTER]
        self._cards = Names(card.id for card in cards)
        self._others = Names(card.id for card in cards if card.kind != CHARACTER)

    def write(self, view: Json, row: Row) -> None:
        cards, attack = self._cards, view["attack"] or _NO_ATTACK
        row.numbers(view["last_turn"] - view["turn"], view["closing"], view["draw_pile"])
        row.numbers(view["mover"] == view["seat"], view["actions"])
        row.numbers((view["asking"] or {}).get("left", 0))
        row.counts(cards, view["discards"])
        row.one_of(cards, view["top_discard"])
        for side in self.own_first(view, view["sides"]):
            row.numbers(side["score"], side["hand"]["count"], side["curse"] is not None)
            row.counts(cards, side["hand"]["cards"])
            row.counts(cards, side["kills"])
        self._line(view, row)
        self._attack(attack, row)

    def _line(self, view: Json, row: Row) -> None:
        """Encode each character's place from either end, its side and its condition."""
        line = view["line"]
        places = {piece["card"]: place for place, piece in enumerate(line)}
        for character in self._characters:
            if character not in places:
                row.skip(4 + len(_PIECE) + len(self._others))
                continue
            place = places[character]
            piece = line[place]
            rest = (piece["rests_until"] or view["turn"]) - view["turn"]
            row.numbers(place + 1, len(line) - place, piece["seat"] == view["seat"], rest)
            row.numbers(*[piece[fact] or 0 for fact in _PIECE])
            row.counts(self._others, [*piece["gear"], piece["stone"]])

    def _attack(self, attack: Json, row: Row) -> None:
        """Encode an attack of up to two strikes, even one that is still being put together."""
        cost = attack["cost"] or {"actions": 0, "cards": 0}
        row.one_of(self._cards, attack["attacker"])
        row.numbers(cost["actions"], cost["cards"], attack["foiled"])
        for strike in [*attack["strikes"], None, None][:2]:
            if strike is None:
                row.skip(len(_STRIKE) + len(self._cards))
                continue
            row.numbers(*[strike[fact] or 0 for fact in _STRIKE])
            row.counts(self._cards, [strike["target"], *strike["arms"], *strike["guards"]])
