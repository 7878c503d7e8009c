"""Every option of the game, and its stable key. An action is a verb and then its values."""

from typing import Final, final

from meadhall.games.helheim.rules import words
from meadhall.games.helheim.rules.atlas import Atlas
from meadhall.kernel.keys import Vocabulary

VERBS: Final = [
    *("buy", "convert", "propose", "accept", "decline", "withdraw", "renounce", "dissolve"),
    *("gift", "share", "defaults", "mark", "neutrals", "escort", "intercept", "provision"),
    *("starve", "recruit", "build-ship", "fortify", "build-port", "repair", "march", "sail"),
    *("dock", "put-out", "embark", "land", "blockade", "lift", "declare-war", "stance"),
    *("disband", "plot", "deploy"),
]

# The families of values, by their place in `Keys.families`.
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
# In the family of goods, this closes a bundle.
NO_MORE: Final = 6


@final
class Keys:
    def __init__(self, atlas: Atlas) -> None:
        vocabulary = Vocabulary()
        numbers = [str(number) for number in range(MOST_NUMBER + 1)]
        stances = words.STANCES + [f"{stance}-no-boarding" for stance in words.STANCES]
        self.keys: Final = vocabulary.keys
        # The verbs come first, so a verb's option is its place in `VERBS`.
        for verb in VERBS:
            vocabulary.word(verb)
        self.ready: Final = vocabulary.word("ready")
        self.cancel: Final = vocabulary.word("cancel")
        self.nobody: Final = len(atlas.nations)
        # The keys of chance for what an Intel Card is about: a place, seat, nation or agenda.
        self.subjects: Final = tuple([f"subject:{n}" for n in range(max(atlas.first_port, 11))])
        self.families: Final = [
            vocabulary.family("at", atlas.ids),
            vocabulary.family("nation", [nation.id for nation in atlas.nations] + ["none"]),
            vocabulary.family("count", numbers),
            vocabulary.family("unit", words.UNITS),
            vocabulary.family("good", words.GOODS + ["done"]),
            vocabulary.family("terms", words.TERMS),
            vocabulary.family("route", words.ROUTES),
            vocabulary.family("offer", numbers),
            vocabulary.family("card", numbers),
            vocabulary.family("stance", stances),
            vocabulary.family("secret", [secret.replace("_", "-") for secret in words.PLOT]),
            vocabulary.family("agenda", words.AGENDAS),
            vocabulary.family("send", ["offer"]),
        ]
        self._values: Final = [0] * self.families[0].first
        for family in self.families:
            self._values.extend(range(family.size))

    def value(self, option: int) -> int:
        """An option's place within its family."""
        return self._values[option]

    def of(self, family: int, value: int) -> int:
        return self.families[family].at(value)
