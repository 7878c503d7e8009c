"""The moves that use a card which is already in play, other than attacks."""

from typing import ClassVar, Final, final

from meadhall.games.jack.model import keys
from meadhall.games.jack.model.cards import Card
from meadhall.games.jack.model.constants import CURSE, LEFT, MOVE, NONE, RESURRECT, RIGHT
from meadhall.games.jack.model.keys import Move
from meadhall.games.jack.model.state import JackState, Piece
from meadhall.games.jack.rules.battle_line import join, spend_cards, unequip
from meadhall.games.jack.rules.legality import cannot_act
from meadhall.games.jack.rules.move_rule import MoveRule
from meadhall.games.jack.rules.piles import Draw, Merge, discard, pay_sacrifice
from meadhall.games.jack.rules.plays import add_return_options
from meadhall.games.jack.text import labels, log, refusals
from meadhall.kernel.bitsets import has
from meadhall.kernel.duel import opponent
from meadhall.kernel.steps import Reason, Rule


def add_ability_options(state: JackState, piece: Piece, options: list[int]) -> None:
    """Add the options that might use a character's equipment."""
    for card in state.config.listed(piece.gear & state.config.abilities):
        if card.haste:
            options.append(state.keys.of(keys.HASTEN, card.number))
        if card.power.kind == MOVE:
            first = state.keys.of(keys.MOVE, card.number)
            options.append(first + LEFT)
            options.append(first + RIGHT)
        elif card.power.kind == RESURRECT:
            first = state.keys.of(keys.RESURRECT, card.number)
            add_return_options(first, state.side(opponent(piece.seat)).kills, options)
        elif card.has_paid_merge:
            options.append(state.keys.of(keys.MERGE, card.number))


def _bearer_refusal(state: JackState, seat: int, place: int) -> Reason | None:
    return refusals.NOT_IN_PLAY if place == NONE else cannot_act(state, seat, place)


def _cost_refusal(state: JackState, seat: int, card: Card, bearer_actions: int) -> Reason | None:
    if card.power.actions > state.actions + bearer_actions:
        return refusals.NO_ACTIONS
    return refusals.CANNOT_PAY if card.power.cost > state.side(seat).hand.count else None


def _cannot_hasten(state: JackState, seat: int, card: Card, place: int) -> Reason | None:
    if state.line[place].hastened & card.bit:
        return refusals.ALREADY_HASTENED
    return refusals.CANNOT_PAY if card.haste > state.side(seat).hand.count else None


def _hasten(state: JackState, seat: int, card: Card) -> None:
    piece = state.edit(state.bearer(card.number))
    piece.hastened |= card.bit
    piece.actions += 1
    text = "{who} buys {bearer} an action with {card}."
    log.acted(state, "hasten", seat, Move(keys.HASTEN, card.number, NONE, NONE), text)


@final
class Hasten(MoveRule):
    """Buy an action for the card's bearer (R10)."""

    def refusal(self, state: JackState, seat: int, move: Move) -> Reason | None:
        card, place = state.card(move.card), state.bearer(move.card)
        return _bearer_refusal(state, seat, place) or _cannot_hasten(state, seat, card, place)

    def make(self, state: JackState, seat: int, move: Move) -> None:
        card = state.card(move.card)
        _hasten(state, seat, card)
        pay_sacrifice(state, seat, card.haste)

    def label(self, state: JackState, move: Move) -> str:
        price = labels.price(0, state.card(move.card).haste)
        return labels.fill_in(state, move, "Buy {bearer} an action with {card}") + price


@final
class MoveBearer(MoveRule):
    """Swap an amulet's bearer with a neighbour (R26)."""

    def refusal(self, state: JackState, seat: int, move: Move) -> Reason | None:
        place = state.bearer(move.card)
        reason = _bearer_refusal(state, seat, place)
        if reason is not None:
            return reason
        if place == (0 if move.way == LEFT else len(state.line) - 1):
            return refusals.END_OF_LINE
        return _cost_refusal(state, seat, state.card(move.card), state.line[place].actions)

    def make(self, state: JackState, seat: int, move: Move) -> None:
        power, line, place = state.card(move.card).power, state.line, state.bearer(move.card)
        state.spend(place, power.actions)
        other = place - 1 if move.way == LEFT else place + 1
        line[place], line[other] = line[other], line[place]
        log.acted(state, "move", seat, move, "{who} moves {bearer} one place {way} with {card}.")
        state.push(Merge())
        pay_sacrifice(state, seat, power.cost)

    def label(self, state: JackState, move: Move) -> str:
        return _label_with_price(state, move, "Move {bearer} {way} with {card}")


