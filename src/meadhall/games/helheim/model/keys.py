"""Every option of the game, and its stable key. An action is a verb and then its values."""

from typing import Final, final

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.map import GameMap
from meadhall.kernel.actions import ActionSpace

VERBS: Final = [
    *("buy", "convert", "propose", "accept", "decline", "withdraw", "renounce", "dissolve"),
    *("gift", "share", "defaults", "mark", "neutrals", "escort", "intercept", "provision"),
    *("starve", "recruit", "build-ship", "fortify", "build-port", "repair", "march", "sail"),
    *("dock", "put-out", "embark", "land", "blockade", "lift", "declare-war", "stance"),
    *("disband", "plot", "deploy"),
]

# The domains of slots, by their index in `Keys.domains`.
PLACE: Final = 0
NATION: Final = 1
COUNT: Final = 2
UNIT: Final = 3
GOOD: Final = 4
TERMS: Final = 5
ROUTE: Final = 6
OFFER: Final = 7
CARD: Final = 8
STANCE: Final = 9
SECRET: Final = 10
AGENDA: Final = 11
SEND: Final = 12

# No prompt lists more counts or cards than this.
MOST_CHOICES: Final = 30
# Counts also name rounds and territories; offers and cards are numbered from 1 for each power.
MOST_NUMBER: Final = 250
# In the domain of goods, this closes a bundle.
NO_MORE: Final = 6


@final
class Keys:
    """The action space: an option for each verb, and a range of options for each domain."""

    def __init__(self, game_map: GameMap) -> None:
        space = ActionSpace()
        numbers = range(MOST_NUMBER + 1)
        nations = [nation.id for nation in game_map.nations] + ["none"]
        stances = constants.STANCES + [f"{stance}-no-boarding" for stance in constants.STANCES]
        secrets = [secret.replace("_", "-") for secret in constants.PLOT]
        self.space: Final = space
        # The verbs come first, so a verb's option is its index in `VERBS`.
        for verb in VERBS:
            space.add(verb)
        self.ready: Final = space.add("ready")
        self.cancel: Final = space.add("cancel")
        self.nobody: Final = len(game_map.nations)
        # The keys of chance for what an Intel Card is about: a place, seat, nation or agenda.
        self.subjects: Final = tuple([f"subject:{n}" for n in range(max(game_map.first_port, 11))])
        self.domains: Final = [
            space.add_all("at", {"place": game_map.ids}),
            space.add_all("nation", {"nation": nations}),
            space.add_all("count", {"count": numbers}),
            space.add_all("unit", {"unit": constants.UNITS}),
            space.add_all("good", {"good": constants.GOODS + ["done"]}),
            space.add_all("terms", {"terms": constants.TERMS}),
            space.add_all("route", {"route": constants.ROUTES}),
            space.add_all("offer", {"number": numbers}),
            space.add_all("card", {"number": numbers}),
            space.add_all("stance", {"stance": stances}),
            space.add_all("secret", {"secret": secrets}),
            space.add_all("agenda", {"agenda": constants.AGENDAS}),
            space.add_each("send", [{"what": "offer"}]),
        ]
        self.actions_by_key: Final = {key: space.actions[n] for n, key in enumerate(space.keys)}
        self._values: Final = [0] * self.domains[0].first
        for domain in self.domains:
            self._values.extend(range(domain.size))

    def value(self, option: int) -> int:
        """Return an option's index within its domain."""
        return self._values[option]

    def of(self, domain: int, value: int) -> int:
        """Return the option for a value of a domain."""
        return self.domains[domain].at(value)
