"""The action space: every option's number and stable key. It depends on the pack's cards."""

from typing import Final, final

from meadhall.games.jack.model import constants
from meadhall.games.jack.model.cards import Card
from meadhall.games.jack.model.constants import CHARACTER, NONE, WAYS
from meadhall.kernel.actions import ActionSpace, Args

# An option is a verb, then perhaps a card, and then perhaps a target, a way, or both.
VERBS: Final = (
    *("end", "draw-two", "redraw", "place", "equip"),
    *("curse", "banish", "petrify", "transform", "raise"),
    *("attack", "double", "hasten", "move", "resurrect", "merge", "destroy", "lift"),
    *("split", "use", "confirm", "pass", "guard", "decline", "discard"),
)
END: Final = 0
DRAW_TWO: Final = 1
REDRAW: Final = 2
PLACE: Final = 3
EQUIP: Final = 4
CURSE: Final = 5
BANISH: Final = 6
PETRIFY: Final = 7
TRANSFORM: Final = 8
RAISE: Final = 9
ATTACK: Final = 10
DOUBLE: Final = 11
HASTEN: Final = 12
MOVE: Final = 13
RESURRECT: Final = 14
MERGE: Final = 15
DESTROY: Final = 16
LIFT: Final = 17
# The verbs above answer the question of a turn, and those below the questions that follow.
SPLIT: Final = 18
USE: Final = 19
CONFIRM: Final = 20
PASS: Final = 21
GUARD: Final = 22
DECLINE: Final = 23
DISCARD: Final = 24


@final
class Move:
    """What an option means. A part that its verb lacks is NONE. `target` is a split's share."""

    def __init__(self, verb: int, card: int, target: int, way: int) -> None:
        self.verb: Final = verb
        self.card: Final = card
        self.target: Final = target
        self.way: Final = way


@final
class Keys:
    """The options of one pack. `moves` has the meaning of each, by its number."""

    def __init__(self, cards: list[Card]) -> None:
        self.space: Final = ActionSpace()
        self.moves: Final[list[Move]] = []
        self._cards: Final = cards
        self._characters: Final = [card.number for card in cards if card.kind == CHARACTER]
        self._first_options: Final = [[NONE] * len(VERBS) for _ in cards]
        self.end: Final = self._add(END, NONE, NONE, NONE)
        self.draw_two: Final = self._add(DRAW_TWO, NONE, NONE, NONE)
        self.confirm: Final = self._add(CONFIRM, NONE, NONE, NONE)
        self.let_pass: Final = self._add(PASS, NONE, NONE, NONE)
        self.decline: Final = self._add(DECLINE, NONE, NONE, NONE)
        self._redraws: Final = self._for_each_card(REDRAW)
        self._discards: Final = self._for_each_card(DISCARD)
        self._splits: Final = len(self.moves)
        doubles = [card.attack.value for card in cards if card.power.kind == constants.DOUBLE]
        for share in range(1, max(doubles + [0])):
            self._add(SPLIT, NONE, share, NONE)
        for card in cards:
            if card.kind == CHARACTER:
                self._add_character(card)
            else:
                self._add_magic(card)

    def of(self, verb: int, card: int) -> int:
        """The first of the card's options with this verb.

        For another, add its way or its target; where it has both, the way and twice the target.
        The gaps of `place`, and the ways of `use`, come after the options that lack them.
        """
        return self._first_options[card][verb]

    def redraw(self, card: int) -> int:
        return self._redraws + card

    def discard(self, card: int) -> int:
        return self._discards + card

    def split(self, share: int) -> int:
        return self._splits + share - 1

    def move(self, option: int) -> Move | None:
        """What an option means, or None if there is no such option."""
        return self.moves[option] if 0 <= option < len(self.moves) else None

    def _for_each_card(self, verb: int) -> int:
        return min([self._add(verb, card.number, NONE, NONE) for card in self._cards])

    def _add_character(self, card: Card) -> None:
        self._add_each(PLACE, card, [NONE], _BOTH)
        if card.power.kind == constants.MIDDLE:
            self._add_each(PLACE, card, self._characters, _NEITHER)
        self._add_each(ATTACK, card, self._characters, _NEITHER)
        self._add(DOUBLE, card.number, NONE, NONE)

    def _add_magic(self, card: Card) -> None:
        power, verb = card.power.kind, play_verb(card)
        targets = [NONE] if verb == CURSE else self._characters
        self._add_each(verb, card, targets, _BOTH if verb == RAISE else _NEITHER)
        if card.is_equipment:
            self._add_each(USE, card, [NONE], _NEITHER + _BOTH)
            self._add(GUARD, card.number, NONE, NONE)
        if card.haste:
            self._add(HASTEN, card.number, NONE, NONE)
        if power == constants.MOVE:
            self._add_each(MOVE, card, [NONE], _BOTH)
        elif power == constants.RESURRECT:
            self._add_each(RESURRECT, card, self._characters, _BOTH)
        elif card.has_paid_merge:
            self._add(MERGE, card.number, NONE, NONE)
        elif power == constants.SHIELD:
            self._add(DESTROY, card.number, NONE, NONE)
        elif power in (constants.CURSE, constants.PETRIFY):
            self._add(LIFT, card.number, NONE, NONE)

    def _add_each(self, verb: int, card: Card, targets: list[int], ways: list[int]) -> None:
        for target in targets:
            for way in ways:
                self._add(verb, card.number, target, way)

    def _add(self, verb: int, card: int, target: int, way: int) -> int:
        args: Args = {}
        key = ""
        if card != NONE:
            args["card"] = self._cards[card].id
            if self._first_options[card][verb] == NONE:
                self._first_options[card][verb] = len(self.moves)
        if verb == SPLIT:
            args["share"] = target
        elif verb == PLACE and target != NONE:
            args["after"] = self._cards[target].id
            key = f"place:{self._cards[card].id}:after-{self._cards[target].id}"
        elif target != NONE:
            args["target"] = self._cards[target].id
        if way != NONE:
            args["way"] = WAYS[way]
        self.moves.append(Move(verb, card, target, way))
        return self.space.add(VERBS[verb], args, key)


_BOTH: Final = [constants.LEFT, constants.RIGHT]
_NEITHER: Final = [NONE]


def play_verb(card: Card) -> int:
    """The verb that plays this card from a hand."""
    if card.kind == CHARACTER:
        return PLACE
    return EQUIP if card.is_equipment else CURSE + card.power.kind - constants.CURSE