@final
class Resurrect(MoveRule):
    """Return a character from the opponent's kill pile to the line (R27).

    The Cauldron does so as it buys an action, for the same sacrifice.
    """

    def refusal(self, state: JackState, seat: int, move: Move) -> Reason | None:
        card, place = state.card(move.card), state.bearer(move.card)
        reason = _bearer_refusal(state, seat, place)
        if reason is not None:
            return reason
        if state.turn < state.line[place].rested:
            return refusals.STILL_RESTING
        if not has(state.side(opponent(seat)).kills, move.target):
            return refusals.NOT_THEIR_KILL
        if card.resurrects_with_haste:
            return _cannot_hasten(state, seat, card, place)
        return _cost_refusal(state, seat, card, state.line[place].actions)

    def make(self, state: JackState, seat: int, move: Move) -> None:
        card, place = state.card(move.card), state.bearer(move.card)
        if card.resurrects_with_haste:
            _hasten(state, seat, card)
        state.spend(place, card.power.actions)
        state.edit(place).rested = state.turn + 2 * card.power.turns
        killer, risen = state.side(opponent(seat)), state.card(move.target)
        killer.kills ^= risen.bit
        killer.score -= risen.rank
        join(state, seat, risen.number, move.way)
        log.resurrected(state, seat, move)
        pay_sacrifice(state, seat, card.haste if card.resurrects_with_haste else card.power.cost)

    def label(self, state: JackState, move: Move) -> str:
        card, text = state.card(move.card), "Resurrect {target} on the {way}"
        if not card.resurrects_with_haste:
            return _label_with_price(state, move, text)
        price = labels.price(0, card.haste)
        return labels.fill_in(state, move, text + " and buy {bearer} an action") + price


@final
class MergePiles(MoveRule):
    """Spend an attached spell on a merge, whenever a spell may be cast (R33)."""

    def refusal(self, state: JackState, seat: int, move: Move) -> Reason | None:
        reason = _bearer_refusal(state, seat, state.bearer(move.card))
        return reason or _cost_refusal(state, seat, state.card(move.card), 0)

    def make(self, state: JackState, seat: int, move: Move) -> None:
        log.acted(state, "use", seat, move, "{who} uses {card} to merge the piles.")
        state.schedule([Merge(), SpendSpell(move.card)])
        pay_sacrifice(state, seat, state.card(move.card).power.cost)

    def label(self, state: JackState, move: Move) -> str:
        return _label_with_price(state, move, "Shuffle the discards into the draw pile with {card}")


@final
class SpendSpell(Rule[JackState]):
    """Discard a spell that has done its work."""

    NAME: ClassVar[str] = "spend-spell"

    def __init__(self, card: int) -> None:
        self.card: Final = card

    def fields(self) -> tuple[object, ...]:
        return (self.card,)

    def run(self, state: JackState) -> None:
        spend_cards(state, state.bearer(self.card), state.card(self.card).bit)


@final
class Destroy(MoveRule):
    """Destroy an enemy's shield (R25)."""

    def refusal(self, state: JackState, seat: int, move: Move) -> Reason | None:
        place = state.bearer(move.card)
        if place == NONE:
            return refusals.NOT_IN_PLAY
        if state.line[place].seat == seat:
            return refusals.OWN_SHIELD
        return _cost_refusal(state, seat, state.card(move.card), 0)

    def make(self, state: JackState, seat: int, move: Move) -> None:
        card = state.card(move.card)
        state.actions -= card.power.actions
        unequip(state, state.bearer(move.card), card)
        discard(state, card.number)
        log.acted(state, "destroy", seat, move, "{who} destroys {card}.")
        pay_sacrifice(state, seat, card.power.cost)

    def label(self, state: JackState, move: Move) -> str:
        return _label_with_price(state, move, "Destroy {card}")


@final
class Lift(MoveRule):
    """Lift a curse (R28), or the spell that has turned a character to stone (R30)."""

    def refusal(self, state: JackState, seat: int, move: Move) -> Reason | None:
        card = state.card(move.card)
        if card.power.kind == CURSE:
            if state.side(seat).curse != move.card:
                return refusals.NOT_YOUR_CURSE
        else:
            place = state.bearer(move.card)
            if place == NONE:
                return refusals.NOT_IN_PLAY
            if state.line[place].seat != seat:
                return refusals.NOT_YOURS
        return _cost_refusal(state, seat, card, 0)

    def make(self, state: JackState, seat: int, move: Move) -> None:
        power = state.card(move.card).power
        state.actions -= power.actions
        if power.kind == CURSE:
            state.side(seat).curse = NONE
        else:
            state.edit(state.bearer(move.card)).stone = NONE
        discard(state, move.card)
        log.acted(state, "lift", seat, move, "{who} lifts {card}.")
        state.push(Draw(seat, power.gain))
        pay_sacrifice(state, seat, power.cost)

    def label(self, state: JackState, move: Move) -> str:
        return _label_with_price(state, move, "Lift {card}")


def _label_with_price(state: JackState, move: Move, text: str) -> str:
    power = state.card(move.card).power
    return labels.fill_in(state, move, text) + labels.price(power.actions, power.cost)


MERGE_PILES: Final = MergePiles()
# In the order of their verbs.
ABILITIES: Final[list[MoveRule]] = [
    Hasten(),
    MoveBearer(),
    Resurrect(),
    MERGE_PILES,
    Destroy(),
    Lift(),
]
