"""A seat's view as numbers, with its own clan first."""

from typing import Any

from meadhall.games.midgard.model.constants import CARGO, GOODS, PHASES, POSTS, WARRIORS
from meadhall.games.midgard.model.state import MidgardState
from meadhall.kernel.features import BaseEncoder, Names, Row
from meadhall.kernel.game import Game

Json = dict[str, Any]

_PHASES = Names(PHASES)
_POSTS = Names(POSTS)
_NO_JOURNEY: Json = {"card": None, "face_up": False, "peeked_by": []}
_NO_FIGHT: Json = {"seat": None, "post": None, "enemy": None, "damage": 0, "struck": 0, "dice": []}
_NO_ORDER: Json = {"left": {}, "hunts": False, "posts": []}


class Encoder(BaseEncoder[Game[MidgardState]]):
    """Encodes a view as a row of numbers of fixed length, for learning agents."""

    def __init__(self, game: Game[MidgardState]) -> None:
        super().__init__(game)
        catalogue = game.new().config.cards
        self._cards = Names(game.reference()["cards"])
        self._enemies = Names(enemy.id for enemy in catalogue.enemies)
        self._ships = Names(ship.id for ship in catalogue.ships)
        self._journeys = Names(journey.id for journey in catalogue.journeys)
        self._runes = Names(rune.id for rune in catalogue.runes)
        self._locations = Names(location.id for location in catalogue.locations)
        self._dice = Names(
            (kind, face, picked)
            for kind in GOODS[:WARRIORS]
            for face in [None, *(face.id for face in catalogue.faces)]
            for picked in (False, True)
        )

    def write(self, view: Json, row: Row) -> None:
        row.numbers(view["round"], view["merchant_price"], view["worker_price"] or 0)
        row.numbers(*view["crafted"].values(), *view["supply"].values(), *view["decks"].values())
        row.one_of(_PHASES, view["phase"])
        row.one_of(_POSTS, view["voyage"])
        on_offer = [view["merchant"], *view["rune_spaces"], *view["ships_on_sale"], *view["offer"]]
        discards = [card for pile in view["discards"].values() for card in pile]
        row.counts(self._cards, on_offer)
        row.counts(self._cards, discards + view["put_back"])
        row.counts(self._locations, [location["id"] for location in view["locations"]])
        for seat in self.own_first(view, list(range(self.game.seats))):
            self._player(view, seat, row)
        for post in view["posts"]:
            self._post(post, row)
        self._question(view["asking"] or {}, row)
        self._order(view["order"] or _NO_ORDER, row)
        self._fight(view["fight"] or _NO_FIGHT, row)

    def _player(self, view: Json, seat: int, row: Row) -> None:
        player = view["players"][seat]
        row.numbers(*player["goods"].values(), player["workers"], player["idle"])
        row.numbers(player["destiny_count"], player["sealed"], view["marker"] == seat)
        held = [entry["card"] for entry in player["runes"] + player["destinies"]]
        defeated = player["defeated"] or []
        row.counts(self._cards, [player["leader"], player["ship"], *held, *defeated])
        row.counts(self._runes, [rune["card"] for rune in player["runes"] if rune["spent"]])
        row.counts(_POSTS, [post["id"] for post in view["posts"] if post["seat"] == seat])
        visited = [at["id"] for at in view["locations"] for own in at["workers"] if own == seat]
        row.counts(self._locations, visited)

    def _post(self, post: Json, row: Row) -> None:
        journey = post["journey"] or _NO_JOURNEY
        row.numbers(post["coins"], *post["crew"].values(), journey["face_up"])
        row.one_of(self._enemies, post["enemy"])
        row.one_of(self._ships, post["ship"])
        row.one_of(self._journeys, journey["card"])
        row.counts(self.seats, journey["peeked_by"])

    def _question(self, asking: Json, row: Row) -> None:
        row.numbers(asking.get("count", 0), *_cargo(asking.get("offered", {})))
        row.one_of(self._locations, asking.get("location"))
        row.one_of(self._ships, asking.get("ship"))
        row.one_of(_POSTS, asking.get("post"))

    def _order(self, order: Json, row: Row) -> None:
        """Encode the seat's own sealed order, as far as it has got."""
        crews = {post["id"]: post["crew"] for post in order["posts"]}
        row.numbers(order["hunts"], *_cargo(order["left"]))
        for post in POSTS:
            row.numbers(*_cargo(crews.get(post, {})))

    def _fight(self, fight: Json, row: Row) -> None:
        row.numbers(fight["damage"], fight["struck"])
        row.one_of(self.seats, fight["seat"])
        row.one_of(_POSTS, fight["post"])
        row.one_of(self._enemies, fight["enemy"])
        row.counts(self._dice, [(die["kind"], die["face"], die["picked"]) for die in fight["dice"]])


def _cargo(amounts: dict[str, int]) -> list[int]:
    return [amounts.get(good, 0) for good in GOODS[:CARGO]]
