"""A seat's view as numbers. Powers stay in the order of their seats, which the map refers to."""

from typing import Any

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.keys import MOST_NUMBER, VERBS
from meadhall.games.helheim.model.state import HelheimState
from meadhall.kernel.features import BaseEncoder, Names, Row
from meadhall.kernel.game import Game

Json = dict[str, Any]

_PHASES = Names(constants.PHASES)
_NUMBERS = Names(range(MOST_NUMBER + 1))
_AGREEMENTS = Names(constants.AGREEMENTS)
_CARDS = Names(constants.CARDS)
_GOODS = Names(constants.GOODS)
_AGENDAS = Names(constants.AGENDAS)
_FORCES = Names((unit, is_own) for unit in constants.UNITS for is_own in (True, False))
_ARMIES = constants.UNITS[: constants.ARMY_KINDS]
_NOTHING = dict.fromkeys(constants.GOODS, 0)
# There is no limit to the offers that may be open, so only the oldest are described.
_OFFERS = 4
_NO_PLOT: Json = {"agenda": None, "war_round": 0, "last_round": 0, "target": 0, "mark": None}
_NO_BATTLE: Json = {"place": None, "landing": False, "sides": [[], []], "volley": 0}
_NO_DRAFT: Json = {"stock": _NOTHING, "orders": [], "under_way": None}


class Encoder(BaseEncoder[Game[HelheimState]]):
    """Encodes a view as a row of numbers of fixed length, for learning agents."""

    def __init__(self, game: Game[HelheimState]) -> None:
        super().__init__(game)
        game_map = game.new().map
        self._places = Names(game_map.ids)
        self._nations = Names(nation.id for nation in game_map.nations)
        self._keys = Names(game.keys)
        self._verb_places = Names(
            (verb, key) for verb in VERBS for key in game.keys if key.startswith("at:")
        )
        self._treaties = Names(
            (kind, seat) for kind in constants.AGREEMENTS for seat in [*range(game.seats), None]
        )

    def write(self, view: Json, row: Row) -> None:
        plot, battle = view["plot"] or _NO_PLOT, view["battle"] or _NO_BATTLE
        row.numbers(view["round"], plot["war_round"], plot["last_round"], plot["target"])
        row.one_of(_PHASES, view["phase"])
        row.one_of(_AGENDAS, plot["agenda"])
        row.one_of(self.seats, plot["mark"])
        for seat in range(self.game.seats):
            self._power(view, seat, row)
        for land in view["territories"]:
            self._territory(land, view["seat"], row)
        for zone in view["zones"]:
            row.numbers(zone["ships"] is not None)
            row.one_of(self.seats, zone["holder"])
            row.counts(self.seats, zone["blockaders"])
            row.counts(_FORCES, _afloat(zone["ships"], view["seat"]))
        for nation in self._nations.columns:
            row.one_of(_GOODS, view["exports"].get(nation))
        for offer in [*view["offers"], *[None] * _OFFERS][:_OFFERS]:
            self._offer(offer, row)
        row.counts(_CARDS, [card["kind"] for card in view["cards"]])
        row.numbers(battle["landing"], battle["volley"])
        row.one_of(self._places, battle["place"])
        for side in battle["sides"]:
            row.counts(self.seats, side)
        self._draft(view["draft"] or _NO_DRAFT, row)

    def _power(self, view: Json, seat: int, row: Row) -> None:
        power = view["powers"][seat]
        row.numbers(power["out"], power["merchant"], power["territories"], bool(power["ready"]))
        row.one_of(self._nations, power["nation"])
        row.counts(self.seats, power["hostile"])
        row.counts(self.seats, power["allies"])
        treaties = [
            (agreement["kind"], agreement["seats"][agreement["seats"][0] == seat])
            for agreement in view["agreements"]
            if seat in agreement["seats"]
        ]
        row.counts(self._treaties, treaties)
        if own := power["private"]:
            row.numbers(*own["stock"].values(), *own["income"].values(), own["upkeep"])
            row.numbers(own["stability"], sum((own["prestige"] or {}).values()))
        else:
            row.skip(2 * constants.ALL_GOODS + 3)

    def _territory(self, land: Json, viewer: int, row: Row) -> None:
        armies = [
            (kind, stack["seat"] == viewer)
            for stack in land["armies"] or ()
            for kind in _ARMIES
            for _ in range(stack[kind])
        ]
        walls, yields = constants.WALLS.index(land["walls"]), land["yields"] or _NOTHING
        row.numbers(walls, land["port"], land["armies"] is not None, *yields.values())
        row.one_of(self.seats, land["controller"])
        row.counts(_FORCES, armies + _afloat(land["docked"], viewer))

    def _offer(self, offer: Json | None, row: Row) -> None:
        agreement = offer["agreement"] if offer else {}
        given, taken = agreement.get("goods") or (_NOTHING, _NOTHING)
        row.one_of(_NUMBERS, offer and offer["number"])
        row.one_of(self.seats, offer and offer["proposer"])
        row.one_of(_AGREEMENTS, agreement.get("kind"))
        row.numbers(bool(offer and offer["dissolves"]), *given.values(), *taken.values())
        for party in agreement.get("parties", (None, None)):
            row.one_of(self._nations, party)

    def _draft(self, draft: Json, row: Row) -> None:
        """Encode the seat's own orders so far, by verb and place; then the action under way."""
        picks = [(order["verb"], key) for order in draft["orders"] for _, key in order["picks"]]
        row.numbers(*draft["stock"].values())
        row.numbers(draft.get("action_points") or 0, draft.get("shortfall") or 0)
        row.counts(self._keys, [order["verb"] for order in draft["orders"]] + [k for _, k in picks])
        row.counts(self._verb_places, [pick for pick in picks if pick[1].startswith("at:")])
        action = draft["under_way"] or {"verb": None, "picks": []}
        keys = [action["verb"], *(key for _, key in action["picks"])]
        row.counts(self._keys, keys)
        row.one_of(self._keys, keys[-1])


def _afloat(ships: list[Json] | None, viewer: int) -> list[tuple[str, bool]]:
    """List each ship and each army known to be aboard, with whether it is the viewer's."""
    found = []
    for ship in ships or ():
        aboard = [kind for kind, count in (ship["cargo"] or {}).items() for _ in range(count)]
        found += [(unit, ship["seat"] == viewer) for unit in [ship["kind"], *aboard]]
    return found
