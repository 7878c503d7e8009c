"""What each field of a snapshot may hold."""

from functools import lru_cache
from typing import Any

from meadhall._shapes import (
    COUNT,
    FLAG,
    NUMBER,
    TEXT,
    Shape,
    SnapshotShape,
    bitset,
    fields,
    index,
    many,
    maybe,
    one_of,
    row,
    whole,
)
from meadhall.games.helheim.rules import words
from meadhall.games.helheim.rules.pieces import FROM_SEA
from meadhall.games.helheim.rules.state import HelheimState
from meadhall.games.helheim.rules.tables import Rules
from meadhall.games.helheim.rules.words import NEUTRAL, NONE
from meadhall.kernel.codec import OutOfRange

_GOODS = many(COUNT, words.ALL_GOODS)


def check(state: HelheimState, data: dict[str, Any]) -> None:
    """`state` is still blank, but for its steps."""
    ranges = _ranges(state.rules)
    ranges.shape.check(data, state.steps)
    if data["plot"] and data["plot"][words.AGENDA] >= len(words.AGENDAS):
        raise OutOfRange("position.plot")
    for power in data["powers"]:
        if not all(ranges.fits(kind, subject, facts) for kind, _, subject, facts in power["cards"]):
            raise OutOfRange("position.powers.cards")


class _Ranges:
    def __init__(self, rules: Rules) -> None:
        self._atlas = atlas = rules.atlas
        self._seats, self._lands = range(rules.seats), range(atlas.size)
        self._parties = [*self._seats, *range(NEUTRAL, NEUTRAL + len(atlas.nations))]
        self._seat, self._party = index(self._seats), one_of(self._parties)
        self._place, self._zone = index(range(atlas.places)), one_of(atlas.zones)
        self._seat_set = bitset(self._seats)
        numbers = rules.numbers
        self._most_stability = max(words.MOST_STABILITY, numbers.stability, numbers.after_revolt)
        steps = {
            "draw-card": [self._seat],
            "draw-initiative": [self._seat],
            "convene": [index(words.PHASES)],
            "board": [whole(0, 1)],
        }
        self.shape = SnapshotShape(self._position() | self._world(), steps)

    def fits(self, kind: int, subject: int, facts: list[int]) -> bool:
        """Whether an Intel Card's subject and facts are those of its kind."""
        seats, atlas, length = self._seats, self._atlas, len(facts)
        match kind:
            case words.MUSTER:
                return subject in self._lands and _are_pairs(facts, seats, range(words.ARMY_KINDS))
            case words.SAILS:
                ships = range(words.GALLEY, words.ALL_UNITS)
                return subject in atlas.zones and _are_pairs(facts, seats, ships)
            case words.LEDGER:
                return subject in seats and length == words.ALL_GOODS
            case words.SURVEY if 0 <= subject < len(atlas.nations):
                return length == words.ALL_GOODS * len(atlas.nations[subject].lands)
            case words.HOST:
                return subject in seats and length == 3 and NONE <= facts[2] < atlas.size
            case words.COURT if facts:
                kinds = range(len(words.AGREEMENTS))
                return subject in seats and _are_pairs(facts[1:], kinds, self._parties)
            case words.DESIGN:
                return 0 <= subject < len(words.AGENDAS)
            case words.OMEN:
                return NONE <= subject < len(seats)
        return False

    def _position(self) -> dict[str, Shape]:
        seat, party, nations = self._seat, self._party, self._atlas.nations
        deal = row(
            *(index(words.AGREEMENTS), party, party, many(_GOODS, 2), index(words.ROUTES, NONE)),
            *(many(self._zone), whole(NONE, 10**9), index(self._seats, NONE)),
        )
        offer = row(seat, deal, FLAG, self._seat_set, many(COUNT, len(self._seats)))
        battle = row(
            *(self._place, FLAG, many(self._seat_set, 2), many(seat, 2), bitset(range(2)), COUNT),
            *(many(COUNT, 2), many(whole(1, 6)), many(COUNT, 2), many(index(words.UNITS, NONE), 2)),
        )
        return {
            "round": COUNT,
            "phase": index(words.PHASES),
            "initiative": many(seat, len(self._seats)),
            "plot": many(COUNT, most=len(words.PLOT)),
            "mark": index(self._seats, NONE),
            "sources": many(index(nations), most=len(nations)),
            "busy_neutrals": bitset(nations),
            "gm_speaks": FLAG,
            "attempts": many(row(seat, party, party, FLAG)),
            "drawing": index(words.CARDS, NONE),
            "corrections": many(TEXT),
            "powers": many(self._power(), len(self._seats)),
            "agreements": many(deal),
            "offers": many(offer),
            "battle": maybe(battle),
        }

    def _power(self) -> Shape:
        seats, party = self._seat_set, self._party
        stance = whole(0, words.PROBE + words.NO_BOARDING)
        dealings = row(
            *(COUNT, many(row(index(words.TERMS), party)), COUNT, FLAG, FLAG, FLAG, seats, seats),
            *(many(row(index(words.CAUSES), NUMBER)), many(row(party, NUMBER)), NUMBER),
            *(many(row(self._place, stance)), many(self._zone), seats),
        )
        power = {
            **dict.fromkeys(("is_out", "is_merchant", "takes_defaults"), FLAG),
            "nation": index(self._atlas.nations, NONE),
            "stability": whole(0, self._most_stability),
            "victories": COUNT,
            "hostile": seats,
            "stock": many(NUMBER, words.ALL_GOODS),
            "surveyed": many(index(self._lands)),
            "cards": many(row(index(words.CARDS), COUNT, NUMBER, many(NUMBER))),
            "dealings": dealings,
        }
        return fields(power)

    def _world(self) -> dict[str, Shape]:
        atlas, seat, lands = self._atlas, self._seat, self._lands
        places, seat_or_none = range(atlas.places), index(self._seats, NONE)
        kind, origin = index(range(words.ARMY_KINDS)), index(places, FROM_SEA)
        army = row(seat, kind, FLAG, origin, FLAG, index(lands, NONE))
        ship = row(seat, whole(words.GALLEY, words.WARSHIP), *[FLAG] * 5)
        return {
            "control": many(seat_or_none, atlas.first_port),
            "walls": many(index(words.WALLS), len(lands)),
            "blockaders": many(self._seat_set, atlas.first_port),
            "ports": many(index(lands)),
            "captured": many(index(lands)),
            "armies": many(many(army), len(lands)),
            "ships": many(row(index(places, atlas.size), ship, many(army))),
        }


_ranges = lru_cache(maxsize=64)(_Ranges)


def _are_pairs(facts: list[int], firsts: range, seconds: range | list[int]) -> bool:
    return (
        len(facts) % 2 == 0
        and all(fact in firsts for fact in facts[::2])
        and all(fact in seconds for fact in facts[1::2])
    )
