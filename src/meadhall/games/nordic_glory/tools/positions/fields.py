"""The fields of a position that the shared reader handles: what cards have left in force."""

from collections.abc import Callable

from meadhall.games.nordic_glory.model import effects, memory
from meadhall.games.nordic_glory.model.config import Card, Config
from meadhall.games.nordic_glory.model.constants import (
    DECK_NAMES,
    JARL,
    NONE,
    PHASES,
    RITUAL,
    SEAT_NAMES,
    SHIELD,
    TOKEN,
    TROLL,
)
from meadhall.games.nordic_glory.model.spots import SPOTS, seat_of, slot_key
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.games.nordic_glory.rules.scoring import MOST_DICE
from meadhall.packs.positions.fields import (
    REQUIRED,
    Field,
    Flag,
    ListOf,
    Name,
    Names,
    Table,
    Whole,
)
from meadhall.packs.positions.text import settings_fields

SEATS = [name.lower() for name in SEAT_NAMES]
MOST_CARDS = 200
# By each kind's number in `effects`.
EFFECT_KINDS = (
    *("set_attack", "double_attack", "halve_attack", "add_attack"),
    *("set_defense", "double_defense", "halve_defense", "add_defense"),
    *("set_element", "second_element", "set_enhancement", "dr", "cap", "caged", "move"),
    *("attached", "courage", "love", "peace", "strength"),
    *("total", "extra_dice", "double_dice", "ritual_plays", "element_plays", "prediction"),
    *("in_force", "delayed", "set_rune", "keyword", "silenced", "exchanged", "controlled"),
    *("unpickable", "untargetable", "must_target", "no_overflow"),
    *("no_rituals", "no_elements", "no_placing", "any_row", "lower_wins", "double_total"),
)
# The effects that name something, and the field that does so.
NAMED_BY = {
    effects.SET_ELEMENT: "element",
    effects.SECOND_ELEMENT: "element",
    effects.SET_ENHANCEMENT: "enhancement",
    effects.SET_RUNE: "rune",
    effects.KEYWORD: "keyword",
}
# The ends of a deck, as fields of a side, by the cards' back.
DECK_ENDS = [("shield_top", "shield_bottom"), ("ritual_top", "ritual_bottom")]
# The counter of an ability's uses. A state has one name for each ability.
USES = memory.uses_of(0, 0)
# A `winner` after the two seats.
TIE = 2

_RULES_COUNTERS = {
    memory.IS_TOKEN: "is_token",
    memory.PRINTED_CARD: "printed_card",
    memory.MARKED: "has_marked",
    memory.RITUALS_PLAYED: "rituals_played",
    memory.TURN_RITUALS: "rituals_this_turn",
    memory.TURN_ELEMENTS: "elements_this_turn",
    USES: "ability_uses",
}
_LASTS = {effects.WHILE_ATTACHED: "while_attached", effects.FOR_GOOD: "for_good"}
_LAST_TURN = 100_000
# The rules still add a ritual that is played when their own limit has been reached.
_MOST_EFFECTS = effects.MOST_EFFECTS + 100
_MOST_COUNTERS = 1000
_LARGEST_COUNT = 9_999_999


def _words(what: str, words: dict[int, str]) -> Names:
    return Names(
        what, {n: (word, word.replace("_", " ").capitalize()) for n, word in words.items()}
    )


