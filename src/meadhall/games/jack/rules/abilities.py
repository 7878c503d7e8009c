"""Using what is already in play, other than to attack."""

from typing import ClassVar, Final, final

from meadhall.games.jack.model import keys
from meadhall.games.jack.model.cards import Card
from meadhall.games.jack.model.constants import CURSE, LEFT, MOVE, NONE, RESURRECT, RIGHT
from meadhall.games.jack.model.keys import Move
from meadhall.games.jack.model.state import JackState, Piece
from meadhall.games.jack.rules.battle_line import join, unequip, use_up
from meadhall.games.jack.rules.legality import cannot_act
from meadhall.games.jack.rules.move_rule import MoveRule
from meadhall.games.jack.rules.piles import Draw, Merge, charge, discard
from meadhall.games.jack.rules.plays import offer_returns
from meadhall.games.jack.text import log, refusals
from meadhall.kernel.bitsets import has
from meadhall.kernel.duel import opponent
from meadhall.kernel.steps import Reason, Rule


def offer_abilities(state: JackState, piece: Piece, options: list[int]) -> None:
    """Add the options that might use a character's equipment."""
    for card in state.rules.listed(piece.gear & state.rules.abilities):
        if card.haste:
            options.append(state.keys.of(keys.HASTEN, card.number))
        if card.power.kind == MOVE:
            first = state.keys.of(keys.MOVE, card.number)
            options.append(first + LEFT)
            options.append(first + RIGHT)
        elif card.power.kind == RESURRECT:
            first = state.keys.of(keys.RESURRECT, card.number)
            offer_returns(first, state.side(opponent(piece.seat)).kills, options)
        elif card.sells_merge:
            options.append(state.keys.of(keys.MERGE, card.number))


def _unusable(state: JackState, seat: int, place: int) -> Reason | None:
    return refusals.NOT_IN_PLAY if place == NONE else cannot_act(state, seat, place)


def _too_dear(state: JackState, seat: int, card: Card, bearer_actions: int) -> Reason | None:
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
    """R10: buy an action for the card's bearer."""

    def refusal(self, state: JackState, seat: int, move: Move) -> Reason | None:
        card, place = state.card(move.card), state.bearer(move.card)
        return _unusable(state, seat, place) or _cannot_hasten(state, seat, card, place)

    def make(self, state: JackState, seat: int, move: Move) -> None:
        card = state.card(move.card)
        _hasten(state, seat, card)
        charge(state, seat, card.haste)

    def label(self, state: JackState, move: Move) -> str:
        price = log.price(0, state.card(move.card).haste)
        return log.words(state, move, "Buy {bearer} an action with {card}") + price


@final
class Shift(MoveRule):
    """R26: an amulet's bearer changes places with a neighbour."""

    def refusal(self, state: JackState, seat: int, move: Move) -> Reason | None:
        place = state.bearer(move.card)
        reason = _unusable(state, seat, place)
        if reason is not None:
            return reason
        if place == (0 if move.way == LEFT else len(state.line) - 1):
            return refusals.END_OF_LINE
        return _too_dear(state, seat, state.card(move.card), state.line[place].actions)

    def make(self, state: JackState, seat: int, move: Move) -> None:
        power, line, place = state.card(move.card).power, state.line, state.bearer(move.card)
        state.spend(place, power.actions)
        other = place - 1 if move.way == LEFT else place + 1
        line[place], line[other] = line[other], line[place]
        log.acted(state, "move", seat, move, "{who} moves {bearer} one place {way} with {card}.")
        state.push(Merge())
        charge(state, seat, power.cost)

    def label(self, state: JackState, move: Move) -> str:
        return _priced(state, move, "Move {bearer} {way} with {card}")


@final
class Resurrect(MoveRule):
    """R27: the Cauldron resurrects as it sells an action, and for the same sacrifice."""

    def refusal(self, state: JackState, seat: int, move: Move) -> Reason | None:
        card, place = state.card(move.card), state.bearer(move.card)
        reason = _unusable(state, seat, place)
        if reason is not None:
            return reason
        if state.turn < state.line[place].rested:
            return refusals.STILL_RESTING
        if not has(state.side(opponent(seat)).kills, move.target):
            return refusals.NOT_THEIR_KILL
        if card.resurrects_with_haste:
            return _cannot_hasten(state, seat, card, place)
        return _too_dear(state, seat, card, state.line[place].actions)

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
        charge(state, seat, card.haste if card.resurrects_with_haste else card.power.cost)

    def label(self, state: JackState, move: Move) -> str:
        card, text = state.card(move.card), "Resurrect {target} on the {way}"
        if not card.resurrects_with_haste:
            return _priced(state, move, text)
        price = log.price(0, card.haste)
        return log.words(state, move, text + " and buy {bearer} an action") + price


@final
class MergePiles(MoveRule):
    """R33: spend a waiting spell on a merge, whenever a spell may be cast."""

    def refusal(self, state: JackState, seat: int, move: Move) -> Reason | None:
        reason = _unusable(state, seat, state.bearer(move.card))
        return reason or _too_dear(state, seat, state.card(move.card), 0)

    def make(self, state: JackState, seat: int, move: Move) -> None:
        log.acted(state, "use", seat, move, "{who} uses {card} to merge the piles.")
        state.schedule([Merge(), SpendSpell(move.card)])
        charge(state, seat, state.card(move.card).power.cost)

    def label(self, state: JackState, move: Move) -> str:
        return _priced(state, move, "Shuffle the discards into the draw pile with {card}")


@final
class SpendSpell(Rule[JackState]):
    """Discard a spell that has done its work."""

    NAME: ClassVar[str] = "spend-spell"

    def __init__(self, card: int) -> None:
        self.card: Final = card

    def fields(self) -> tuple[object, ...]:
        return (self.card,)

    def run(self, state: JackState) -> None:
        use_up(state, state.bearer(self.card), state.card(self.card).bit)


@final
class Destroy(MoveRule):
    """R25."""

    def refusal(self, state: JackState, seat: int, move: Move) -> Reason | None:
        place = state.bearer(move.card)
        if place == NONE:
            return refusals.NOT_IN_PLAY
        if state.line[place].seat == seat:
            return refusals.OWN_SHIELD
        return _too_dear(state, seat, state.card(move.card), 0)

    def make(self, state: JackState, seat: int, move: Move) -> None:
        card = state.card(move.card)
        state.actions -= card.power.actions
        unequip(state, state.bearer(move.card), card)
        discard(state, card.number)
        log.acted(state, "destroy", seat, move, "{who} destroys {card}.")
        charge(state, seat, card.power.cost)

    def label(self, state: JackState, move: Move) -> str:
        return _priced(state, move, "Destroy {card}")


@final
class Lift(MoveRule):
    """Be rid of a curse (R28), or bring a character back from stone (R30)."""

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
        return _too_dear(state, seat, card, 0)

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
        charge(state, seat, power.cost)

    def label(self, state: JackState, move: Move) -> str:
        return _priced(state, move, "Lift {card}")


def _priced(state: JackState, move: Move, text: str) -> str:
    power = state.card(move.card).power
    return log.words(state, move, text) + log.price(power.actions, power.cost)


MERGE_PILES: Final = MergePiles()
# In the order of their verbs.
ABILITIES: Final[list[MoveRule]] = [Hasten(), Shift(), Resurrect(), MERGE_PILES, Destroy(), Lift()]
