"""Encodes a seat's view as a feature vector, with its own side first."""

from operator import itemgetter
from typing import Any

from meadhall.games.nordic_glory.model.constants import PHASES
from meadhall.games.nordic_glory.model.spots import SLOT_KEYS
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.games.nordic_glory.views.core import core_view
from meadhall.kernel.features import BaseEncoder, Names, Row
from meadhall.kernel.state import State

Json = dict[str, Any]

_PHASES = Names(["setup", *PHASES])
_SLOTS = Names(SLOT_KEYS)
_PICKS = Names(f"{side}-{slot}" for side in ("own", "enemy") for slot in SLOT_KEYS)
_DIE = Names(range(1, 7))
_CARD = itemgetter("card")
_NO_BATTLE: Json = {"winner": None, "margin": 0}


class Encoder(BaseEncoder[LoadedGame]):
    def __init__(self, game: LoadedGame) -> None:
        super().__init__(game)
        self._cards = Names(card.id for card in game.config.cards)
        glossary = game.config.glossary
        self._runes, self._elements = Names(glossary.runes), Names(glossary.elements)
        self._counters = Names(
            (slot, name) for slot in (None, *SLOT_KEYS) for name in glossary.counters
        )
        self._has_face_down = game.config.face_down_cards != 0

    def look(self, state: State, seat: int) -> Json:
        assert isinstance(state, GloryState)
        asking = None
        if state.waiting and (choice := state.choice(state.waiting[0])):
            asking = {"seat": choice.seat, "kind": choice.NAME, **choice.detail(state)}
        return {"seat": seat, "asking": asking, **core_view(state, seat)}

    def write(self, view: Json, row: Row) -> None:
        seat, battle, asking = view["seat"], view["battle"] or _NO_BATTLE, view["asking"] or {}
        row.numbers(
            view["turn"],
            view["first"] == seat,
            view["last_face"] or 0,
            battle["winner"] == seat,
            battle["margin"],
            asking.get("placed", 0),
            asking.get("swapped", 0),
            asking.get("rituals_left", 0),
            asking.get("elements_left", 0),
        )
        row.one_of(_PHASES, view["phase"])
        row.one_of(self._runes, view["rune"] and view["rune"]["rune"])
        row.one_of(self._cards, asking.get("card"))
        row.one_of(_SLOTS, asking.get("target"))
        row.counts(_PICKS, asking.get("picked", ()))
        for side in self.own_first(view, view["sides"]):
            self._side(side, row)
            self._grid(side["grid"], row)

    def _side(self, side: Json, row: Row) -> None:
        jarl, cards = side["jarl"], self._cards
        shields, rituals = side["hand"]["shields"], side["hand"]["rituals"]
        shield_deck, ritual_deck = side["shield_deck"], side["ritual_deck"]
        row.numbers(
            jarl["defense"],
            shields["count"],
            rituals["count"],
            shield_deck["count"],
            ritual_deck["count"],
        )
        start = row.skip(len(self._elements))
        for element, count in jarl["elements"].items():
            row.values[start + self._elements.columns[element]] = count
        start = row.skip(len(self._counters))
        for pile in side.get("counters", ()):
            row.values[start + self._counters.columns[pile["slot"], pile["name"]]] += pile["count"]
        if self._has_face_down:
            face_down = side.get("face_down", {"count": 0, "cards": []})
            row.numbers(face_down["count"])
            row.counts(cards, face_down["cards"])
        row.counts(_DIE, side["dice"])
        row.counts(cards, shields["cards"] + rituals["cards"])
        row.counts(cards, side["looking"]["cards"] + shield_deck["top"] + ritual_deck["top"])
        row.counts(cards, side["valhalla"]["cards"] + side["discard"]["cards"])
        row.counts(cards, [jarl["card"], side["playing"], *map(_CARD, side["effects"])])

    def _grid(self, grid: list[Json | None], row: Row) -> None:
        """For each slot: its piece and the cards that act on it, then four numbers.

        This is most of the work, so it writes straight into the row.
        """
        columns, values = self._cards.columns, row.values
        width = len(columns) + 4
        end = row.skip(len(grid) * width)
        for piece in grid:
            start, end = end, end + width
            if piece is None:
                continue
            values[start + columns[piece["card"]]] = 1.0
            values[end - 4] = piece["attack"]
            values[end - 3] = piece["damage"]
            values[end - 2] = piece["fresh"]
            if "effects" in piece:
                values[end - 1] = len(piece["effects"])
                for mark in [*piece["effects"], piece["attachment"]]:
                    if mark and mark["card"]:  # A rune's effect has no card.
                        values[start + columns[mark["card"]]] = 1.0