class PositionFields:
    """The further fields of a position's `top` level, of each `side` and of each `cell`."""

    def __init__(self, game: LoadedGame) -> None:
        self._config: Config = game.config
        self._seats = Names.of_words("side", SEATS)
        spots = {spot: f"{SEATS[seat_of(spot)]} {slot_key(spot)}" for spot in range(SPOTS)}
        jarls = {SPOTS + seat: f"{name} jarl" for seat, name in enumerate(SEATS)}
        self._slot = Name(_words("slot", spots), NONE)
        self._holder = Name(_words("slot or Jarl", spots | jarls), NONE)
        self._play = Whole(
            1, _LARGEST_COUNT, None, "A number that all from one play of a card share."
        )
        self.top = Table({**settings_fields(game), **self._top()}, section=True)
        self.side = Table(self._side(), section=True)
        self.cell = Table(self._cell())

    def form(self) -> Table:
        """The fields that the editor has no controls of its own for."""
        return Table({**self.top.fields, **dict.fromkeys(SEATS, self.side)}, section=True)

    def _cards(self, what: str, fits: Callable[[Card], bool]) -> Names:
        cards = self._config.cards
        # A table-only Jarl does come into play.
        playable = (card for card in cards if card.kind == JARL or not card.is_table_only)
        return Names.of(what, cards, [card.number for card in playable if fits(card)])

    def _top(self) -> dict[str, Field]:
        return {
            "effects": ListOf(self._effect(), _MOST_EFFECTS, "In the order of play."),
            "counters": ListOf(self._counter(), _MOST_COUNTERS),
            "use_rune": Flag(True, "Without it, a rune's uses are only those among the effects."),
            "winner": Name(Names.of_words("winner", [*SEATS, "tie"]), NONE, "Of the last battle."),
            "margin": Whole(0, _LARGEST_COUNT),
        }

    def _effect(self) -> Table:
        glossary, turn = self._config.glossary, Whole(1, _LAST_TURN, None)
        keywords = [keyword.name for keyword in glossary.keywords]
        effect = {
            "kind": Name(Names.of_words("kind of effect", EFFECT_KINDS)),
            "card": Name(self._cards("card", lambda _: True), NONE, "The card that made it."),
            "side": Name(self._seats, 0, "Whom it affects, or on a shield, who made it."),
            "on": self._slot,
            "value": Whole(-effects.LARGEST, effects.LARGEST, None),
            "element": Name(Names.of_words("element", glossary.elements), NONE),
            "enhancement": Name(Names.of_words("enhancement", glossary.enhancements), NONE),
            "rune": Name(Names.of_words("rune", glossary.runes), NONE),
            "keyword": Name(Names.of_words("keyword", keywords), NONE),
            "row": Whole(1, 3, None, "The only row in which DR counts."),
            "lasts": Name(_words("duration", _LASTS), NONE),
            "until_turn": turn,
            "until_phase": Name(Names.of_words("phase", PHASES), NONE),
            "from_turn": turn,
            "source": self._holder,
            "play": self._play,
        }
        return Table(effect)

    def _counter(self) -> Table:
        config, glossary = self._config, self._config.glossary
        defined = [
            *glossary.keywords,
            *glossary.added_enhancements.values(),
            *glossary.added_runes.values(),
        ]
        scripts = {card.number: (card.id, card.name) for card in config.cards}
        scripts |= {each.script: (f"{each.name} #{each.script}", each.name) for each in defined}
        counter = {
            "name": Name(_words("counter", dict(enumerate(glossary.counters)) | _RULES_COUNTERS)),
            "on": self._holder,
            "play": self._play,
            "count": Whole(1, _LARGEST_COUNT, 1),
            "card": Name(Names("card", scripts), NONE),
            "ability": Whole(0, 9_999),
            "shield": self._slot,
        }
        return Table(counter)

    def _side(self) -> dict[str, Field]:
        side: dict[str, Field] = {}
        for back, ends in enumerate(DECK_ENDS):
            names = self._cards(f"card of a {DECK_NAMES[back]}", _in_deck(back))
            seen_by = ListOf(Name(self._seats), len(SEATS), optional=True)
            held = Table({"card": Name(names), "seen_by": seen_by})
            side |= dict.fromkeys(ends, ListOf(held, MOST_CARDS, "From the top down."))
        shown = Name(self._cards("card", lambda card: card.kind not in (JARL, TOKEN)))
        return side | {
            "shown": ListOf(shown, MOST_CARDS, "The cards in the hand that the enemy has seen."),
            "dice": ListOf(Whole(1, 6, REQUIRED), MOST_DICE, "As this turn's battle left them."),
            "lost": Whole(0, effects.LARGEST, help="Its shields destroyed this turn."),
        }

    def _cell(self) -> dict[str, Field]:
        attachments = self._cards("attachment", lambda c: c.kind == RITUAL and c.script.attaches)
        return {
            "attached": Name(attachments, NONE),
            "attached_by": Name(self._seats, NONE),
            "owner": Name(self._seats, NONE),
            "taken": Whole(0, _LARGEST_COUNT),
            "just_placed": Flag(),
        }


def _in_deck(back: int) -> Callable[[Card], bool]:
    return lambda card: card.back == back and card.kind not in (JARL, TOKEN)


def is_piece(card: Card) -> bool:
    return card.kind in (SHIELD, TROLL, TOKEN)
