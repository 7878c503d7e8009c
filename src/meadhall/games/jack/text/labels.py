"""The phrases that labels, the log and the cards' texts share."""

from meadhall.games.jack.model.constants import NONE, WAYS
from meadhall.games.jack.model.keys import Move
from meadhall.games.jack.model.state import JackState
from meadhall.kernel.phrases import counted, listed


def cost(actions: int, cards: int) -> str:
    """A cost in words: so many actions and so many cards."""
    parts = [counted(actions, "action") if actions else "", counted(cards, "card") if cards else ""]
    return " and ".join([part for part in parts if part])


def price(actions: int, cards: int) -> str:
    """A cost, to go on the end of a label."""
    # "For 2 cards" could be read as a gain.
    return f", {'costing' if cards else 'for'} {cost(actions, cards)}" if actions or cards else ""


def placement(state: JackState, move: Move) -> str:
    """The words for where a character is placed, before or after it has arrived."""
    if all(piece.card.number == move.card for piece in state.line):
        return "to start the line"
    if move.target == NONE:
        return f"on the {WAYS[move.way]}"
    return f"to the right of {state.card(move.target).title()}"


def fill_in(state: JackState, move: Move, text: str) -> str:
    """Fill in a move's {card}, {target} and {way}, and the {bearer} of its card."""
    return text.format(**move_words(state, move))


def move_words(state: JackState, move: Move) -> dict[str, str]:
    """The words for each placeholder that `fill_in` knows."""
    place = NONE if move.card == NONE else state.bearer(move.card)
    return {
        "card": "" if move.card == NONE else state.card(move.card).title(),
        "target": "" if move.target == NONE else state.card(move.target).title(),
        "bearer": "" if place == NONE else state.line[place].card.title(),
        "way": "" if move.way == NONE else WAYS[move.way],
    }


def titles(state: JackState, cards: int) -> str:
    """The titles of a bitset of cards, as a list in words."""
    return listed([card.title() for card in state.config.listed(cards)])
