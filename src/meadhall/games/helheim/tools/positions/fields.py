"""The fields of a position. It names each power by its nation, and never by its seat."""

from collections.abc import Iterable

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import ARMY_KINDS, GOODS, NONE, UNITS
from meadhall.games.helheim.model.state import HelheimState
from meadhall.kernel.phrases import capital
from meadhall.packs.positions.fields import (
    REQUIRED,
    Field,
    Flag,
    ListOf,
    Name,
    Names,
    Table,
    Whole,
    amounts,
)

# The phases at which play can start. The Resources phase has its Convoys step first.
STARTS = {
    constants.INTEL: "intel",
    constants.DIPLOMACY: "diplomacy",
    constants.CONVOYS: "resources",
    constants.MOBILIZATION: "mobilization",
}
MOST_UNITS = 300

_MOST_STOCK = 9_999
_MOST_ENTRIES = 500
_MOST_ROUNDS = 999


def fields(state: HelheimState) -> dict[str, Field]:
    return _Fields(state).position()


class _Fields:
    """Builds each table of fields, with the names that depend on the map."""

    def __init__(self, state: HelheimState) -> None:
        self._config, self._map = state.config, state.map
        self._nations = Names.of("nation", state.map.nations)
        self._nation = Name(self._nations)
        self._land = Name(self._places("territory", range(state.map.size)))
        self._zone = Name(self._places("sea zone", state.map.zones))
        self._agendas = Names.of_words("agenda", constants.AGENDAS)
        self._agreement_kind = Name(Names.of_words("agreement", constants.AGREEMENTS))
        numbers = state.config.numbers
        self._most_stability = max(
            constants.MOST_STABILITY, numbers.stability, numbers.after_revolt
        )

    def _places(self, what: str, among: Iterable[int]) -> Names:
        return Names(what, {n: (self._map.ids[n], capital(self._map.names[n])) for n in among})

    def _lands(self, help: str = "") -> ListOf:
        return ListOf(self._land, self._map.size, help, optional=True)

    def position(self) -> dict[str, Field]:
        config, nations = self._config, self._map.nations
        phases = Names("phase", {phase: (word, capital(word)) for phase, word in STARTS.items()})
        playable = [number for number in range(len(nations)) if number != config.ciaro.nation]
        nation = Name(Names.of("player's nation", nations, playable))
        player = {"nation": nation, "out": Flag(help="Eliminated."), **self._power()}
        dealt = Table({"nation": nation, "source": nation})
        board = {
            "initiative": ListOf(self._nation, config.seats, "The rest follow.", optional=True),
            "forts": self._lands(),
            "citadels": self._lands(),
            "ports": self._lands(),
            "gm_speaks": Flag(help="The Game Master answers for the neutrals."),
            "yields": ListOf(dealt, len(nations), "With shuffled yields: whose each nation has."),
        }
        return {
            "round": Whole(1, max(config.ciaro.plots[constants.LAST_ROUND]), 1),
            "phase": Name(phases, constants.DIPLOMACY),
            "powers": ListOf(Table(player, section=True), config.gm, "One for each player's seat."),
            "ciaro": Table(self._power(), section=True),
            "plot": self._plot(),
            "board": Table(board, section=True),
            "agreements": ListOf(self._agreement(), _MOST_ENTRIES, "In the order of signing."),
        }

    def _plot(self) -> Table:
        agendas, wars, lasts, targets = self._config.ciaro.plots
        plot = {
            "agenda": Name(Names.of_words("agenda", constants.AGENDAS, sorted({*agendas})), None),
            "war_round": Whole(min(wars), max(wars), None),
            "last_round": Whole(min(lasts), max(lasts), None),
            "target": Whole(1, max(self._map.size + 1, *targets), None, "Territories to win."),
            "mark": Name(self._nations, None),
        }
        return Table(plot, "Ĉiaro's secrets.", section=True)

    def _power(self) -> dict[str, Field]:
        game_map, seats, change = self._map, self._config.seats, Whole(-999, 999, REQUIRED)
        ports = [
            game_map.port(land) for land in range(game_map.size) if game_map.coast[land] != NONE
        ]
        counts = dict.fromkeys(UNITS[:ARMY_KINDS], Whole(0, MOST_UNITS))
        army = Name(Names.of_words("army", UNITS[:ARMY_KINDS]))
        ships = {
            "at": Name(self._places("sea zone or Port", game_map.zones + ports)),
            "kind": Name(Names.of_words("ship", UNITS, range(ARMY_KINDS, len(UNITS)))),
            "count": Whole(1, MOST_UNITS, 1),
            "cargo": ListOf(army, MOST_UNITS, "On each of them."),
            "unfed_cargo": ListOf(army, MOST_UNITS),
            "damaged": Flag(),
            "unfed": Flag(),
            "resting": Flag(help="Put out of a Port this round, and so in no battle."),
        }
        ledger = {"cause": Name(Names.of_words("cause", constants.CAUSES)), "change": change}
        paid = {"nation": self._nation, "penalty": change}
        return {
            "stability": Whole(0, self._most_stability, self._config.numbers.stability),
            "stock": amounts(GOODS, _MOST_STOCK, optional=True),
            "territories": self._lands(),
            "armies": ListOf(
                Table({"at": self._land, **counts, "unfed": Flag()}), MOST_UNITS, optional=True
            ),
            "ships": ListOf(Table(ships), MOST_UNITS, optional=True),
            "zones": ListOf(self._zone, len(game_map.zones), "Those it holds.", optional=True),
            "blockades": ListOf(self._zone, len(game_map.zones)),
            "enemies": ListOf(self._nation, seats),
            "victories": Whole(0, 999, help="Battles won against Ĉiaro."),
            "takes_defaults": Flag(help="It is not asked in Convoys and Supply."),
            "intel": ListOf(self._card(), _MOST_ENTRIES, "A card without facts shows today's."),
            "surveyed": ListOf(self._land, game_map.size, "Others' lands whose yields it knows."),
            "ledger": ListOf(Table(ledger), _MOST_ENTRIES, "This round's changes of Stability."),
            "penalties": ListOf(Table(paid), _MOST_ENTRIES, "Paid this round for a breach."),
        }

    def _card(self) -> Table:
        units = {
            "nation": self._nation,
            "kind": Name(Names.of_words("unit", UNITS)),
            "count": Whole(1, MOST_UNITS, 1),
        }
        agreement = Table({"kind": self._agreement_kind, "nation": self._nation})
        card = {
            "kind": Name(Names.of_words("Intel Card", constants.CARDS)),
            "round": Whole(0, _MOST_ROUNDS, None),
            "place": Name(self._places("place", range(self._map.first_port)), NONE),
            "nation": Name(self._nations, NONE),
            "agenda": Name(self._agendas, NONE),
            "units": ListOf(Table(units), self._config.seats * len(UNITS), optional=True),
            "stock": amounts(GOODS, _MOST_STOCK, optional=True),
            "stability": Whole(0, self._most_stability, None),
            "agreements": ListOf(agreement, _MOST_ENTRIES),
            "armies": Whole(0, MOST_UNITS, None),
            "ships": Whole(0, MOST_UNITS),
        }
        return Table(card)

    def _agreement(self) -> Table:
        numbers = self._config.numbers
        most = max(numbers.bundle, numbers.neutral_bundle, numbers.tribute)
        agreement = {
            "kind": self._agreement_kind,
            "first": Name(self._nations, help="It grants a passage, and pays a tribute."),
            "second": self._nation,
            "last_round": Whole(1, _MOST_ROUNDS, REQUIRED),
            "gives": amounts(GOODS, most, "What the first gives each round."),
            "gets": amounts(GOODS, most),
            "route": Name(Names.of_words("route", constants.ROUTES), NONE),
            "zones": ListOf(self._zone, len(self._map.zones), "A sea route, from the first's end."),
            "broker": Name(self._nations, NONE),
        }
        return Table(agreement)
